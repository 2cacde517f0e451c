"""The planner's sums for a spread of bets, against the engine playing seeded shoes."""

from collections import Counter
from math import sqrt
from random import Random
from statistics import mean, stdev

import pytest

from casino.blackjack import odds
from casino.blackjack import round as rounds
from casino.blackjack.cards import VALUE, values_of
from casino.blackjack.count_chart import count_chart
from casino.blackjack.count_practice import running_count
from casino.blackjack.round import Action, Wager
from casino.blackjack.rules import parse_rules
from casino.blackjack.shoe import shoe_for_round
from casino.blackjack.training import hi_lo
from casino.blackjack.training.trip import ROUNDS_AN_HOUR, Trip, forecast
from casino.blackjack.view import view_round

pytestmark = pytest.mark.slow

TEN_DOLLARS = 1000
STANDARD_ERRORS = 3.5


class CardCounter:
    """Bets and plays as the lessons teach, and stays with one table from trip to trip."""

    def __init__(self, trip, chance):
        self.trip, self.chance, self.chart = trip, chance, count_chart(trip.rules)
        self.left, self.wanted_units = (), Counter()

    def take_trip(self):
        bankroll = self.trip.bankroll
        for _ in range(self.trip.rounds):
            if bankroll < self.trip.bet:
                break
            bankroll = self.play_round(bankroll)
        return bankroll

    def play_round(self, bankroll):
        shoe = shoe_for_round(self.trip.rules, self.left, 1, self.chance)
        round_ = rounds.deal(self.trip.rules, shoe, [Wager(bankroll, self.bet(shoe, bankroll))])
        while round_.is_live:
            round_ = rounds.play(round_, Action(0, self.move(view_round(round_))))
        self.left = round_.cards_left
        return round_.seats[0].bankroll

    def bet(self, shoe, bankroll):
        count = hi_lo.true_count(hi_lo.running_count_from_unseen(shoe.counts), sum(shoe.counts))
        wanted = self.chart.units_at(count, self.trip.spread)
        self.wanted_units[wanted] += 1
        most = min(wanted, bankroll / self.trip.bet / 2)
        covered = [units for units in self.chart.ramp(self.trip.spread).values() if units <= most]
        return max(covered, default=1) * self.trip.bet

    def move(self, view):
        hand = values_of(view.seats[0].hands[view.active.hand].cards)
        if play := self.chart.play_for(hand, VALUE[view.dealer[0]], view.moves):
            return play.move_at(hi_lo.true_count(running_count(view), sum(view.unseen)))
        return odds.chart_move(view.rules, hand, VALUE[view.dealer[0]], view.moves)


def share(expected, trials):
    margin = STANDARD_ERRORS * sqrt(expected * (1 - expected) / trials)
    return pytest.approx(expected, abs=margin)


def test_a_counters_trips_go_broke_as_often_as_forecast():
    trip, trips = Trip(parse_rules({"table": "vegas"}), 30 * TEN_DOLLARS, TEN_DOLLARS, 100, 8), 200
    counter, planned = CardCounter(trip, Random(1)), forecast(trip)
    ends = [counter.take_trip() for _ in range(trips)]

    margin = STANDARD_ERRORS * stdev(ends) / sqrt(trips)
    assert mean(ends) - trip.bankroll == pytest.approx(planned.expected, abs=margin)
    assert mean(end < trip.bet for end in ends) == share(planned.broke_chance, trips)
    assert mean(end > trip.bankroll for end in ends) == share(planned.ahead_chance, trips)
    assert mean(end > planned.percentiles[-1].high for end in ends) == share(0.05, trips)


def test_a_counters_hours_earn_and_swing_as_forecast():
    """One deck dealt deep has an edge large enough to show through the luck of so few hours."""
    rules, hours = parse_rules({"table": "vegas,decks=1"}), 420
    trip = Trip(rules, 10_000 * TEN_DOLLARS, TEN_DOLLARS, ROUNDS_AN_HOUR, spread=8)
    counter, planned = CardCounter(trip, Random(2)), forecast(trip).long_run
    gains = [counter.take_trip() - trip.bankroll for _ in range(hours)]

    margin = STANDARD_ERRORS * stdev(gains) / sqrt(hours)
    assert margin < planned.gain_an_hour
    assert mean(gains) == pytest.approx(planned.gain_an_hour, abs=margin)
    assert stdev(gains) == pytest.approx(planned.swing_an_hour, rel=0.1)
    top_share = sum(at.share for at in counter.chart.counts if at.true_count >= 4)
    assert counter.wanted_units[8] / counter.wanted_units.total() == pytest.approx(
        top_share, rel=0.1
    )
