"""Shared tables seen from outside: saving one, listing a visitor's seats, and clearing away."""

from flask import session

from casino.blackjack.table import moves
from casino.blackjack.table.moves import TableChange
from casino.blackjack.table.state import ABANDONED_AFTER
from casino.store import tables
from casino.store.connection import Connection
from casino.web.core.clock import now, running_now
from casino.web.core.identity import my_id
from casino.web.core.record import record_rounds
from casino.web.core.services import get_db, services

GOODBYES_SHOWN_FOR = 24 * 60 * 60  # seconds after a table has closed
_REMEMBERED = 10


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


def remember(table_id: str) -> None:
    earlier = [other for other in session.get("sat_at", []) if other != table_id]
    session["sat_at"] = [*earlier, table_id][-_REMEMBERED:]


def among(listed: list[tables.Listed]) -> list[str]:
    """The session only says where to look, since a seat can be freed without its player."""
    sat_at = session.get("sat_at", [])
    return [table.id for table in listed if table.id in sat_at and _sits_at(table.id)]


def taken() -> list[str]:
    """In a move this locks the tables, and so goes through them in one order."""
    return [table_id for table_id in sorted(session.get("sat_at", [])) if _sits_at(table_id)]


def leave(table_id: str) -> None:
    if table := tables.load(get_db(), table_id):
        change = moves.leave(table, my_id(), services().chance.shoe, running_now())
        save(get_db(), table_id, change)


def _sits_at(table_id: str) -> bool:
    stored = tables.load(get_db(), table_id)
    chairs = moves.as_it_stands(stored, running_now()).occupied.values() if stored else ()
    return any(chair.player == my_id() and not chair.leaving for chair in chairs)
