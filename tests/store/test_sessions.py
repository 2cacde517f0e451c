from functools import partial

import pytest
from flask import session

from casino.store import results
from casino.web.core.session import transaction
from tests.support.databases import contents
from tests.support.server import at_once


def test_a_restart_resumes_in_mid_hand(mid_hand, start_app):
    returned = mid_hand.second_tab(start_app())
    page = returned.get("/blackjack")
    assert (page.phase, page.ranks("[data-hand]"), page.bankroll) == ("play", "10 6", 9000)
    assert returned.blackjack("hit").bankroll == 11000


def test_a_restart_resumes_a_shared_round(table, player, neighbour, start_app):
    restarted = start_app()
    player.second_tab(restarted).move(f"{table}/stand")
    page = neighbour.second_tab(restarted).move(f"{table}/stand")
    assert page.all("data-outcome") == ["win", "lose"]


def eight_tabs(player, start_app):
    servers = [player.app, start_app()]
    return [player.second_tab(server) for server in servers * 4]


def test_eight_copies_of_one_click_play_once(player, chance, start_app):
    chance.secrets.append("ROYG")
    player.guess("BBBB")
    tabs = eight_tabs(player, start_app)
    for played in range(1, 9):
        form = {"guess": "PPPP", "turn": played}
        answers = at_once(partial(tab.post, "/mastermind/guess", **form) for tab in tabs)
        assert {answer.status for answer in answers} == {303}
        assert len(player.get("/mastermind").all("data-guess")) == played + 1


def test_eight_copies_of_a_winning_click_pay_once(mid_hand, start_app, sql):
    turn = mid_hand.get("/blackjack").turn
    tabs = eight_tabs(mid_hand, start_app)
    answers = at_once(partial(tab.post, "/blackjack/hit", turn=turn) for tab in tabs)
    assert {answer.status for answer in answers} == {303}
    assert mid_hand.get("/blackjack").bankroll == 11000
    assert sql("SELECT net FROM results") == [(1000,)]


def test_eight_overlapping_moves_all_count(player, chance, start_app):
    chance.secrets.append("ROYG")
    player.move("/mastermind/new")
    guesses = [first * 3 + last for first in "BP" for last in "ROYG"]
    tabs = eight_tabs(player, start_app)
    at_once(
        partial(tab.post, "/mastermind/guess", guess=guess)
        for tab, guess in zip(tabs, guesses, strict=True)
    )
    assert sorted(player.get("/mastermind").all("data-guess")) == sorted(guesses)


@pytest.mark.own_app
def test_the_session_is_an_ordinary_one(app, player):
    @app.post("/remember")
    def remember():
        session["anything"] = {"likes": ["red"]}
        return ""

    @app.post("/forget")
    def forget():
        session.clear()
        return ""

    app.add_url_rule("/recall", "recall", lambda: session.get("anything", {}))
    assert player.post("/remember").status == 200
    player.blackjack("buy-in", amount="100")
    assert player.get("/recall").response.json == {"likes": ["red"]}
    assert player.post("/forget").status == 200
    assert player.get("/recall").response.json == {}
    assert player.get("/blackjack").phase == "buy-in"


@pytest.mark.own_app
def test_a_nested_change_in_a_move_is_saved(app, player):
    @app.post("/in-place")
    def change():
        with transaction():
            session["blackjack"]["turn"] = 77
            assert not session.modified
        return ""

    player.blackjack("buy-in", amount="100")
    assert player.post("/in-place").status == 200
    assert player.get("/blackjack").turn == "77"


@pytest.mark.own_app
def test_a_plain_view_does_not_undo_a_move_made_meanwhile(app, player):
    @app.post("/slow")
    def slow():
        at_once([partial(player.second_tab().blackjack, "buy-in", amount="100")])
        session["coach"] = True
        return ""

    player.move("/room/name", name="Ada")
    player.post("/slow")
    assert player.get("/blackjack").bankroll == 10000


@pytest.mark.parametrize("propagate", [False, True])
@pytest.mark.own_app
def test_an_exception_in_a_view_saves_nothing(mid_hand, database_url, monkeypatch, propagate):
    """It strikes after the totals and the result have both been changed."""

    def add_then_fail(*arguments, add=results.add):
        add(*arguments)
        raise ZeroDivisionError

    before = contents(database_url)
    mid_hand.app.config["PROPAGATE_EXCEPTIONS"] = propagate
    with monkeypatch.context() as patch:
        patch.setattr(results, "add", add_then_fail)
        if propagate:
            with pytest.raises(ZeroDivisionError):
                mid_hand.post("/blackjack/hit")
        else:
            assert mid_hand.post("/blackjack/hit").status == 500
    assert contents(database_url) == before
    assert mid_hand.blackjack("hit").bankroll == 11000


def test_a_refused_first_move_leaves_no_row_and_no_cookie(player, neighbour, database_url):
    table = neighbour.open_table()
    before = contents(database_url)
    answer = player.post(f"{table}/sit", name="Ada", amount="lots")
    assert answer.status == 422
    assert "Set-Cookie" not in answer.response.headers
    assert contents(database_url) == before
