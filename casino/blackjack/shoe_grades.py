"""A finished shoe's bets and index plays, graded by the table's count chart."""

from dataclasses import dataclass
from itertools import groupby
from math import trunc
from statistics import mean, multimode
from typing import NamedTuple

from casino.blackjack.count_chart import CountChart, IndexPlay
from casino.blackjack.count_practice import CountedMove, ShoeLog, SpotCheck

LOWEST_BAND = -2  # lower counts all call for the same bet, so they share a row


class GradedBet(NamedTuple):
    true_count: float
    bet: int
    is_favourable: bool
    is_right: bool  # raised at a favourable count, and not at any other


class Band(NamedTuple):
    """The rounds of a shoe that began at one true count, with its fraction dropped."""

    true_count: int
    rounds: int
    mean_bet: int
    lesson_bet: int
    is_favourable: bool


class GradedPlay(NamedTuple):
    play: IndexPlay
    made: CountedMove

    @property
    def is_right(self) -> bool:
        """Counters drop the fraction, so a move that is right either way is right."""
        counts = (self.made.true_count, trunc(self.made.true_count))
        return self.made.move in map(self.play.move_at, counts)


@dataclass(frozen=True)
class ShoeGrades:
    chart: CountChart
    unit: int  # the player's usual bet without the edge
    bets: tuple[GradedBet, ...]
    plays: tuple[GradedPlay, ...]
    checks: tuple[SpotCheck, ...]

    def mean_bet(self, favourable: bool) -> int | None:
        """The mean of the bets at a favourable count, or of the others, if there were any."""
        bets = [graded.bet for graded in self.bets if graded.is_favourable == favourable]
        return round(mean(bets)) if bets else None

    @property
    def bands(self) -> list[Band]:
        """Highest count first."""
        bands = []
        for count, group in groupby(sorted(self.bets, reverse=True), key=_band_of):
            bets, units = [graded.bet for graded in group], self.chart.units_at(count)
            bands.append(Band(count, len(bets), round(mean(bets)), units * self.unit, units > 1))
        return bands


def grade_shoe(log: ShoeLog, chart: CountChart) -> ShoeGrades:
    """Any spread will do, so a bet is judged only by whether it was raised."""
    favourable = [chart.units_at(counted.true_count) > 1 for counted in log.bets]
    bets = list(zip(log.bets, favourable, strict=True))
    waiting = [counted.bet for counted, is_favourable in bets if not is_favourable]
    unit = min(multimode(waiting) or [counted.bet for counted in log.bets])
    graded = tuple(
        GradedBet(counted.true_count, counted.bet, is_high, (counted.bet > unit) == is_high)
        for counted, is_high in bets
    )
    plays = tuple(filter(None, (_graded_play(made, chart) for made in log.moves)))
    return ShoeGrades(chart, unit, graded, plays, log.checks)


def _graded_play(made: CountedMove, chart: CountChart) -> GradedPlay | None:
    """None where neither the count nor the player chose to leave the table's chart."""
    play = chart.play_for(made.hand, made.upcard, made.moves)
    if play is None or made.move is play.chart is play.move_at(made.true_count):
        return None
    return GradedPlay(play, made)


def _band_of(graded: GradedBet) -> int:
    return max(LOWEST_BAND, trunc(graded.true_count))
