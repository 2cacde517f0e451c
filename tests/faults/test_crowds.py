"""Other people's connections and questions do not hold up a move."""

import socket
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from casino.server.serve import THREADS
from casino.web.core.services import services_of
from casino.web.core.work_queue import MOST_WAITING
from tests.support.coach import held_up
from tests.support.player import Player
from tests.support.server import APP, HUNG_AFTER, HttpPlayer, wait_for

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)]


def play_a_little(player):
    for _ in range(5):
        player.move("/mastermind/new")
        assert player.guess("RRRR").all("data-guess") == ["RRRR"]


def is_still_open(connection):
    connection.setblocking(False)
    try:
        return connection.recv(1) != b""
    except BlockingIOError:
        return True
    finally:
        connection.settimeout(HUNG_AFTER)


@pytest.fixture
def _enough_descriptors():
    """macOS starts a process with 256."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < 512:
            resource.setrlimit(resource.RLIMIT_NOFILE, (512, ceiling))


@pytest.mark.usefixtures("_enough_descriptors")
def test_moves_are_answered_beside_300_idle_connections_and_a_dozen_slow_clients(server):
    player = HttpPlayer(server)
    player.move("/mastermind/new")
    request = (
        f"POST /room/name HTTP/1.1\r\nHost: casino\r\nCookie: {player.cookie}\r\n"
        "Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 8\r\n\r\nname=Ada"
    ).encode()
    stops = [20, len(request) - 3] * 6  # in the headers, and in the body

    with ExitStack() as stack:
        connections = [
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port), HUNG_AFTER))
            for _ in range(300 + len(stops))
        ]
        slow = list(zip(connections[300:], stops, strict=True))
        for connection, stop in slow:
            connection.sendall(request[:stop])
        play_a_little(player)
        assert all(map(is_still_open, connections))  # so the moves did not wait for a time-out
        for connection, stop in slow:
            connection.sendall(request[stop:])
            assert connection.recv(12) == b"HTTP/1.1 303"


def test_a_slow_reader_delays_no_move_and_gets_every_answer_whole(server):
    player = HttpPlayer(server)
    static = player.get("/").soup.select_one("link[rel=stylesheet]")["href"].rpartition("/css/")[0]
    gif = (APP.parent / "static/outcomes/win.gif").read_bytes()
    copies = 50  # more than the sockets' buffers hold
    request = f"GET {static}/outcomes/win.gif HTTP/1.1\r\nHost: casino\r\n\r\n"
    goodbye = "GET /healthz HTTP/1.1\r\nHost: casino\r\nConnection: close\r\n\r\n"

    with socket.create_connection(("127.0.0.1", server.port), HUNG_AFTER) as connection:
        connection.sendall((request * copies + goodbye).encode())
        play_a_little(player)
        with connection.makefile("rb") as answers:
            received = answers.read()
    assert (received.count(gif), received.count(b"HTTP/1.1 200 OK")) == (copies, copies + 1)


def test_moves_are_answered_during_a_burst_of_hard_questions(server):
    hands = [f"{rank},{rank}" for rank in "A2345"]
    questions = [(hand, dealer) for hand in hands for dealer in "A23456"]

    def ask(hand, dealer):
        return HttpPlayer(server).get("/blackjack/odds", table="vegas", player=hand, dealer=dealer)

    with ThreadPoolExecutor(len(questions)) as askers:
        asked = [askers.submit(ask, *question) for question in questions]
        play_a_little(HttpPlayer(server))
    answers = [question.result() for question in asked]
    assert [answer.status for answer in answers] == [200] * 30


def test_moves_are_answered_while_the_coach_is_stuck(app):
    """As many threads as the server has, and a question that lasts until it is let go."""
    with ThreadPoolExecutor(THREADS) as threads, held_up(services_of(app).work_queue):
        asked = [
            threads.submit(Player(app).get, "/blackjack/odds", player="10,6", dealer="9")
            for _ in range(3 * THREADS)
        ]
        threads.submit(play_a_little, Player(app)).result(HUNG_AFTER)
        wait_for(lambda: sum(not question.done() for question in asked) == MOST_WAITING)
    statuses = Counter(question.result().status for question in asked)
    assert statuses == {200: MOST_WAITING, 503: 3 * THREADS - MOST_WAITING}
