"""The ASGI application that uvicorn serves: the event stream, and Flask for everything else.

A request is read whole before it gets a thread, and its answer is sent after the thread has
finished. So no thread ever waits for a client.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import Any
from urllib.parse import parse_qs

from cachetools import LRUCache
from flask import Flask

from casino.server import wsgi
from casino.server.connections import Connections
from casino.server.streams import MOST_TOPICS, Listener, Streams, moving_tab
from casino.server.turns import Errand, Turns
from casino.server.wsgi import Answer, Scope
from casino.web.live import STREAM_PATH, Pace
from casino.web.security import LARGEST_BODY
from casino.web.services import services_of
from casino.web.work_queue import before_waiting

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_PIECE = 64 * 1024  # bytes; a client that reads this much has shown that it is still there
_MOST_READ = 16 * 1024 * 1024  # bytes of a body that will be refused
_FILES_KEPT = 256
_TOPIC = re.compile(r"[\w.-]{1,100}", re.ASCII)
_STREAM_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),  # nginx would hold the events back.
]


class Gateway:
    def __init__(
        self, app: Flask, threads: int, connections: Connections, streams: Streams
    ) -> None:
        self._app, self._connections, self._streams = app, connections, streams
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="requests")
        self._turns = Turns(services_of(app).database.has_just_failed)
        self._files: LRUCache[object, Answer] = LRUCache(_FILES_KEPT)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = await _read_body(scope, receive)
        if body is None:
            return
        if (scope["method"], scope["path"]) == ("GET", STREAM_PATH):
            await self._stream(scope, receive, send)
            return
        with self._connections.working_for(scope["client"]):
            status, headers, answer = await self._answer(scope, body)
        await send(_head(status, headers))
        for start in range(0, len(answer) or 1, _PIECE):
            end = start + _PIECE
            await send(_piece(answer[start:end], is_last=end >= len(answer)))
            self._connections.restart_wait(scope["client"])

    def close(self) -> None:
        self._threads.shutdown()

    async def _answer(self, scope: Scope, body: bytes) -> Answer:
        """A file that browsers may keep for good is kept here too: every arrival wants dozens."""
        headers = dict(scope["headers"])
        key = (scope["method"], scope["path"], headers.get(b"accept-encoding"), b"range" in headers)
        if key in self._files:
            return self._files[key]
        async with self._turns.take(_errand(scope["method"], headers)) as end_turn:
            before_waiting.set(end_turn)
            moving_tab.set(headers.get(b"casino-tab", b"").decode("latin-1") or None)
            work = partial(copy_context().run, wsgi.call, self._app, scope, body)
            answer = await asyncio.get_running_loop().run_in_executor(self._threads, work)
        if b"immutable" in dict(answer.headers).get(b"Cache-Control", b""):
            self._files[key] = answer
        return answer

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


def _errand(method: str, headers: dict[bytes, bytes]) -> Errand:
    """A live page's script names its pace on the requests that it makes by itself."""
    if headers.get(b"casino-pace") == Pace.SCREEN.encode():
        return Errand.SCREEN
    if b"casino-pace" in headers or b"if-none-match" in headers:
        return Errand.CATCH_UP
    return Errand.TAP if method == "POST" else Errand.PAGE


def _head(status: int, headers: Iterable[tuple[bytes, bytes]] = ()) -> Message:
    return {"type": "http.response.start", "status": status, "headers": headers}


def _piece(body: bytes, is_last: bool) -> Message:
    return {"type": "http.response.body", "body": body, "more_body": not is_last}
