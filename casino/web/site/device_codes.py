"""Device codes: short, good once, and good for ten minutes."""

import secrets
from enum import Enum, auto
from typing import NamedTuple

from flask import url_for

from casino.refusal import BadInput
from casino.store import device_codes
from casino.store.device_codes import DeviceCode
from casino.web.core.clock import now
from casino.web.core.problems import Sentences
from casino.web.core.services import get_db, services
from casino.web.core.sharing import Share, share
from casino.web.core.words import lazy_gettext
from casino.web.nights.opening import parse_code

LASTS = 10 * 60  # seconds of the wall clock, because a sleep must not keep a code alive
# Consonants spell no word, look like no digit, and are all on a phone's first keyboard.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_HALF = 4  # letters on each side of the dash


class BadCode(Enum):
    NOT_A_CODE = auto()
    UNKNOWN = auto()
    USED = auto()
    EXPIRED = auto()


class CannotSwitch(Enum):
    HAS_OWN_GAMES = auto()
    NEVER_WAS_THAT_PLAYER = auto()


SENTENCES: Sentences = {
    BadCode.NOT_A_CODE: lazy_gettext(
        "A code has %(letters)s letters. Type the one that your other device shows."
    ),
    BadCode.UNKNOWN: lazy_gettext("That code is not right. Check it against your other device."),
    BadCode.USED: lazy_gettext(
        "That code has been used already. Get a new one on your other device."
    ),
    BadCode.EXPIRED: lazy_gettext(
        "That code is over %(minutes)s minutes old. Get a new one on your other device."
    ),
    CannotSwitch.HAS_OWN_GAMES: lazy_gettext(
        "Nothing has changed yet, as this browser has games of its own."
    ),
    CannotSwitch.NEVER_WAS_THAT_PLAYER: lazy_gettext(
        "This browser needs a code to become that player."
    ),
}
FIELDS: dict[type[Enum], str] = {BadCode: "code"}


class ShownCode(NamedTuple):
    code: str
    link: Share
    seconds_left: float
    is_used: bool
    leads_to: str

    @property
    def is_good(self) -> bool:
        return self.seconds_left > 0 and not self.is_used


def issue(player: int, leads_to: str = "") -> None:
    """The new code takes the place of any that the player had."""
    letters = "".join(secrets.choice(_LETTERS) for _ in range(2 * _HALF))
    device_codes.save(get_db(), DeviceCode(player, _with_dash(letters), now(), leads_to))


def latest_of(player: int) -> ShownCode | None:
    found = device_codes.of_player(get_db(), player)
    if found is None:
        return None
    link = share(url_for("devices.show", code=found.code))
    return ShownCode(
        found.code, link, _seconds_left(found), found.used_at is not None, found.leads_to
    )


def look_up(typed: str) -> DeviceCode:
    """The code that was typed, if it is still good. Any other counts as a wrong try."""
    services().rate_limits.check_tries("device code")
    try:
        return _good_code(typed)
    except BadInput:
        services().rate_limits.count_wrong_try("device code")
        raise


def use_up(code: DeviceCode) -> None:
    device_codes.save(get_db(), code._replace(used_at=now()))


def _good_code(typed: str) -> DeviceCode:
    letters = parse_code(typed)
    if len(letters) != 2 * _HALF:
        raise BadInput(BadCode.NOT_A_CODE, letters=2 * _HALF)
    found = device_codes.find(get_db(), _with_dash(letters))
    if found is None:
        raise BadInput(BadCode.UNKNOWN)
    if found.used_at is not None:
        raise BadInput(BadCode.USED)
    if not _seconds_left(found):
        raise BadInput(BadCode.EXPIRED, minutes=LASTS // 60)
    return found


def _seconds_left(code: DeviceCode) -> float:
    """A clock that is set back ages a code just as one that runs on does."""
    return max(0, LASTS - abs(now() - code.made_at))


def _with_dash(letters: str) -> str:
    return f"{letters[:_HALF]}-{letters[_HALF:]}"
