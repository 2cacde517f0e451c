"""The latest reading of the running clock, which every server on the database goes by."""

from typing import NamedTuple

from casino.store.connection import Connection

_SELECT = "SELECT number, wall, room FROM room_clock"


class Heartbeat(NamedTuple):
    number: int  # It rises with each one.
    wall: float
    running: float


def latest(db: Connection) -> Heartbeat:
    return Heartbeat(*db.rows(_SELECT)[0])


def lock_latest(db: Connection) -> Heartbeat:
    """For a transaction of its own, because this row has no place in the order of locks."""
    return Heartbeat(*db.locked_rows(_SELECT)[0])


def save(db: Connection, beat: Heartbeat) -> None:
    db.run(
        "UPDATE room_clock SET number = :number, wall = :wall, room = :running", **beat._asdict()
    )
