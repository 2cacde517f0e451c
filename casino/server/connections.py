"""The limits on connections, which uvicorn leaves to a proxy: how many, and for how long."""

import asyncio
import socket
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

Client = Hashable  # its address and port, as in an ASGI scope
_SEND_BUFFER = 256 * 1024  # bytes; enough for any page or picture


class Connections:
    """Drops a client that keeps the server waiting, whether to send a request or to read an answer.

    When there are too many, the one that has kept it waiting longest makes room.
    """

    def __init__(self, most: int, patience: float) -> None:
        self.patience = patience  # seconds
        self._most = most
        self._transports: dict[Client, asyncio.Transport] = {}
        self._awaited_since: dict[Client, float] = {}  # the longest wait comes first

    def protocol(self) -> type[asyncio.Protocol]:
        """uvicorn's own HTTP, reporting each connection as it comes and goes."""
        connections = self

        class Reporting(H11Protocol):
            def connection_made(self, transport: Any) -> None:
                super().connection_made(transport)
                _tune(transport.get_extra_info("socket"))
                self._peer = tuple((transport.get_extra_info("peername") or ())[:2])
                connections._add(self._peer, transport)

            def connection_lost(self, exc: Exception | None) -> None:
                super().connection_lost(exc)
                connections._forget(self._peer)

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
            cutoff = time.monotonic() - self.patience
            while self._awaited_since and next(iter(self._awaited_since.values())) < cutoff:
                self._drop_longest_awaited()

    def _add(self, client: Client, transport: asyncio.Transport) -> None:
        self._transports[client] = transport
        self.restart_wait(client)
        if len(self._transports) > self._most:
            self._drop_longest_awaited()

    def _drop_longest_awaited(self) -> None:
        client = next(iter(self._awaited_since))
        self._transports[client].abort()
        self._forget(client)

    def _forget(self, client: Client) -> None:
        self._transports.pop(client, None)
        self._awaited_since.pop(client, None)


def _tune(connection: socket.socket) -> None:
    """Options on the listener would miss the phones that connect while the server starts."""
    with suppress(OSError):  # The client may have gone already.
        # Without this, each answer would come 40 ms late.
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        # The system would take megabytes of answers for a client who never reads.
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
