"""Working out a table's count chart. The presets' come from a file that a script writes."""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

import msgspec
import numpy as np

from casino.blackjack import odds
from casino.blackjack.count_chart.chart import (
    HIGHEST_COUNT,
    WHOLE_COUNTS,
    AtCount,
    CountChart,
    IndexPlay,
    is_worth_counting,
)
from casino.blackjack.count_chart.frequencies import beginnings
from casino.blackjack.count_chart.shoes import Choice, Shoes
from casino.blackjack.odds.position import Floats
from casino.blackjack.rules import Rules

COUNT_CHARTS_FILE = Path(__file__).with_name("count_charts.json")
COUNT_CHARTS_KEPT = 64
PLAYS_KEPT = 20
STEPS_IN_A_COUNT = 4
DECIMALS = 8  # later digits differ between processors
NEVER = 1e-14  # a share of the rounds that is not worth the sums
# Twice as wide as the chart, since the last cards of a shoe can go far beyond it.
_COUNTS = np.arange(-2 * HIGHEST_COUNT, 2 * HIGHEST_COUNT, 1 / STEPS_IN_A_COUNT)


def count_chart(rules: Rules) -> CountChart:
    """A preset's is read from a file. Any other takes a second or two, once."""
    return stored_count_chart(rules) or derive_count_chart(rules)


def stored_count_chart(rules: Rules) -> CountChart | None:
    """The count chart, if it needs no work."""
    if not is_worth_counting(rules):
        edge = odds.table_value(rules)
        return CountChart(rules, (AtCount(0, edge, 1, edge),), plays=())
    return _preset_charts().get(rules)


@lru_cache(maxsize=COUNT_CHARTS_KEPT)
def derive_count_chart(rules: Rules) -> CountChart:
    shoes = Shoes(rules)
    rounds = _Rounds(shoes)
    by_the_chart = shoes.chart_edge(_COUNTS)
    without_plays = CountChart(rules, rounds.at_whole_counts(by_the_chart), plays=())
    stakes = rounds.shares * [without_plays.units_at(count) for count in _COUNTS]

    gains: dict[IndexPlay, Floats] = {}
    for choice in filter(shoes.is_ever_close, shoes.choices):
        gain = shoes.gain(choice, _COUNTS)
        if play := _index_play(shoes, choice, gain):
            gain = gain * ((play.index <= _COUNTS) == (play.play is choice.other))
            gains[replace(play, worth=round(float(gain @ stakes), DECIMALS))] = gain

    # Each move of the chart gives way to one other at most, which is what a person can remember.
    best: dict[object, IndexPlay] = {}
    for play in sorted(gains, key=lambda play: -play.worth):
        best.setdefault((play.row, play.upcard, play.chart), play)
    plays = tuple(play for play in best.values() if play.worth > 0)[:PLAYS_KEPT]
    edges = by_the_chart + sum(gains[play] for play in plays)
    return CountChart(rules, rounds.at_whole_counts(edges), plays)


def _index_play(shoes: Shoes, choice: Choice, gain: Floats) -> IndexPlay | None:
    """None unless the two moves change places exactly once within the chart's counts."""
    within = np.abs(_COUNTS) <= HIGHEST_COUNT
    counts, gain = _COUNTS[within], gain[within]
    crossings = np.flatnonzero(np.diff(gain > 0))
    if len(crossings) != 1:
        return None
    below, above = gain[crossings[0] : crossings[0] + 2]
    crossing = counts[crossings[0]] + below / (below - above) / STEPS_IN_A_COUNT
    row, upcard, chart, other = choice
    play, instead_of = (other, chart) if above > 0 else (chart, other)
    first_choice = odds.strategy_chart(shoes.rules).cell(row, upcard).best if row else chart
    gives_way_to = None if first_choice is chart else first_choice
    return IndexPlay(row, upcard, play, instead_of, round(crossing), chart, gives_way_to)


class _Rounds:
    """The rounds of a shoe, by the step of the true count at which they begin."""

    def __init__(self, shoes: Shoes) -> None:
        true_counts, chances, shares = beginnings(shoes.rules)
        true_counts = true_counts.clip(_COUNTS[0], _COUNTS[-1])
        # At any depth the chart's rounds average out to a fresh shoe's. So a count is worth a
        # little more deep in the shoe than at the top, and `lifts` says by how much.
        averages = np.average(shoes.chart_edge(true_counts), axis=1, weights=chances, keepdims=True)
        lifts = np.broadcast_to(shoes.chart_edge(np.zeros(1)) - averages, shares.shape)
        met = shares > NEVER
        self._counts, self._shares, self._lifts = true_counts[met], shares[met], lifts[met]
        steps = np.searchsorted(_COUNTS, self._counts, side="right") - 1
        self.shares = np.bincount(steps, self._shares, minlength=len(_COUNTS))

    def at_whole_counts(self, edges: Floats) -> tuple[AtCount, ...]:
        """The counts beyond either end of the chart are taken together with that end."""
        whole = np.trunc(self._counts).clip(-HIGHEST_COUNT, HIGHEST_COUNT)
        gains = self._shares * (np.interp(self._counts, _COUNTS, edges) + self._lifts)
        rows = []
        for count in WHOLE_COUNTS:
            edge = float(np.interp(count, _COUNTS, edges))
            share = float(self._shares[whole == count].sum())
            mean_edge = float(gains[whole == count].sum()) / share if share else edge
            rows.append(AtCount(count, *(round(one, DECIMALS) for one in (edge, share, mean_edge))))
        return tuple(rows)


@cache
def _preset_charts() -> dict[Rules, CountChart]:
    charts = msgspec.json.decode(COUNT_CHARTS_FILE.read_bytes(), type=list[CountChart])
    return {chart.rules: chart for chart in charts}
