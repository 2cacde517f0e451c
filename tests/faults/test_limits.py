from contextlib import nullcontext
from functools import partial
from pathlib import Path

import pytest
from flask import Flask

from casino.mastermind.challenge import MOST_FOR_A_SETTER
from casino.server.connections import MOST_CONNECTIONS
from casino.server.streams import MOST_STREAMS
from casino.web.core import limits
from casino.web.core.security import LARGEST_BODY
from tests.support.databases import connect, contents, is_sqlite
from tests.support.player import Player
from tests.support.server import HttpPlayer, at_once

FORM = {"Content-Type": "application/x-www-form-urlencoded"}
CREATING = {"players": "/mastermind/new", "tables": "/tables", "challenges": "/challenges"}


def padded(size):
    return b"amount=5&padding=".ljust(size, b"x")


@pytest.mark.slow
def test_large_and_foreign_posts_are_refused_without_waiting_for_a_lock(server, database_url):
    player = HttpPlayer(server)
    post = partial(player.request, "POST", "/blackjack/buy-in")
    with connect(database_url) as blocker:
        blocker.execute("BEGIN IMMEDIATE" if is_sqlite(database_url) else "BEGIN; LOCK players")
        for body in (padded(LARGEST_BODY + 1), padded(2**20), iter([padded(LARGEST_BODY), b"x"])):
            answer = post(body, FORM)
            assert answer.status == 413
            assert "64 KiB" in answer.alert
        for origin in ("http://elsewhere.example", "http://127.0.0.1:1", "null", ""):
            assert post(padded(20), FORM | {"Origin": origin}).status == 403
    assert not any(contents(database_url).values())
    assert post(padded(LARGEST_BODY), FORM | {"Origin": server.url}).status == 303


@pytest.mark.slow
def test_a_school_of_1000_arrives_from_one_address(app, sql):
    def a_class():
        return [Player(app).post("/blackjack/buy-in", amount="5").status for _ in range(250)]

    assert at_once([a_class] * 4) == [[303] * 250] * 4
    assert sql("SELECT count(DISTINCT player) FROM sessions") == [(1000,)]


@pytest.mark.parametrize("things", CREATING)
def test_one_address_can_create_only_so_much_in_a_minute(app, database_url, monkeypatch, things):
    monkeypatch.setitem(limits.EACH_MINUTE, things, 2)

    def create(player, address="127.0.0.1"):
        sent = {"data": {"code": "ROYG"}, "environ_base": {"REMOTE_ADDR": address}}
        return player.client.post(CREATING[things], **sent)

    early = Player(app)
    assert create(early).status_code == create(Player(app)).status_code == 303
    before = contents(database_url)
    refused = create(Player(app))
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "60")
    assert contents(database_url) == before
    assert early.post("/blackjack/buy-in", amount="5").status == 303
    assert create(Player(app), address="127.0.0.2").status_code == 303


@pytest.mark.parametrize(
    ("peer", "guesser", "later", "is_locked_out"),
    [
        ("127.0.0.1", "192.0.2.1", "192.0.2.2", False),
        ("::1", "2001:db8::1", "2001:db8::2", False),
        ("::ffff:127.0.0.1", "192.0.2.1", "192.0.2.2", False),
        ("127.0.0.1", "192.0.2.1", "192.0.2.1", True),
        ("127.0.0.1", "192.0.2.1", "192.0.2.2, 192.0.2.1", True),
        ("127.0.0.1", "192.0.2.1", '"192.0.2.2, 192.0.2.1', True),
        ("127.0.0.1", "192.0.2.1:5000", "192.0.2.1:5001", True),
        ("127.0.0.1", "[2001:db8::1]:5000", "[2001:db8::1]:5001", True),
        ("192.168.1.9", "192.0.2.1", "192.0.2.2", True),
    ],
)
def test_only_a_proxy_on_loopback_says_who_is_guessing(peer, guesser, later, is_locked_out):
    def arriving(forwarded):
        sent = {"REMOTE_ADDR": peer, "HTTP_X_FORWARDED_FOR": forwarded}
        return Flask(__name__).test_request_context(environ_base=sent)

    rates = limits.RateLimits()
    with arriving(guesser):
        for _ in range(limits.WRONG_TRIES_A_MINUTE):
            rates.count_wrong_try("code")
    outcome = pytest.raises(limits.TooManyWrongTries) if is_locked_out else nullcontext()
    with arriving(later), outcome:
        rates.check_tries("code")


@pytest.mark.parametrize(
    ("path", "most"),
    [("/tables", limits.TABLES_FOR_A_PLAYER), ("/challenges", MOST_FOR_A_SETTER)],
)
def test_overlapping_posts_cannot_pass_a_players_limit(player, path, most):
    player.post("/room/name", name="Ada")
    posts = [partial(player.second_tab().post, path, code="ROYG") for _ in range(most + 3)]
    assert sorted(answer.status for answer in at_once(posts)) == [303] * most + [409] * 3


def test_the_server_page_states_the_limits():
    page = (Path(__file__).parents[2] / "docs" / "server.md").read_text(encoding="utf-8")
    stated = {
        f"New {things} from one address": f"{most:,} a minute"
        for things, most in limits.EACH_MINUTE.items()
    }
    stated["Open tables for a player"] = limits.TABLES_FOR_A_PLAYER
    stated["Challenges for a player"] = MOST_FOR_A_SETTER
    stated["Request body"] = f"{LARGEST_BODY // 1024} KiB"
    stated["Open connections"] = f"{MOST_CONNECTIONS:,}"
    stated["Live pages that are told of changes"] = f"{MOST_STREAMS:,}"
    for what, most in stated.items():
        assert f"| {what} | {most} |" in page
