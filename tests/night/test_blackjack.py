from dataclasses import replace

import pytest

from casino.blackjack.rules import VEGAS
from casino.blackjack.transcript import replay
from casino.night.events.blackjack.state import BadBet, Illegal
from casino.night.events.blackjack.view import News
from casino.refusal import Refused
from tests.night.evening import Evening


@pytest.fixture
def evening():
    evening = Evening("Ada", "Bo")
    evening.start_blackjack()
    return evening


def refusal(call, *arguments, **named):
    with pytest.raises(Refused) as caught:
        call(*arguments, **named)
    return caught.value.reason


def lose(evening, **dollars):
    """A round in which the dealer has blackjack."""
    evening.chance.stack(*["10 6"] * len(dollars), dealer="A K")
    evening.bet(**dollars)


def ranks(cards):
    return " ".join(card[:-1] for card in cards)


def test_all_play_their_own_cards_against_one_dealer(evening):
    evening.chance.stack("10 6", "10 9", dealer="10 6", draws="2")
    evening.bet(Ada=100, Bo=50)
    evening.play("Bo", "stand")
    assert (evening.view("Bo").phase, evening.view("Ada").phase) == ("wait", "play")
    evening.play("Ada", "hit", draws="K")

    assert evening.dollars() == {"Bo": 1050, "Ada": 900}
    assert {ranks(evening.view(name).own.round.dealer) for name in ("Ada", "Bo")} == {"10 6 2"}
    assert (evening.window, evening.view("Ada").phase) == ("bets", "settled")
    assert [replay(one.transcript)[-1].seats[0] for one in evening.finished] == [
        one.seat for one in evening.finished
    ]


def test_the_dealer_draws_nothing_when_everyone_is_bust(evening):
    evening.chance.stack("10 6", "10 5", dealer="2 3")
    evening.bet(Ada=10, Bo=10)
    evening.play("Ada", "hit", draws="K")
    evening.play("Bo", "hit", draws="K")
    assert ranks(evening.screen.stage.dealer) == "2 3"


@pytest.mark.parametrize(
    ("dollars", "reason"),
    [(9, BadBet.OUTSIDE_LIMITS), (501, BadBet.OUTSIDE_LIMITS), (10.5, BadBet.NOT_WHOLE_DOLLARS)],
)
def test_bets_are_whole_dollars_within_the_limits(evening, dollars, reason):
    assert refusal(evening.bet, Ada=dollars) is reason


def test_a_bet_is_hidden_until_the_deal_and_is_placed_once(evening):
    screens = []
    for dollars in (10, 500):
        other = Evening("Ada", "Bo")
        other.start_blackjack()
        other.bet(Ada=dollars)
        screens.append(other.screen)
    assert screens[0] == screens[1]
    assert other.view("Bo") == evening.view("Bo")
    assert other.view("Ada").own.bankroll == 50_000
    assert refusal(other.bet, Ada=10) is Illegal.ALREADY_BET


def test_no_view_depends_on_the_hole_card_until_the_window_closes():
    views = []
    for dealer in ("10 2", "10 10"):
        evening = Evening("Ada", "Bo")
        evening.start_blackjack()
        evening.chance.stack("9H 9D", "8H 8D", dealer=dealer)
        evening.bet(Ada=10, Bo=10)
        evening.play("Ada", "stand")
        views.append((evening.screen, evening.view("Ada"), evening.view("Bo")))
    assert views[0] == views[1]


def test_without_the_peek_a_dealer_blackjack_waits_and_takes_a_double():
    evening = Evening("Ada")
    evening.start_blackjack(replace(VEGAS, peek=False, surrender=False))
    evening.chance.stack("6 5", dealer="A K")
    evening.bet(Ada=100)
    assert evening.view("Ada").phase == "play"  # and no insurance is offered
    evening.play("Ada", "double", draws="10")
    assert evening.dollars() == {"Ada": 800}


def test_whoever_has_not_acted_bets_the_minimum_and_stands():
    evening = Evening("Ada")
    evening.start_blackjack(VEGAS)
    evening.chance.stack("8 8", dealer="10 7")
    evening.close()
    evening.play("Ada", "split", draws="10")
    evening.chance.rounds.append(["A"])
    evening.close()
    hands = evening.view("Ada").own.round.seats[0].hands
    assert [(ranks(hand.cards), hand.stake) for hand in hands] == [("8 10", 1000), ("8 A", 1000)]
    assert evening.dollars() == {"Ada": 1020}


def test_after_two_missed_windows_a_guest_is_not_waited_for_until_they_act(evening):
    evening.chance.stack("10 9", "10 9", dealer="10 8")
    evening.bet(Ada=10)
    evening.close()
    evening.play("Ada", "stand")
    evening.close()

    evening.chance.stack("10 9", "10 2", dealer="10 8")
    evening.bet(Ada=10)
    assert evening.window == "moves"
    evening.play("Bo", "hit", draws="2")
    evening.play("Ada", "stand")
    assert evening.window == "moves"
    assert [person.name for person in evening.screen.yet_to_act] == ["Bo"]


def test_a_deserted_event_plays_by_the_clock(evening):
    for _ in range(2):
        evening.chance.stack("10 9", "10 9", dealer="10 8")
        evening.close()
        assert evening.window == "moves"
        evening.close()
    assert (evening.night.state.dealt, evening.night.waiting) == (2, 0)


def test_a_guest_without_the_minimum_is_topped_up_and_plays_on(evening):
    lose(evening, Ada=500, Bo=10)
    lose(evening, Ada=495, Bo=10)
    assert evening.view("Ada").own.top_up == 500
    lose(evening, Ada=10, Bo=500)
    assert refusal(evening.bet, Bo=500) is BadBet.OVER_STACK
    lose(evening, Ada=10, Bo=480)
    assert evening.window == "bets"
    assert evening.dollars() == {"Ada": 10, "Bo": 10}


def test_a_late_guest_gets_the_smallest_stack_still_in_play(evening):
    lose(evening, Ada=500, Bo=100)
    lose(evening, Ada=400, Bo=100)
    evening.leave("Ada")
    evening.join("Cy")
    assert evening.view("Cy").own.bankroll == 80_000

    evening.chance.stack("10 6", "10 9", dealer="10 8")
    evening.bet(Bo=300, Cy=10)
    evening.join("Di")
    assert evening.view("Di").phase == "wait"
    evening.close()
    assert (evening.view("Di").phase, evening.view("Di").own.bankroll) == ("bet", 50_000)


def test_a_late_guest_never_gets_more_than_the_start_and_must_play_to_be_placed():
    evening = Evening("Ada")
    evening.start_blackjack(rounds=2)
    evening.chance.stack("A K", dealer="9 9")
    evening.bet(Ada=500)
    evening.join("Bo")
    assert evening.view("Bo").own.bankroll == 100_000

    evening.chance.stack("10 9", "10 9", dealer="9 9")
    evening.bet(Ada=10, Bo=10)
    evening.join("Cy")
    evening.close()
    assert list(evening.dollars()) == ["Ada", "Bo"]
    assert [evening.view(name).phase for name in ("Ada", "Cy")] == ["over", "lobby"]


def test_the_screen_calls_out_what_happened(evening):
    evening.chance.stack("10 9", "A K", dealer="10 8")
    evening.bet(Ada=200, Bo=10)
    evening.play("Ada", "stand")
    assert [(news, who.name, won) for news, (who,), won in evening.screen.stage.call_outs] == [
        (News.BLACKJACK, "Bo", 0),
        (News.BIGGEST_WIN, "Ada", 20_000),
        (News.NEW_LEADER, "Ada", 0),
    ]
    lose(evening, Ada=10, Bo=10)
    assert evening.screen.stage.call_outs == ()


@pytest.mark.parametrize("seconds", [5, 20])
def test_phones_follow_the_screen_and_there_is_time_left_to_bet(seconds):
    evening = Evening("Ada")
    evening.start_blackjack(seconds=seconds)
    evening.chance.stack("10 9", dealer="2 2", draws="2 2 2 2 2 3")
    evening.bet(Ada=10)
    evening.play("Ada", "stand")
    reveal = evening.screen.night.reveal
    assert len(reveal.steps) == 7
    assert evening.now < reveal.steps[0] < reveal.steps[-1] < reveal.result
    assert reveal.result < reveal.on_phones.result < evening.now + seconds / 2
