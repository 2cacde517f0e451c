"""Shared blackjack tables."""

from typing import NamedTuple

from casino.blackjack.rules import Rules
from casino.blackjack.table.state import CHAIRS, Table
from casino.names import Player
from casino.store import topics
from casino.store.codec import checksum, decode, decode_checked, encode
from casino.store.connection import Connection


class Listed(NamedTuple):
    id: str
    host: Player
    rules: Rules
    seated: int


def create(db: Connection, table_id: str, table: Table) -> None:
    db.announce(topics.ROOM)
    data = encode(table)
    db.run(
        "INSERT INTO tables (id, host, rules, seated, active_at, checksum, data)"
        " VALUES (:id, :host, :rules, 0, :active_at, :checksum, :data)",
        id=table_id,
        host=table.host,
        rules=encode(table.rules),
        active_at=int(table.active_at),
        checksum=checksum(data),
        data=data,
    )


def load(db: Connection, table_id: str) -> Table | None:
    """A damaged table counts as closed. Nothing touches its row until it is cleared away."""
    row = db.locked_row("SELECT data, checksum FROM tables WHERE id = :id", id=table_id)
    return decode_checked(Table, *row) if row else None


def save(db: Connection, table_id: str, table: Table) -> None:
    db.announce(topics.table(table_id), topics.ROOM)
    data = encode(table)
    db.run(
        "UPDATE tables SET seated = :seated, active_at = :active_at, checksum = :checksum,"
        " is_closed = :is_closed, data = :data WHERE id = :id",
        id=table_id,
        is_closed=table.is_closed,
        seated=len(table.occupied),
        active_at=int(table.active_at),
        checksum=checksum(data),
        data=data,
    )


def delete(db: Connection, table_id: str) -> None:
    db.announce(topics.table(table_id), topics.ROOM)
    db.run("DELETE FROM tables WHERE id = :id", id=table_id)


def listed(db: Connection, most: int, since: float) -> list[Listed]:
    """The open tables with a move after `since`, busiest lately first."""
    rows = db.rows(
        "SELECT tables.id, host, name, rules, seated FROM tables"
        " LEFT JOIN players ON players.id = host"
        " WHERE NOT is_closed AND active_at > :since ORDER BY active_at DESC LIMIT :most",
        since=int(since),
        most=most,
    )
    return [
        Listed(table_id, Player(host, name), rules, seated)
        for table_id, host, name, stored_rules, seated in rows
        if (rules := decode(Rules, stored_rules))
    ]


def with_a_free_seat(db: Connection, since: float) -> str | None:
    """Of those, the one with the most company."""
    row = db.row(
        "SELECT id FROM tables WHERE NOT is_closed AND active_at > :since AND seated < :chairs"
        " ORDER BY seated DESC, active_at DESC LIMIT 1",
        since=int(since),
        chairs=CHAIRS,
    )
    return row[0] if row else None


def count_hosted(db: Connection, host: int, since: float) -> int:
    sql = "SELECT count(*) FROM tables WHERE host = :id AND NOT is_closed AND active_at > :since"
    return int(db.value(sql, id=host, since=int(since)))


def untouched_since(db: Connection, cutoff: float, most: int, *, closed: bool) -> list[str]:
    sql = "SELECT id FROM tables WHERE is_closed = :closed AND active_at < :cutoff LIMIT :most"
    return [found for (found,) in db.rows(sql, closed=closed, cutoff=int(cutoff), most=most)]


def set_aside(db: Connection, table_id: str, now: float) -> None:
    """A damaged table held chips, so the host gets a copy of it before it is deleted."""
    db.run(
        "INSERT INTO damaged_rows (source, id, set_aside_at, data)"
        " SELECT 'tables', id, :now, data FROM tables WHERE id = :id",
        id=table_id,
        now=int(now),
    )
