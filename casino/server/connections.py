"""The limits on connections, which uvicorn leaves to a proxy: how many, and for how long."""

import asyncio
import socket
import sys
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

Client = Hashable  # its address and port, as in an ASGI scope
MOST_CONNECTIONS = 4000  # A phone opens six.
CLIENT_TIMEOUT = 30  # seconds for a client to send a whole request, or to read some of an answer
LARGEST_HEAD = 64 * 1024  # bytes of a request's address and headers
_SPARE_DESCRIPTORS = 256
_SEND_BUFFER = 256 * 1024  # bytes; enough for any page or picture


class Connections:
    """Drops a client that keeps the server waiting, whether to send a request or to read an answer.

    When there are too many, the one that has kept it waiting longest makes room.
    """

    def __init__(self) -> None:
        self.most, self.timeout = allow_many_connections(), float(CLIENT_TIMEOUT)
        self._transports: dict[Client, asyncio.Transport] = {}
        self._awaited_since: dict[Client, float] = {}  # the longest wait comes first

    def protocol(self) -> type[asyncio.Protocol]:
        """uvicorn's own HTTP, reporting each connection as it comes and goes.

        uvicorn has no hook for a connection, so this is the one class of its own that we extend,
        and only by methods that asyncio and httptools document. tests/server/test_serve.py fails
        if it changes.
        """
        connections = self

        class Reporting(HttpToolsProtocol):
            _head_size = 0  # bytes since the last request, or the last piece of a body

            def connection_made(self, transport: Any) -> None:
                super().connection_made(transport)
                _tune(transport.get_extra_info("socket"))
                self._peer = tuple((transport.get_extra_info("peername") or ())[:2])
                connections._add(self._peer, transport)

            def connection_lost(self, exc: Exception | None) -> None:
                super().connection_lost(exc)
                connections._forget(self._peer)

            def data_received(self, data: bytes) -> None:
                """httptools would keep headers of any length."""
                self._head_size += len(data)
                super().data_received(data)
                if self._head_size > LARGEST_HEAD:
                    connections._drop(self._peer)

            def on_body(self, body: bytes) -> None:
                self._head_size = 0
                super().on_body(body)

            def on_message_complete(self) -> None:
                self._head_size = 0
                super().on_message_complete()

        return Reporting

    def restart_wait(self, client: Client) -> None:
        self._awaited_since.pop(client, None)
        if client in self._transports:
            self._awaited_since[client] = time.monotonic()

    @contextmanager
    def working_for(self, client: Client) -> Iterator[None]:
        """Meanwhile it is the client who waits."""
        self._awaited_since.pop(client, None)
        try:
            yield
        finally:
            self.restart_wait(client)

    async def drop_the_overdue(self) -> None:
        """Runs until it is cancelled."""
        while True:
            await asyncio.sleep(0.25)
            cutoff = time.monotonic() - self.timeout
            while self._awaited_since and next(iter(self._awaited_since.values())) < cutoff:
                self._drop_longest_awaited()

    def _add(self, client: Client, transport: asyncio.Transport) -> None:
        self._transports[client] = transport
        self.restart_wait(client)
        if len(self._transports) > self.most:
            self._drop_longest_awaited()

    def _drop_longest_awaited(self) -> None:
        self._drop(next(iter(self._awaited_since)))

    def _drop(self, client: Client) -> None:
        self._transports[client].abort()
        self._forget(client)

    def _forget(self, client: Client) -> None:
        self._transports.pop(client, None)
        self._awaited_since.pop(client, None)


def allow_many_connections() -> int:
    """Raises the limit on this process's open files, and gives how many connections then fit."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_CONNECTIONS + _SPARE_DESCRIPTORS
    if 0 <= allowed < wanted:  # macOS starts at 256; a negative limit is none
        allowed = wanted if ceiling < 0 else min(wanted, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, ceiling))
        return max(allowed - _SPARE_DESCRIPTORS, allowed // 2)
    return MOST_CONNECTIONS


def _tune(connection: socket.socket) -> None:
    """Options on the listener would miss the phones that connect while the server starts."""
    with suppress(OSError):  # The client may have gone already.
        # Without this, each answer would come 40 ms late.
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        # The system would take megabytes of answers for a client who never reads.
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
