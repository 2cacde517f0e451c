from random import Random
from statistics import mean

import pytest

from casino.blackjack import coach, odds
from casino.blackjack.cards import VALUE, is_blackjack, total, values_of
from casino.blackjack.coach import Grade
from casino.blackjack.rationale import rationale_for
from casino.blackjack.rules import CLASSIC, EUROPEAN, VEGAS, Move
from casino.blackjack.training.deck import deal_question
from casino.chance import Chance
from casino.mastermind import rules as codes
from casino.mastermind.solver.space import position_after
from casino.night.events.puzzles import puzzle_from, sizes_for, smallest_first
from casino.night.events.quiz import Solved, choose_questions, name_of, play_out, playback_of
from tests.support.stacked import StackedChance


def margin_of(solved):
    best, second, *_ = coach.advise(solved.question.position).values.values()
    return best - second


def names_in(quiz):
    return [name_of(one.question.total, VALUE[one.question.upcard]) for one in quiz]


def solved_for(rules, hand, upcard):
    question = deal_question(rules, hand, upcard, Random(0))
    return Solved(question, question.chart_move)


@pytest.mark.parametrize(("rules", "count"), [(CLASSIC, 50), (VEGAS, 10), (EUROPEAN, 10)])
def test_no_hand_comes_twice_and_the_answer_is_the_coachs(rules, count):
    quiz = choose_questions(rules, count, seed=1)
    assert len({solved.question.cell for solved in quiz}) == len(quiz) == count
    for solved in quiz:
        advice = coach.advise(solved.question.position)
        no_mistakes = [move for move in advice.values if advice.grade(move) is not Grade.MISTAKE]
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
    assert mean(map(margin_of, quiz[:3])) > 3 * mean(map(margin_of, quiz[-3:]))


@pytest.mark.parametrize("rules", [CLASSIC, VEGAS])
def test_five_hands_rest_on_five_ideas_and_are_new_to_the_night(rules):
    asked = names_in(choose_questions(CLASSIC, 5, seed=0))
    for _ in range(3):
        quiz = choose_questions(rules, 5, 0, tuple(asked))
        asked += names_in(quiz)
        positions = [(one.question.position, one.right) for one in quiz]
        ideas = {rationale_for(rules, at.hand, at.upcard, move, at.moves) for at, move in positions}
        assert len(ideas) == 5
    assert len(set(asked)) == 20


def test_a_night_that_has_had_every_hand_still_gets_a_quiz():
    hands = {total((one, other)) for one in VALUE for other in VALUE}
    asked = {name_of(hand, upcard) for hand in hands for upcard in VALUE.values()}
    assert len(set(names_in(choose_questions(CLASSIC, 5, 0, asked)))) == 5


@pytest.mark.parametrize(
    ("votes", "move"),
    [((1, 2, 0), "stand"), ((2, 2, 0), "hit"), ((0, 3, 3), "hit"), ((0, 0, 0), "hit")],
)
def test_the_move_with_most_votes_is_played_or_in_a_tie_the_right_one(votes, move):
    votes = dict(zip((Move.HIT, Move.STAND, Move.DOUBLE), votes, strict=True))
    assert play_out(solved_for(VEGAS, (10, 4), 9), votes, Chance(Random(0))).move == move


@pytest.mark.parametrize("rules", [CLASSIC, VEGAS, EUROPEAN])
@pytest.mark.parametrize(("hand", "upcard"), [((8, 8), 1), ((1, 1), 10), ((2, 3), 6)])
def test_any_choice_is_finished_by_the_chart_and_shown_card_by_card(rules, hand, upcard):
    solved, chance = solved_for(rules, hand, upcard), Chance(Random(1))
    question = solved.question
    for move in question.moves * 8:
        played = play_out(solved, {move: 1}, chance)
        cards = [*played.dealer, *(card for hand in played.hands for card in hand.cards)]
        assert played.dealer[0] == question.upcard
        assert set(question.cards) <= set(cards)
        assert rules.decks > 1 or len(set(cards)) == len(cards)
        assert not (rules.peek and is_blackjack(played.dealer))
        if move is Move.HIT:
            held = played.hands[0].cards
            for count in range(3, len(held) + 1):
                told = odds.chart_move(rules, values_of(held[:count]), upcard, ("hit", "stand"))
                assert told == ("stand" if count == len(held) else "hit")

        playback = playback_of(played)
        in_order = [card for row in (*playback.hands, playback.dealer) for card in row]
        assert [one.step for one in in_order if one.step] == list(range(2, len(cards) - 1))


def test_the_playback_says_which_cards_would_go_over():
    chance = StackedChance()
    chance.rounds.append(["6", "A", "5", "K"])
    playback = playback_of(play_out(solved_for(VEGAS, (10, 4), 9), {Move.HIT: 1}, chance))
    assert [(one.total.points, one.busts_from) for one in playback.drawn] == [
        (15, 8),
        (20, 7),
        (15, None),
        (25, 7),
    ]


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
