from random import Random

import pytest

from casino.blackjack.count_chart import count_chart
from casino.blackjack.rules import PRESETS, VEGAS
from casino.blackjack.training import counting
from casino.blackjack.training.counting import CHOICES, GOALS, Drill, Ladder, Prompt, Score, solve
from casino.refusal import BadInput, IllegalMove

VEGAS_CHART = count_chart(VEGAS)


def run_through(ladder, drill, seconds, misses=0):
    ladder = counting.start(ladder, drill, VEGAS_CHART, 1000, Random(1))
    for number, prompt in enumerate(ladder.run.prompts):
        wanted = solve(drill, prompt)
        wrong = next(choice for choice in CHOICES[drill] if choice != wanted)
        given = wrong if number < misses else wanted
        ladder = counting.answer(ladder, drill, given, 1000 + seconds)
    return ladder


@pytest.mark.parametrize("drill", Drill)
def test_every_question_has_its_answer_among_the_choices(drill):
    for seed in range(100):
        prompts = counting.start(Ladder(), drill, VEGAS_CHART, 0, Random(seed)).run.prompts
        assert len(prompts) == GOALS[drill].questions
        assert all(solve(drill, prompt) in CHOICES[drill] for prompt in prompts)


def test_a_countdown_holds_a_few_cards_back_so_the_count_is_seldom_zero():
    chance = Random(0)
    ladders = [
        counting.start(Ladder(), Drill.COUNTDOWN, VEGAS_CHART, 0, chance) for _ in range(200)
    ]
    decks = [ladder.run.prompts[0] for ladder in ladders]
    assert {len(set(deck.cards)) for deck in decks} == {47, 48, 49}
    assert sum(solve(Drill.COUNTDOWN, deck) == 0 for deck in decks) < 60


@pytest.mark.parametrize(("discards", "left"), [(26, 5.5), (101, 4), (160, 3), (291, 0.5)])
def test_decks_left_are_judged_to_the_nearest_half(discards, left):
    assert solve(Drill.DECKS_LEFT, Prompt(discards=discards)) == left


@pytest.mark.parametrize(
    ("running", "discards", "true"), [(7, 208, 3), (-7, 208, -3), (2, 286, 4), (4, 52, 0)]
)
def test_the_true_count_drops_its_fraction(running, discards, true):
    assert solve(Drill.TRUE_COUNT, Prompt(discards=discards, running_count=running)) == true


@pytest.mark.parametrize(
    ("running", "raise_from", "units"), [(1, 1, 1), (2, 1, 2), (7, 1, 6), (20, 1, 8), (9, 5, 1)]
)
def test_the_bet_climbs_from_the_count_at_which_the_table_turns(running, raise_from, units):
    two_decks_left = Prompt(discards=208, running_count=running, raise_from=raise_from)
    assert solve(Drill.BET_SIZE, two_decks_left) == units


@pytest.mark.parametrize("table", ["vegas", "double-deck", "six-five"])
def test_a_run_of_bets_suits_the_table_and_cannot_be_passed_with_one_answer(table):
    chart = count_chart(PRESETS[table])
    prompts = counting.start(Ladder(), Drill.BET_SIZE, chart, 0, Random(1)).run.prompts
    assert all(0 < prompt.decks_left < chart.rules.decks for prompt in prompts)
    assert len({solve(Drill.BET_SIZE, prompt) for prompt in prompts}) >= 4


def test_a_best_is_the_most_right_and_then_the_quickest():
    ladder = run_through(Ladder(), Drill.VALUES, seconds=20, misses=1)
    assert not ladder.has_passed(Drill.VALUES)
    ladder = run_through(ladder, Drill.VALUES, seconds=45)
    assert (ladder.bests[Drill.VALUES], ladder.run.is_best) == (Score(20, 45), True)
    assert not ladder.has_passed(Drill.VALUES)
    ladder = run_through(ladder, Drill.VALUES, seconds=10, misses=1)
    assert (ladder.bests[Drill.VALUES], ladder.run.is_best) == (Score(20, 45), False)
    assert run_through(ladder, Drill.VALUES, seconds=30).has_passed(Drill.VALUES)


def test_neither_a_wrong_countdown_nor_a_clock_set_back_makes_a_best():
    assert run_through(Ladder(), Drill.COUNTDOWN, seconds=5, misses=1).bests == {}
    assert run_through(Ladder(), Drill.COUNTDOWN, seconds=-60).bests == {}


def test_only_an_open_question_takes_an_answer_and_only_one_of_its_choices():
    started = counting.start(Ladder(), Drill.VALUES, VEGAS_CHART, 0, Random(1))
    with pytest.raises(BadInput):
        counting.answer(started, Drill.VALUES, 2, 1)
    for ladder in (Ladder(), started, run_through(Ladder(), Drill.COUNTDOWN, 5)):
        with pytest.raises(IllegalMove):
            counting.answer(ladder, Drill.COUNTDOWN, 0, 1)
