"""Which request runs next.

Python runs one thread at a time. If a whole room's requests ran together, each would finish late.
So two run at once, and a tap goes ahead of the phones that are only catching up.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import Enum
from time import monotonic

AT_ONCE = 2  # One can compute while the other waits for the disk.
LONGEST_TURN = 0.25  # seconds; a request that is stuck on the database then lets the next one in


class Errand(Enum):
    """Each value is a handicap in seconds, so that even the least urgent gets its turn in time."""

    SCREEN = -1.0
    TAP = 0.0
    PAGE = 0.2
    CATCH_UP = 2.0


class Turns:
    def __init__(self, is_in_an_outage: Callable[[], bool]) -> None:
        """In an outage requests only wait to be turned away, which they can all do at once."""
        self._is_in_an_outage = is_in_an_outage
        self._waiting: dict[Errand, deque[tuple[float, asyncio.Event]]] = {
            errand: deque() for errand in Errand
        }
        self._running: dict[asyncio.Event, Errand] = {}

    @asynccontextmanager
    async def take(self, errand: Errand) -> AsyncIterator[Callable[[], object]]:
        """Gives a function by which the request's thread can end its turn early."""
        loop, turn = asyncio.get_running_loop(), asyncio.Event()
        self._waiting[errand].append((monotonic() + errand.value, turn))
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
            ready = [errand for errand, queue in self._waiting.items() if queue]
            if Errand.CATCH_UP in ready and Errand.CATCH_UP in self._running.values():
                ready.remove(Errand.CATCH_UP)  # The other place is kept free for a tap.
            if not ready:
                return
            errand = min(ready, key=lambda errand: self._waiting[errand][0][0])
            _, turn = self._waiting[errand].popleft()
            self._running[turn] = errand
            turn.set()
