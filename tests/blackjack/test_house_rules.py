"""How each house rule changes a round, and the table limit."""

import pytest

from casino.blackjack.legal import BadStake, Illegal, check_bet, largest_bet, repeat_bet
from casino.blackjack.round import Phase, finish
from casino.blackjack.rules import CLASSIC, EUROPEAN, LARGEST_BET, SIX_FIVE, STRIP, VEGAS, Move
from casino.blackjack.view import view_round
from casino.refusal import BadInput, IllegalMove
from tests.blackjack.house_rules import table
from tests.blackjack.rounds import end, hands, played, refusal

RESPLIT = table("vegas,resplit_aces=yes")


@pytest.mark.parametrize(
    ("rules", "dealer", "draws", "cards"),
    [
        (VEGAS, "6 A", "4", 2),
        (STRIP, "6 A", "4", 3),
        (STRIP, "2 4", "A 10", 4),
        (STRIP, "10 6", "A 4", 3),
        (STRIP, "7 A", "3", 2),
    ],
)
def test_the_dealer_hits_soft_17_only_where_the_table_says(rules, dealer, draws, cards):
    assert len(played("10 9", dealer, draws, "stand", rules=rules).dealer) == cards


def test_six_to_five_on_seven_dollars_pays_eight_forty():
    assert end(played("A K", "9 8", bet=7, rules=SIX_FIVE)) == (["blackjack"], 108.40)


@pytest.mark.parametrize(
    ("double", "allowed", "refused"),
    [("9-11", ["5 4", "6 4", "9 2"], ["5 3", "A 8", "10 2"]), ("10-11", ["5 5"], ["5 4", "A 9"])],
)
def test_a_doubling_range_is_of_hard_totals(double, allowed, refused):
    rules = table(f"vegas,double={double}")
    for hand in allowed:
        assert Move.DOUBLE in view_round(played(hand, "6 10", rules=rules)).moves
    for hand in refused:
        assert refusal(played(hand, "6 10", rules=rules), "double") is Illegal.NOT_A_TOTAL_TO_DOUBLE


def test_no_double_after_a_split():
    round_ = played("8 8", "6 10", "3", "split", rules=table("vegas,das=no"))
    assert refusal(round_, "double") is Illegal.NO_DOUBLE_AFTER_SPLIT


def test_a_refusal_carries_the_rules_that_its_words_need():
    with pytest.raises(IllegalMove) as refused:
        played("8 8", "6 10", "8", "split split", rules=EUROPEAN)
    assert refused.value.reason is Illegal.TOO_MANY_HANDS
    assert refused.value.details == {"move": "split", "most": 2, "double": "9-11"}


def test_a_second_pair_of_aces_may_only_split_or_stand():
    round_ = played("A A", "6 10", "A", "split", rules=RESPLIT)
    assert view_round(round_).moves == (Move.STAND, Move.SPLIT)
    assert refusal(round_, "hit") is refusal(round_, "double") is Illegal.SPLIT_ACE_TAKES_ONE_CARD


def test_resplit_aces_get_one_card_each_and_stop_at_the_tables_limit():
    round_ = played("A A", "10 9", "A A A 5 K 2", "split split split", rules=RESPLIT)
    assert (hands(round_), round_.phase) == (["A A", "A 5", "A K", "A 2"], Phase.SETTLED)


def test_aces_that_the_bankroll_cannot_split_again_stand_by_themselves():
    round_ = played("A A", "10 9", "A 5", "split", bankroll=20, rules=RESPLIT)
    assert round_.phase is Phase.SETTLED


def test_without_the_peek_a_dealers_blackjack_stays_hidden_until_the_end():
    view = view_round(played("6 5", "K A", rules=EUROPEAN))
    assert (view.phase, len(view.dealer), view.dealer_checked) == (Phase.PLAY, 1, False)


@pytest.mark.parametrize(
    ("position", "outcomes", "bankroll"),
    [
        (("6 5", "K A", "10", "double"), ["dealer-blackjack"], 80),
        (("8 8", "K A", "3 10 10 5", "split double hit"), ["dealer-blackjack", "bust"], 70),
        (("A A", "K A", "K K", "split"), ["dealer-blackjack"] * 2, 80),
        (("A K", "K A"), ["push"], 100),
        (("A K", "K 5"), ["blackjack"], 115),
        (("10 6", "A K", "10", "insure hit"), ["bust"], 100),
        (("10 9", "A 7", "", "insure stand"), ["win"], 105),
    ],
)
def test_without_the_peek_a_blackjack_takes_every_stake(position, outcomes, bankroll):
    assert end(played(*position, rules=EUROPEAN)) == (outcomes, bankroll)


def test_the_dealer_cannot_finish_early_or_pay_twice():
    for round_ in (played("10 9", "9 8"), played("10 9", "9 8", moves="stand")):
        with pytest.raises(IllegalMove):
            finish(round_)


def test_no_bet_goes_over_the_table_limit():
    fortune = 10**20
    check_bet(CLASSIC, fortune, LARGEST_BET)
    with pytest.raises(BadInput) as refused:
        check_bet(CLASSIC, fortune, LARGEST_BET + 1)
    assert refused.value.reason is BadStake.OVER_TABLE_LIMIT
    assert largest_bet(VEGAS, fortune) == repeat_bet(VEGAS, fortune, fortune) == LARGEST_BET
    assert (largest_bet(VEGAS, 750), largest_bet(CLASSIC, 750)) == (700, 750)
