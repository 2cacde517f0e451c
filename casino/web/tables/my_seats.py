"""The shared tables at which the visitor sits."""

from flask import session

from casino.blackjack.table import moves
from casino.store import tables
from casino.web.clock import running_now
from casino.web.db import get_db
from casino.web.identity import my_id
from casino.web.services import services
from casino.web.tables import upkeep

_REMEMBERED = 10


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
        upkeep.save(get_db(), table_id, change)


def _sits_at(table_id: str) -> bool:
    stored = tables.load(get_db(), table_id)
    chairs = moves.as_it_stands(stored, running_now()).occupied.values() if stored else ()
    return any(chair.player == my_id() and not chair.leaving for chair in chairs)
