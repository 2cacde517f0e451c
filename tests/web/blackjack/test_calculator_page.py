"""The odds calculator's page."""

import pytest


def values(page):
    return dict(zip(page.all("data-move"), page.all("data-value"), strict=True))


def test_the_calculator_lists_every_legal_move(player):
    # Reference values, from Eric Farmer's analyzer.
    page = player.get("/blackjack/odds", table="vegas", player="8, 8", dealer="ace")
    assert values(page) == {
        "stand": "-0.66325808",
        "hit": "-0.51355122",
        "double": "-1.02710244",
        "split": "-0.36425155",
        "surrender": "-0.50000000",
    }
    page = player.get("/blackjack/odds", player="a A AS ah", dealer="3")
    assert values(page) == {"hit": "0.06795917", "stand": "-0.21404944"}


def test_it_takes_any_house_rules(player):
    rules = {"table": "six-five", "decks": 1, "double": "10-11", "das": "no", "split_hands": 2}
    page = player.get("/blackjack/odds", player="77", dealer="6", **rules)
    assert values(page) == {"split": "0.05164898", "stand": "-0.14123352", "hit": "-0.37436659"}
    assert page.words("#advice summary").startswith(
        "Split. The dealer's 6 often goes over 21, and then you win two bets instead of one. "
        "The next best move (Stand) averages $19.29 less for each $100 bet."
    )
    link = page.soup.select_one("main a[href*=chart]")["href"]
    assert player.get(link).one("data-table-value") == "-0.01839902"


@pytest.mark.parametrize(("table", "pays"), [("classic", "1.00000000"), ("vegas", "1.50000000")])
def test_a_blackjack_can_only_stand(player, table, pays):
    page = player.get("/blackjack/odds", table=table, player="A,K", dealer="10")
    assert values(page) == {"stand": pays}


def test_a_total_says_which_cards_it_took(player):
    page = player.get("/blackjack/odds", player="16 v 10")
    assert "takes the cards to be 10, 6." in page.words("#assumed")
    assert values(page) == values(player.get("/blackjack/odds", player="10,6", dealer="K"))


def test_cards_seen_can_change_the_move(player):
    question = {"player": "10,6", "dealer": "10"}
    assert player.get("/blackjack/odds", **question).all("data-move") == ["hit", "stand"]
    page = player.get("/blackjack/odds", seen="5 5 4", **question)
    assert page.all("data-move") == ["stand", "hit"]
    assert "3 cards already seen" in page.words("#assumed")


def test_the_card_fields_are_not_autocorrected(player):
    fields = player.get("/blackjack/odds").soup.select(".field input")
    assert [field["autocorrect"] for field in fields] == ["off"] * 3


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"player": "10,6"}, "one card"),
        ({"player": "10,6", "dealer": "5,5"}, "one card"),
        ({"player": "10", "dealer": "5"}, "at least two"),
        ({"player": "10,1", "dealer": "5"}, "“1” is not a card"),
        ({"player": "K,Q,2", "dealer": "5"}, "bust at 22"),
        ({"player": "A,A,A,A", "dealer": "A"}, "only 4"),
        ({"player": "A," * 5000, "dealer": "5", "table": "endless"}, "too many cards"),
        ({"player": "2,3", "dealer": "5", "seen": "5 5 5 5"}, "only 4"),
        ({"player": "2,3", "dealer": "5", "seen": "<b>"}, "“<b>” is not a card"),
        ({"player": "2,3", "dealer": "5", "table": "moon"}, "Choose a table"),
        ({"player": "2,3", "dealer": "5", "decks": "9"}, "“9” is not a choice for decks"),
    ],
)
def test_the_calculator_names_what_is_impossible(player, query, cause):
    page = player.get("/blackjack/odds", **query)
    assert (page.status, page.field("player")) == (422, query["player"])
    assert cause in page.alert


def test_plain_words_lead_and_the_figures_are_a_tap_away(player):
    page = player.get("/blackjack/odds?player=10,6&dealer=10")
    assert page.words("#advice:not([open]) summary").startswith("Hit. The dealer's 10")
    assert page.soup.select("#advice > .advice-figures [data-value]")


def test_it_says_when_two_moves_tie_and_when_seen_cards_change_nothing(player):
    tie = player.get(
        "/blackjack/odds",
        player="10,6",
        dealer="10",
        seen="A A A A 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6 6",
    )
    assert "is just as good" in tie.words("#advice")
    endless = player.get("/blackjack/odds", table="endless", player="10,6", dealer="10", seen="5")
    assert "change nothing in an endless deck" in endless.words("#assumed")
