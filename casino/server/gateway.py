"""The ASGI application that uvicorn serves: the event stream, and Flask for everything else.

A request is read whole before it gets a thread, and its answer is sent after the thread has
finished. So no thread ever waits for a client.
"""

import asyncio
import re
import sys
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from enum import Enum
from io import BytesIO
from time import monotonic
from typing import Any
from urllib.parse import parse_qs

from cachetools import LRUCache
from flask import Flask
from werkzeug.test import run_wsgi_app

from casino.server.connections import Connections
from casino.server.streams import MOST_TOPICS, Listener, Streams, moving_tab
from casino.web.core.live import HAS_STREAMS, STREAM_PATH, Pace
from casino.web.core.security import LARGEST_BODY
from casino.web.core.services import services_of
from casino.web.core.work_queue import before_waiting

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

AT_ONCE = 2  # One can compute while the other waits for the disk.
LONGEST_TURN = 0.25  # seconds; a request that is stuck on the database then lets the next one in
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
    PAGE = 0.2
    CATCH_UP = 2.0


class Turns:
    """Which request runs next.

    Python runs one thread at a time. If a whole room's requests ran together, each would finish
    late. So two run at once, and a tap goes ahead of the phones that are only catching up.
    """

    def __init__(self, is_in_an_outage: Callable[[], bool]) -> None:
        """In an outage requests only wait to be turned away, which they can all do at once."""
        self._is_in_an_outage = is_in_an_outage
        self._waiting: dict[Priority, deque[tuple[float, asyncio.Event]]] = {
            priority: deque() for priority in Priority
        }
        self._running: dict[asyncio.Event, Priority] = {}

    @asynccontextmanager
    async def take(self, priority: Priority) -> AsyncIterator[Callable[[], object]]:
        """Gives a function by which the request's thread can end its turn early."""
        loop, turn = asyncio.get_running_loop(), asyncio.Event()
        self._waiting[priority].append((monotonic() + priority.value, turn))
        self._start_next()
        await turn.wait()
        overrun = loop.call_later(LONGEST_TURN, self._end, turn)
        try:
            yield lambda: loop.call_soon_threadsafe(self._end, turn)
        finally:
            overrun.cancel()
            self._end(turn)

    def _end(self, turn: asyncio.Event) -> None:
        self._running.pop(turn, None)
        self._start_next()

    def _start_next(self) -> None:
        while len(self._running) < AT_ONCE or self._is_in_an_outage():
            ready = [priority for priority, queue in self._waiting.items() if queue]
            if Priority.CATCH_UP in ready and Priority.CATCH_UP in self._running.values():
                ready.remove(Priority.CATCH_UP)  # The other place is kept free for a tap.
            if not ready:
                return
            priority = min(ready, key=lambda priority: self._waiting[priority][0][0])
            _, turn = self._waiting[priority].popleft()
            self._running[turn] = priority
            turn.set()


class Gateway:
    def __init__(self, app: Flask, connections: Connections, streams: Streams) -> None:
        self._app, self._connections, self._streams = app, connections, streams
        self._turns = Turns(services_of(app).database.has_just_failed)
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
        head, answer = await self._ask_flask(scope, body)
        if b"immutable" in dict(head["headers"]).get(b"cache-control", b""):
            self._files[key] = head, answer
        return head, answer

    async def _ask_flask(self, scope: Scope, body: bytes) -> tuple[Message, bytes]:
        environ = _environ(scope, body)
        async with self._turns.take(_priority(scope)) as end_turn:
            before_waiting.set(end_turn)
            moving_tab.set(environ.get("HTTP_CASINO_TAB") or None)
            pieces, status, headers = await asyncio.to_thread(
                run_wsgi_app, self._app, environ, buffered=True
            )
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
