"""Why a device may not become another player."""

from enum import Enum, auto

from casino.web.devices.codes import BadCode
from casino.web.problems import Sentences
from casino.web.words import lazy_gettext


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
