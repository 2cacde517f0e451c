"""Players and their names."""

from collections.abc import Collection

from casino.names import Player, likeness, tell_apart
from casino.store import claims, sessions, topics
from casino.store.connection import Connection


def create(db: Connection) -> int:
    """A player always has a session, because its row is the lock that their moves queue on."""
    player: int = db.value("INSERT INTO players (totals) VALUES ('{}') RETURNING id")
    sessions.save(db, player, "{}")
    return player


def rename(db: Connection, player: int, name: str | None) -> None:
    db.announce(topics.NAMES)
    sql = "UPDATE players SET name = :name, likeness = :likeness WHERE id = :id"
    db.run(sql, id=player, name=name, likeness=name and likeness(name))
    claims.offer(db, player)


def named(db: Connection, ids: Collection[int]) -> dict[int, Player]:
    """Every id gets an entry, with namesakes told apart. One that was deleted has no name."""
    sql = "SELECT id, name FROM players WHERE id IN :ids"
    rows = db.rows(sql, ids=list(ids)) if ids else []
    names: dict[int, str | None] = dict(rows)
    return tell_apart(Player(player, names.get(player)) for player in ids)


def played_since(db: Connection, since: float, most: int) -> list[tuple[Player, int]]:
    rows = db.rows(
        "SELECT id, name, played_at FROM players WHERE played_at > :since"
        " ORDER BY played_at DESC LIMIT :most",
        since=int(since),
        most=most,
    )
    return [(Player(player, name), played_at) for player, name, played_at in rows]
