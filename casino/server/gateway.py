"""The ASGI application that uvicorn serves: the event stream, and Flask for everything else.

A request is read whole before it gets a thread, and its answer is sent after the thread has
finished. So no thread ever waits for a client.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterable
from contextlib import closing
from io import BytesIO
from typing import Any
from urllib.parse import parse_qs

from a2wsgi import WSGIMiddleware
from cachetools import LRUCache
from flask import Flask
from werkzeug.wsgi import ClosingIterator

from casino.server.connections import Connections
from casino.server.streams import MOST_TOPICS, Listener, Streams, moving_tab
from casino.server.turns import Errand, Turns
from casino.web.live import HAS_STREAMS, STREAM_PATH, Pace
from casino.web.security import LARGEST_BODY
from casino.web.services import services_of
from casino.web.work_queue import before_waiting

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_PIECE = 64 * 1024  # bytes; a client that reads this much has shown that it is still there
_MOST_READ = 16 * 1024 * 1024  # bytes of a body that will be refused
_FILES_KEPT = 256
_BODY = "casino.body"  # its key in the ASGI scope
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
        flask = WSGIMiddleware(self._call_app, threads)
        self._flask: Callable[..., Awaitable[None]] = flask
        self._threads = flask.executor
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

    def close(self) -> None:
        self._threads.shutdown()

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
        messages: list[Message] = []

        async def keep(message: Message) -> None:
            messages.append(message)

        async with self._turns.take(_errand(scope)) as end_turn:
            before_waiting.set(end_turn)
            moving_tab.set(dict(scope["headers"]).get(b"casino-tab", b"").decode("latin-1") or None)
            await self._flask(scope | {_BODY: body}, _nothing_more, keep)
        head, *pieces = messages
        return head, b"".join(piece["body"] for piece in pieces)

    def _call_app(self, environ: Any, start_response: Any) -> Iterable[bytes]:
        """Both bodies pass whole, because each piece would cost a switch of threads."""
        body = environ["asgi.scope"][_BODY]
        environ |= {
            "wsgi.input": BytesIO(body),
            "CONTENT_LENGTH": str(len(body)),
            HAS_STREAMS: True,
        }
        environ.pop("HTTP_TRANSFER_ENCODING", None)
        with closing(ClosingIterator(self._app(environ, start_response))) as pieces:
            return [b"".join(pieces)]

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


async def _nothing_more() -> Message:
    return {"type": "http.request", "body": b""}


def _errand(scope: Scope) -> Errand:
    """A live page's script names its pace on the requests that it makes by itself."""
    headers = dict(scope["headers"])
    if headers.get(b"casino-pace") == Pace.SCREEN.encode():
        return Errand.SCREEN
    if b"casino-pace" in headers or b"if-none-match" in headers:
        return Errand.CATCH_UP
    return Errand.TAP if scope["method"] == "POST" else Errand.PAGE


def _head(status: int, headers: Iterable[tuple[bytes, bytes]] = ()) -> Message:
    return {"type": "http.response.start", "status": status, "headers": headers}


def _piece(body: bytes, is_last: bool) -> Message:
    return {"type": "http.response.body", "body": body, "more_body": not is_last}
