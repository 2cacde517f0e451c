"""Every draw that a hand could take without busting. One table serves all hands."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from casino.blackjack.cards import BEST_TOTAL, VALUES
from casino.blackjack.odds.position import Flags, Integers

NO_CARDS = 0  # the row of the empty draw


@dataclass(frozen=True)
class Draws:
    """One row a draw, fewest points first."""

    counts: Integers  # [row, value]
    points: Integers  # [row], with an ace as 1
    after: Integers  # [row, value]: the row with that card added, or one past the last row

    def __len__(self) -> int:
        return len(self.points)

    @property
    def levels(self) -> list[slice]:
        """The rows in runs of equal points."""
        starts = np.flatnonzero(np.diff(self.points, prepend=-1)).tolist()
        return list(map(slice, starts, [*starts[1:], len(self)]))

    def only(self, kept: Flags) -> "Draws":
        """The table without its other rows, which now count as past the last one."""
        rows = np.flatnonzero(kept)
        new_row = np.full(len(self) + 1, len(rows))
        new_row[rows] = np.arange(len(rows))
        return Draws(self.counts[rows], self.points[rows], new_row[self.after[rows]])

    def reached_by(self, takes_a_card: Flags) -> Flags:
        """The rows that a hand can come to if it takes a card on these rows and no others."""
        reached = np.zeros(len(self) + 1, dtype=bool)
        reached[NO_CARDS] = True
        for rows in self.levels:
            reached[self.after[rows][reached[rows] & takes_a_card[rows]]] = True
        return reached[:-1]


@cache
def draws_within(most_points: int) -> Draws:
    """The draws of at most `most_points` points. They are the first rows of any larger table."""
    table = all_draws()
    return table.only(table.points <= most_points)


@cache
def all_draws() -> Draws:
    counts = np.zeros((1, len(VALUES)), dtype=np.int64)
    for value, one_card in zip(VALUES, np.eye(len(VALUES), dtype=np.int64), strict=True):
        counts = np.concatenate([counts + n * one_card for n in range(BEST_TOTAL // value + 1)])
        counts = counts[counts @ VALUES <= BEST_TOTAL]

    # Each draw gets a number that has its counts for digits, under its points as the top digit.
    # Sorting by it sorts by points, and adding a card is adding that card's own number.
    base = BEST_TOTAL + 2
    card_numbers = base ** np.arange(len(VALUES)) + base ** len(VALUES) * np.array(VALUES)
    counts = counts[np.argsort(counts @ card_numbers)]
    numbers = counts @ card_numbers
    return Draws(counts, counts @ VALUES, np.searchsorted(numbers, numbers[:, None] + card_numbers))
