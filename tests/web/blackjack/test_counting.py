"""Counting cards at the solo table."""

import pytest


@pytest.fixture
def counter(player):
    player.blackjack("count/start")
    return player


def stand_through(player, bet="1"):
    page = player.blackjack("bet", amount=bet)
    if page.phase == "insurance":
        page = player.blackjack("insurance", take="no")
    return player.blackjack("stand") if page.phase == "play" else page


def deal_low_cards(player, chance):
    """Nine rounds that take 54 low cards out of the shoe, and no ten."""
    for hand, dealer, draws in [
        ("2 3", "4 5", "6 2"),
        ("4 5", "6 3", "5 6"),
        ("2 3", "4 6", "4 3"),
    ] * 3:
        chance.stack(hand, dealer=dealer, draws=draws)
        stand_through(player)


def test_the_count_is_on_the_page_only_while_it_is_on(at_vegas, chance):
    chance.stack("5 6", dealer="4 K", draws="Q")
    assert at_vegas.blackjack("bet", amount="1").all("data-running-count") == []
    page = at_vegas.blackjack("count", on="yes")
    assert page.one("data-running-count") == "3"
    assert page.words(".count") == "Running count +3 · True count +0.5"
    assert at_vegas.blackjack("stand").one("data-running-count") == "1"
    assert at_vegas.blackjack("count", on="no").all("data-running-count") == []
    assert at_vegas.post("/blackjack/count", on="perhaps").status == 422


def test_one_tap_seats_a_newcomer_at_a_shoe(counter):
    page = counter.get("/blackjack")
    assert (page.phase, page.bankroll, page.one("data-running-count")) == ("bet", 100000, "0")
    assert page.soup.select("#shoe-and-tray .discard-tray")


def test_a_table_that_always_shuffles_says_that_counting_is_no_use(seated):
    assert "a count gains nothing" in seated.blackjack("count", on="yes").words("#help")
    page = seated.blackjack("count/start")
    assert ("6 decks" in page.words(".print"), page.bankroll) == (True, 10000)


def test_a_hidden_count_is_checked_on_the_spot(counter, chance):
    counter.blackjack("count", on="hidden")
    assert counter.post("/blackjack/count/check", count="0").status == 409
    for _ in range(4):
        chance.stack("10 K", dealer="9 Q")
        page = stand_through(counter)
    assert "Running count?" in page.words("#spot-check")
    assert "12" not in page.words("#centre") + page.words("#status")
    refused = counter.post("/blackjack/count/check", count="1.5")
    assert (refused.status, refused.field("count")) == (422, "1.5")
    page = counter.blackjack("count/check", count="-11")
    assert page.words(".count") == "The count is \N{MINUS SIGN}12, not \N{MINUS SIGN}11."


def test_a_counter_is_told_when_the_shoe_changes_a_move(counter, chance):
    chance.stack("10 9", dealer="A 8")
    assert not counter.blackjack("bet", amount="1").soup.select(".advice")
    counter.blackjack("insurance", take="no")
    counter.blackjack("stand")
    deal_low_cards(counter, chance)
    chance.stack("9 8", dealer="A 8")
    page = counter.blackjack("bet", amount="1")
    assert page.words(".advice summary").startswith("Take insurance. The chart says to decline")
    assert counter.get("/blackjack", hint=1).words(".advice strong") == "Decline insurance."
    assert page.words(".advice-note").startswith(
        "Better than the chart in this shoe: Take insurance. Tens and pictures make up 37."
    )
    assert len(page.soup.select(".shoe-mix tbody tr")) == 4
    assert not counter.blackjack("count", on="hidden").soup.select(".advice")
    assert counter.blackjack("insurance", take="yes").one("data-grade") == "better"
    counter.blackjack("stand")
    assert counter.get("/record/blackjack/last").all("data-grade")[0] == "better"


def test_a_seat_for_counting_is_at_the_table_asked_for(player):
    assert "2 decks" in player.blackjack("count/start", table="double-deck").words(".print")
    assert "2 decks" in player.blackjack("count/start", table="classic").words(".print")
