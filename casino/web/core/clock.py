"""The two kinds of time: the wall clock's, and the running time."""

from contextlib import suppress
from threading import Event

from flask import Flask

from casino.store.outages import Unavailable
from casino.web.core.running_clock import PULSE_EVERY
from casino.web.core.services import get_db, services, services_of
from casino.web.core.visit import visit


def install(app: Flask) -> None:
    @app.teardown_request
    def beat_after_a_move(_: BaseException | None) -> None:
        if visit().has_committed:
            with suppress(Unavailable):  # The move is saved, and the next one beats instead.
                services().running_clock.beat_if_due()


def now() -> float:
    """The wall clock, for dates."""
    return services().clock()


def running_now() -> float:
    """The time for deadlines and idleness. It stops while the server is away.

    It falls behind `now()`, so never compare the two or show it as a date.
    """
    return services().running_clock.read(get_db())


def keep_pulse(app: Flask, stopped: Event) -> None:
    """Runs until `stopped` is set, and lets the clock tell a quiet spell from a frozen process."""
    while not stopped.wait(PULSE_EVERY):
        with suppress(Unavailable):
            services_of(app).running_clock.pulse()
