"""Notices a visitor who may be about to become two players by accident."""

import re
from typing import NamedTuple
from urllib.parse import quote

from flask import request, url_for

from casino.web import identity, sharing
from casino.web.network import http_url
from casino.web.services import services

# These apps open links in a browser of their own, which shares no cookies with the phone's.
_CHAT_APP = re.compile(r"FBAN|FB_IAB|Instagram|MicroMessenger|Snapchat|KAKAOTALK|\bLine/|; wv\)")


class DeviceHint(NamedTuple):
    is_newcomer: bool
    is_in_chat_app: bool
    devices_url: str  # It leads back to this page afterwards.
    localhost_url: str | None  # for the host, whose own player lives under that name


def device_hint() -> DeviceHint:
    # After a refusal this is a move's address, and a GET on that leads back to its page.
    path = quote(request.path)
    is_host = services().addresses.listens_everywhere and sharing.is_host_by_network_address()
    return DeviceHint(
        is_newcomer=identity.my_id() == identity.NOBODY,
        is_in_chat_app=bool(_CHAT_APP.search(request.user_agent.string)),
        devices_url=url_for("devices.show", next=path),
        localhost_url=f"{http_url('localhost', sharing.own_port())}{path}" if is_host else None,
    )
