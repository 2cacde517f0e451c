"""Continue on another device: one browser shows a code, and another enters it."""

import re
from typing import NamedTuple
from urllib.parse import quote

from flask import Blueprint, Response, request, url_for

from casino.refusal import IllegalMove, Refused
from casino.store import claims, devices, players, topics
from casino.store.device_codes import DeviceCode
from casino.web.blackjack import shared_upkeep
from casino.web.core import forms, identity, problems, sharing
from casino.web.core.addresses import http_url
from casino.web.core.clock import now, running_now
from casino.web.core.live import leave_for, live_page
from casino.web.core.moves import Moves, refusal_page
from casino.web.core.services import get_db, services
from casino.web.core.templating import offer_to_templates, page
from casino.web.core.visit import visit
from casino.web.nights import upkeep as night_upkeep
from casino.web.site import admin_access, device_codes
from casino.web.site.device_codes import CannotSwitch

# These apps open links in a browser of their own, which shares no cookies with the phone's.
_CHAT_APP = re.compile(r"FBAN|FB_IAB|Instagram|MicroMessenger|Snapchat|KAKAOTALK|\bLine/|; wv\)")
# Browsers read a second slash, or a backslash, as the start of another site's name.
_LOCAL_PATH = re.compile(r"/(?!/)[\w\-./?=&%,]{0,200}", re.ASCII)

blueprint = Blueprint("devices", __name__, url_prefix="/devices")
problems.add_sentences(device_codes.SENTENCES, device_codes.FIELDS)


class DeviceHint(NamedTuple):
    is_newcomer: bool
    is_in_chat_app: bool
    is_admin: bool
    path: str  # to come back to
    claim: claims.OwnClaim | None
    localhost_url: str | None  # for the host, whose own player lives under that name


def device_hint() -> DeviceHint:
    # After a refusal this is a move's address, and a GET on that leads back to its page.
    path = quote(request.path)
    is_host = services().addresses.listens_everywhere and sharing.is_host_by_network_address()
    return DeviceHint(
        is_newcomer=identity.my_id() == identity.NOBODY,
        is_in_chat_app=bool(_CHAT_APP.search(request.user_agent.string)),
        is_admin=admin_access.is_signed_in(),
        path=path,
        claim=claims.own(get_db(), identity.my_id(), now()),
        localhost_url=f"{http_url('localhost', sharing.own_port())}{path}" if is_host else None,
    )


offer_to_templates(blueprint, device_hint=device_hint)


@blueprint.get("")
def show() -> str | Response:
    """With a good code, as from its QR, this asks before anything is done."""
    is_code_refused = visit().problem.field == "code"
    if "code" not in forms.fields() or is_code_refused:
        return _start_page()
    try:
        return _confirming_page(device_codes.look_up(forms.field("code")))
    except Refused as refused:
        return refusal_page(refused, _start_page)


@blueprint.get("/your-code")
def show_code() -> Response:
    me, code = identity.me(), device_codes.latest_of(identity.my_id())
    hosted = night_upkeep.night_to_host(get_db(), me.id, code.leads_to) if code else None
    if code and code.is_used and hosted and _next():
        return leave_for(url_for("nights.live.screen", night_id=hosted))
    version = code and (code.code, code.link, code.is_good, code.is_used)
    return live_page(
        version,
        lambda: page("site/devices/code.html", me=me, code=code, next=_next(), hosted=hosted),
        listens_to=[topics.device_code(me.id)],
        changes_in=code.seconds_left if code and code.is_good else None,
    )


@blueprint.get("/done")
def show_done() -> str:
    return page("site/devices/done.html", me=identity.me())


moves = Moves(blueprint, page=show)


@moves.at("/code")
def make_code() -> str:
    device_codes.issue(identity.ensure_player(), leads_to=_next())
    return url_for(".show_code", next=_next() or None)


@moves.at("/join")
def join() -> str:
    code = device_codes.look_up(forms.field("code"))
    if night_id := _night_to_host(code):
        device_codes.use_up(code)
        night_upkeep.add_host(get_db(), night_id, identity.my_id())
        return url_for("nights.live.show", night_id=night_id)
    if _would_leave_own_games(code.player) and forms.word("confirm") != "yes":
        raise IllegalMove(CannotSwitch.HAS_OWN_GAMES)
    device_codes.use_up(code)
    _switch_to(code.player)
    return _next() or code.leads_to or url_for(".show_done")


@moves.at("/switch-back")
def switch_back() -> str:
    former = {str(player): player for player in devices.former_players(get_db(), visit().device)}
    if forms.field("player") not in former:
        raise IllegalMove(CannotSwitch.NEVER_WAS_THAT_PLAYER)
    _switch_to(former[forms.field("player")])
    return url_for(".show_done")


@moves.at("/claim")
def claim() -> str:
    identity.answer_claim(is_theirs=forms.yes_or_no("mine"))
    return _next() or url_for("lobby.show")


def _start_page() -> str:
    me, former = identity.my_id(), devices.former_players(get_db(), visit().device)
    named = players.named(get_db(), [me, *former])
    return page(
        "site/devices/start.html",
        me=named[me] if me != identity.NOBODY else None,
        former=[named[player] for player in former],
        next=_next(),
    )


def _confirming_page(code: DeviceCode) -> str:
    if _night_to_host(code):
        return page("site/devices/confirm_host.html", code=code.code)
    named = players.named(get_db(), {identity.my_id(), code.player})
    return page(
        "site/devices/confirm.html",
        code=code.code,
        other=named[code.player],
        leaving=named[identity.my_id()] if _would_leave_own_games(code.player) else None,
        leaves_a_table=bool(_tables_left_empty(code.player)),
        next=_next(),
    )


def _night_to_host(code: DeviceCode) -> str | None:
    if not _would_leave_own_games(code.player):
        return None
    return night_upkeep.night_to_host_as_oneself(get_db(), code, identity.my_id())


def _would_leave_own_games(player: int) -> bool:
    return identity.my_id() not in (identity.NOBODY, player)


def _tables_left_empty(player: int) -> list[str]:
    """Where a chair would have nobody to play it, once this browser has become that player."""
    is_only_browser = len(devices.of_player(get_db(), identity.my_id())) == 1
    is_deserted = _would_leave_own_games(player) and is_only_browser
    return shared_upkeep.taken() if is_deserted else []


def _switch_to(player: int) -> None:
    """A seat at a night stays with its player. A table has only five, so it gets its chair back."""
    for table_id in _tables_left_empty(player):
        shared_upkeep.leave(table_id)
    if _would_leave_own_games(player):
        devices.keep_way_back(get_db(), visit().device, running_now())
    identity.become(player)


def _next() -> str:
    """The page of ours that the visitor came from and wants to go on to, if any."""
    path = forms.field("next")
    return path if _LOCAL_PATH.fullmatch(path) else ""
