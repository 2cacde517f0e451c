"""How the chart is cut into lessons. This says which cells go together, and never their moves."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from casino.blackjack.cards import ACE, BEST_TOTAL, TEN, total_of_values
from casino.blackjack.odds import CHART_ORDER, RowName, Section, chart_row
from casino.blackjack.odds.openings import HANDS
from casino.blackjack.rationale import WEAK_UPCARDS
from casino.blackjack.rules import Move, Rules

STRONG_UPCARDS = tuple(upcard for upcard in CHART_ORDER if upcard not in WEAK_UPCARDS)
# What each row of the hard and soft sections adds up to.
POINTS = {
    row: total_of_values(hand).points for hand in HANDS if (row := chart_row(hand, may_split=False))
}


class Subject(StrEnum):
    WEAK_DEALER = "weak-dealer"
    STRONG_DEALER = "strong-dealer"
    TWELVE = "twelve"
    TEN_AND_ELEVEN = "ten-and-eleven"
    LOW_HANDS = "low-hands"
    HIGH_HANDS = "high-hands"
    SOFT_HANDS = "soft-hands"
    SOFT_18 = "soft-18"
    ACES_AND_EIGHTS = "aces-and-eights"
    SMALL_PAIRS = "small-pairs"
    NINES = "nines"
    SURRENDER = "surrender"
    INSURANCE = "insurance"


class Region(NamedTuple):
    """A lesson's cells, and the shape of its rule. The chart decides where each move applies."""

    rows: tuple[RowName, ...]
    usual: Move  # the rule's move where it names no other
    named: tuple[Move, ...] = ()  # moves for which the rule names the dealer's cards
    upcards: tuple[int, ...] = CHART_ORDER


def regions(rules: Rules) -> dict[Subject, Region]:
    """Every cell is in one region. Surrender and insurance have none, since they cut across."""
    doubles, splits = Move.DOUBLE in rules.moves, Move.SPLIT in rules.moves

    def pairs(*values: int) -> tuple[RowName, ...]:
        rows = (chart_row((value, value), may_split=True) for value in values)
        return tuple(row for row in rows if row and splits)

    tens_and_elevens = _hard(10, 11) + pairs(5)
    low_hands = _hard(4, 9) + (() if doubles else tens_and_elevens)
    high_hands = _hard(17, BEST_TOTAL) + _soft(19, BEST_TOTAL) + pairs(TEN)
    # Only two aces make a soft 12, and where they may be split they are a pair.
    soft_hands = _soft(13 if splits else 12, 17)
    everything = {
        Subject.WEAK_DEALER: Region(_hard(13, 16), Move.STAND, upcards=tuple(WEAK_UPCARDS)),
        Subject.STRONG_DEALER: Region(_hard(13, 16), Move.HIT, upcards=STRONG_UPCARDS),
        Subject.TWELVE: Region(_hard(12, 12), Move.HIT, (Move.STAND,)),
        Subject.TEN_AND_ELEVEN: Region(
            tens_and_elevens if doubles else (), Move.HIT, (Move.DOUBLE,)
        ),
        Subject.LOW_HANDS: Region(low_hands, Move.HIT, (Move.DOUBLE,)),
        Subject.HIGH_HANDS: Region(high_hands, Move.STAND),
        Subject.SOFT_HANDS: Region(soft_hands, Move.HIT, (Move.DOUBLE,)),
        Subject.SOFT_18: Region(_soft(18, 18), Move.STAND, (Move.DOUBLE, Move.HIT)),
        Subject.ACES_AND_EIGHTS: Region(pairs(ACE, 8), Move.SPLIT),
        Subject.SMALL_PAIRS: Region(pairs(2, 3, 4, 6, 7), Move.HIT, (Move.SPLIT,)),
        Subject.NINES: Region(pairs(9), Move.STAND, (Move.SPLIT,)),
    }
    return {subject: region for subject, region in everything.items() if region.rows}


def _hard(lowest: int, highest: int) -> tuple[RowName, ...]:
    return _rows(Section.HARD, range(lowest, highest + 1))


def _soft(lowest: int, highest: int) -> tuple[RowName, ...]:
    return _rows(Section.SOFT, range(lowest, highest + 1))


def _rows(section: Section, totals: Collection[int]) -> tuple[RowName, ...]:
    rows = (row for row, points in POINTS.items() if row.section is section and points in totals)
    return tuple(sorted(rows, key=POINTS.__getitem__))
