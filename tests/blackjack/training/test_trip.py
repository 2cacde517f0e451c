"""The planner's sums, against the engine playing the chart from seeded shoes."""

from collections import Counter
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import mean, stdev

import pytest

from casino.blackjack import odds
from casino.blackjack import round as rounds
from casino.blackjack.coach import chart_move
from casino.blackjack.count_chart import count_chart
from casino.blackjack.round import Action, Wager
from casino.blackjack.rules import CLASSIC, PRESETS, VEGAS, parse_rules
from casino.blackjack.shoe import shoe_for_round
from casino.blackjack.training.round_results import BET, round_results
from casino.blackjack.training.trip import Trip, forecast
from casino.blackjack.view import view_round

TEN_DOLLARS = 1000
STANDARD_ERRORS = 3.5


def bankrolls_after_each_round(trip, chance):
    bankroll, left = trip.bankroll, ()
    for _ in range(trip.rounds):
        if bankroll < trip.bet:
            return
        shoe = shoe_for_round(trip.rules, left, 1, chance)
        round_ = rounds.deal(trip.rules, shoe, [Wager(bankroll, trip.bet)])
        while round_.is_live:
            move = chart_move(odds.position_in(view_round(round_)))
            round_ = rounds.play(round_, Action(0, move))
        bankroll, left = round_.seats[0].bankroll, round_.cards_left
        yield bankroll


def share(expected, trials):
    margin = STANDARD_ERRORS * sqrt(expected * (1 - expected) / trials)
    return pytest.approx(expected, abs=margin)


@pytest.mark.parametrize("table", ["classic", "six-five", "european"])
def test_the_results_of_a_round_add_up_to_the_tables_exact_value(table):
    results = round_results(PRESETS[table])
    assert sum(results.values()) == pytest.approx(1)
    average = sum(net * chance for net, chance in results.items()) / BET
    assert average == pytest.approx(odds.table_value(PRESETS[table]))


def test_a_last_bet_needs_no_chart_but_its_tables_own(monkeypatch):
    monkeypatch.setattr(odds.charts, "derive_chart", None)
    results = round_results(PRESETS["strip"], has_one_stake=True)
    assert results.keys() == {-BET, -BET // 2, 0, BET, BET * 3 // 2}


def test_a_deep_bankroll_loses_the_edge_on_every_round_and_never_goes_broke():
    ahead = forecast(Trip(VEGAS, 10_000 * TEN_DOLLARS, TEN_DOLLARS, 320))
    edge = ahead.expected / 320 / TEN_DOLLARS
    assert odds.table_value(VEGAS) - 0.0003 < edge < odds.table_value(VEGAS)  # for the cut card
    assert ahead.broke_chance == 0
    assert (ahead.percentiles[0].rounds, ahead.percentiles[-1].rounds) == (0, 320)
    assert all(list(at[1:]) == sorted(at[1:]) for at in ahead.percentiles)


def test_one_bet_for_one_round_goes_broke_as_often_as_the_round_is_lost():
    one_round = forecast(Trip(CLASSIC, 7, 7, 1))
    results = round_results(CLASSIC)
    assert one_round.broke_chance == pytest.approx(results[-BET])
    assert one_round.ahead_chance == pytest.approx(results[BET])


def test_a_counter_with_a_deep_bankroll_earns_what_the_count_chart_says():
    counter = forecast(Trip(VEGAS, 10_000 * TEN_DOLLARS, TEN_DOLLARS, 80, spread=8))
    an_hour = 80 * TEN_DOLLARS * count_chart(VEGAS).gain_a_round(8)
    assert counter.expected == pytest.approx(an_hour, rel=0.05)
    assert counter.long_run.gain_an_hour == pytest.approx(an_hour, rel=1e-4)
    assert counter.long_run.broke_chance < 1e-6


# Each figure is from 200,000 trips through shuffled shoes, or 20,000 for those over 4 hours.
@pytest.mark.parametrize(
    ("table", "bets", "hours", "spread", "simulated"),
    [
        ("vegas", 100, 1, 12, 0.0134),
        ("vegas", 300, 4, 20, 0.0130),
        ("vegas", 100, 4, 8, 0.0479),
        ("vegas", 300, 50, 12, 0.1696),
        ("vegas", 30, 4, 1, 0.1554),
        ("double-deck", 30, 1, 20, 0.3764),
        ("double-deck", 100, 4, 8, 0.0892),
        ("european", 100, 4, 8, 0.0170),
        ("european", 30, 0.25, 20, 0.0192),
        pytest.param("vegas,decks=1", 30, 0.25, 8, 0.0355, marks=pytest.mark.slow),
        pytest.param("vegas,decks=1", 100, 1, 20, 0.0894, marks=pytest.mark.slow),
        pytest.param("vegas,decks=1", 300, 4, 20, 0.0381, marks=pytest.mark.slow),
    ],
)
def test_the_chance_of_going_broke_is_that_of_real_shoes(table, bets, hours, spread, simulated):
    rules = parse_rules({"table": table})
    trip = Trip(rules, bets * TEN_DOLLARS, TEN_DOLLARS, int(hours * 80), spread)
    assert forecast(trip).broke_chance == pytest.approx(simulated, rel=0.1, abs=0.002)


def test_a_bankroll_too_short_for_the_spread_earns_less_and_goes_broke_more():
    short, deep = (
        forecast(Trip(VEGAS, bets * TEN_DOLLARS, TEN_DOLLARS, 160, spread=8)) for bets in (10, 100)
    )
    assert short.expected < deep.expected / 2
    assert short.broke_chance > 0.4 > 0.02 > deep.broke_chance


@pytest.mark.parametrize("table", ["classic", "endless"])
def test_a_spread_changes_nothing_where_every_round_has_a_full_shoe(table):
    flat = Trip(PRESETS[table], 20 * TEN_DOLLARS, TEN_DOLLARS, 80)
    counting = forecast(replace(flat, spread=8))
    assert replace(counting, chart=None) == forecast(flat)
    assert counting.long_run.broke_chance == 1


@pytest.mark.slow
def test_a_last_bet_cannot_be_doubled_or_split():
    last_bet = forecast(Trip(VEGAS, TEN_DOLLARS, TEN_DOLLARS, 1))
    assert last_bet.expected < 3 * TEN_DOLLARS * odds.table_value(VEGAS)
    assert last_bet.percentiles[-1].high <= 2.5 * TEN_DOLLARS


@pytest.mark.slow
@pytest.mark.parametrize("table", ["strip", "european"])
def test_the_engine_deals_each_result_as_often_as_the_planner_says(table):
    trip = Trip(PRESETS[table], 10_000 * TEN_DOLLARS, TEN_DOLLARS, 20_000)
    after = list(bankrolls_after_each_round(trip, Random(1)))
    before = [trip.bankroll, *after[:-1]]
    seen = Counter((new - old) * BET // trip.bet for old, new in zip(before, after, strict=True))
    for net, chance in round_results(trip.rules).items():
        if chance > 0.01:
            assert seen[net] / trip.rounds == share(chance, trip.rounds)


@pytest.mark.slow
@pytest.mark.parametrize(("table", "bets"), [("classic", 10), ("vegas", 15), ("six-five", 2)])
def test_trips_played_by_the_engine_end_as_forecast(table, bets):
    trip, chance, trips = Trip(PRESETS[table], bets * TEN_DOLLARS, TEN_DOLLARS, 80), Random(2), 600
    ends = [list(bankrolls_after_each_round(trip, chance))[-1] for _ in range(trips)]
    planned = forecast(trip)
    last = planned.percentiles[-1]

    margin = STANDARD_ERRORS * stdev(ends) / sqrt(trips)
    assert mean(ends) - trip.bankroll == pytest.approx(planned.expected, abs=margin)
    assert mean(end < trip.bet for end in ends) == share(planned.broke_chance, trips)
    assert mean(end > trip.bankroll for end in ends) == share(planned.ahead_chance, trips)
    assert mean(end > last.high for end in ends) == share(0.05, trips)
