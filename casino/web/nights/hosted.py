"""Noticing that every host has gone.

An open page asks for itself at least once a minute. When it is a host's page or a big screen, the
time is noted beside the night, where the phones read it on any server.
"""

from contextlib import suppress

from casino.store import nights, topics
from casino.store.nights import Stored
from casino.store.outages import Unavailable
from casino.web.core.clock import running_now
from casino.web.core.services import services
from casino.web.core.visit import visit

GONE_AFTER = 120  # seconds
NOTED_EVERY = 20


def note_that_it_is_hosted(night_id: str, stored: Stored) -> None:
    now = running_now()
    if stored.night.finished or now - stored.hosted_at < NOTED_EVERY:
        return
    # The page is worth showing even if nothing can be written.
    with suppress(Unavailable):
        with services().database.writing() as db:
            nights.note_hosted(db, night_id, now)
            if until_hosts_are_missed(stored) == 0:
                db.announce(topics.night(night_id))
        # A heartbeat follows, so a restart resumes from no earlier time.
        visit().has_committed = True


def until_hosts_are_missed(stored: Stored) -> float | None:
    """In seconds, or None while the night goes on by itself and so waits for no host."""
    night, window = stored.night, stored.night.window
    if night.finished or (window and window.has_clock and not window.is_paused):
        return None
    waits_since = night.ended_at
    if window:
        waits_since = window.paused_at or window.deadline - window.seconds
    return max(0, max(stored.hosted_at, waits_since or 0) + GONE_AFTER - running_now())
