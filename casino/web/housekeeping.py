"""Clears away what has long been idle in the running time, after a move now and then."""

import threading

from flask import Flask, current_app, g

from casino.store import devices
from casino.store.connection import Database
from casino.store.outages import Unavailable
from casino.web.clock import running_now
from casino.web.identity import LIFETIME
from casino.web.nights import upkeep as night_upkeep
from casino.web.services import services
from casino.web.tables import upkeep as table_upkeep

EVERY = 60  # seconds
BATCH = 10  # of each kind, so that no one player waits long


def install(app: Flask) -> None:
    sweeping = threading.Lock()
    swept_at = 0.0

    @app.teardown_request
    def sweep_if_due(_: BaseException | None) -> None:
        nonlocal swept_at
        if not g.get("has_committed") or not sweeping.acquire(blocking=False):
            return
        try:
            running_time = running_now()
            if (
                abs(running_time - swept_at) >= EVERY
            ):  # Another server's start can set the time back.
                swept_at = running_time
                if _sweep(services().database):
                    swept_at = 0.0
        except Unavailable as failure:
            current_app.logger.warning("Clearing away is put off: %s", failure)
        except Exception:  # The move is committed, so its answer must still go out.
            current_app.logger.exception("Clearing away failed")
        finally:
            sweeping.release()


def _sweep(database: Database) -> bool:
    """Whether there may be more. Each row has its own transaction, to keep the order of locks."""
    abandoned = table_upkeep.due_for_clearing(database, BATCH)
    for table_id in abandoned:
        with database.writing() as transaction:
            table_upkeep.clear_away(transaction, table_id)

    has_more_nights = night_upkeep.sweep(database, BATCH)

    cutoff = running_now() - LIFETIME.total_seconds()
    expired = devices.unused_since(database, cutoff, BATCH)
    for device_id in expired:
        with database.writing() as transaction:
            devices.forget(transaction, device_id, cutoff)
    return has_more_nights or BATCH in (len(abandoned), len(expired))
