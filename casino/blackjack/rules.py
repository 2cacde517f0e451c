"""A table's rules, as a value that each round carries with it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from fractions import Fraction
from functools import cached_property
from typing import Any

from casino.blackjack.cards import DECK, Card, Counts, Total, counts_of, without
from casino.money import DOLLAR
from casino.refusal import BadInput

DEALER_STANDS_ON = 17
LARGEST_BUY_IN = 1_000_000 * DOLLAR
# The table limit. It keeps every bankroll and result far inside the database's 64-bit integers.
LARGEST_BET = 10_000_000 * DOLLAR
MOST_DECKS = 8
MOST_DEALT = 85
MOST_HANDS = 4
_DECK_COUNTS = counts_of(DECK)


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"  # no insurance


class Soft17(StrEnum):
    STAND = "stand"
    HIT = "hit"


class Pays(StrEnum):
    EVEN = "1:1"
    SIX_TO_FIVE = "6:5"
    THREE_TO_TWO = "3:2"


class Double(StrEnum):
    NONE = "none"
    ANY = "any"
    NINE_TO_ELEVEN = "9-11"
    TEN_OR_ELEVEN = "10-11"


_HARD_TOTALS_TO_DOUBLE = {
    Double.NONE: (),
    Double.NINE_TO_ELEVEN: (9, 10, 11),
    Double.TEN_OR_ELEVEN: (10, 11),
}


class BadRules(Enum):
    """Each comes with the `field` at fault."""

    NO_SUCH_TABLE = auto()
    NO_SUCH_VALUE = auto()
    DEALT_WITHOUT_A_SHOE = auto()
    DAS_WITHOUT_DOUBLING = auto()
    DAS_WITHOUT_SPLITTING = auto()
    RESPLIT_WITHOUT_A_THIRD_HAND = auto()
    SURRENDER_WITHOUT_PEEK = auto()


@dataclass(frozen=True)
class Rules:
    """Stored rounds hold every field, so editing a preset never changes how they replay."""

    decks: int | None  # None: every card is an independent draw
    dealt: int  # the percent of the shoe dealt before a reshuffle; 0 reshuffles every round
    soft17: Soft17
    pays: Pays
    double: Double
    das: bool  # double after a split
    split_hands: int  # 1 allows no split
    resplit_aces: bool
    surrender: bool
    insurance: bool
    peek: bool  # the dealer checks for blackjack before anyone plays

    @cached_property
    def name(self) -> str | None:
        """The name of the preset that has these very rules, if there is one."""
        return next((name for name, preset in PRESETS.items() if preset == self), None)

    @property
    def blackjack_pays(self) -> Fraction:
        return Fraction(*map(int, self.pays.split(":")))

    @property
    def bet_step(self) -> int:
        """Also the smallest bet. It is a dollar wherever a payment could be part of a cent."""
        return DOLLAR if self.pays is not Pays.EVEN or self.surrender or self.insurance else 1

    @cached_property
    def moves(self) -> frozenset[Move]:
        offered = {
            Move.DOUBLE: self.double is not Double.NONE,
            Move.SPLIT: self.split_hands > 1,
            Move.SURRENDER: self.surrender,
            Move.INSURE: self.insurance,
            Move.DECLINE: self.insurance,
        }
        return frozenset(move for move in Move if offered.get(move, True))

    @property
    def doubles_and_splits(self) -> bool:
        """Every casino's table does."""
        return {Move.DOUBLE, Move.SPLIT} <= self.moves

    def may_double_on(self, total: Total) -> bool:
        if self.double is Double.ANY:
            return True
        return not total.soft and total.points in _HARD_TOTALS_TO_DOUBLE[self.double]

    @property
    def full_shoe(self) -> tuple[Card, ...]:
        """Every card in play. For an endless deck, one deck, to give the proportions."""
        return DECK * (self.decks or 1)

    @cached_property
    def full_counts(self) -> Counts:
        return tuple(count * (self.decks or 1) for count in _DECK_COUNTS)

    def left_in(self, shoe: Counts, dealt: tuple[int, ...]) -> Counts:
        """What is in the shoe once these values are out of it. An endless deck stays as it is."""
        return without(shoe, dealt) if self.decks else shoe


def dealer_hits(total: Total, soft17: Soft17) -> bool:
    if total.points == DEALER_STANDS_ON:
        return total.soft and soft17 is Soft17.HIT
    return total.points < DEALER_STANDS_ON


CLASSIC = Rules(
    decks=1,
    dealt=0,
    soft17=Soft17.STAND,
    pays=Pays.EVEN,
    double=Double.NONE,
    das=False,
    split_hands=1,
    resplit_aces=False,
    surrender=False,
    insurance=False,
    peek=True,
)
ENDLESS = replace(CLASSIC, decks=None)
VEGAS = replace(
    CLASSIC,
    decks=6,
    dealt=75,
    pays=Pays.THREE_TO_TWO,
    double=Double.ANY,
    das=True,
    split_hands=4,
    surrender=True,
    insurance=True,
)
STRIP = replace(VEGAS, soft17=Soft17.HIT)
DOUBLE_DECK = replace(STRIP, decks=2, dealt=60, surrender=False)
SIX_FIVE = replace(STRIP, decks=8, pays=Pays.SIX_TO_FIVE, surrender=False)
EUROPEAN = replace(VEGAS, double=Double.NINE_TO_ELEVEN, split_hands=2, surrender=False, peek=False)
PRESETS = {
    "classic": CLASSIC,
    "endless": ENDLESS,
    "vegas": VEGAS,
    "strip": STRIP,
    "double-deck": DOUBLE_DECK,
    "six-five": SIX_FIVE,
    "european": EUROPEAN,
}

_YES_OR_NO = {"yes": True, "no": False}
# Every value of every field, by the word for it in a form or a link.
CHOICES: dict[str, dict[str, Any]] = {
    "decks": {str(decks): decks for decks in range(1, MOST_DECKS + 1)} | {"endless": None},
    "dealt": {str(percent): percent for percent in range(MOST_DEALT + 1)},
    "soft17": {choice.value: choice for choice in Soft17},
    "pays": {choice.value: choice for choice in Pays},
    "double": {choice.value: choice for choice in Double},
    "das": _YES_OR_NO,
    "split_hands": {str(hands): hands for hands in range(1, MOST_HANDS + 1)},
    "resplit_aces": _YES_OR_NO,
    "surrender": _YES_OR_NO,
    "insurance": _YES_OR_NO,
    "peek": _YES_OR_NO,
}


def parse_rules(fields: Mapping[str, str]) -> Rules:
    """The preset that `table` names, with any other field in place of the preset's own.

    `table` may also be a whole `rules_code`. A blank field is one that was not given.
    """
    name, *in_code = fields.get("table", "").lower().split(",")
    preset = PRESETS.get(name.strip() or "classic")
    words = dict(part.partition("=")[::2] for part in in_code)
    if preset is None or not words.keys() <= CHOICES.keys():
        raise BadInput(BadRules.NO_SUCH_TABLE, field="table")
    words |= {field: word for field in CHOICES if (word := fields.get(field, "").strip().lower())}
    return amend_in_words(preset, words)


def amend_in_words(rules: Rules, words: Mapping[str, str]) -> Rules:
    """As `amend_rules`, with each value as a form or a link gives it."""
    for field, word in words.items():
        if word not in CHOICES[field]:
            raise BadInput(BadRules.NO_SUCH_VALUE, field=field, typed=word)
    return amend_rules(rules, **{field: CHOICES[field][word] for field, word in words.items()})


def amend_rules(rules: Rules, **changes: Any) -> Rules:
    """These rules with other values for some fields.

    A rule that the changes leave without a meaning falls away, as surrender does when the peek
    goes. If it is one of the changes themselves, they make no sense and are refused.
    """
    rules = replace(rules, **changes)
    for field, has_no_meaning, reason in (
        ("dealt", rules.decks is None, BadRules.DEALT_WITHOUT_A_SHOE),
        ("das", rules.double is Double.NONE, BadRules.DAS_WITHOUT_DOUBLING),
        ("das", rules.split_hands < 2, BadRules.DAS_WITHOUT_SPLITTING),
        ("resplit_aces", rules.split_hands < 3, BadRules.RESPLIT_WITHOUT_A_THIRD_HAND),
        ("surrender", not rules.peek, BadRules.SURRENDER_WITHOUT_PEEK),
    ):
        if has_no_meaning and getattr(rules, field):
            if field in changes:
                raise BadInput(reason, field=field)
            rules = replace(rules, **{field: getattr(CLASSIC, field)})  # classic has none of them
    return rules


def all_fields(rules: Rules) -> dict[str, str]:
    """The word for the value of every field."""
    return {
        field: next(word for word, value in choices.items() if value == getattr(rules, field))
        for field, choices in CHOICES.items()
    }


def rules_as_fields(rules: Rules) -> dict[str, str]:
    """The fewest fields that `parse_rules` reads back as these rules: a preset and what differs."""
    if rules.name:
        return {"table": rules.name}
    name = min(PRESETS, key=lambda name: len(_differences(rules, PRESETS[name])))
    differences = _differences(rules, PRESETS[name])
    return {"table": name} | {field: all_fields(rules)[field] for field in differences}


def rules_code(rules: Rules) -> str:
    """The rules as one value for the `table` field, such as `vegas` or `vegas,decks=2`."""
    fields = rules_as_fields(rules)
    return ",".join([fields.pop("table"), *map("=".join, fields.items())])


def _differences(rules: Rules, other: Rules) -> list[str]:
    return [field for field in CHOICES if getattr(rules, field) != getattr(other, field)]
