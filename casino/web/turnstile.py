"""Lets only two requests run at a time.

Python runs one thread at a time. If a whole room's requests all ran together, each would finish
late, and the one that held the database would keep every other move waiting.
"""

import threading

from flask import Flask, g, has_request_context

AT_ONCE = 2  # one can compute while the other waits for the disk
LONGEST_WAIT = 1.0  # seconds; requests that are stuck on the database must not hold up the rest


def install(app: Flask) -> None:
    places = threading.Semaphore(AT_ONCE)

    @app.before_request
    def take_a_place() -> None:
        if places.acquire(timeout=LONGEST_WAIT):
            g.turnstile_to_release = places

    app.teardown_request(lambda _: give_up_place())


def give_up_place() -> None:
    """A request that is about to wait for something slow calls this, and lets the next one in."""
    if has_request_context() and (places := g.pop("turnstile_to_release", None)):
        places.release()
