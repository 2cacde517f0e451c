"""The two kinds of time: the wall clock's, and the room's."""

from contextlib import suppress
from threading import Event

from flask import Flask, current_app

from casino.store.outages import Unavailable
from casino.web.db import get_db
from casino.web.running_clock import PULSE_EVERY, RunningClock
from casino.web.services import services


def now() -> float:
    """The wall clock, for dates."""
    return services().clock()


def running_now() -> float:
    """The time for deadlines and idleness. It stops while the server is away.

    It falls behind `now()`, so never compare the two or show it as a date.
    """
    running_clock: RunningClock = current_app.extensions["running_clock"]
    return running_clock.read(get_db())


def keep_pulse(app: Flask, stopped: Event) -> None:
    """Runs until `stopped` is set, and lets the clock tell a quiet spell from a frozen process."""
    running_clock: RunningClock = app.extensions["running_clock"]
    while not stopped.wait(PULSE_EVERY):
        with suppress(Unavailable):
            running_clock.pulse()
