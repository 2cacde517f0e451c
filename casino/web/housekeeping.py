"""Clears away what has long been idle in the running time, after a move now and then."""

from typing import Protocol

from flask import Flask, current_app, g

from casino.store import rings
from casino.store.connection import Connection, Database
from casino.store.outages import Unavailable
from casino.web.clock import running_now
from casino.web.devices import upkeep as device_upkeep
from casino.web.nights import upkeep as night_upkeep
from casino.web.services import services
from casino.web.tables import upkeep as table_upkeep

EVERY = 60  # seconds
BATCH = 10  # of each kind, so that no one player waits long


class Upkeep(Protocol):
    """The `upkeep` module of a part whose rows can fall idle."""

    def due_for_clearing(self, db: Connection, most: int) -> list[str]: ...

    def clear_away(self, db: Connection, key: str, /) -> None:
        """It checks again under the row's lock, as someone may just have come back."""


_KEPT: tuple[Upkeep, ...] = (table_upkeep, night_upkeep, device_upkeep)


def install(app: Flask) -> None:
    @app.teardown_request
    def sweep_if_due(_: BaseException | None) -> None:
        sweeps = services().sweeps
        if not g.get("has_committed") or not sweeps.lock.acquire(blocking=False):
            return
        try:
            running_time = running_now()
            # Another server's start can set the time back.
            if abs(running_time - sweeps.last_at) >= EVERY:
                sweeps.last_at = running_time
                if _sweep(services().database):
                    sweeps.last_at = 0.0
        except Unavailable as failure:
            current_app.logger.warning("Clearing away is put off: %s", failure)
        except Exception:  # The move is committed, so its answer must still go out.
            current_app.logger.exception("Clearing away failed")
        finally:
            sweeps.lock.release()


def _sweep(database: Database) -> bool:
    """Whether there may be more. Each row has its own transaction, to keep the order of locks."""
    with database.writing() as transaction:
        rings.forget_old(transaction)
    may_be_more = False
    for upkeep in _KEPT:
        due = upkeep.due_for_clearing(database, BATCH)
        for key in due:
            with database.writing() as transaction:
                upkeep.clear_away(transaction, key)
        may_be_more |= len(due) == BATCH
    return may_be_more
