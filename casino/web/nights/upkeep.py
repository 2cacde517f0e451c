"""What is done to nights from outside: by housekeeping, and by whoever runs the server."""

from casino.night import seats
from casino.night.state import Change
from casino.store import nights
from casino.store.connection import Connection
from casino.web.clock import running_now
from casino.web.identity import NOBODY
from casino.web.nights.playing import LockedNight

CLEARED_AFTER = 6 * 60 * 60  # seconds without a move


def take_over(db: Connection, night_id: str, player: int) -> None:
    locked = LockedNight(db, night_id, player)
    locked.save(Change(seats.take_over(locked.night, player)))


def due_for_clearing(db: Connection, most: int) -> list[str]:
    return nights.idle_since(db, running_now() - CLEARED_AFTER, most)


def clear_away(db: Connection, night_id: str) -> None:
    """Finish the night and free its code, unless someone has just come back. Its results stay."""
    if not nights.is_idle_since(db, night_id, running_now() - CLEARED_AFTER):
        return
    stored = nights.load(db, night_id, NOBODY)
    if stored and not stored.night.started:
        nights.delete(db, night_id)
        return
    if stored:  # a damaged night stays as it is, for whoever wants to look into it
        locked = LockedNight(db, night_id, NOBODY)
        if not locked.night.finished:
            locked.finish()
    nights.release_code(db, night_id)
