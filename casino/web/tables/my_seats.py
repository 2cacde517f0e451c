"""The shared tables at which the visitor sits."""

from flask import session

from casino.store import tables
from casino.web.db import get_db
from casino.web.identity import my_id

_REMEMBERED = 10


def remember(table_id: str) -> None:
    earlier = [other for other in session.get("sat_at", []) if other != table_id]
    session["sat_at"] = [*earlier, table_id][-_REMEMBERED:]


def among(listed: list[tables.Listed]) -> list[str]:
    """The session only says where to look, since a seat can be freed without its player."""
    sat_at = session.get("sat_at", [])
    return [table.id for table in listed if table.id in sat_at and _sits_at(table.id)]


def _sits_at(table_id: str) -> bool:
    table = tables.load(get_db(), table_id)
    return table is not None and table.chair_number(my_id()) is not None
