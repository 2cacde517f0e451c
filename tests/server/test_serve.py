"""uvicorn as Casino sets it up, with clients that are slow, silent or many.

The tests of clients that are dropped also guard connections.py against a change in uvicorn.
"""

import gzip
import json
import socket
import struct
import sys
import threading
from contextlib import ExitStack, closing, suppress
from http.client import HTTPResponse
from itertools import product
from types import SimpleNamespace

import pytest
from flask import request

from casino.server import connections, serve
from casino.server.serve import listen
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
    monkeypatch.setattr(connections, "CLIENT_TIMEOUT", 2)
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
    monkeypatch.setattr(connections, "CLIENT_TIMEOUT", 0.3)
    with on_a_thread(app) as port, connect(port) as client:
        client.sendall(start)
        wait_for(lambda: is_dropped(client))
    assert sql("SELECT * FROM players") == []


@pytest.mark.own_app
def test_a_slow_answer_is_not_held_against_the_client(app, monkeypatch):
    monkeypatch.setattr(connections, "CLIENT_TIMEOUT", 0.5)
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


@pytest.mark.own_app
def test_flask_gets_the_request_as_it_was_sent(app):
    @app.post("/echo/<word>")
    def echo(word):
        forwarded = request.headers.get("X-Forwarded-For")
        return [word, request.args["q"], request.form["name"], request.cookies, forwarded]

    head = POST.replace(b"/room/name", b"/echo/caf%C3%A9?q=%C3%B1")
    head += b"Cookie: a=1\r\nCookie: b=2\r\nTransfer-Encoding: chunked\r\n"
    head += b"X-Forwarded-For: one\r\nX-Forwarded-For: two\r\nX_Forwarded_For: forged\r\n\r\n"
    with on_a_thread(app) as port, connect(port) as client:
        client.sendall(head + b"5\r\nname=\r\n3\r\nAda\r\n0\r\n\r\n")
        with HTTPResponse(client) as answer:
            answer.begin()
            assert json.load(answer) == ["café", "ñ", "Ada", {"a": "1", "b": "2"}, "one,two"]


def test_no_garbled_header_is_a_fault_of_the_server(app):
    names = ["Referer", "Origin", "Host", "Cookie", "Accept-Language", "Accept-Encoding", "Accept"]
    names += ["If-None-Match", "Range", "Content-Type", "X-Forwarded-For", "Casino-Pace"]
    form = {"Content-Type": "application/x-www-form-urlencoded", "Casino-Script": "yes"}
    with on_a_thread(app) as port:
        visitor = HttpPlayer(SimpleNamespace(port=port))
        for name, junk in product(names, ["http://[bad", "http://a:b/c #", '";=,\xff\x85']):
            sent = form | {name: junk}
            assert visitor.request("GET", "/", headers=sent).status < 500
            assert visitor.request("POST", "/language", "language=fr", sent).status < 500


def test_phones_that_drop_off_as_they_connect_keep_nobody_out(app):
    """Windows then fails the accept, after which asyncio's loop would stop listening."""
    reset_on_close = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)

    def drop_off():
        for _ in range(20):
            with connect(port) as phone:
                phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, reset_on_close)

    listener = listen("127.0.0.1", 0)
    port = listener.getsockname()[1]
    drop_off()
    with on_a_thread(app, listener):
        assert get(port, "/healthz").status == 200
        drop_off()
        assert get(port, "/healthz").status == 200


def test_more_connections_are_held_than_select_could_watch_on_windows(app):
    with on_a_thread(app) as port, ExitStack() as clients:
        assert get(port, "/healthz").status == 200
        first, *_ = (clients.enter_context(connect(port)) for _ in range(600))
        assert get(port, "/healthz").status == 200
        first.sendall(b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n")
        assert first.recv(12) == b"HTTP/1.1 200"


@pytest.mark.own_app
def test_a_stop_finishes_the_request_in_hand(app):
    in_hand = threading.Event()
    app.get("/slow")(lambda: str(in_hand.set() or threading.Event().wait(1)))
    with ExitStack() as clients:
        with on_a_thread(app) as port:
            client = clients.enter_context(connect(port))
            client.sendall(b"GET /slow HTTP/1.1\r\nHost: a\r\n\r\n")
            assert in_hand.wait(HUNG_AFTER)
        assert client.recv(12) == b"HTTP/1.1 200"


def test_headers_without_end_are_not_kept(app, monkeypatch):
    monkeypatch.setattr(connections, "CLIENT_TIMEOUT", 10 * HUNG_AFTER)
    with on_a_thread(app) as port, connect(port) as client:
        client.sendall(POST + b"Long: " + b"x" * connections.LARGEST_HEAD)
        with suppress(ConnectionError):
            assert client.recv(1) == b""
        assert get(port, "/healthz").status == 200


def test_a_huge_body_is_refused_before_it_is_sent(app):
    with on_a_thread(app) as port, connect(port) as client:
        client.sendall(POST + b"Content-Length: 99000000\r\n\r\n")
        assert client.recv(12) == b"HTTP/1.1 413"


def test_at_the_limit_the_longest_idle_connection_makes_room(app, monkeypatch):
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 4)
    with on_a_thread(app) as port, ExitStack() as clients:
        oldest, *others = (clients.enter_context(connect(port)) for _ in range(4))
        assert get(port, "/healthz").status == 200
        with suppress(ConnectionError):
            assert oldest.recv(1) == b""
        others[0].sendall(b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n")
        assert others[0].recv(12) == b"HTTP/1.1 200"
