"""The trip planner: what some hours at a table are likely to do to a bankroll.

It carries the chance of every possible bankroll forward one round at a time. A player who cannot
cover the smallest bet has gone broke, and stops.
"""

from collections import defaultdict
from dataclasses import dataclass
from math import ceil, exp, gcd, sqrt
from typing import NamedTuple

import numpy as np

from casino.blackjack import odds
from casino.blackjack.count_chart import CountChart, count_chart
from casino.blackjack.odds.arrays import Floats, Integers
from casino.blackjack.rules import Double, Rules, amend_rules
from casino.blackjack.training.round_results import BET, Chances, round_results, with_average

ROUNDS_AN_HOUR = 80
MOST_HOURS = 50
WIDEST_SPREAD = 20
CHECKPOINTS = 24
BETS_TO_PLAY_FREELY = 2  # one to stake, and one to double or split with
# A trip strays this many standard deviations from its average less than once in 10^8.
# Bankrolls beyond that are left out of the sums.
_DEVIATIONS_KEPT = 6
_PERCENTILES = (0.05, 0.25, 0.5, 0.75, 0.95)


@dataclass(frozen=True)
class Trip:
    rules: Rules
    bankroll: int
    bet: int  # the smallest, for a counter
    rounds: int
    spread: int = 1  # the largest bet, in smallest bets; 1 is a player who does not count


class Percentiles(NamedTuple):
    """Bankrolls in cents after so many rounds: the 5th, 25th, 50th, 75th and 95th."""

    rounds: int
    low: int
    lower_middle: int
    middle: int
    upper_middle: int
    high: int


class LongRun(NamedTuple):
    """For a player who never cuts a bet for want of chips. Amounts are in cents."""

    gain_an_hour: float
    swing_an_hour: float  # the standard deviation
    broke_chance: float  # of ever losing the trip's bankroll, by playing on for ever


@dataclass(frozen=True)
class Forecast:
    expected: float  # the average net result, in cents
    broke_chance: float
    ahead_chance: float
    percentiles: tuple[Percentiles, ...]  # from the start to the end
    long_run: LongRun
    chart: CountChart | None  # for a trip with a spread


def forecast(trip: Trip) -> Forecast:
    chart = count_chart(trip.rules) if trip.spread > 1 else None
    rounds = _rounds_by_bankroll(trip, chart)
    unhindered = rounds[max(rounds)]
    # The least that a bankroll moves, in tenths of a bet. A spread's range is too wide for tenths.
    step = BET if chart and chart.raise_from else gcd(*unhindered)
    margin = ceil(max(map(abs, unhindered)) / step)
    bankrolls = _possible_bankrolls(trip, unhindered, step, margin)
    is_broke = bankrolls < trip.bet
    starts = np.searchsorted(bankrolls, np.array([*rounds]) * trip.bet)
    starts = starts.clip(margin, len(bankrolls) - margin).tolist()
    cases = [
        (start, stop, _on_steps(results, step, margin), _average(results) * trip.bet)
        for start, stop, results in zip(
            starts, [*starts[1:], len(bankrolls) - margin], rounds.values(), strict=True
        )
        if start < stop
    ]
    # The range opens fastest at first, so the checkpoints are closest together there.
    checkpoints = {round(trip.rounds * (n / CHECKPOINTS) ** 2) for n in range(CHECKPOINTS + 1)}

    chances = np.where(bankrolls == trip.bankroll, 1.0, 0.0)
    percentiles, expected = [_percentiles(0, bankrolls, chances)], 0.0
    for number in range(1, trip.rounds + 1):
        before, chances = chances, chances * is_broke
        for start, stop, one_round, average in cases:
            chances[start - margin : stop + margin] += np.convolve(before[start:stop], one_round)
            expected += float(before[start:stop].sum()) * average
        if number in checkpoints:
            percentiles.append(_percentiles(number, bankrolls, chances))
    return Forecast(
        expected=expected,
        broke_chance=float(chances[is_broke].sum()),
        ahead_chance=float(chances[bankrolls > trip.bankroll].sum()),
        percentiles=tuple(percentiles),
        long_run=_long_run(trip, unhindered),
        chart=chart,
    )


def _rounds_by_bankroll(trip: Trip, chart: CountChart | None) -> dict[int, Chances[int]]:
    """The results of one round, by the least bankroll, in smallest bets, that plays it so."""
    # Someone with less than two bets can neither double nor split, which is a poorer table.
    rounds = {1: round_results(amend_rules(trip.rules, double=Double.NONE, split_hands=1))}
    if chart is None or chart.raise_from is None:
        return rounds | {BETS_TO_PLAY_FREELY: round_results(trip.rules)}
    for most in (1, *chart.ramp(trip.spread).values()):
        results: defaultdict[int, float] = defaultdict(float)
        for at in chart.counts:
            units = min(chart.units_at(at.true_count, trip.spread), most)
            for net, chance in with_average(round_results(trip.rules), at.mean_edge).items():
                results[net * units] += at.share * chance
        rounds[BETS_TO_PLAY_FREELY * most] = results
    return rounds


def _long_run(trip: Trip, results: Chances[int]) -> LongRun:
    average, variance = _average(results), _variance(results)
    return LongRun(
        gain_an_hour=average * ROUNDS_AN_HOUR * trip.bet,
        swing_an_hour=sqrt(variance * ROUNDS_AN_HOUR) * trip.bet,
        broke_chance=exp(-2 * max(0, average) * trip.bankroll / trip.bet / variance),
    )


def _average(results: Chances[int]) -> float:
    """In bets."""
    return sum(net / BET * chance for net, chance in results.items())


def _variance(results: Chances[int]) -> float:
    average = _average(results)
    return sum((net / BET - average) ** 2 * chance for net, chance in results.items())


def _possible_bankrolls(trip: Trip, results: Chances[int], step: int, margin: int) -> Integers:
    """No round is played from the `margin` at either end, so none can end beyond it."""
    drift = abs(_average(results)) + abs(odds.table_value(trip.rules))
    bets = _DEVIATIONS_KEPT * sqrt(_variance(results) * trip.rounds) + drift * trip.rounds
    steps = ceil(bets * BET / step) + 2 * margin
    return trip.bankroll + np.arange(-steps, steps + 1, dtype=np.int64) * (step * trip.bet // BET)


def _on_steps(results: Chances[int], step: int, margin: int) -> Floats:
    """From the worst result to the best. One between two steps is shared, to keep the average."""
    distances = np.arange(-margin, margin + 1)[:, None] - np.array([*results]) / step
    chances: Floats = (1 - np.abs(distances)).clip(min=0) @ np.array([*results.values()])
    return chances


def _percentiles(rounds: int, bankrolls: Integers, chances: Floats) -> Percentiles:
    places = np.searchsorted(np.cumsum(chances), _PERCENTILES)
    return Percentiles(rounds, *(max(0, int(cents)) for cents in bankrolls[places]))
