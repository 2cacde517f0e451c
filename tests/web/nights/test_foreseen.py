"""What a page says that a tap will lead to is what it does lead to, so the server sends no page."""

import pytest
from bs4 import BeautifulSoup

from tests.support.player import Page

SCRIPT = {"Casino-Script": "1"}
FORESEEING = SCRIPT | {"Casino-Foreseen": "1"}


def send(guest, move, /, headers=FORESEEING, **fields):
    return Page(guest.player.client.post(f"{guest.path}/{move}", data=fields, headers=headers))


def foresee(page, move, /, **fields):
    """Changes the page as foresee.js does. Gives whether that is the whole change."""
    names = [move, *(f"{move}?{name}={value}" for name, value in fields.items())]
    outcomes = [one for one in page.soup.select("[data-after]") if one["data-after"] in names]
    for outcome in outcomes:
        parts = BeautifulSoup(outcome["data-parts"], "html.parser")
        for part in parts.find_all(recursive=False):
            page.soup.find(id=part["id"]).replace_with(part)
    for mark in page.soup.select(".on-its-way"):
        mark.decompose()
    return any(outcome.has_attr("data-whole") for outcome in outcomes)


def check_is_foreseen(guest, move, /, **fields):
    page = guest.page
    assert foresee(page, move, **fields)
    answer = send(guest, move, **fields)
    assert (answer.status, answer.response.data) == (204, b"")
    real = guest.page
    assert page.words() == real.words()
    assert page.actions == real.actions
    for name in ("data-bankroll", "data-card"):
        assert page.all(name) == real.all(name)


def test_ready_and_an_answer_are_foreseen(party):
    ada, bo = party.join("Ada", "Bo")
    party.start("quiz", briefing="yes")
    check_is_foreseen(ada, "ready")
    bo.move("ready")
    check_is_foreseen(ada, "answer", move="stand")


def test_bets_and_a_stand_are_foreseen(party, chance, clock):
    ada, bo = party.join("Ada", "Bo")
    party.start(rounds=3)
    check_is_foreseen(ada, "bet", amount="50")
    chance.stack("10 7", "10 8", dealer="10 9")
    bo.move("bet", amount="35")
    check_is_foreseen(ada, "stand")
    bo.move("stand")
    clock.advance(10)
    check_is_foreseen(bo, "bet", amount="35")  # as the field suggests, over the settled round


def test_only_the_last_of_split_hands_foresees_a_stand(party, chance):
    ada, bo = party.join("Ada", "Bo")
    party.start(table="vegas")
    ada.move("bet", amount="10")
    chance.stack("8 8", "10 8", dealer="7 9")
    bo.move("bet", amount="10")
    chance.rounds.append(["2"])
    ada.move("split")
    assert not foresee(ada.page, "stand")
    chance.rounds.append(["2"])
    ada.move("stand")
    check_is_foreseen(ada, "stand")


def test_a_typed_bet_waits_at_once_but_needs_its_page(party):
    ada, _ = party.join("Ada", "Bo")
    party.start()
    page = ada.page
    assert not foresee(page, "bet", amount="37")
    assert page.words("#actions") == "Waiting for the others…"
    assert send(ada, "bet", SCRIPT, amount="37").bankroll == page.bankroll - 3700


def test_the_answer_that_closes_a_question_gets_the_page(party):
    (ada,) = party.join("Ada")
    party.start("quiz")
    assert send(ada, "answer", move="hit").phase == "settled"


@pytest.mark.parametrize(("control", "status"), [("pause", 409), ("next", 200)])
def test_a_tap_that_plays_nothing_gets_the_page_and_the_reason(party, control, status):
    ada, _ = party.join("Ada", "Bo")
    party.start("quiz")
    turn = ada.page.turn
    party.host.move(control)
    answer = send(ada, "answer", move="hit", turn=turn)
    assert answer.status == status
    assert answer.alert


def test_a_host_who_plays_is_told_the_turn_for_their_other_forms(party):
    party.host.move("join", name="Host")
    party.join("Bo")
    party.start("quiz")
    answer = send(party.host, "answer", move="hit")
    assert answer.response.headers["Casino-Turn"] == party.host.page.turn
