"""The suggested bet, the guide and counting, as a sitting carries them."""

import pytest

from casino.blackjack import solo
from casino.blackjack.count_practice import CountedBet
from casino.blackjack.rules import CLASSIC, ENDLESS, VEGAS, Move
from casino.blackjack.solo import GuideStep, view_solo
from casino.refusal import IllegalMove
from tests.support.stacked import StackedChance


@pytest.fixture
def chance():
    return StackedChance()


def stand_through(game, chance, bet=100):
    game = solo.bet(game, bet, chance.shoe)
    while game.round.is_live:
        moves = view_solo(game).round.moves
        game = solo.play(game, Move.STAND if Move.STAND in moves else Move.DECLINE)
    return game


@pytest.mark.parametrize(
    ("rules", "bankroll", "last_bet", "suggested"),
    [
        (CLASSIC, 10000, 0, 500),
        (CLASSIC, 100000, 0, 5000),
        (CLASSIC, 700, 0, 100),
        (CLASSIC, 40, 0, 40),
        (CLASSIC, 10000, 1250, 1250),
        (VEGAS, 750, 1000, 700),
        (VEGAS, 10000, 50, 500),
        (VEGAS, 50, 0, 0),
    ],
)
def test_the_suggested_bet_is_one_that_the_table_takes(rules, bankroll, last_bet, suggested):
    assert solo.suggested_bet(rules, bankroll, last_bet) == suggested


def test_the_guide_lasts_until_a_hand_has_been_played(chance):
    game = solo.buy_in(solo.NEWCOMER, CLASSIC, 10000)
    steps = [view_solo(game).guide]
    for hand in ("A K", "10 9", "10 8"):
        chance.stack(hand, dealer="9 8")
        game = solo.bet(game, 500, chance.shoe)
        steps.append(view_solo(game).guide)
        if game.round.is_live:
            game = solo.play(game, Move.STAND)
            steps.append(view_solo(game).guide)
    assert steps == ["bet", "no-choice", "play", "done", None, None]
    assert view_solo(solo.start_guide(game)).guide is GuideStep.BET


def test_a_finished_guide_does_not_return_with_the_next_sitting(chance):
    chance.stack("10 9", dealer="9 8")
    game = stand_through(solo.buy_in(solo.NEWCOMER, CLASSIC, 10000), chance)
    assert view_solo(solo.leave(game)).guide is None
    assert view_solo(solo.change_table(game, VEGAS)).guide is None


def test_the_latest_decision_is_shown_the_table_as_it_was(chance):
    chance.stack("2 3", dealer="9 8", draws="4")
    game = solo.bet(solo.buy_in(solo.Solo(), CLASSIC, 10000), 500, chance.shoe)
    assert solo.latest_decision(game) is None
    after_hit = solo.play(game, Move.HIT)
    after_stand = solo.play(after_hit, Move.STAND)
    assert solo.latest_decision(after_stand) == (view_solo(after_hit).round, Move.STAND)


def hi_lo(cards):
    return sum((card[0] in "23456") - (card[0] in "1JQKA") for card in cards)


@pytest.mark.parametrize("rules", [CLASSIC, ENDLESS, VEGAS], ids=lambda rules: rules.name)
def test_the_count_is_of_every_card_seen_since_the_shuffle(chance, rules):
    game = solo.start_counting(solo.buy_in(solo.Solo(), rules, 100000), is_hidden=False)
    seen = []
    for _ in range(110):
        game = stand_through(game, chance)
        view = view_solo(game)
        seen = [] if view.round.shuffled else seen
        assert game.count.shoe.bets[-1].running_count == hi_lo(seen)
        seen += view.round.face_up
        assert view.count.running_count == hi_lo(seen)
        assert view.count.cards_dealt == (len(seen) if rules.decks else 0)


def test_the_hole_card_is_not_counted_until_it_is_turned(chance):
    game = solo.start_counting(solo.buy_in(solo.Solo(), VEGAS, 10000), is_hidden=False)
    chance.stack("5 6", dealer="9 K")
    game = solo.bet(game, 100, chance.shoe)
    assert view_solo(game).count.running_count == 2
    assert view_solo(solo.play(game, Move.STAND)).count.running_count == 1


def test_a_hidden_count_is_asked_for_every_fourth_round_and_once_only(chance):
    game = solo.start_counting(solo.buy_in(solo.Solo(), VEGAS, 10000), is_hidden=True)
    due = []
    for _ in range(8):
        game = stand_through(game, chance)
        due.append(view_solo(game).count.check_is_due)
    assert due == [False, False, False, True] * 2
    answered = solo.answer_spot_check(game, view_solo(game).count.running_count)
    assert view_solo(answered).count.check.is_right
    assert not view_solo(solo.answer_spot_check(game, 99)).count.check.is_right
    with pytest.raises(IllegalMove):
        solo.answer_spot_check(answered, 0)


def test_a_shoes_log_is_given_at_its_end_and_kept_through_the_next(chance):
    game = solo.start_counting(solo.buy_in(solo.Solo(), VEGAS, 100000), is_hidden=False)
    while not (game.round and view_solo(game).round.shuffle_is_next):
        assert view_solo(game).count.finished_shoe is None
        game = stand_through(game, chance)
    log = view_solo(game).count.finished_shoe
    assert len(log.bets) == game.rounds
    game = stand_through(game, chance, bet=700)
    assert view_solo(game).count.finished_shoe == log
    assert game.count.shoe.bets == (CountedBet(700, 0, 312),)


def test_a_shoes_log_has_every_bet_however_the_count_is_switched(chance):
    game = stand_through(solo.buy_in(solo.Solo(), VEGAS, 100000), chance, bet=100)
    game = stand_through(solo.start_counting(game, is_hidden=True), chance, bet=200)
    game = stand_through(solo.stop_counting(game), chance, bet=300)
    game = stand_through(game, chance, bet=400)
    assert view_solo(game).count is None
    with pytest.raises(IllegalMove):
        solo.answer_spot_check(game, 0)
    game = solo.start_counting(game, is_hidden=False)
    assert [counted.bet for counted in game.count.shoe.bets] == [100, 200, 300, 400]
