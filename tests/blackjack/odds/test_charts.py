from random import Random

import pytest

from casino.blackjack.cards import RANK_VALUE, VALUES
from casino.blackjack.odds import (
    Cell,
    RowName,
    Section,
    chart_move,
    chart_row,
    move_values,
    opening,
    stored_chart,
    strategy_chart,
    table_value,
)
from casino.blackjack.odds.charts import derive_chart
from casino.blackjack.odds.openings import HANDS, all_openings
from casino.blackjack.rules import CLASSIC, ENDLESS, EUROPEAN, PRESETS, STRIP, VEGAS, Move
from scripts.make_table_values import round_value
from tests.blackjack.house_rules import random_rules, table
from tests.blackjack.odds.positions import REFERENCE_TABLES

REMAKE_CHARTS = "run python -m scripts.make_charts"
REMAKE_VALUES = "run python -m scripts.make_table_values"
each_preset = pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)


@pytest.mark.parametrize(("rules", "value"), REFERENCE_TABLES.values(), ids=REFERENCE_TABLES)
def test_table_values_match_the_reference(rules, value):
    assert table_value(rules) == pytest.approx(value, abs=1e-8)


def test_perfect_play_at_the_european_table_is_a_little_better_than_its_chart():
    by_the_chart = -0.00665  # from hhoppe/blackjack
    assert 0 < table_value(EUROPEAN) - by_the_chart < 0.0001


@pytest.mark.parametrize(
    "rules",
    [
        pytest.param(rules, id=name, marks=() if rules is EUROPEAN else pytest.mark.slow)
        for name, rules in PRESETS.items()
    ],
)
def test_the_files_hold_what_the_engine_computes(rules):
    assert table_value(rules) == pytest.approx(round_value(rules), abs=1e-10), REMAKE_VALUES
    assert strategy_chart(rules) == derive_chart(rules), REMAKE_CHARTS


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(25))
def test_any_tables_value_is_what_the_coach_computes_hand_by_hand(seed):
    chance = Random(seed)
    rules = random_rules(chance)
    assert table_value(rules) == pytest.approx(round_value(rules), abs=1e-10), REMAKE_VALUES
    openings = all_openings(rules)
    for hand in (*chance.sample(HANDS, 5), *((pair, pair) for pair in chance.sample(VALUES, 3))):
        spot = opening(rules, hand, chance.choice(VALUES))
        checked = 0 if spot.is_blackjack else 1 - spot.play_chance
        expected = {m: value * spot.play_chance - checked for m, value in move_values(spot).items()}
        assert openings[hand, spot.upcard].gains == pytest.approx(expected, abs=1e-11)


def test_every_table_has_a_value():
    assert all(-0.06 < table_value(random_rules(Random(seed))) < 0.01 for seed in range(300))


@each_preset
def test_every_first_decision_has_a_cell(rules):
    chart = strategy_chart(rules)
    assert [row.label for row in chart.hard] == [str(total) for total in range(4, 21)]
    assert [row.label for row in chart.soft] == [f"A,{rank}" for rank in "A23456789"]
    assert len(chart.pairs) == (0 if rules in (CLASSIC, ENDLESS) else 10)
    for row in chart.hard + chart.soft + chart.pairs:
        assert len(row.cells) == 10
        assert {cell.best for cell in row.cells} <= rules.moves


@pytest.mark.parametrize(
    ("rules", "section", "label", "upcard", "cell"),
    [
        (CLASSIC, "hard", "11", 6, Cell(Move.HIT)),
        (ENDLESS, "hard", "12", 3, Cell(Move.HIT)),
        (ENDLESS, "hard", "12", 4, Cell(Move.STAND)),
        (VEGAS, "hard", "11", 10, Cell(Move.DOUBLE, Move.HIT)),
        (VEGAS, "hard", "11", 1, Cell(Move.HIT)),
        (VEGAS, "hard", "16", 10, Cell(Move.SURRENDER, Move.HIT)),
        (VEGAS, "soft", "A,7", 3, Cell(Move.DOUBLE, Move.STAND)),
        (VEGAS, "pairs", "9,9", 7, Cell(Move.STAND)),
        (VEGAS, "pairs", "9,9", 8, Cell(Move.SPLIT)),
        (STRIP, "hard", "11", 1, Cell(Move.DOUBLE, Move.HIT)),
        (STRIP, "hard", "17", 1, Cell(Move.SURRENDER, Move.STAND)),
        (STRIP, "soft", "A,8", 6, Cell(Move.DOUBLE, Move.STAND)),
        (STRIP, "pairs", "8,8", 1, Cell(Move.SURRENDER, Move.SPLIT)),
        (EUROPEAN, "soft", "A,6", 5, Cell(Move.HIT)),
        (table("vegas,das=no"), "pairs", "4,4", 5, Cell(Move.HIT)),
    ],
)
def test_well_known_plays(rules, section, label, upcard, cell):
    assert strategy_chart(rules).cell(RowName(Section(section), label), upcard) == cell


def test_without_the_peek_only_aces_against_a_ten_are_worth_a_second_stake():
    chart = strategy_chart(EUROPEAN)
    second_stakes = [
        (row.label, upcard)
        for row in chart.hard + chart.soft + chart.pairs
        for upcard, cell in zip(("10", "A"), row.cells[-2:], strict=True)
        if cell.best in (Move.DOUBLE, Move.SPLIT)
    ]
    assert second_stakes == [("A,A", "10")]  # as hhoppe/blackjack finds


def values(ranks):
    return [RANK_VALUE[rank] for rank in ranks.split()]


@pytest.mark.parametrize(
    ("hand", "upcard", "legal", "move"),
    [
        ("6 5", "6", "hit stand double", "double"),
        ("2 4 5", "6", "hit stand", "hit"),
        ("A 3 4", "4", "hit stand", "stand"),
        ("10 4 2", "10", "hit stand", "hit"),
        ("8 8", "A", "hit stand double split surrender", "surrender"),
        ("8 8", "A", "hit stand double split", "split"),
        ("8 8", "A", "hit stand surrender", "surrender"),
        ("8 8", "6", "hit stand", "stand"),
        ("A A", "10", "hit stand", "hit"),
        ("A A", "10", "stand split", "split"),
        ("A 5 5", "10", "stand", "stand"),
        ("10 10", "A", "insure decline", "decline"),
    ],
)
def test_the_charts_move_is_always_a_legal_one(hand, upcard, legal, move):
    moves = [Move(name) for name in legal.split()]
    assert chart_move(STRIP, values(hand), RANK_VALUE[upcard], moves) == move


def test_a_hand_falls_in_one_row():
    assert chart_row(values("A A"), may_split=True) == ("pairs", "A,A")
    assert chart_row(values("A A"), may_split=False) == ("soft", "A,A")
    assert chart_row(values("A A 5"), may_split=True) == ("soft", "A,6")
    assert chart_row(values("A 9 5"), may_split=False) == ("hard", "15")
    assert chart_row(values("A K"), may_split=False) is None


def test_a_chart_for_other_rules_is_worked_out_once():
    rules = table("classic,soft17=hit")
    assert stored_chart(rules) is None
    assert strategy_chart(rules) is strategy_chart(rules) != strategy_chart(CLASSIC)


def test_rules_that_change_no_move_share_a_presets_chart():
    assert stored_chart(table("vegas,pays=6:5,dealt=50,insurance=no")) is strategy_chart(VEGAS)
