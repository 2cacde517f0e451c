"""uvicorn as Casino sets it up, with clients that are slow, silent or many."""

import gzip
import socket
import threading
from contextlib import ExitStack, closing, suppress
from types import SimpleNamespace

import pytest
from flask import request

from casino.server import serve
from casino.server.ports import listen
from tests.support.server import HUNG_AFTER, HttpPlayer, on_a_thread, wait_for
from tests.support.stream import Stream

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
POST = b"POST /room/name HTTP/1.1\r\nHost: a\r\nContent-Type: application/x-www-form-urlencoded\r\n"


def connect(port):
    return socket.create_connection(("127.0.0.1", port), HUNG_AFTER)


def get(port, path):
    return HttpPlayer(SimpleNamespace(port=port)).get(path)


def is_dropped(client, more=b"x"):
    try:
        client.send(more)
    except ConnectionError:
        return True
    return False


@pytest.fixture
def large_answers(app):
    """Counts the requests to /large that were answered."""
    answered = []

    @app.get("/large")
    def answer():
        answered.append(True)
        return b"x" * 900_000

    return answered


@pytest.mark.own_app
def test_it_stops_with_clients_of_every_kind_and_leaves_no_thread_behind(app, large_answers):
    before = set(threading.enumerate())
    with ExitStack() as clients, on_a_thread(app) as port:
        _idle, unfinished, deaf = (clients.enter_context(connect(port)) for _ in range(3))
        unfinished.sendall(POST + b"Content-Length: 8\r\n\r\nna")
        deaf.sendall(b"GET /large HTTP/1.1\r\nHost: a\r\n\r\n" * 9)
        clients.enter_context(closing(Stream(port, "/live?topic=room")))
        wait_for(lambda: large_answers)
        assert get(port, "/healthz").response.headers["Server"] == "casino"
    wait_for(lambda: set(threading.enumerate()) <= before)


@pytest.mark.own_app
def test_clients_that_never_read_hold_no_thread_get_little_work_and_are_dropped(
    app, large_answers, monkeypatch
):
    monkeypatch.setattr(serve, "THREADS", 1)
    monkeypatch.setattr(serve, "PATIENCE", 2)
    # They connect before the server has started, as phones do when it is restarted.
    listener = listen("127.0.0.1", 0)
    port = listener.getsockname()[1]
    with connect(port) as one, connect(port) as other, on_a_thread(app, listener=listener):
        for client in (one, other):
            # Left to itself, the system may take in megabytes for a client.
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 64 * 1024)
            client.sendall(b"GET /large HTTP/1.1\r\nHost: a\r\n\r\n" * 200)
        wait_for(lambda: len(large_answers) >= 2)
        assert get(port, "/healthz").status == 200
        wait_for(lambda: is_dropped(one) and is_dropped(other))
    assert len(large_answers) <= 6


@pytest.mark.parametrize(
    "start",
    [b"", POST + b"Slow: ", POST + b"Content-Length: 60000\r\n\r\nname="],
    ids=["request line", "headers", "body"],
)
def test_a_request_that_never_ends_is_dropped_and_plays_nothing(app, sql, monkeypatch, start):
    monkeypatch.setattr(serve, "PATIENCE", 0.3)
    with on_a_thread(app) as port, connect(port) as client:
        client.sendall(start)
        wait_for(lambda: is_dropped(client))
    assert sql("SELECT * FROM players") == []


@pytest.mark.own_app
def test_a_slow_answer_is_not_held_against_the_client(app, monkeypatch):
    monkeypatch.setattr(serve, "PATIENCE", 0.5)
    app.get("/slow")(lambda: str(threading.Event().wait(1)))
    with on_a_thread(app) as port:
        assert get(port, "/slow").status == 200


@pytest.mark.own_app
def test_a_static_file_is_read_once_for_each_encoding_and_a_page_every_time(app):
    asked = []
    app.before_request(lambda: asked.append(request.path))
    with on_a_thread(app) as port:
        visitor = HttpPlayer(SimpleNamespace(port=port))
        script = visitor.get("/").soup.select_one("script[src]")["src"]
        answers = [
            visitor.request("GET", script, headers={"Accept-Encoding": encoding}).response
            for encoding in ("identity", "gzip") * 2
        ]
        visitor.get("/")
    assert [answer.content_encoding for answer in answers] == [None, "gzip"] * 2
    assert answers[0].data == answers[2].data == gzip.decompress(answers[3].data)
    assert asked == ["/", script, script, "/"]


def test_a_huge_body_is_refused_before_it_is_sent(app):
    with on_a_thread(app) as port, connect(port) as client:
        client.sendall(POST + b"Content-Length: 99000000\r\n\r\n")
        assert client.recv(12) == b"HTTP/1.1 413"


def test_at_the_limit_the_longest_idle_connection_makes_room(app, monkeypatch):
    monkeypatch.setattr(serve, "MOST_CONNECTIONS", 4)
    with on_a_thread(app) as port, ExitStack() as clients:
        oldest, *others = (clients.enter_context(connect(port)) for _ in range(4))
        assert get(port, "/healthz").status == 200
        with suppress(ConnectionError):
            assert oldest.recv(1) == b""
        others[0].sendall(b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n")
        assert others[0].recv(12) == b"HTTP/1.1 200"
