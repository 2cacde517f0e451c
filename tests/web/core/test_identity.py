"""The cookie: who gets one, when, and which player it makes them."""

from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from casino.store import devices
from casino.web import create_app
from casino.web.core.services import services_of
from tests.support.databases import contents
from tests.support.player import Page, Player
from tests.support.server import at_once

BROWSER = {"Accept": "text/html"}


def set_cookie(player, **request):
    answer = player.client.post("/mastermind/new", **request)
    assert answer.status_code == 303
    return player.client.get_cookie(player.app.config["SESSION_COOKIE_NAME"])


def test_the_cookie_is_private_lasting_and_works_over_plain_http(player):
    cookie = set_cookie(player)
    assert (cookie.http_only, cookie.same_site, cookie.secure) == (True, "Lax", False)
    assert timedelta(days=399) < cookie.expires - datetime.now(UTC) <= timedelta(days=400)


@pytest.mark.parametrize(
    ("public_url", "sent"),
    [
        (None, {"base_url": "https://localhost"}),
        (None, {"headers": {"Origin": "https://localhost"}}),
        ("https://casino.example", {}),
        ("https://casino.example", {"headers": {"Origin": "https://casino.example"}}),
    ],
)
def test_the_cookie_is_secure_behind_https(start_app, public_url, sent):
    assert set_cookie(Player(start_app(public_url=public_url)), **sent).secure


def test_an_id_that_the_server_did_not_issue_is_not_adopted(player):
    player.client.set_cookie(player.app.config["SESSION_COOKIE_NAME"], "A" * 43)
    assert set_cookie(player).value != "A" * 43


def test_two_casinos_on_one_host_keep_their_cookies_apart(player, tmp_path):
    other = create_app(f"sqlite:///{tmp_path}/other.db")
    player.blackjack("buy-in", amount="100")
    first, player.client.application = player.app, other  # the same jar visits the other port
    assert player.blackjack("buy-in", amount="7").bankroll == 700
    player.client.application = first
    assert player.get("/blackjack").bankroll == 10000
    services_of(other).database.close()


def test_two_devices_are_one_player_with_one_set_of_games(app, player):
    player.blackjack("buy-in", amount="100")
    with services_of(app).database.writing() as db:
        devices.save(db, devices.find(db, player.cookie)._replace(id="B" * 43))
    phone = Player(app)
    phone.client.set_cookie(app.config["SESSION_COOKIE_NAME"], "B" * 43)
    phone.guess("RRRR")
    assert phone.get("/blackjack").bankroll == 10000
    assert player.get("/mastermind").all("data-guess") == ["RRRR"]


def test_a_first_move_sent_again_after_a_lost_answer_leaves_no_ghost(app, player, database_url):
    table = Player(app).open_table()
    before = contents(database_url)
    turn = Page(player.client.get(table, headers=BROWSER)).turn
    assert contents(database_url) == before

    # Each copy has only the cookie that came with the page.
    form = {"name": "Ada", "amount": "100", "turn": turn}
    at_once(partial(player.second_tab().post, f"{table}/sit", **form) for _ in range(4))
    page = player.get(table)
    assert (page.words(".sitter .person"), page.bankroll) == ("Ada", 10000)


def test_a_browser_that_keeps_no_cookie_is_told(app, database_url):
    client = app.test_client(use_cookies=False)
    headers = BROWSER | {"Referer": "http://localhost/blackjack"}
    answer = Page(client.post("/blackjack/buy-in", data={"amount": "100"}, headers=headers))
    assert (answer.status, answer.phase) == (409, "buy-in")
    assert "did not keep Casino's cookie" in answer.alert
    assert not any(contents(database_url).values())
