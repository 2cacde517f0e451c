import sys
from contextlib import ExitStack
from functools import partial
from itertools import cycle
from subprocess import PIPE, Popen

import pytest

from tests.store.ledger import winnings_held, winnings_recorded
from tests.support.databases import KINDS, connect, empty_database
from tests.support.server import APP, HttpPlayer, Server, at_once

pytestmark = pytest.mark.slow


@pytest.fixture(params=KINDS)
def empty_url(request, tmp_path):
    with empty_database(request.param, tmp_path) as url:
        yield url


def test_two_servers_start_at_once_on_an_empty_database_and_share_a_table(empty_url):
    with ExitStack() as running:
        servers = at_once([partial(running.enter_context, Server(empty_url)) for _ in "ab"])
        ada, bo = map(HttpPlayer, servers)
        table = ada.open_table()
        for player in (ada, bo):
            player.move(f"{table}/sit", amount="100")

        no_sticky_routing = cycle(servers)
        for _ in range(10):
            clicks = [
                partial(player.second_tab(server).post, f"{table}/bet", amount="1", turn=turn)
                for player, turn in ((ada, ada.get(table).turn), (bo, bo.get(table).turn))
                for server in servers
            ]
            assert [answer.status for answer in at_once(clicks)] == [303] * 4
            for player in (ada, bo):
                player.server = next(no_sticky_routing)
                if "stand" in player.get(table).actions:
                    player.post(f"{table}/stand")
            next(no_sticky_routing)
            assert ada.get(table).phase == "settled"
            assert ada.get(table).all("data-card") == bo.get(table).all("data-card")

    with connect(empty_url) as connection:
        assert list(connection.execute("SELECT count(*) FROM results")) == [(20,)]
        assert winnings_held(connection) == winnings_recorded(connection)


# Imports take long and vary, so these processes do theirs first and then open on one signal.
OPEN_ON_A_SIGNAL = """
import sys
from casino.store.connection import Database

print(flush=True)
for url in sys.stdin:
    Database(url.strip()).close()
    print("opened", flush=True)
"""


@pytest.mark.parametrize("kind", KINDS)
def test_the_schema_is_made_once_however_closely_servers_race(kind, tmp_path):
    with ExitStack() as stack:
        urls = [stack.enter_context(empty_database(kind, tmp_path / name)) for name in "abcde"]
        command = [sys.executable, "-c", OPEN_ON_A_SIGNAL]
        pipes = {"stdin": PIPE, "stdout": PIPE, "text": True, "cwd": APP.parent}
        racers = [stack.enter_context(Popen(command, **pipes)) for _ in range(3)]
        for racer in racers:
            racer.stdout.readline()
        for url in urls:
            for racer in racers:
                print(url, file=racer.stdin, flush=True)
            assert [racer.stdout.readline() for racer in racers] == ["opened\n"] * 3
