"""Links and QR codes that work from other people's devices."""

from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from flask import Flask, request
from markupsafe import Markup

from casino.web.core.addresses import Unreachable, is_every_interface, is_loopback
from casino.web.core.services import services

_LONGEST_HOST = 260  # with its port


class Share(NamedTuple):
    url: str
    others: tuple[str, ...] = ()  # the same page at this machine's less likely addresses
    unreachable: Unreachable | None = None

    @property
    def reaches_others(self) -> bool:
        return self.unreachable is None

    @property
    def kept_to_this_machine(self) -> bool:
        return self.unreachable is Unreachable.KEPT_TO_THIS_MACHINE

    @property
    def is_behind_wsl(self) -> bool:
        return self.unreachable is Unreachable.BEHIND_WSL

    @property
    def qr_code(self) -> Markup:
        return _qr_code(self.url)


def install(app: Flask) -> None:
    @app.before_request
    def note_arrival() -> None:
        services().addresses.note_arrival(_host_name(), request.remote_addr or "")


def share(path: str = "") -> Share:
    """A guest passes on the address that they came by. The host is offered this machine's best."""
    addresses = services().addresses
    here = f"{request.scheme}://{request.host[:_LONGEST_HOST]}{path}"
    if not (addresses.is_named or _is_by_localhost() or is_host_by_network_address()):
        return Share(here)
    urls = [base + path for base in addresses.urls(own_port())]
    if not urls:
        return Share(here, unreachable=addresses.why_unreachable())
    return Share(urls[0], tuple(urls[1:]))


def is_host_by_network_address() -> bool:
    """Whether this machine's own browser came by one of the addresses that are meant for guests."""
    host, client = _host_name(), request.remote_addr or ""
    addresses = services().addresses
    is_by_own_address = addresses.is_this_machine(host) and not is_loopback(host)
    return is_by_own_address and addresses.is_this_machine(client)


def own_port() -> str:
    port: str = request.environ.get("SERVER_PORT", "80")
    return port


def _is_by_localhost() -> bool:
    return is_loopback(_host_name()) or is_every_interface(_host_name())


def _host_name() -> str:
    try:
        return urlsplit(f"//{request.host[:_LONGEST_HOST]}").hostname or ""
    except ValueError:
        return ""


@lru_cache(maxsize=256)
def _qr_code(url: str) -> Markup:
    drawn = segno.make_qr(url, error="m").svg_inline(omitsize=True, border=3, light="#fff")
    return Markup(drawn)
