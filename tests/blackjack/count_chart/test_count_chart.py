from dataclasses import replace

import numpy as np
import pytest

from casino.blackjack import odds
from casino.blackjack.count_chart import count_chart, is_worth_counting, stored_count_chart
from casino.blackjack.count_chart.derive import derive_count_chart
from casino.blackjack.count_chart.frequencies import beginnings
from casino.blackjack.rules import CLASSIC, ENDLESS, PRESETS, VEGAS, Move, parse_rules

COUNTED = [name for name, rules in PRESETS.items() if is_worth_counting(rules)]
# Of Don Schlesinger's "Illustrious 18", as public trainers reproduce it: for a shoe of several
# decks, a dealer who stands on soft 17, and no surrender.
PUBLISHED = {
    ("insurance", "insure", "decline"): 3,
    ("16v10", "stand", "hit"): 0,
    ("15v10", "stand", "hit"): 4,
    ("12v3", "stand", "hit"): 2,
    ("12v2", "stand", "hit"): 3,
    ("11vA", "double", "hit"): 1,
    ("9v2", "double", "hit"): 1,
    ("13v2", "stand", "hit"): -1,
    ("12v5", "stand", "hit"): -2,
}


def indices(chart):
    return {(play.cell, play.play, play.instead_of): play.index for play in chart.plays}


def edge_at(chart, true_count):
    return next(at.edge for at in chart.counts if at.true_count == true_count)


@pytest.mark.parametrize(
    "decks", [6, *(pytest.param(decks, marks=pytest.mark.slow) for decks in (4, 8))]
)
def test_the_indices_are_within_one_of_the_published_ones(decks):
    ours = indices(count_chart(replace(VEGAS, surrender=False, decks=decks)))
    assert {play: ours[play] for play in PUBLISHED} == pytest.approx(PUBLISHED, abs=1)
    assert {cell for cell, _, _ in list(ours)[:2]} == {"insurance", "16v10"}


def test_the_plays_follow_the_rules():
    vegas, european = indices(count_chart(VEGAS)), indices(count_chart(PRESETS["european"]))
    assert ("14v10", "surrender", "hit") in vegas.keys() - european.keys()
    assert ("11v10", "double", "hit") in european.keys() - vegas.keys()
    assert indices(count_chart(PRESETS["double-deck"]))["insurance", "insure", "decline"] == 2
    hit_or_stand = count_chart(replace(CLASSIC, dealt=75))
    assert {(play.play, play.instead_of) for play in hit_or_stand.plays} == {("stand", "hit")}
    assert hit_or_stand.break_even is None


@pytest.mark.parametrize("table", COUNTED)
def test_the_edge_starts_at_the_tables_own_and_grows_with_the_count(table):
    chart = count_chart(PRESETS[table])
    assert edge_at(chart, 0) == pytest.approx(odds.table_value(chart.rules), abs=0.0003)
    assert 0.004 < (edge_at(chart, 4) - edge_at(chart, 0)) / 4 < 0.007
    assert edge_at(chart, chart.break_even - 1) <= 0 < edge_at(chart, chart.break_even)
    assert sum(at.share for at in chart.counts) == pytest.approx(1)


def test_six_to_five_is_still_a_percent_behind_where_vegas_has_long_turned():
    six_five = count_chart(PRESETS["six-five"])
    assert edge_at(six_five, 2) == pytest.approx(-0.01, abs=0.002)
    assert (count_chart(VEGAS).break_even, six_five.break_even) == (1, 5)
    assert count_chart(VEGAS).can_win()
    assert not six_five.can_win(spread=20)


@pytest.mark.parametrize("rules", [CLASSIC, ENDLESS, replace(VEGAS, dealt=0)])
def test_a_full_shoe_for_every_round_leaves_nothing_to_count(rules):
    chart = stored_count_chart(rules)
    assert (chart.break_even, chart.plays, chart.ramp(), chart.can_win()) == (None, (), {}, False)


def test_a_table_that_favours_the_player_from_the_top_still_begins_with_one_unit():
    chart = count_chart(parse_rules({"table": "vegas,decks=1"}))
    assert (chart.break_even, chart.ramp()) == (0, {1: 2, 2: 4, 3: 6, 4: 8})


@pytest.mark.parametrize(
    ("spread", "ramp"),
    [(1, {}), (2, {3: 2}), (4, {2: 2, 3: 3, 4: 4}), (12, {1: 3, 2: 6, 3: 9, 4: 12})],
)
def test_any_spread_is_climbed_in_four_steps(spread, ramp):
    assert count_chart(VEGAS).ramp(spread) == ramp


def test_a_play_gives_way_to_a_surrender_that_is_open():
    chart, hit_or_stand = count_chart(VEGAS), (Move.HIT, Move.STAND)
    assert chart.play_for((10, 5), 10, (*hit_or_stand, Move.SURRENDER)).play is Move.SURRENDER
    assert chart.play_for((10, 2, 3), 10, hit_or_stand).play is Move.STAND
    assert chart.play_for((10, 6), 10, (*hit_or_stand, Move.SURRENDER)) is None
    assert chart.play_for((2, 3, 4), 2, hit_or_stand) is None


def test_the_running_count_varies_as_drawing_without_replacement_says():
    true_counts, chances, _ = beginnings(VEGAS)
    unseen = 312 - np.array([0, *range(4, 234)])
    running_counts = true_counts * unseen[:, None] / 52
    variances = np.average(running_counts**2, axis=1, weights=chances)
    assert variances == pytest.approx(10 / 13 * (312 - unseen) * unseen / 311)


@pytest.mark.slow
@pytest.mark.parametrize("table", COUNTED)
def test_the_stored_charts_are_those_that_the_engine_derives(table):
    stored, derived = stored_count_chart(PRESETS[table]), derive_count_chart(PRESETS[table])
    assert stored, "run python -m scripts.make_charts"
    assert np.array(stored.counts) == pytest.approx(np.array(derived.counts), abs=1e-7)
    assert [replace(play, worth=0) for play in stored.plays] == [
        replace(play, worth=0) for play in derived.plays
    ]


@pytest.mark.slow
@pytest.mark.parametrize("table", ["strip", "european"])
def test_the_coach_agrees_with_each_play_a_few_counts_either_side_of_its_index(table):
    chart = count_chart(PRESETS[table])
    one_swap = np.array([1, -1, -1, -1, -1, -1, 0, 0, 0, 4])  # a running count of +10
    for play in filter(lambda play: play.row, chart.plays):
        openings = (odds.opening(chart.rules, hand, play.upcard) for hand in odds.openings.HANDS)
        position = next(one for one in openings if play.row == odds.chart_row(one.hand, True))
        for true_count in (play.index - 4, play.index + 4):
            unseen = position.unseen + round(true_count * 6 / 10) * one_swap
            values = odds.move_values(replace(position, unseen=tuple(unseen.tolist())))
            assert max((play.play, play.instead_of), key=values.get) is play.move_at(true_count)
