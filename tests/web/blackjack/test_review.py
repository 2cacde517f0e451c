"""A round's review, the link to it, and its drill."""

import re

import pytest


@pytest.fixture
def mistaken(seated, chance):
    """Has hit 5 against a ten, rightly, and then stood on 9."""
    chance.stack("2 3", dealer="10 9", draws="4")
    seated.blackjack("bet", amount="10")
    seated.blackjack("hit")
    seated.blackjack("stand")
    return seated


def review_links(player):
    return [link["href"] for link in player.get("/blackjack").soup.select("#review")]


def test_each_decision_is_graded_and_a_mistake_is_priced(mistaken):
    page = mistaken.get("/record/blackjack/1")
    assert (page.all("data-grade"), page.one("data-accuracy")) == (["chart", "mistake"], "50")
    assert page.words("#verdict-2 summary").startswith(
        "Mistake The chart says to hit. No card can take 9 over 21. Your move cost about $"
    )


def test_a_review_prices_a_mistake_to_the_cent_and_tells_the_end(seated, chance):
    chance.stack("9 6", dealer="10 9")
    seated.blackjack("bet", amount="10")
    seated.blackjack("stand")
    page = seated.get("/record/blackjack/last")
    assert "Your move cost about 29 cents." in page.words(".advice summary")
    assert "Dealer's 19 beats your 15. You lose $10." in page.words()


def test_review_links_to_the_round_on_the_table_and_to_none_after_an_erase(mistaken, chance):
    table = mistaken.open_table()
    mistaken.move(f"{table}/sit", amount="100", name="Ann")
    chance.stack("A K", dealer="9 8")
    mistaken.move(f"{table}/bet", amount="10")
    assert mistaken.get("/record/blackjack/last").words("h1") == "Round 2"
    assert review_links(mistaken) == ["/record/blackjack/1"]
    mistaken.move("/record/erase")
    assert review_links(mistaken) == []


def test_a_mistake_leads_on_to_the_flashcards(mistaken):
    form = mistaken.get("/record/blackjack/1").soup.select_one(".position form")
    fields = {field["name"]: field["value"] for field in form.select("input")}
    card = mistaken.move(form["action"], **fields)
    assert card.soup.select_one("[data-hand]")["data-total"] == "9"


def test_a_drill_is_marked_only_once_it_is_answered(mistaken):
    drill = "/record/blackjack/1/drill/1"
    assert mistaken.get(drill).all("data-grade") == []
    assert mistaken.get(drill, move="hit").all("data-grade") == ["chart"]
    assert mistaken.get(drill, move="stand").all("data-grade") == ["mistake"]
    assert mistaken.get(drill, move="split").status == 422
    assert mistaken.get("/record/blackjack/1/drill/2").status == 404
    assert mistaken.get("/blackjack").bankroll == 9000


def test_the_next_drill_is_another_mistake_than_the_one_just_tried(seated, chance):
    for hand in ("2 3", "4 5"):
        chance.stack(hand, dealer="10 9")
        seated.blackjack("bet", amount="10")
        seated.blackjack("stand")
    form = seated.get("/record/blackjack/2/drill/0", move="hit").soup.select_one(
        "main [method=post]"
    )
    fields = {field["name"]: field["value"] for field in form.select("input")}
    assert seated.move(form["action"], **fields).ranks("[data-hand]") == "2 3"


@pytest.mark.parametrize("bet", ["1.01", "1.05", "1.12"])
def test_a_reviews_mistakes_add_up_to_their_total(seated, chance, bet):
    chance.stack("10 3", dealer="6 9", draws="A A 2 K")
    seated.blackjack("bet", amount=bet)
    for _ in range(4):
        seated.blackjack("hit")
    page = seated.get("/record/blackjack/last")
    parts = [int(cents) for cents in re.findall(r"cost about (\d+) cents", page.words())]
    assert len(parts) == 4
    assert f"Lost to mistakes ${sum(parts) / 100:.2f}" in page.words()
