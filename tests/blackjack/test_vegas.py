"""The full casino game, position by position."""

import pytest

from casino.blackjack.legal import Illegal
from casino.blackjack.round import Action, Phase, play
from casino.blackjack.rules import CLASSIC, Move
from casino.blackjack.view import view_round
from tests.blackjack.rounds import end, hands, played, refusal


def test_three_to_two_on_five_dollars_pays_seven_fifty():
    assert end(played("A K", "9 8", bet=5)) == (["blackjack"], 107.50)


def test_a_double_takes_one_card_for_twice_the_stake():
    round_ = played("6 3", "10 7", "2", "double")
    assert hands(round_) == ["6 3 2"]
    assert end(round_) == (["lose"], 80)


def test_ace_and_king_after_a_split_pay_one_to_one():
    assert end(played("A A", "10 9", "K K", "split")) == (["win", "win"], 120)


def test_split_aces_get_one_card_each_and_do_not_split_again():
    round_ = played("A A", "10 9", "A 2", "split")
    assert (hands(round_), round_.phase) == (["A A", "A 2"], Phase.SETTLED)


def test_21_on_the_first_split_hand_still_deals_and_plays_the_second():
    round_ = played("K 10", "10 9", "A 5", "split")
    assert hands(round_) == ["K A", "10 5"]
    assert round_.active == (0, 1)
    assert Move.HIT in view_round(round_).moves


def test_each_split_hand_has_its_own_stake_and_result():
    round_ = played("8 8", "10 8", "8 3 10 10 6 K", "split split double stand hit")
    assert hands(round_) == ["8 3 10", "8 10", "8 6 K"]
    assert [hand.stake for hand in round_.seats[0].hands] == [2000, 1000, 1000]
    assert end(round_) == (["win", "push", "bust"], 110)


def test_the_dealer_draws_nothing_once_every_split_hand_is_bust():
    assert len(played("8 8", "2 3", "8 K 8 K", "split hit hit").dealer) == 2


def test_surrender_hands_back_half():
    assert end(played("10 6", "10 2", moves="surrender", bet=5)) == (["surrender"], 97.50)


def test_insurance_on_ten_costs_five_and_leaves_the_player_even():
    assert end(played("10 9", "A K", moves="insure")) == (["dealer-blackjack"], 100)
    still_on = played("10 9", "A 5", moves="insure")
    assert (still_on.phase, still_on.seats[0].bankroll) == (Phase.PLAY, 8500)


@pytest.mark.parametrize("dealer", ["A K", "A 5"])
def test_even_money_is_even_money_either_way(dealer):
    assert end(played("A K", dealer, moves="insure"))[1] == 110


def test_insurance_comes_before_the_check():
    round_ = played("10 9", "A K")
    assert view_round(round_).moves == (Move.INSURE, Move.DECLINE)
    assert not view_round(round_).dealer_checked
    assert end(play(round_, Action(0, Move.DECLINE))) == (["dealer-blackjack"], 90)


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (("4 4", "9 8", "4", "hit"), "split", Illegal.NOT_TWO_CARDS),
        (("4 4", "9 8", "4", "hit"), "double", Illegal.NOT_TWO_CARDS),
        (("4 4", "9 8", "4", "hit"), "surrender", Illegal.SURRENDER_TOO_LATE),
        (("8 8", "9 8", "7", "split"), "surrender", Illegal.SURRENDER_TOO_LATE),
        (("10 9", "9 8"), "split", Illegal.NOT_A_PAIR),
        (("8 8", "9 7", "8 8 8", "split split split"), "split", Illegal.TOO_MANY_HANDS),
        (("10 6", "K 8"), "insure", Illegal.NO_INSURANCE_NOW),
        (("10 6", "A 8"), "surrender", Illegal.INSURANCE_FIRST),
        (("10 6", "A 8", "", "decline"), "insure", Illegal.NO_INSURANCE_NOW),
    ],
)
def test_moves_out_of_place(position, move, reason):
    assert refusal(played(*position), move) is reason


def test_nothing_that_the_bankroll_cannot_cover():
    short = played("8 8", "9 7", bankroll=19.99)
    assert refusal(short, "double") is refusal(short, "split") is Illegal.CANNOT_COVER
    assert refusal(played("8 8", "A 7", bankroll=14.99), "insure") is Illegal.NO_INSURANCE_NOW
    assert Move.SPLIT in view_round(played("8 8", "9 7", bankroll=20)).moves
    assert Move.INSURE in view_round(played("8 8", "A 7", bankroll=15)).moves


@pytest.mark.parametrize("move", ["double", "split", "surrender", "insure"])
def test_the_classic_table_has_none_of_this(move):
    assert refusal(played("8 8", "A 7", rules=CLASSIC), move) is Illegal.NOT_AT_THIS_TABLE
