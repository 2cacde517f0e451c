"""Display names, in any script."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

import regex

from casino.refusal import BadInput
from casino.typed_text import plain

LONGEST_NAME = 24  # in characters as people see them
_MOST_CODE_POINTS = 12 * LONGEST_NAME  # the longest emoji take ten each
_CHARACTER = regex.compile(r"\X")
# Phones wrap a name copied from the contacts in these. Inside a name they reorder its letters.
_DIRECTION_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_OVERRIDES = "\u202d\u202e"
_WRAPPING = "".join(sorted(set(_DIRECTION_CONTROLS) - set(_OVERRIDES))) + "\u200e\u200f "
_CONTROL = regex.compile(rf"[\p{{Cc}}\p{{Cs}}{_DIRECTION_CONTROLS}]")
# Spaces, fillers, joiners, lone accents and the empty Braille cell show nothing by themselves.
_BLANK = regex.compile(r"[\p{Z}\p{Cf}\p{Mn}\p{Default_Ignorable_Code_Point}\u2800]*")
# More accents than any script puts on one letter would spill over the lines above and below.
_PILE_OF_ACCENTS = regex.compile(r"\p{M}{6}")
_UNSEEN = regex.compile(r"[\p{Cf}\p{Default_Ignorable_Code_Point}]")
# Each plain character, and those (mostly Cyrillic and Greek) that pass for it in either case.
_TWINS = {
    **{"a": "\u0430\u03b1\u0251", "b": "\u0432\u03b2", "c": "\u0441", "d": "\u0501"},
    **{"e": "\u0435\u03b5", "g": "\u0261", "h": "\u043d\u04bb\u03b7", "i": "\u0456\u03b9\u0131"},
    **{"j": "\u0458", "k": "\u043a\u03ba", "l": "\u04cf", "m": "\u043c\u03bc", "n": "\u03bd"},
    **{"o": "\u043e\u03bf", "p": "\u0440\u03c1", "q": "\u051b", "s": "\u0455", "t": "\u0442\u03c4"},
    **{"w": "\u051d", "x": "\u0445\u03c7", "y": "\u0443\u03c5", "z": "\u03b6", " ": "\u2800"},
}
_TO_PLAIN = {ord(twin): latin for latin, twins in _TWINS.items() for twin in twins}


class BadName(Enum):
    EMPTY = auto()
    TOO_LONG = auto()
    CONTROL_CHARACTER = auto()
    TOO_MANY_ACCENTS = auto()


class Player(NamedTuple):
    id: int
    name: str | None
    has_namesake: bool = False  # among the players shown with this one

    @property
    def tag(self) -> str:
        """What tells namesakes apart, and nothing for anyone else."""
        return f"#{self.id}" if self.has_namesake else ""


def likeness(name: str) -> str:
    """What to compare names by: it is the same for those that look alike.

    Case, hidden characters, styled or wide letters and twins from another alphabet make no
    difference. Accents do, but not the dot that a Turkish capital I keeps.
    """
    seen = unicodedata.normalize("NFKD", plain(_UNSEEN.sub("", name[:_MOST_CODE_POINTS])))
    return " ".join(seen.casefold().translate(_TO_PLAIN).replace("i\u0307", "i").split())


def tell_apart(shown_together: Iterable[Player]) -> dict[int, Player]:
    """The same players by id, with each who shares a name marked."""
    players = {player.id: player for player in shown_together}
    looks = {number: likeness(player.name or "Guest") for number, player in players.items()}
    uses = Counter(looks.values())
    return {
        number: player._replace(has_namesake=uses[looks[number]] > 1)
        for number, player in players.items()
    }


def parse_name(typed: str, longest: int = LONGEST_NAME) -> str:
    # Normalising takes quadratic time on a run of accents, so the length comes first.
    if len(typed) > _MOST_CODE_POINTS:
        raise BadInput(BadName.TOO_LONG, most=longest)
    name = " ".join(unicodedata.normalize("NFC", typed).split()).strip(_WRAPPING)
    if len(_CHARACTER.findall(name)) > longest:
        raise BadInput(BadName.TOO_LONG, most=longest)
    if _CONTROL.search(name):
        raise BadInput(BadName.CONTROL_CHARACTER)
    if _BLANK.fullmatch(name):
        raise BadInput(BadName.EMPTY, most=longest)
    if _PILE_OF_ACCENTS.search(name):
        raise BadInput(BadName.TOO_MANY_ACCENTS)
    return name
