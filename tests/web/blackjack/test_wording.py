"""What the table says about a round, and why it refuses a move, under each kind of rule."""

import re

import pytest


@pytest.fixture
def play(player, chance):
    def play_(hand, dealer, draws="", moves="", **rules):
        player.blackjack("buy-in", amount="100", **{"table": "vegas"} | rules)
        chance.stack(hand, dealer=dealer, draws=draws)
        page = player.blackjack("bet", amount="10")
        for move in moves.split():
            is_answer = move in ("yes", "no")
            page = player.blackjack("insurance", take=move) if is_answer else player.blackjack(move)
        return page

    return play_


@pytest.mark.parametrize(
    ("round_", "result", "badges"),
    [
        (
            ("5 6", "10 9", "8", "double"),
            "You both have 19. Push. You keep your $20.",
            ["Push"],
        ),
        (
            ("A K", "A 9", "", "yes"),
            "Blackjack! You took even money. You win $10.",
            ["Even money +$10"],
        ),
        (
            ("A K", "A Q", "", "yes"),
            "Blackjack! You took even money. You win $10.",
            ["Even money +$10"],
        ),
        (
            ("10 6", "10 9", "8", "hit"),
            "Over 21! You bust with 24. You lose $10.",
            ["Over 21 \N{MINUS SIGN}$10"],
        ),
        (
            ("10 6", "10 9", "", "surrender"),
            "You surrender, and get half your bet back. You lose $5.",
            ["Surrendered \N{MINUS SIGN}$5"],
        ),
        (
            ("9 9", "10 9", "10 A", "split stand stand"),
            "Dealer has 19. You won 1 of 2 hands. 1 was a push. You win $10.",
            ["Push", "Win +$10"],
        ),
        (
            ("8 8", "10 5", "7 10 7 10", "split hit hit"),
            "Every hand went over 21. You lose $20.",
            ["Over 21 \N{MINUS SIGN}$10"] * 2,
        ),
    ],
)
def test_the_result_and_each_hand_tell_the_same_story(play, round_, result, badges):
    page = play(*round_)
    assert page.words(".result p") == result
    assert [" ".join(tag.text.split()) for tag in page.soup.select(".hand .badge")] == badges


def test_insurance_is_not_called_even_money_where_it_is_not(play, player):
    page = play("A K", "A 9", table="six-five")
    assert "Even money" not in page.words("#stage")
    assert player.blackjack("insurance", take="yes").words(".result p") == (
        "Blackjack! Your $5 insurance is lost. You win $7."
    )


def test_a_bust_hand_says_so_while_the_other_is_played(play):
    assert play("8 8", "10 9", "7 10 2", "split hit").words(".hand .badge") == "Over 21"


def test_without_the_peek_insurance_stays_open_until_the_end(play, player):
    page = play("5 6", "A K", "10", "yes", table="european")
    assert page.words("#notes").startswith(
        "No check here: the dealer may have blackjack. You are insured for $5."
    )
    page = player.blackjack("double")
    assert page.words(".result p") == "Dealer has blackjack. Insurance pays $10. You lose $10."
    assert "check" not in page.words("#notes")


@pytest.mark.parametrize(
    ("rules", "round_", "move", "cause"),
    [
        ({"table": "classic"}, ("8 8", "9 8"), "split", "This table does not let you split."),
        ({"table": "classic"}, ("8 8", "A 8"), "insurance", "This table has no insurance."),
        ({"table": "european"}, ("5 3", "9 8"), "double", "only double on a hard 9, 10 or 11."),
        ({"double": "10-11"}, ("5 4", "9 8"), "double", "only double on a hard 10 or 11."),
        ({"das": "no"}, ("8 8", "9 7", "3", "split"), "double", "cannot double after a split."),
        ({"split_hands": "2"}, ("8 8", "9 7", "8", "split"), "split", "more than 2 hands."),
        ({"resplit_aces": "yes"}, ("A A", "9 7", "A", "split"), "hit", "Split again, or stand."),
    ],
)
def test_a_refusal_is_worded_from_the_rules(play, player, rules, round_, move, cause):
    play(*round_, **rules)
    refused = player.post(f"/blackjack/{move}", take="yes")
    assert refused.status == 409
    assert refused.alert.endswith(cause)


@pytest.mark.parametrize(
    ("bet", "hand", "dealer", "said"),
    [
        ("60", "6 5", "5 9", "Too few chips to double."),
        ("60", "8 8", "5 9", "Too few chips to double. Too few chips to split."),
        ("80", "10 9", "A 9", "Too few chips to insure. Too few chips to double."),
        ("80", "10 9", "A K", "Too few chips to insure."),
        ("50", "8 8", "5 9", ""),
    ],
)
def test_a_move_that_the_chips_do_not_cover_is_named(at_vegas, chance, bet, hand, dealer, said):
    chance.stack(hand, dealer=dealer)
    notes = at_vegas.blackjack("bet", amount=bet).words("#notes")
    assert " ".join(re.findall(r"Too few .*?\.", notes)) == said
