"""Who is asking: the cookie names a device, and the device belongs to a player."""

import re
import secrets
from datetime import timedelta
from enum import Enum, auto

from flask import Flask, Response, current_app, request
from itsdangerous import Signer

from casino.names import Player, parse_name
from casino.refusal import IllegalMove
from casino.store import claims, devices, players, sessions, settings
from casino.store.connection import Transaction
from casino.store.devices import Device
from casino.store.sessions import StoredSession
from casino.web.core import forms
from casino.web.core.clock import now, running_now
from casino.web.core.security import is_from_a_browser, is_https
from casino.web.core.services import get_db, services, services_of
from casino.web.core.visit import visit

NOBODY = 0  # no player has this number, so a newcomer finds no seat and no record
LIFETIME = timedelta(days=400)  # the longest that browsers keep a cookie
_RENEW_AFTER = 24 * 60 * 60  # seconds
_DEVICE_ID = re.compile(r"[A-Za-z0-9_.-]{43,80}")


class BadBrowser(Enum):
    KEEPS_NO_COOKIE = auto()


def read_cookie_settings(app: Flask) -> None:
    """Browsers share cookies across ports, so each database lists its own names for the cookie.

    It is sent under the first, and accepted under any.
    """
    database = services_of(app).database
    names = (settings.get(database, "cookie_names") or "").split()
    app.config.update(
        SESSION_COOKIE_NAME=names[0],
        COOKIE_NAMES=names,
        SECRET_KEY=settings.get(database, "signing_key"),
    )


def my_id() -> int:
    return visit().device.player or NOBODY


def me() -> Player:
    if my_id() == NOBODY:
        return Player(NOBODY, None)
    return players.named(get_db(), [my_id()])[my_id()]


def ensure_player() -> int:
    """The visitor's number. A newcomer gets one now, so call this only during a move."""
    if my_id() == NOBODY:
        services().rate_limits.count_new("players")
        become(players.create(get_db()))
    return my_id()


def become(player: int) -> None:
    """From now on this device is that player."""
    _check_cookie_is_kept()
    visit().device = Device(
        visit().device.id or _new_device_id(), player, int(running_now()), int(now())
    )
    devices.save(get_db(), visit().device)


def rename_me() -> None:
    """This locks the player's row, so it comes after any table, night or challenge is loaded."""
    name = parse_name(forms.field("name"))
    players.rename(get_db(), ensure_player(), name)


def rename_me_if_asked() -> None:
    """Forms ask for a name where it is first needed, and scripts may leave it out."""
    if "name" in request.form:
        rename_me()


def answer_claim(*, is_theirs: bool) -> None:
    """The visitor says whether they are the earlier player who has their name."""
    if is_theirs:
        services().rate_limits.count_new("claims")
        claims.ask(get_db(), my_id(), now())
    else:
        claims.drop(get_db(), my_id())


def recognise_device() -> StoredSession:
    """Gives the device's session. An id that this server did not issue is never adopted."""
    db = get_db()
    own, *others = map(_cookie, current_app.config["COOKIE_NAMES"])
    own = visit().device.id or own
    known = (sessions.of_device(db, cookie) for cookie in (own, *others) if cookie)
    found = next(filter(None, known), None)
    if found is None and not _signer().validate(own):
        own = ""
    elif found is None and isinstance(db, Transaction):
        # Two first moves from one browser must make one player, so the later one looks again.
        db.lock_name(own)
        found = sessions.of_device(db, own)
    visit().device, stored = found or (Device(own), StoredSession(None))
    visit().device_on_arrival = visit().device_on_arrival or visit().device
    return stored


def renew_device() -> None:
    if my_id() != NOBODY and abs(now() - visit().device.cookie_sent_at) > _RENEW_AFTER:
        become(my_id())


def send_cookie(response: Response) -> None:
    """A browser gets its cookie with its first page, and is stored only with its first move.

    If the answer to that move is lost, the browser is still the player that the move made.
    """
    if visit().device_on_arrival is None or response.status_code >= 500:
        return
    device, name = visit().device, current_app.config["SESSION_COOKIE_NAME"]
    if device.id:
        is_renamed = request.method == "POST" and request.cookies.get(name) != device.id
        is_due = is_renamed or device != visit().device_on_arrival
    else:
        is_due = is_from_a_browser()
    if is_due:
        response.set_cookie(
            name,
            device.id or _new_device_id(),
            max_age=LIFETIME,
            secure=is_https(),
            httponly=True,
            samesite="Lax",
        )


def _check_cookie_is_kept() -> None:
    """A browser that comes from one of our pages was given a cookie with that page."""
    if not visit().device.id and request.referrer and is_from_a_browser():
        raise IllegalMove(BadBrowser.KEEPS_NO_COOKIE)


def _cookie(name: str) -> str:
    value = request.cookies.get(name, "")
    return value if _DEVICE_ID.fullmatch(value) else ""


def _new_device_id() -> str:
    return _signer().sign(secrets.token_urlsafe(24)).decode()


def _signer() -> Signer:
    return Signer(current_app.config["SECRET_KEY"], salt="device")
