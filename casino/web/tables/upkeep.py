"""Saving a shared table, and what housekeeping and whoever runs the server may do to one."""

from casino.blackjack.table import moves
from casino.blackjack.table.flow import TableChange
from casino.blackjack.table.state import ABANDONED_AFTER
from casino.store import tables
from casino.store.connection import Connection
from casino.web.clock import now, running_now
from casino.web.record.results import record_rounds
from casino.web.services import services

GOODBYES_SHOWN_FOR = 24 * 60 * 60  # seconds after a table has closed


def open_since() -> float:
    """A table with no move since then counts as closed, even before it is cleared away."""
    return running_now() - ABANDONED_AFTER


def save(db: Connection, table_id: str, change: TableChange) -> None:
    record_rounds(db, change.ended, now())
    if change.table.is_closed and not change.table.departures:
        tables.delete(db, table_id)  # there is nobody to say goodbye to
    else:
        tables.save(db, table_id, change.table)


def free_seat(db: Connection, table_id: str, chair_number: int) -> None:
    """Chairs count from 0. One that is already free is left so."""
    table = tables.load(db, table_id)
    if table and chair_number in table.occupied:
        save(db, table_id, moves.free(table, chair_number, services().chance.shoe, running_now()))


def close_table(db: Connection, table_id: str) -> None:
    table = tables.load(db, table_id)
    if table and not table.is_closed:
        save(db, table_id, moves.close(table, running_now()))


def due_for_clearing(db: Connection, most: int) -> list[str]:
    abandoned = tables.untouched_since(db, open_since(), most, closed=False)
    forgotten = tables.untouched_since(db, running_now() - GOODBYES_SHOWN_FOR, most, closed=True)
    return [*abandoned, *forgotten][:most]


def clear_away(db: Connection, table_id: str) -> None:
    """The times are checked again under the table's lock, as someone may just have come back."""
    table = tables.load(db, table_id)
    if table is None:
        tables.set_aside(db, table_id, now())
        tables.delete(db, table_id)
    elif not table.is_closed and running_now() - table.active_at >= ABANDONED_AFTER:
        save(db, table_id, moves.close(table, running_now()))
    elif table.is_closed and running_now() - table.active_at >= GOODBYES_SHOWN_FOR:
        tables.delete(db, table_id)
