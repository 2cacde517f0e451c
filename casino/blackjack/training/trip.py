"""The trip planner: what some hours at one bet are likely to do to a bankroll.

It carries the chance of every possible bankroll forward one round at a time. A player who cannot
cover the bet has gone broke, and stops.
"""

from dataclasses import dataclass
from math import ceil, gcd, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from casino.blackjack import odds
from casino.blackjack.rules import Double, Rules, amend_rules
from casino.blackjack.training.round_results import BET, round_results

ROUNDS_AN_HOUR = 80
MOST_HOURS = 50
CHECKPOINTS = 24
# No round's result has a standard deviation over 1.25 bets, and a trip strays six of them from its
# average less than once in 10^8. Bankrolls beyond that are left out of the sums.
_DEVIATION, _DEVIATIONS_KEPT = 1.25, 6


@dataclass(frozen=True)
class Trip:
    rules: Rules
    bankroll: int
    bet: int
    rounds: int


class Spread(NamedTuple):
    """Bankrolls in cents after so many rounds: the 5th, 25th, 50th, 75th and 95th percentiles."""

    rounds: int
    low: int
    lower_middle: int
    middle: int
    upper_middle: int
    high: int


_PERCENTILES = (0.05, 0.25, 0.5, 0.75, 0.95)


@dataclass(frozen=True)
class Forecast:
    expected: float  # the average net result, in cents
    broke_chance: float
    ahead_chance: float
    spreads: tuple[Spread, ...]  # from the start to the end


def forecast(trip: Trip) -> Forecast:
    # Someone with less than two bets can neither double nor split, which is a poorer table.
    last_bet_rules = amend_rules(trip.rules, double=Double.NONE, split_hands=1)
    step = gcd(*round_results(trip.rules))  # the least that a bankroll moves, in tenths of a bet
    bankrolls = _possible_bankrolls(trip, step)
    is_broke, has_two_bets = bankrolls < trip.bet, bankrolls >= 2 * trip.bet
    cases = [
        (applies, _one_round(rules, step), odds.table_value(rules) * trip.bet)
        for applies, rules in (
            (has_two_bets, trip.rules),
            (~has_two_bets & ~is_broke, last_bet_rules),
        )
    ]
    # The range opens fastest at first, so the checkpoints are closest together there.
    checkpoints = {round(trip.rounds * (n / CHECKPOINTS) ** 2) for n in range(CHECKPOINTS + 1)}

    chances = np.where(bankrolls == trip.bankroll, 1.0, 0.0)
    spreads, expected = [_spread(0, bankrolls, chances)], 0.0
    for number in range(1, trip.rounds + 1):
        before, chances = chances, chances * is_broke
        for applies, one_round, average in cases:
            playing = before * applies
            chances += np.convolve(playing, one_round, mode="same")
            expected += float(playing.sum()) * average
        if number in checkpoints:
            spreads.append(_spread(number, bankrolls, chances))
    return Forecast(
        expected=expected,
        broke_chance=float(chances[is_broke].sum()),
        ahead_chance=float(chances[bankrolls > trip.bankroll].sum()),
        spreads=tuple(spreads),
    )


def _possible_bankrolls(trip: Trip, step: int) -> NDArray[np.int64]:
    drift = abs(odds.table_value(trip.rules)) * trip.rounds
    bets_either_way = _DEVIATIONS_KEPT * _DEVIATION * sqrt(trip.rounds) + drift
    steps = ceil(bets_either_way * BET / step)
    return trip.bankroll + np.arange(-steps, steps + 1, dtype=np.int64) * (step * trip.bet // BET)


def _one_round(rules: Rules, step: int) -> NDArray[np.float64]:
    """The chance of each result, from the worst to the best, with no change in the middle."""
    results = round_results(rules)
    widest = max(map(abs, results))
    return np.array([results.get(net, 0.0) for net in range(-widest, widest + 1, step)])


def _spread(rounds: int, bankrolls: NDArray[np.int64], chances: NDArray[np.float64]) -> Spread:
    places = np.searchsorted(np.cumsum(chances), _PERCENTILES)
    return Spread(rounds, *(max(0, int(cents)) for cents in bankrolls[places]))
