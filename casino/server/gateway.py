"""The ASGI application that uvicorn serves: the event stream, and Flask for everything else.

A request is read whole before it gets a thread, and its answer is sent after the thread has
finished. So no thread ever waits for a client.
"""

import asyncio
import heapq
import re
import sys
import threading
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import Executor
from contextvars import Context
from enum import Enum
from functools import partial
from io import BytesIO
from itertools import count
from time import monotonic
from typing import Any, TypeVar
from urllib.parse import parse_qs

from cachetools import LRUCache
from flask import Flask
from werkzeug.test import run_wsgi_app

from casino.server.connections import Connections
from casino.server.streams import MOST_TOPICS, Listener, Streams, moving_tab
from casino.web.core.live import HAS_STREAMS, STREAM_PATH, Pace
from casino.web.core.security import LARGEST_BODY
from casino.web.core.work_queue import before_waiting

T = TypeVar("T")
Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

LONGEST_TURN = 0.1  # seconds; a request that is slow or stuck then lets the next one in
_HANDICAP_FOR_EACH_WAITING = 0.01  # seconds, for a phone that is catching up
_PIECE = 64 * 1024  # bytes; a client that reads this much has shown that it is still there
_MOST_READ = 16 * 1024 * 1024  # bytes of a body that will be refused
_FILES_KEPT = 256
_TOPIC = re.compile(r"[\w.-]{1,100}", re.ASCII)
_STREAM_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),  # nginx would hold the events back.
]


class Priority(Enum):
    """Each value is a handicap in seconds, so that even the least urgent gets its turn in time."""

    SCREEN = -1.0
    TAP = 0.0
    PAGE = 0.6
    CATCH_UP = 0.5


class Turns:
    """Which request runs next.

    Python runs one thread at a time. If a whole room's requests ran together, each would finish
    late. So they take turns, and a tap goes ahead of the phones that are only catching up. A
    thread that has finished one goes straight on to the next, as waking another is costly.
    """

    def __init__(self, threads: Executor, at_once: int, is_in_an_outage: Callable[[], bool]):
        """In an outage requests only wait to be turned away, which they can all do at once."""
        self._threads, self._at_once, self._is_in_an_outage = threads, at_once, is_in_an_outage
        self._waiting: list[tuple[float, int, Callable[[], Any], asyncio.Future[Any]]] = []
        self._arrivals = count()
        self._turn_ends: dict[object, float] = {}  # for each thread that has a turn
        self._lock = threading.Lock()
        self._next_look: asyncio.TimerHandle | None = None

    async def take(self, priority: Priority, work: Callable[[], T]) -> T:
        due = monotonic() + priority.value
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        with self._lock:
            if priority is Priority.CATCH_UP:
                # A table's few neighbours are served promptly, and a whole room between its taps.
                due += len(self._waiting) * _HANDICAP_FOR_EACH_WAITING
            heapq.heappush(self._waiting, (due, next(self._arrivals), work, outcome))
        self._fill_places()
        if self._next_look is None:
            self._look_for_overruns_soon()
        return await outcome

    def _look_for_overruns_soon(self) -> None:
        def look() -> None:
            self._next_look = None
            if self._waiting:
                self._fill_places()
                self._look_for_overruns_soon()

        self._next_look = asyncio.get_running_loop().call_later(LONGEST_TURN / 2, look)

    def _fill_places(self) -> None:
        with self._lock:
            for _ in range(min(len(self._waiting), self._free_places())):
                place = object()
                self._turn_ends[place] = monotonic() + LONGEST_TURN
                self._threads.submit(self._work_through_the_queue, place)

    def _free_places(self) -> int:
        if self._is_in_an_outage():
            return len(self._waiting)
        now = monotonic()
        return self._at_once - sum(now < end for end in self._turn_ends.values())

    def _work_through_the_queue(self, place: object) -> None:
        while True:
            with self._lock:
                self._turn_ends.pop(place, None)
                if not self._waiting or self._free_places() <= 0:
                    return
                _, _, work, outcome = heapq.heappop(self._waiting)
                self._turn_ends[place] = monotonic() + LONGEST_TURN
            context = Context()
            context.run(before_waiting.set, partial(self._step_aside, place))
            try:
                finish = partial(outcome.set_result, context.run(work))
            except Exception as error:
                finish = partial(outcome.set_exception, error)
            outcome.get_loop().call_soon_threadsafe(finish)

    def _step_aside(self, place: object) -> None:
        with self._lock:
            self._turn_ends.pop(place, None)
        self._fill_places()


class Gateway:
    def __init__(self, app: Flask, connections: Connections, streams: Streams, turns: Turns):
        self._app, self._connections, self._streams, self._turns = app, connections, streams, turns
        self._files: LRUCache[object, tuple[Message, bytes]] = LRUCache(_FILES_KEPT)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = await _read_body(scope, receive)
        if body is None:
            return
        if (scope["method"], scope["path"]) == ("GET", STREAM_PATH):
            await self._stream(scope, receive, send)
            return
        with self._connections.working_for(scope["client"]):
            head, answer = await self._answer(scope, body)
        await send(head)
        for start in range(0, len(answer) or 1, _PIECE):
            end = start + _PIECE
            await send(_piece(answer[start:end], is_last=end >= len(answer)))
            self._connections.restart_wait(scope["client"])

    async def _answer(self, scope: Scope, body: bytes) -> tuple[Message, bytes]:
        """A file that browsers may keep for good is kept here too: every arrival wants dozens."""
        headers = dict(scope["headers"])
        key = (scope["method"], scope["path"], headers.get(b"accept-encoding"), b"range" in headers)
        if key in self._files:
            return self._files[key]
        head, answer = await self._turns.take(
            _priority(scope), partial(self._ask_flask, scope, body)
        )
        if b"immutable" in dict(head["headers"]).get(b"cache-control", b""):
            self._files[key] = head, answer
        return head, answer

    def _ask_flask(self, scope: Scope, body: bytes) -> tuple[Message, bytes]:
        environ = _environ(scope, body)
        moving_tab.set(environ.get("HTTP_CASINO_TAB") or None)
        pieces, status, headers = run_wsgi_app(self._app, environ, buffered=True)
        lines = [
            (name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers
        ]
        return _head(int(status[:3]), lines), b"".join(pieces)

    async def _stream(self, scope: Scope, receive: Receive, send: Send) -> None:
        query = parse_qs(scope["query_string"].decode("latin-1"))
        topics, pace = query.get("topic", []), query.get("pace", [Pace.PHONE])[0]
        are_topics_sound = 0 < len(topics) <= MOST_TOPICS and all(map(_TOPIC.fullmatch, topics))
        if not are_topics_sound or pace not in tuple(Pace):
            await send(_head(400))
        elif self._streams.is_full:
            await send(_head(503))  # The page then asks on its timer.
        else:
            with self._streams.listening(topics, Pace(pace), query.get("tab", [""])[0]) as listener:
                await send(_head(200, _STREAM_HEADERS))
                telling = asyncio.create_task(self._tell(listener, scope, send))
                await receive()  # It returns when the client has gone or the stream has ended.
                telling.cancel()
            return
        await send(_piece(b"", is_last=True))

    async def _tell(self, listener: Listener, scope: Scope, send: Send) -> None:
        async for event in self._streams.events(listener):
            await send(_piece(event, is_last=False))
            self._connections.restart_wait(scope["client"])
        await send(_piece(b"", is_last=True))


async def _read_body(scope: Scope, receive: Receive) -> bytes | None:
    """None if the client left first. One too large gives just enough for the app to refuse it.

    Within reason, even that is read to its end, as most clients hear nothing while they send.
    """
    if int(dict(scope["headers"]).get(b"content-length", 0)) > _MOST_READ:
        return bytes(LARGEST_BODY + 1)
    body, length = b"", 0
    while (message := await receive())["type"] == "http.request":
        piece: bytes = message["body"]
        body = (body + piece)[: LARGEST_BODY + 1]
        length += len(piece)
        if not message["more_body"] or length > _MOST_READ:
            return body
    return None


def _environ(scope: Scope, body: bytes) -> dict[str, Any]:
    """The request as WSGI has it. The ASGI specification gives each key's meaning."""
    environ: dict[str, Any] = {}
    for name, value in scope["headers"]:
        # The body is whole by now. A name with an underscore could pass for a proxy's own header.
        if name not in (b"content-length", b"transfer-encoding") and b"_" not in name:
            key, text = f"HTTP_{name.decode().upper().replace('-', '_')}", value.decode("latin-1")
            separator = "; " if name == b"cookie" else ","
            environ[key] = environ[key] + separator + text if key in environ else text
    return environ | {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_TYPE": environ.get("HTTP_CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(len(body)),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": BytesIO(body),
        "wsgi.errors": sys.stderr,
        HAS_STREAMS: True,
    }


def _priority(scope: Scope) -> Priority:
    """A live page's script names its pace on the requests that it makes by itself."""
    headers = dict(scope["headers"])
    if headers.get(b"casino-pace") == Pace.SCREEN.encode():
        return Priority.SCREEN
    if b"casino-pace" in headers or b"if-none-match" in headers:
        return Priority.CATCH_UP
    return Priority.TAP if scope["method"] == "POST" else Priority.PAGE


def _head(status: int, headers: Iterable[tuple[bytes, bytes]] = ()) -> Message:
    return {"type": "http.response.start", "status": status, "headers": headers}


def _piece(body: bytes, is_last: bool) -> Message:
    return {"type": "http.response.body", "body": body, "more_body": not is_last}
