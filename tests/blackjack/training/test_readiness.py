from random import Random

import pytest

from casino.blackjack import odds
from casino.blackjack.coach import Grade
from casino.blackjack.rules import CLASSIC, EUROPEAN, VEGAS, Move, parse_rules
from casino.blackjack.training import readiness
from casino.blackjack.training.course import knowledge
from casino.blackjack.training.deck import Question, Verdict, judge
from casino.blackjack.training.lessons import path_for
from casino.blackjack.training.memory import Memory
from casino.blackjack.training.readiness import Readiness


def sit(test, rules, misses):
    chance = Random(misses)
    test = readiness.start(test, rules, chance)
    while test.question:
        chart = test.question.chart_move
        grade = Grade.MISTAKE if len(test.answered) < misses else Grade.CHART
        test = readiness.answer(test, Verdict(test.question, chart, chart, grade), chance)
    return test


@pytest.mark.parametrize(("rules", "misses", "passed"), [(CLASSIC, 5, True), (VEGAS, 6, False)])
def test_it_asks_a_hundred_different_cells_and_allows_five_misses(rules, misses, passed):
    test = sit(Readiness(), rules, misses)
    assert len(set(test.answered)) == 100
    assert (test.score, test.has_passed) == (100 - misses, passed)


def test_the_best_score_outlasts_a_worse_test():
    test = sit(sit(Readiness(), VEGAS, misses=2), CLASSIC, misses=9)
    assert (test.score, test.best, test.best_rules) == (91, 98, VEGAS)


@pytest.mark.slow
def test_a_miss_costs_what_it_gives_up_times_how_often_it_is_dealt():
    moves = (Move.HIT, Move.STAND, Move.SPLIT)
    eights = Question(VEGAS, ("8S", "8H"), "6D", moves)
    nines = Question(VEGAS, ("9S", "9H"), "2D", moves)
    misses = (judge(nines, Move.STAND), judge(eights, Move.STAND))
    values = odds.move_values(eights.position)
    dealt = 24 / 312 * 23 / 311 * 24 / 310

    (costliest, price), (_, lesser_price) = readiness.price_misses(VEGAS, misses)
    assert costliest.question == eights
    assert price == pytest.approx(100 * dealt * (values[Move.SPLIT] - values[Move.STAND]))
    assert 0 < lesser_price < price


def test_a_pass_holds_only_for_its_own_chart():
    test = sit(sit(Readiness(), CLASSIC, misses=0), VEGAS, misses=4)
    assert test.was_passed_at(VEGAS)
    assert test.was_passed_at(CLASSIC)
    assert not test.was_passed_at(EUROPEAN)


@pytest.mark.slow
@pytest.mark.parametrize("shunned", [Move.DOUBLE, Move.SPLIT])
@pytest.mark.parametrize("table", ["vegas", "european", "european,decks=1,double=10-11,das=no"])
def test_it_cannot_be_passed_without_doubling_or_without_splitting(table, shunned):
    rules = parse_rules({"table": table})
    for seed in range(3):
        chance = Random(seed)
        test = readiness.start(Readiness(), rules, chance)
        asked = 0
        while question := test.question:
            if (move := question.chart_move) is shunned:
                values = odds.move_values(question.position)
                move = max(set(values) - {shunned}, key=values.get)
                asked += 1
            test = readiness.answer(test, judge(question, move), chance)
        assert asked >= readiness.FEWEST_DOUBLES_OR_SPLITS
        assert not test.has_passed


def test_a_test_speaks_for_the_hands_of_its_chart_that_it_did_not_ask():
    def given_away(test):
        known = knowledge(path_for(VEGAS), Memory(), test)
        return known.charts_value - known.value

    perfect, near, poor = (sit(Readiness(), VEGAS, misses) for misses in (0, 6, 70))
    assert given_away(perfect) == given_away(readiness.start(perfect, VEGAS, Random(1))) == 0
    assert 0 < given_away(near) < given_away(poor) / 5
    assert given_away(poor) == given_away(Readiness()) == given_away(sit(Readiness(), CLASSIC, 0))
