from statistics import mean

import pytest

from casino.blackjack import coach
from casino.blackjack.coach import Grade
from casino.blackjack.rules import CLASSIC, EUROPEAN, VEGAS, Move
from casino.mastermind import rules as codes
from casino.mastermind.solver.space import position_after
from casino.night.events.puzzles import puzzle_from, sizes_for, smallest_first
from casino.night.events.quiz import choose_questions


@pytest.mark.parametrize(("rules", "count"), [(CLASSIC, 50), (VEGAS, 10), (EUROPEAN, 10)])
def test_no_hand_comes_twice_and_the_answer_is_the_coachs(rules, count):
    quiz = choose_questions(rules, count, seed=1)
    assert len({solved.question.cell for solved in quiz}) == len(quiz) == count
    for solved in quiz:
        advice = coach.advise(solved.question.position)
        assert solved.values == pytest.approx(advice.values)
        no_mistakes = [move for move in solved.values if advice.grade(move) is not Grade.MISTAKE]
        assert no_mistakes == [solved.right]


@pytest.mark.parametrize("count", [2, 3])
def test_even_a_short_quiz_has_more_than_one_answer(count):
    for seed in range(12):
        answers = {solved.right for solved in choose_questions(CLASSIC, count, seed)}
        assert answers == {Move.HIT, Move.STAND}


@pytest.mark.parametrize("seed", range(4))
def test_a_quiz_opens_with_plain_hands_and_ends_with_close_calls(seed):
    quiz = choose_questions(CLASSIC, 10, seed)
    assert all(solved.question.total.points not in range(12, 19) for solved in quiz[:2])
    assert mean(one.margin for one in quiz[:3]) > 3 * mean(one.margin for one in quiz[-3:])


def test_a_table_with_more_moves_asks_about_them():
    answers = {solved.right for solved in choose_questions(VEGAS, 10, seed=2)}
    assert {Move.HIT, Move.STAND} < answers


def test_puzzles_grow_from_easy_to_classic_unless_a_size_is_named():
    assert [rules.name for rules in sizes_for(5, None)] == ["easy"] * 2 + ["classic"] * 3
    assert sizes_for(2, None) == [codes.EASY, codes.CLASSIC]
    assert sizes_for(3, codes.SUPER) == [codes.SUPER] * 3


def test_each_puzzle_has_one_answer_and_the_shorter_come_first():
    puzzles = smallest_first(map(puzzle_from, sizes_for(12, None), range(12)))
    assert {len(position_after(one.rules, one.rows)) for one in puzzles} == {1}
    sizes = [(one.rules.pegs, len(one.rows)) for one in puzzles]
    assert sizes == sorted(sizes)
