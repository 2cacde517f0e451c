"""Clears away what has long been idle in the running time, after a move now and then."""

from flask import Flask, current_app

from casino.store import announcements, devices
from casino.store.connection import Connection, Database
from casino.store.outages import Unavailable
from casino.web.blackjack import shared_upkeep
from casino.web.core.clock import running_now
from casino.web.core.identity import LIFETIME
from casino.web.core.services import services
from casino.web.core.visit import visit
from casino.web.nights import upkeep as night_upkeep

EVERY = 60  # seconds
BATCH = 10  # of each kind, so that no one player waits long


def install(app: Flask) -> None:
    @app.teardown_request
    def sweep_if_due(_: BaseException | None) -> None:
        sweeps = services().sweeps
        if not visit().has_committed or not sweeps.lock.acquire(blocking=False):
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
        announcements.forget_old(transaction)
    may_be_more = False
    # Each clearing checks again under the row's lock, as someone may just have come back.
    for due_for_clearing, clear_away in (
        (shared_upkeep.due_for_clearing, shared_upkeep.clear_away),
        (night_upkeep.due_for_clearing, night_upkeep.clear_away),
        (_forgotten_devices, _forget_device),
    ):
        due = due_for_clearing(database, BATCH)
        for key in due:
            with database.writing() as transaction:
                clear_away(transaction, key)
        may_be_more |= len(due) == BATCH
    return may_be_more


def _forgotten_devices(db: Connection, most: int) -> list[str]:
    return devices.unused_since(db, _cookies_expired_at(), most)


def _forget_device(db: Connection, device_id: str) -> None:
    devices.forget(db, device_id, _cookies_expired_at())


def _cookies_expired_at() -> float:
    return running_now() - LIFETIME.total_seconds()
