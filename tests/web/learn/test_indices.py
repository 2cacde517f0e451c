import pytest

from casino.blackjack.cards import VALUE, values_of
from casino.blackjack.count_chart import count_chart
from casino.blackjack.rules import VEGAS
from tests.support.student import moves_on

CARDS = "/learn/indices/cards"


def rows_of(page):
    names = ("data-cell", "data-play", "data-instead-of", "data-index")
    return [tuple(row[name] for name in names) for row in page.soup.select("[data-index]")]


def right_move_on(page):
    cards, dealer = page.soup.select_one("[data-hand]"), page.soup.select_one("[data-dealer]")
    hand = values_of(page.all("data-card", cards))
    upcard = VALUE[page.all("data-card", dealer)[0]]
    play = count_chart(VEGAS).play_for(hand, upcard, moves_on(page))
    return play.move_at(int(page.one("data-true-count")))


def test_the_page_gives_the_turn_the_bets_the_plays_and_the_method(player):
    page = player.get("/learn/indices", table="vegas", surrender="no")
    assert page.one("data-break-even") == "1"
    assert rows_of(page)[:2] == [
        ("insurance", "insure", "decline", "3"),
        ("16v10", "stand", "hit", "0"),
    ]
    assert {"10,10v5", "11vA"} < set(page.all("data-cell"))
    assert page.words("[data-cell='13v2']") == (
        "Hard 13 against 2 At \N{MINUS SIGN}1 or more: Stand. Below that: Hit."
    )
    assert len(page.soup.select("#edges tbody tr")) == 21
    assert "three shoes" in page.words("#method")


@pytest.mark.parametrize("table", ["classic", "endless", "vegas,dealt=0"])
def test_a_table_that_cannot_be_counted_says_so_and_has_no_cards(player, table):
    page = player.get("/learn/indices", table=table)
    assert (page.all("data-break-even"), rows_of(page)) == ([], [])
    assert "Counting cannot help here" in page.words()
    refused = player.post(f"{CARDS}/start", table=table)
    assert (refused.status, refused.alert) == (
        422,
        "This table has no index plays. Choose another.",
    )


def test_rules_that_make_no_sense_are_refused(player):
    page = player.get("/learn/indices", table="vegas", decks="9")
    assert (page.status, bool(page.alert)) == (422, True)


def test_a_card_is_graded_by_its_count_and_remembered(player):
    assert player.get(CARDS).actions >= {"start"}
    assert player.post(f"{CARDS}/answer", move="hit").status == 409
    page = player.move(f"{CARDS}/start", table="vegas")
    page = player.move(f"{CARDS}/answer", move=right_move_on(page), turn=page.turn)
    assert (page.one("data-grade"), page.words(".tally")) == ("chart", "1 of 40 known")
    wrong = next(move for move in moves_on(page) if move is not right_move_on(page))
    after = player.move(f"{CARDS}/answer", move=wrong, turn=page.turn)
    assert (after.one("data-grade"), after.words(".tally")) == ("mistake", "1 of 40 known")
    assert "Below that:" in after.words(".feedback")
    tapped_twice = player.move(f"{CARDS}/answer", move=wrong, turn=page.turn)
    assert tapped_twice.turn == after.turn
    assert "Index plays 1 of 40 known" in player.get("/learn/counting").words()


def test_a_move_that_the_card_does_not_allow_costs_nothing(player):
    page = player.move(f"{CARDS}/start", table="vegas")
    closed = "hit" if "insure" in moves_on(page) else "insure"
    refused = player.post(f"{CARDS}/answer", move=closed)
    assert (refused.status, refused.turn) == (409, page.turn)
