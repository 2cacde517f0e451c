"""How the running count moves through a shoe, which is why high counts come in runs."""

from math import ceil, sqrt
from typing import NamedTuple

import numpy as np

from casino.blackjack.count_chart.frequencies import (
    CARDS_IN_A_ROUND,
    FEWER_ROUNDS_AFTER_LOW_CARDS,
    FEWEST_CARDS_IN_A_ROUND,
    LOW_CARDS_IN_A_DECK,
)
from casino.blackjack.odds.position import Floats, Integers
from casino.blackjack.rules import Rules
from casino.blackjack.training.hi_lo import CARDS_IN_A_DECK

_LOW = LOW_CARDS_IN_A_DECK / CARDS_IN_A_DECK  # the chance of a low card, and of a high one
_DEVIATIONS_KEPT = 3.5  # of the running count in the middle of the shoe, where it strays furthest
_MOST_COUNTS_A_SIDE = 12  # A larger shoe has more, so only every second or third is followed.
_NEVER = 1e-100  # keeps a count that cannot occur from dividing by zero


class Walk(NamedTuple):
    """Each is by [the step, the arrival, the count now], and two also by the count before."""

    true_counts: Floats
    changes: Floats  # the chance of each
    surprises: Floats  # that chance, times how far the change is above the average one


def walk(rules: Rules, rounds: Integers) -> Walk:
    """The count as these rounds begin, which are by [the step, the arrival].

    Players arrive, for round 0, at evenly spaced places between one shuffle and the next.
    """
    size = len(rules.full_shoe)
    before, depths = (cards[..., None, None] for cards in _depths(rules, rounds))
    reach = ceil(_DEVIATIONS_KEPT * sqrt(_LOW * size / 2)) if rules.dealt else 0
    gap = max(1, ceil(reach / _MOST_COUNTS_A_SIDE))
    # The counts that are followed take turns, so that none is favoured.
    shifts = (np.indices(depths.shape).sum(axis=0) % gap - gap // 2) * (depths > 0)
    now = np.arange(-(reach // gap), reach // gap + 1)[:, None] * gap + shifts
    earlier = np.roll(now, 1, axis=0).mT * (before > 0)

    # By the number of independent cards, the chance of each sum that they have.
    zero = 2 * (reach + gap)
    sums = np.zeros((size + 1, 2 * zero + 1))
    sums[0, zero] = 1
    for cards in range(size):
        sums[cards + 1] = np.convolve(sums[cards], (_LOW, 1 - 2 * _LOW, _LOW), "same")
    # The cards that are still to come must bring the count back to zero. The first step in a shoe
    # takes a lean to high cards, and the rest of the walk keeps it.
    lean = 1 - (before == 0) * FEWER_ROUNDS_AFTER_LOW_CARDS * now / np.maximum(depths, 1)
    ends = sums[size - depths, zero - now] * lean
    changes = sums[depths - before, zero + now - earlier] * ends + _NEVER
    changes /= changes.sum(axis=-2, keepdims=True)
    # After a shuffle the count comes from no earlier one, and so is no surprise.
    surprises = changes * (now - now.mT @ changes) * (before > 0)
    return Walk((now * CARDS_IN_A_DECK / (size - depths))[..., 0], changes, surprises)


def _depths(rules: Rules, rounds: Integers) -> tuple[Integers, Integers]:
    """The cards dealt from each round's shoe by the step before, and by the round itself.

    Rounds are spread over the shoe as in `beginnings`.
    """
    cut = max(FEWEST_CARDS_IN_A_ROUND, ceil(len(rules.full_shoe) * rules.dealt / 100))
    length = CARDS_IN_A_ROUND + cut - FEWEST_CARDS_IN_A_ROUND
    arrivals = (np.arange(rounds.shape[1]) + 0.5) / rounds.shape[1]
    shoes, places = np.divmod(arrivals * length + rounds * CARDS_IN_A_ROUND, length)
    past_the_first = places - CARDS_IN_A_ROUND
    depths = np.where(past_the_first < 0, 0, FEWEST_CARDS_IN_A_ROUND + past_the_first.astype(int))
    is_same_shoe = np.diff(shoes, axis=0, prepend=-1) == 0
    return np.roll(depths, 1, axis=0) * is_same_shoe, depths
