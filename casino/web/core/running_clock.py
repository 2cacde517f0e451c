"""The running time, which passes only while the server is there and can take a move.

Each server carries it forward on a clock that stops in sleep and that nobody can set. Moves store a
heartbeat, from which other servers take their time and a restarted one resumes. So does one
whose database has been out of order. Servers that share a SQLite file answer each other's
heartbeats, so one that hears none knows that it is alone.
"""

import ctypes
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from casino.store import heartbeat
from casino.store.connection import Connection, Database
from casino.store.heartbeat import Heartbeat
from casino.store.outages import Unavailable

# A longer gap between two readings is the server's absence, and none of it counts. No window for
# a move is as long, so waiting one out is never mistaken for absence.
LONGEST_SILENCE = 11 * 60  # seconds
# Casino's own server reads the clock twice a second, so it notices even a short absence.
PULSE_EVERY = 0.5
LONGEST_SILENCE_WITH_A_PULSE = 2.0
BEAT_EVERY = 1.0
ALONE_AFTER = 5  # without another server's heartbeat
_LOOK_EVERY = 0.25  # for another server's heartbeat

Clock = Callable[[], float]


def awake_clock() -> float:
    """Seconds since some moment, not counting those in which this machine slept."""
    if sys.platform == "win32":  # Its monotonic clock runs on in sleep.
        tenths_of_microseconds = ctypes.c_uint64()
        ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(tenths_of_microseconds))
        return tenths_of_microseconds.value / 1e7
    return time.monotonic()


class _Reading(NamedTuple):
    """Three clocks at one moment."""

    wall: float
    awake: float
    running: float


class RunningClock:
    def __init__(self, database: Database, wall: Clock, awake: Clock) -> None:
        """Resume from the last heartbeat, so that the time since then is nobody's idleness."""
        self._database, self._wall, self._awake = database, wall, awake
        self._reading_lock, self._beating_lock = threading.Lock(), threading.Lock()
        self._longest_silence: float = LONGEST_SILENCE
        self._outages_survived = database.outages
        self._beat = self._own_beat = heartbeat.latest(database)
        self._other_heard_at = float("-inf")
        self._last = _Reading(wall(), awake(), self._beat.running)
        with suppress(Unavailable):  # Pages can still be read, and the next move tries again.
            self._store_heartbeat()

    @classmethod
    def following(cls, wall: Clock, database: Database) -> "RunningClock":
        """A clock that was handed to the app is the only one that moves, so it serves as both."""
        return cls(database, wall, awake_clock if wall is time.time else wall)

    def read(self, db: Connection) -> float:
        """This writes nothing, and asks the database only a few times a second."""
        last = self._last
        passed = self._awake() - last.awake
        if 0 < passed < _LOOK_EVERY and not self._is_held():
            return last.running + passed
        return self._take_reading(heartbeat.latest(db)).running

    def pulse(self) -> None:
        """Once this has been called, it must be called every `PULSE_EVERY` seconds."""
        self.read(self._database)
        self._longest_silence = LONGEST_SILENCE_WITH_A_PULSE
        is_alone = self._awake() - self._other_heard_at > ALONE_AFTER
        if self._is_held() or (self._database.is_sqlite and self._beat != self._own_beat):
            self.beat_if_due()
        self._database.set_alone(self._database.is_sqlite and is_alone)

    def beat_if_due(self) -> None:
        is_due = self._is_held() or abs(self._wall() - self._own_beat.wall) >= BEAT_EVERY
        if is_due and self._beating_lock.acquire(blocking=False):
            try:
                self._store_heartbeat()
            finally:
                self._beating_lock.release()

    def _is_held(self) -> bool:
        """After an outage, time stands at the last heartbeat until another can be stored."""
        return self._database.outages != self._outages_survived

    def _store_heartbeat(self) -> None:
        outages = self._database.outages
        with self._database.writing() as transaction:
            latest = heartbeat.lock_latest(transaction)
            reading = self._take_reading(latest)
            beat = Heartbeat(latest.number + 1, reading.wall, reading.running)
            heartbeat.save(transaction, beat)
            self._own_beat = beat  # Another thread may read it as soon as it commits.
        with self._reading_lock:
            self._beat = max(self._beat, beat)
            self._outages_survived = outages

    def _take_reading(self, latest: Heartbeat) -> _Reading:
        with self._reading_lock:
            last, wall, awake = self._last, self._wall(), self._awake()
            passed = awake - last.awake
            if latest.number > self._beat.number:
                # Another server has moved, and only the wall clock can tell how long ago. If that
                # has jumped since the last reading, the smaller possible age forfeits nothing.
                ages = (wall - latest.wall, last.wall + passed - latest.wall)
                least_age = min((age for age in ages if age >= 0), default=0)
                running = latest.running + self._counted(least_age)
                self._beat = latest
                if latest != self._own_beat:
                    self._other_heard_at = awake
            elif self._is_held():
                running = self._beat.running
            else:
                running = last.running + self._counted(passed)
            self._last = _Reading(wall, awake, running)
            return self._last

    def _counted(self, seconds: float) -> float:
        return seconds if 0 <= seconds <= self._longest_silence else 0
