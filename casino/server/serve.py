"""uvicorn, set up for a room full of phones."""

import asyncio
import gc
import socket
import sys

import uvicorn
from flask import Flask

from casino.server.connections import Connections
from casino.server.gateway import Gateway
from casino.server.streams import MOST_STREAMS, Streams
from casino.web.services import services_of
from casino.web.work_queue import MOST_WAITING, MOST_WAITING_FOR_BULK

# Four are left for moves when both of the coach's queues are full.
THREADS = MOST_WAITING + MOST_WAITING_FOR_BULK + 4
MOST_CONNECTIONS = 4000  # A phone opens six.
PATIENCE = 30  # seconds for a client to send a whole request, or to read some of an answer
_PATIENCE_WHEN_STOPPING = 0.5
_SPARE_DESCRIPTORS = 256


class Server(uvicorn.Server):
    """The server that users get. Its `run` serves until a signal comes or `should_exit` is set."""

    def __init__(self, app: Flask) -> None:
        most = allow_many_connections()
        self.connections = Connections(most, PATIENCE)
        self._services = services_of(app)
        self.streams = Streams(self._services.database, min(MOST_STREAMS, most // 2))
        self._gateway = Gateway(app, THREADS, self.connections, self.streams)
        config = uvicorn.Config(
            self._gateway,
            http=self.connections.protocol(),
            loop="asyncio",
            ws="none",
            lifespan="off",
            workers=1,
            proxy_headers=False,
            timeout_keep_alive=PATIENCE,
            headers=[("Server", "casino")],
            log_config=None,
            log_level="error",  # A phone that tries HTTPS first is no news.
            access_log=False,
        )
        super().__init__(config)

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        async with asyncio.TaskGroup() as group:
            chores = (self.connections.drop_the_overdue(), self.streams.follow_commits())
            tasks = [group.create_task(chore) for chore in chores]
            await super().serve(sockets)
            for task in tasks:
                task.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """The requests in hand are finished, and nobody else is waited for."""
        self.streams.close()
        self._services.work_queue.abandon()
        self._services.bulk_queue.abandon()
        self.connections.patience = _PATIENCE_WHEN_STOPPING
        await super().shutdown(sockets)
        self._gateway.close()

    def handle_exit(self, *_: object) -> None:
        """A closing terminal may signal twice, and the second must not cut the stop short."""
        self.should_exit = True


def serve(server: Server, listener: socket.socket) -> None:
    """Give the process over to serving."""
    sys.setswitchinterval(0.001)  # The coach then hands the interpreter back to moves quickly.
    gc.freeze()  # A full collection stops every thread, so spare it what lives for good.
    server.run([listener])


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
