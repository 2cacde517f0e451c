"""The listening socket, and uvicorn on it, set up for a room full of phones."""

import asyncio
import errno
import gc
import os
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait

import uvicorn
from flask import Flask

from casino.server.connections import CLIENT_TIMEOUT, Connections
from casino.server.gateway import Gateway, Turns
from casino.server.streams import MOST_STREAMS, Streams
from casino.server.terminal import say
from casino.web.core.addresses import is_every_interface
from casino.web.core.services import services_of
from casino.web.core.work_queue import MOST_WAITING, MOST_WAITING_FOR_BULK

if sys.platform == "win32":
    # Of asyncio's own loops there, one stops listening for good when a phone drops off as it
    # connects, and the other holds only 512 sockets.
    from winloop import new_event_loop
else:
    from uvloop import new_event_loop

DEFAULT_PORT = 8000
PORTS_TO_TRY = 100
# Four are left for moves when both of the coach's queues are full.
THREADS = MOST_WAITING + MOST_WAITING_FOR_BULK + 4
LONGEST_STOP = 15  # seconds
_CLIENT_TIMEOUT_WHEN_STOPPING = 0.5
_LOOK_FOR_A_STOP_EVERY = 0.1


class CannotListen(Exception):
    """The message is one line, for the person hosting."""


class Server:
    """The server that users get."""

    def __init__(self, app: Flask) -> None:
        self.is_stopping = False
        self._services = services_of(app)
        self._connections = Connections()
        most_streams = min(MOST_STREAMS, self._connections.most // 2)
        database = self._services.database
        self.streams = Streams(database, most_streams)
        self._threads = ThreadPoolExecutor(THREADS, "requests")
        # With PostgreSQL, one request can compute while another waits for the network.
        turns = Turns(self._threads, 1 if database.is_sqlite else 2, database.has_just_failed)
        config = uvicorn.Config(
            Gateway(app, self._connections, self.streams, turns),
            http=self._connections.protocol(),
            ws="none",
            lifespan="off",
            workers=1,
            proxy_headers=False,  # web/core/limits.py reads them, under any server.
            timeout_keep_alive=CLIENT_TIMEOUT,
            headers=[("Server", "casino")],
            log_config=None,
            log_level="error",  # A phone that tries HTTPS first is no news.
            access_log=False,
        )
        self._uvicorn = uvicorn.Server(config)

    def run(self, listener: socket.socket) -> None:
        """Serves until `stop` is called."""
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.get_loop().set_default_executor(self._threads)
            runner.run(self._serve(listener))

    def stop(self, *_: object) -> None:
        """Any thread or signal may call this. A second call does not cut the stop short."""
        self.is_stopping = True

    async def _serve(self, listener: socket.socket) -> None:
        async with asyncio.TaskGroup() as group:
            serving = group.create_task(self._uvicorn.serve([listener]))
            chores = (
                self._connections.drop_the_overdue(),
                self.streams.follow_commits(),
                self.streams.give_signs_of_life(),
            )
            tasks = [group.create_task(chore) for chore in chores]
            while not self.is_stopping:
                await asyncio.sleep(_LOOK_FOR_A_STOP_EVERY)
            # The requests in hand are finished, and nobody else is waited for.
            self._uvicorn.should_exit = True
            self._connections.timeout = _CLIENT_TIMEOUT_WHEN_STOPPING
            self.streams.close()
            self._services.work_queue.abandon()
            self._services.bulk_queue.abandon()
            await serving
            for task in tasks:
                task.cancel()


def serve(server: Server, listener: socket.socket) -> None:
    """Give the process over to serving. uvicorn runs on a thread, where it leaves signals alone."""
    gc.freeze()  # A full collection stops every thread, so spare it what lives for good.
    with ThreadPoolExecutor(1, "server") as thread:
        serving = thread.submit(server.run, listener)
        while not (server.is_stopping or serving.done()):
            wait([serving], _LOOK_FOR_A_STOP_EVERY)  # On Windows no signal interrupts a wait.
        limit = threading.Timer(LONGEST_STOP, _end_at_once)
        limit.start()
    limit.cancel()  # The block above has waited for the server's thread.
    serving.result()


def _end_at_once() -> None:
    """Python cannot end a thread that is stuck, and would wait for it even as it exits."""
    say("", "Casino has stopped without waiting any longer. Every move that it answered is saved.")
    os._exit(1)


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on `port`, or with none named, on the first free one from the default up."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TO_TRY) if port is None else [port]
    for candidate in ports:
        if is_every_interface(host) and _is_taken_on_loopback(candidate):
            continue
        try:
            return _bind(host, candidate)
        except (OSError, TypeError) as error:  # A host name that cannot be encoded is a TypeError.
            if not _means_taken(error):
                cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
                raise CannotListen(f"cannot listen on {host} port {candidate}: {cause}") from error
    raise CannotListen(f"port {ports[0]} is already in use; choose another with --port")


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    takes_ipv4_too = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=family, dualstack_ipv6=takes_ipv4_too)


def _is_taken_on_loopback(port: int) -> bool:
    """Whether another program would answer at localhost.

    macOS and Windows let us listen on every interface although it holds that port.
    """
    for host in ("127.0.0.1", "::1"):
        try:
            _bind(host, port).close()
        except OSError as error:
            if _means_taken(error):
                return True
    return False


def _means_taken(error: Exception) -> bool:
    """Windows has no privileged ports. There, access is denied to one that is reserved or held."""
    code = getattr(error, "errno", None)
    return code == errno.EADDRINUSE or (sys.platform == "win32" and code == errno.EACCES)
