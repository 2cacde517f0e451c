"""An index play: a cell of the chart whose best move changes with the true count."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from casino.blackjack.cards import ACE
from casino.blackjack.odds import RowName, chart_row
from casino.blackjack.rules import Move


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
        row = None if Move.INSURE in moves else chart_row(hand, Move.SPLIT in moves)
        is_open = self.play in moves and self.instead_of in moves and self.gives_way_to not in moves
        return is_open and (row, upcard) == (self.row, self.upcard)

    def move_at(self, true_count: float) -> Move:
        return self.play if true_count >= self.index else self.instead_of
