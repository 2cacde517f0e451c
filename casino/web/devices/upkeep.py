"""Forgetting the visitors who left long ago with no result to their name."""

from casino.store import devices
from casino.store.connection import Connection
from casino.web.clock import running_now
from casino.web.identity import LIFETIME


def due_for_clearing(db: Connection, most: int) -> list[str]:
    return devices.unused_since(db, _cutoff(), most)


def clear_away(db: Connection, device_id: str) -> None:
    devices.forget(db, device_id, _cutoff())


def _cutoff() -> float:
    return running_now() - LIFETIME.total_seconds()
