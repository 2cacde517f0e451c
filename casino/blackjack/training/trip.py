"""The trip planner: what some hours at a table are likely to do to a bankroll.

It carries forward the chance of each bankroll at each running count. A player who cannot cover the
smallest bet has gone broke, and stops. A gain is the change in the bankroll, in tenths of that bet.
"""

from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil, exp, gcd, inf, sqrt
from typing import NamedTuple

import numpy as np

from casino.blackjack import odds
from casino.blackjack.count_chart import CountChart, count_chart
from casino.blackjack.count_chart.walk import walk
from casino.blackjack.odds.position import Floats, Integers
from casino.blackjack.rules import Rules
from casino.blackjack.training.round_results import (
    BET,
    Chances,
    average_of,
    mix,
    round_results,
    variance_of,
    with_average,
)

ROUNDS_AN_HOUR = 80
MOST_HOURS = 50
WIDEST_SPREAD = 20
CHECKPOINTS = 24
BETS_TO_PLAY_FREELY = 2  # one to stake, and one to double or split with
# A trip strays this many standard deviations from its average less than once in 10^8.
# Bankrolls beyond that are left out of the sums.
_DEVIATIONS_KEPT = 6
_PERCENTILES = (0.05, 0.25, 0.5, 0.75, 0.95)
# What a round by the chart loses beside perfect play from a fresh shoe, in bets, at one deck.
# It was measured on simulated shoes.
_COST_OF_A_CUT_CARD = 0.0014
# The low cards that call for large bets are bad while they come. This is in bets, for each point
# that a round adds to the running count, and follows from an edge of 0.6% for each true count.
_EDGE_AS_THE_COUNT_RISES = -0.06
_FAR_COUNT = 5  # Rounds are played out at this true count, either side of zero.
# These trade time for precision.
_WIDENING, _FLAT_WIDENING = 0.1, 0.05  # the gap between gains, as a share of their distance
_CARDS_FOR_EACH_STRIDE = 2000
_MOST_STRIDES = 320
_MOST_ARRIVALS = 12  # places in the shoe at which the trip begins
_STRIDES_OF_ALL_ARRIVALS = 120
_GOLDEN_RATIO = (1 + sqrt(5)) / 2  # its multiples have the most evenly scattered fractions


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


class _Bet(NamedTuple):
    units: int
    true_count: float  # the lowest that calls for it
    share: float  # of all rounds
    results: Chances[int]  # for each unit


def forecast(trip: Trip) -> Forecast:
    chart = count_chart(trip.rules) if trip.spread > 1 else None
    bets = _bets(trip, chart)
    unhindered = mix(
        (bet.share, {net * bet.units: chance for net, chance in bet.results.items()})
        for bet in bets
    )
    gains = _possible_gains(trip, unhindered, is_flat=len(bets) == 1)
    # The count is held still through a stride of rounds. It moves more slowly in a larger shoe, and
    # its details matter less on a longer trip.
    slowness = sqrt(trip.rounds) * len(trip.rules.full_shoe) / _CARDS_FOR_EACH_STRIDE
    stride = ceil(max(slowness, trip.rounds / _MOST_STRIDES))
    odd = trip.rounds % stride
    rounds = [*range(odd), *range(odd, trip.rounds + 1, stride)]
    history = _history(trip, bets, gains, rounds)
    # The range opens fastest at first, so the checkpoints are closest together there.
    shown = {round((len(rounds) - 1) * (n / CHECKPOINTS) ** 2) for n in range(CHECKPOINTS + 1)}
    ends = history[-1]
    return Forecast(
        expected=float(ends @ gains) * trip.bet / BET,
        broke_chance=float(ends[_covers(trip, gains) < 1].sum().clip(0, 1)),
        ahead_chance=float(ends[gains > 0].sum().clip(0, 1)),
        percentiles=tuple(_percentiles(trip, rounds[n], gains, history[n]) for n in sorted(shown)),
        long_run=_long_run(trip, unhindered),
        chart=chart,
    )


def _bets(trip: Trip, chart: CountChart | None) -> list[_Bet]:
    """Smallest first."""
    results = round_results(trip.rules)
    if chart is None or chart.raise_from is None:
        cost = (
            _COST_OF_A_CUT_CARD / trip.rules.decks if trip.rules.decks and trip.rules.dealt else 0
        )
        return [_Bet(1, -inf, 1, with_average(results, odds.table_value(trip.rules) - cost))]
    bets: list[_Bet] = []
    for units, alike in groupby(
        chart.counts, lambda at: chart.units_at(at.true_count, trip.spread)
    ):
        counts = list(alike)
        if share := sum(at.share for at in counts):
            edge = sum(at.share * at.mean_edge for at in counts) / share
            lowest = counts[0].true_count if bets else -inf
            true_count = sum(at.share * at.true_count for at in counts) / share
            # The count changes how often a hand is doubled, split or insured.
            far = round_results(trip.rules, chart, _FAR_COUNT if true_count > 0 else -_FAR_COUNT)
            nearness = min(abs(true_count) / _FAR_COUNT, 1)
            shape = mix([(1 - nearness, results), (nearness, far)])
            bets.append(_Bet(units, lowest, share, with_average(shape, edge)))
    return bets


def _history(trip: Trip, bets: list[_Bet], gains: Integers, rounds: list[int]) -> Floats:
    """The chance of each gain after each of these numbers of rounds."""
    strides = np.diff(rounds).tolist()
    one_round = _plays(trip, bets, gains)
    plays = {1: one_round}
    for stride in set(strides) - {1}:
        plays[stride] = [play @ np.linalg.matrix_power(play[1], stride - 1) for play in one_round]
    is_flat = len(bets) == 1
    arrivals = 1 if is_flat else min(_MOST_ARRIVALS, ceil(_STRIDES_OF_ALL_ARRIVALS / len(strides)))
    # Each stride takes the count of one of its rounds. Always the first could fall in step with
    # the shuffles, and meet only a few depths.
    scatter = np.indices((len(strides), arrivals)).sum(axis=0) * _GOLDEN_RATIO % 1
    counted = np.c_[rounds[:-1]] + (scatter * np.c_[strides]).astype(int)
    counts = walk(replace(trip.rules, dealt=0) if is_flat else trip.rules, counted)
    placed = np.searchsorted([bet.true_count for bet in bets], counts.true_counts, "right") - 1

    # Both are by [the arrival, the running count, the gain].
    chances, luck = np.zeros((2, *placed.shape[1:], len(gains)))
    chances[:, 0] = (gains == 0) / arrivals
    history = [chances.sum(axis=(0, 1))]
    for step, stride in enumerate(strides):
        from_luck = _EDGE_AS_THE_COUNT_RISES * counts.surprises[step] @ luck
        chances = counts.changes[step] @ chances + from_luck
        for number, play in enumerate(plays[stride]):
            betting = placed[step] == number
            luck[betting], chances[betting] = chances[betting] @ play
        history.append(chances.sum(axis=(0, 1)))
    return np.array(history)


def _plays(trip: Trip, bets: list[_Bet], gains: Integers) -> list[Floats]:
    """For each bet, what one bet's worth of luck does to a round, and then what the round does."""
    covers = _covers(trip, gains)
    # Someone with less than two bets can neither double nor split, which is a poorer table.
    poorer = round_results(trip.rules, has_one_stake=True)
    units, plays = np.ones_like(gains), []
    short = np.diag(covers < 1) + _moves(gains, (covers == 1) * units, 2 * units, poorer)
    for bet in bets:
        units = np.where(covers >= BETS_TO_PLAY_FREELY * bet.units, bet.units, units)
        staked = (covers > 1) * units
        one_round = short + _moves(gains, staked, covers // units, bet.results)
        luck = _moves(gains, staked, covers // units, {BET: 0.5, -BET: -0.5})
        plays.append(np.stack([luck, one_round]))
    return plays


def _moves(gains: Integers, units: Integers, stakes: Integers, results: Chances[int]) -> Floats:
    """By [the gain before, the gain after], for those who bet `units` and cover so many `stakes`.

    A result that falls between two gains is shared by the nearest three, along a parabola, which
    keeps both its average and its variance.
    """
    moves, rows = np.zeros((len(gains), len(gains))), np.flatnonzero(units)
    most, nets, chances = stakes[rows] * BET, np.c_[list(results)], np.c_[list(results.values())]
    ends = (gains[rows] + nets.clip(-most, most) * units[rows]).clip(gains[0], gains[-1])
    nearest = np.searchsorted((gains[:-1] + gains[1:]) / 2, ends).clip(1, len(gains) - 2)
    for shifts in ((-1, 0, 1), (0, 1, -1), (1, -1, 0)):
        own, one, other = (gains[nearest + shift] for shift in shifts)
        shares = (ends - one) * (ends - other) / ((own - one) * (own - other))
        np.add.at(moves, (rows, nearest + shifts[0]), chances * shares)
    return moves


def _covers(trip: Trip, gains: Integers) -> Integers:
    """How many of the smallest bet the bankroll holds."""
    return (trip.bankroll * BET // trip.bet + gains) // BET


def _long_run(trip: Trip, results: Chances[int]) -> LongRun:
    average, variance = average_of(results), variance_of(results)
    return LongRun(
        gain_an_hour=average * ROUNDS_AN_HOUR * trip.bet,
        swing_an_hour=sqrt(variance * ROUNDS_AN_HOUR) * trip.bet,
        broke_chance=exp(-2 * max(0, average) * trip.bankroll / trip.bet / variance),
    )


def _possible_gains(trip: Trip, results: Chances[int], is_flat: bool) -> Integers:
    """They are closest together at the start, and where a player runs short."""
    drift = abs(average_of(results)) + abs(odds.table_value(trip.rules))
    bets = _DEVIATIONS_KEPT * sqrt(variance_of(results) * trip.rounds) + drift * trip.rounds
    reach, all_lost = bets * BET + max(results), -trip.bankroll * BET / trip.bet
    step, widening = (gcd(*results), _FLAT_WIDENING) if is_flat else (BET // 2, _WIDENING)

    def gap(gain: int) -> int:
        # On a short trip, it matters just which bankrolls one lost double would end.
        is_at_risk = gain - all_lost <= BETS_TO_PLAY_FREELY * trip.spread * BET
        if is_at_risk and trip.rounds <= ROUNDS_AN_HOUR:
            return step
        return step * max(1, int(widening * min(abs(gain), gain - all_lost) / step))

    gains = [0]
    while gains[-1] < reach:
        gains.append(gains[-1] + gap(gains[-1]))
    while gains[0] > max(-reach, all_lost - BET):
        gains.insert(0, gains[0] - gap(gains[0]))
    return np.array(gains)


def _percentiles(trip: Trip, rounds: int, gains: Integers, chances: Floats) -> Percentiles:
    """Each gain stands for all those that are nearest to it."""
    step = int(np.diff(gains).min())
    edges = np.r_[gains[0], (gains[:-1] + gains[1:]) / 2, gains[-1]]
    below = np.maximum.accumulate(np.r_[0, np.cumsum(chances)])
    found = (round(gain / step) * step for gain in np.interp(_PERCENTILES, below, edges))
    return Percentiles(rounds, *(max(0, trip.bankroll + gain * trip.bet // BET) for gain in found))
