"""Many guests at once, on real servers."""

import time
from contextlib import ExitStack
from functools import partial
from itertools import cycle

import pytest

from casino.store import connection
from casino.store.connection import Transaction
from tests.support.party import Guest, Party
from tests.support.server import HttpPlayer, Server, at_once, wait_for

GUESTS = 50
ROUNDS = 3


def test_a_guests_move_and_poll_touch_no_other_guests_row(party, monkeypatch):
    ada, *_ = party.join("Ada", "Bo", "Cy")
    party.start()
    statements, run, run_for_each = [], connection._for_driver, Transaction.run_for_each

    def noting(original):
        return lambda *call: statements.append(call) or original(*call)

    monkeypatch.setattr(connection, "_for_driver", noting(run))
    monkeypatch.setattr(Transaction, "run_for_each", noting(run_for_each))
    ada.move("bet", amount="10")
    assert ada.page.phase == "wait"
    about_guests = str([call for call in statements if "night_guests" in str(call)])
    assert "Ada" in about_guests
    assert "ORDER BY arrival" not in about_guests
    assert "Bo" not in about_guests


def play_to_the_end(guest, dollars):
    """Every form is sent twice at once, as by a double tap. Gives the final chips."""
    while (page := guest.page).phase != "over":
        if "bet" in page.actions:
            action, fields = "bet", {"amount": dollars}
        elif page.phase == "play":
            total = int(page.soup.select_one("[data-hand][aria-current]")["data-total"])
            wanted = ["split", "double" if total in (10, 11) else "hit" if total < 15 else "stand"]
            action, fields = next((one for one in wanted if one in page.actions), "stand"), {}
        else:
            tag = page.response.headers["ETag"]
            unchanged = partial(
                guest.player.request, "GET", guest.path, None, {"If-None-Match": tag}
            )
            wait_for(lambda unchanged=unchanged: unchanged().status != 304 or time.sleep(0.3))
            continue
        at_once([partial(guest.move, action, turn=page.turn, **fields)] * 2)
    return page.bankroll


@pytest.mark.slow
def test_fifty_guests_on_two_servers_account_for_every_cent(database_url, sql):
    with ExitStack() as stack:
        servers = cycle([stack.enter_context(Server(database_url)) for _ in range(2)])
        party = Party(lambda: HttpPlayer(next(servers)))
        guests = [Guest(party.new_player(), party.path) for _ in range(GUESTS)]
        at_once(partial(guest.move, "join", name="Sam") for guest in guests)
        party.start(table="vegas", rounds=ROUNDS, seconds=600)
        chips = at_once(partial(play_to_the_end, guest, 11 + n) for n, guest in enumerate(guests))
        standings = party.standings()

    recorded = sql("SELECT count(*), sum(net) FROM results GROUP BY player")
    assert {count for count, _ in recorded} == {ROUNDS}
    assert sorted(chips) == sorted(100_000 + net for _, net in recorded)
    assert [score for *_, score in standings] == sorted(chips, reverse=True)[:12]
    assert sql("SELECT count(DISTINCT name) FROM night_guests") == [(GUESTS,)]


@pytest.mark.slow
def test_an_overdue_window_closes_once_however_many_ask_on_two_servers(database_url, sql):
    with Server(database_url) as one, Server(database_url) as other:
        servers = cycle([one, other])
        party = Party(lambda: HttpPlayer(next(servers)))
        guests = party.join("Ada", "Bo")
        party.start(table="european", seconds=5)  # with no peek, the deal never ends the round
        wait_for(lambda: guests[0].page.soup.select("#overdue") or time.sleep(0.3))
        ((changes,),) = sql("SELECT changes FROM nights")
        at_once(partial(Guest(party.new_player(), party.path).move, "tick") for _ in range(20))
        assert sql("SELECT changes FROM nights") == [(changes + 1,)]
        assert [guest.page.all("data-stake") for guest in guests] == [["1000"], ["1000"]]


@pytest.mark.slow
def test_a_kill_in_mid_window_loses_no_bet_and_no_time(database_url):
    with Server(database_url) as server:
        party = Party(lambda: HttpPlayer(server))
        ada, bo = party.join("Ada", "Bo")
        party.start(seconds=5)
        ada.move("bet", amount="123")
        server.kill()
        time.sleep(5)
        server.start()
        party.television.move("tick")
        assert (ada.page.phase, ada.page.bankroll, bo.page.phase) == ("wait", 87_700, "bet")
        bo.move("bet", amount="45")
        assert (ada.page.one("data-stake"), bo.page.one("data-stake")) == ("12300", "4500")


@pytest.mark.own_app
def test_no_template_is_left_to_compile_when_an_event_starts(party, app, monkeypatch):
    (ada,) = party.join("Ada")
    assert ada.page.phase == "lobby"
    monkeypatch.setattr(app.jinja_env.loader, "load", None)
    party.start()
    assert ada.page.phase == "bet"
    party.host.move("end")
    party.start("mastermind")
    assert (ada.page.phase, party.screen.status) == ("play", 200)
