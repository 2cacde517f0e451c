"""How the running count moves through a shoe, which is why high counts come in runs."""

from collections.abc import Iterable, Iterator
from math import ceil, sqrt

import numpy as np

from casino.blackjack.count_chart.frequencies import (
    CARDS_IN_A_ROUND,
    FEWER_ROUNDS_AFTER_LOW_CARDS,
    FEWEST_CARDS_IN_A_ROUND,
    LOW_CARDS_IN_A_DECK,
)
from casino.blackjack.odds.position import Floats
from casino.blackjack.rules import Rules
from casino.blackjack.training.hi_lo import CARDS_IN_A_DECK, decks_in

_LOW = LOW_CARDS_IN_A_DECK / CARDS_IN_A_DECK  # the chance of a low card, and of a high one
_DEVIATIONS_KEPT = 3.5  # of the running count in the middle of the shoe, where it strays furthest
_NEVER = 1e-100  # keeps a count that cannot occur from dividing by zero


class Walk:
    """Rounds are spread over the shoe as in `beginnings`. A depth is a number of cards dealt."""

    def __init__(self, rules: Rules) -> None:
        self._size = len(rules.full_shoe)
        self._cut = max(FEWEST_CARDS_IN_A_ROUND, ceil(self._size * rules.dealt / 100))
        reach = ceil(_DEVIATIONS_KEPT * sqrt(_LOW * self._size / 2)) if rules.dealt else 0
        self.counts = np.arange(-reach, reach + 1)
        # By the number of independent cards, the chance of each sum that they have.
        self._zero = 2 * reach + 1
        self._sums = [np.eye(2 * self._zero + 1)[self._zero]]
        for _ in range(self._size):
            self._sums.append(np.convolve(self._sums[-1], (_LOW, 1 - 2 * _LOW, _LOW), "same"))

    def steps(self, arrival: float, rounds: Iterable[float]) -> Iterator[tuple[Floats, Floats]]:
        """As each of these rounds begins: how the running count changed, and the true counts.

        Round 0 is this share of the way from one shuffle to the next. Changes are chances, by
        [the running count now, the one before].
        """
        shoe_before, before = -1.0, 0
        for number in rounds:
            length = CARDS_IN_A_ROUND + self._cut - FEWEST_CARDS_IN_A_ROUND
            shoe, place = divmod(arrival * length + number * CARDS_IN_A_ROUND, length)
            past_the_first = place - CARDS_IN_A_ROUND
            depth = 0 if past_the_first < 0 else FEWEST_CARDS_IN_A_ROUND + int(past_the_first)
            changes = self._changes(before if shoe == shoe_before else 0, depth)
            yield changes, self.counts / decks_in(self._size - depth)
            shoe_before, before = shoe, depth

    def _changes(self, before: int, after: int) -> Floats:
        """The cards that are still to come must bring the count back to zero."""
        now, earlier = self.counts[:, None], self.counts * (before > 0)
        chances: Floats = self._sums[after - before][self._zero + now - earlier]
        chances *= self._sums[self._size - after][self._zero - now]
        if not before:  # the rest of the walk keeps this lean
            chances *= 1 - FEWER_ROUNDS_AFTER_LOW_CARDS * now / max(after, 1)
        chances += _NEVER
        chances /= chances.sum(axis=0)
        return chances
