"""A table's count chart, and the bet and the move that it gives at any true count."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import ceil, trunc
from typing import NamedTuple

from casino.blackjack.cards import ACE
from casino.blackjack.odds import RowName, chart_row
from casino.blackjack.rules import Move, Rules

HIGHEST_COUNT = 10
WHOLE_COUNTS = range(-HIGHEST_COUNT, HIGHEST_COUNT + 1)
LESSON_SPREAD = 8
# The edge grows by about the same with each count, so the bet climbs in this many equal steps.
STEPS_TO_THE_TOP_BET = 4


@dataclass(frozen=True)
class IndexPlay:
    row: RowName | None  # None is insurance
    upcard: int
    play: Move  # from the index up
    instead_of: Move  # below the index
    index: int
    chart: Move  # whichever of the two the table's chart gives
    gives_way_to: Move | None  # the chart's first choice in this cell, if it is neither
    worth: float = 0  # what it adds to the average round, in units, with the lesson's spread

    @property
    def cell(self) -> str:
        """`16v10`, `10,10v5`, `11vA` or `insurance`."""
        if self.row is None:
            return "insurance"
        return f"{self.row.label}v{'A' if self.upcard == ACE else self.upcard}"

    def decides(self, hand: Sequence[int], upcard: int, moves: Collection[Move]) -> bool:
        """Whether this is the play for a hand with these legal moves."""
        is_open = self.play in moves and self.instead_of in moves and self.gives_way_to not in moves
        if not is_open or upcard != self.upcard:
            return False
        return self.row == (None if Move.INSURE in moves else chart_row(hand, Move.SPLIT in moves))

    def move_at(self, true_count: float) -> Move:
        return self.play if true_count >= self.index else self.instead_of


class AtCount(NamedTuple):
    """Edges are per unit bet, for a player who follows the chart and the index plays."""

    true_count: int
    edge: float  # at exactly this count
    share: float  # of all rounds, that begin at this count once its fraction is dropped
    mean_edge: float  # over those rounds


@dataclass(frozen=True)
class CountChart:
    rules: Rules
    counts: tuple[AtCount, ...]  # lowest first; only zero, where every round has a full shoe
    plays: tuple[IndexPlay, ...]  # those worth most, best first

    @property
    def break_even(self) -> int | None:
        return next((at.true_count for at in self.counts if at.edge > 0), None)

    @property
    def raise_from(self) -> int | None:
        """The count at which to raise the bet. Every shoe begins at zero, with the smallest."""
        if self.break_even is None or not is_worth_counting(self.rules):
            return None
        return max(self.break_even, 1)

    @property
    def share_with_the_edge(self) -> float:
        return sum(at.share for at in self.counts if at.edge > 0)

    def units_at(self, true_count: float, spread: int = LESSON_SPREAD) -> int:
        return units_to_bet(true_count, self.raise_from, spread)

    def ramp(self, spread: int = LESSON_SPREAD) -> dict[int, int]:
        """Each bet above one unit, by the lowest true count that calls for it."""
        counts = range(1, HIGHEST_COUNT + STEPS_TO_THE_TOP_BET)
        return {
            count: units
            for count in counts
            if (units := self.units_at(count, spread)) > self.units_at(count - 1, spread)
        }

    def gain_a_round(self, spread: int = LESSON_SPREAD) -> float:
        """In units, for a player who never runs short."""
        return sum(
            at.share * at.mean_edge * self.units_at(at.true_count, spread) for at in self.counts
        )

    def can_win(self, spread: int = LESSON_SPREAD) -> bool:
        return self.raise_from is not None and self.gain_a_round(spread) > 0

    def play_for(
        self, hand: Sequence[int], upcard: int, moves: Collection[Move]
    ) -> IndexPlay | None:
        """The index play that decides between these legal moves, if one does."""
        return next((play for play in self.plays if play.decides(hand, upcard, moves)), None)


def units_to_bet(true_count: float, raise_from: int | None, spread: int = LESSON_SPREAD) -> int:
    if raise_from is None:
        return 1
    steps = min(trunc(true_count) - raise_from + 1, STEPS_TO_THE_TOP_BET)
    return max(1, ceil(spread * steps / STEPS_TO_THE_TOP_BET))


def is_worth_counting(rules: Rules) -> bool:
    """Whether the cards of one round stay out of the next."""
    return rules.decks is not None and rules.dealt > 0
