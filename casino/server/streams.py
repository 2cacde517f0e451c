"""The event stream. It carries no content, and only tells a live page when to look again."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field

from casino.store import announcements
from casino.store.connection import Database
from casino.store.outages import Unavailable
from casino.store.topics import EVERYTHING
from casino.web.core.live import Pace

MOST_STREAMS = 1000
MOST_TOPICS = 8  # for one stream
LOOK = b"data: look\n\n"
STILL_HERE = b"data: here\n\n"

# All in seconds.
_SIGN_OF_LIFE_EVERY = 2  # static/js/stream.js takes a longer silence for an outage.
_LIFETIME = 10 * 60  # A phone that has left the network never says so.
# The pause between two looks by one page grows with the crowd.
_PAUSE_FOR_EACH_ON_A_SCREEN = 0.002
_LONGEST_PAUSE_ON_A_SCREEN = 0.2
_PAUSE_FOR_EACH_ON_A_PHONE = 0.01
_LONGEST_PAUSE_ON_A_PHONE = 0.35
_PAUSE_FOR_EACH_AT_A_BOARD = 0.05
_SHORTEST_PAUSE_AT_A_BOARD = 0.2
_LONGEST_PAUSE_AT_A_BOARD = 5
_SCREEN_REMEMBERED = 60  # It may only be reloading.
_OTHER_SERVERS_EVERY = 0.1

# The tab whose move is being answered. That answer brings the new page, so it need not be told.
moving_tab: ContextVar[str | None] = ContextVar("moving_tab", default=None)


@dataclass(eq=False)
class Listener:
    topics: Collection[str]
    pace: Pace
    tab: str
    has_news: bool = False
    next_look_at: float = 0  # News waits until then.
    is_due: bool = False
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    def wake_for_a_look(self) -> None:
        self.is_due = True
        self.woken.set()


class Streams:
    def __init__(self, database: Database, most: int) -> None:
        self._database, self._most = database, most
        self._listeners: set[Listener] = set()
        self._by_topic: dict[str, set[Listener]] = defaultdict(set)
        self._is_closed = False
        self._screen_seen_at = float("-inf")

    @property
    def is_full(self) -> bool:
        return len(self._listeners) >= self._most

    def has_a_screen(self) -> bool:
        return time.monotonic() - self._screen_seen_at < _SCREEN_REMEMBERED

    @contextmanager
    def listening(self, topics: Collection[str], pace: Pace, tab: str) -> Iterator[Listener]:
        listener = Listener({*topics, EVERYTHING}, pace, tab)
        self._listeners.add(listener)
        for topic in listener.topics:
            self._by_topic[topic].add(listener)
        try:
            yield listener
        finally:
            self._listeners.remove(listener)
            for topic in listener.topics:
                self._by_topic[topic].remove(listener)
                if not self._by_topic[topic]:
                    del self._by_topic[topic]

    async def events(self, listener: Listener) -> AsyncIterator[bytes]:
        """The first is a look, for whatever changed between the page and its stream."""
        loop = asyncio.get_running_loop()
        ends_at = loop.time() + _LIFETIME
        yield LOOK
        while not self._is_closed and loop.time() < ends_at:
            if listener.pace is Pace.SCREEN:
                self._screen_seen_at = time.monotonic()
            await listener.woken.wait()
            listener.woken.clear()
            if listener.is_due:
                listener.has_news = listener.is_due = False
                listener.next_look_at = loop.time() + self._pause(listener)
                yield LOOK
            else:
                yield STILL_HERE

    def close(self) -> None:
        self._is_closed = True
        self._wake_all()

    async def give_signs_of_life(self) -> None:
        """All at once, which costs far less than a timer for each. Runs until cancelled."""
        while True:
            await asyncio.sleep(_SIGN_OF_LIFE_EVERY)
            self._wake_all()

    async def follow_commits(self) -> None:
        """This server's are heard at once, and others' are looked for. Runs until cancelled."""
        loop = asyncio.get_running_loop()
        known: dict[str, int] = {}

        def hear(topics: Collection[str]) -> None:
            # Waking the loop is costly, and most moves are news to nobody who lacks some.
            if listeners := self._yet_to_hear(topics, but_not_tab=moving_tab.get()):
                loop.call_soon_threadsafe(self._tell, listeners)

        with self._database.on_announcement(hear):
            while True:
                await asyncio.sleep(_OTHER_SERVERS_EVERY)
                if not self._database.is_alone and (topics := list(self._by_topic)):
                    with suppress(Unavailable):
                        now = await asyncio.to_thread(
                            announcements.by_other_servers, self._database, topics
                        )
                        changed = (topic for topic in now if now[topic] != known.get(topic))
                        self._tell(self._yet_to_hear(changed))
                        known = now

    def _yet_to_hear(self, topics: Iterable[str], but_not_tab: str | None = None) -> set[Listener]:
        """Any thread may call this."""
        listeners = set[Listener]().union(*(self._by_topic.get(topic, ()) for topic in topics))
        return {one for one in listeners if not one.has_news and one.tab != but_not_tab}

    def _tell(self, listeners: Iterable[Listener]) -> None:
        for listener in listeners:
            if not listener.has_news:
                listener.has_news = True
                asyncio.get_running_loop().call_at(listener.next_look_at, listener.wake_for_a_look)

    def _wake_all(self) -> None:
        for listener in self._listeners:
            listener.woken.set()

    def _pause(self, listener: Listener) -> float:
        crowd = len(self._listeners)
        if listener.pace is Pace.SCREEN:
            return min(crowd * _PAUSE_FOR_EACH_ON_A_SCREEN, _LONGEST_PAUSE_ON_A_SCREEN)
        if listener.pace is Pace.PHONE:
            return min(crowd * _PAUSE_FOR_EACH_ON_A_PHONE, _LONGEST_PAUSE_ON_A_PHONE)
        audience = sum(other.pace is Pace.BOARD for other in self._listeners)
        pause = max(_SHORTEST_PAUSE_AT_A_BOARD, audience * _PAUSE_FOR_EACH_AT_A_BOARD)
        return min(pause, _LONGEST_PAUSE_AT_A_BOARD)
