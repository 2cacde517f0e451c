"""Each player's running totals."""

from collections.abc import Collection, Mapping

from casino.store import topics
from casino.store.codec import decode, encode
from casino.store.connection import Connection
from casino.totals import Totals


def load(db: Connection, players: Collection[int]) -> dict[int, Totals | None]:
    """Unreadable totals are None, and a player who has been deleted is left out."""
    sql = "SELECT id, totals FROM players WHERE id IN :ids ORDER BY id"
    return {player: decode(Totals, data) for player, data in db.locked_rows(sql, ids=list(players))}


def save(db: Connection, totals: Mapping[int, Totals], played_at: float | None) -> None:
    db.ring(topics.ROOM)
    when = None if played_at is None else int(played_at)
    db.run_for_each(
        "UPDATE players SET totals = :totals, played_at = :when WHERE id = :id",
        [{"id": player, "totals": encode(sums), "when": when} for player, sums in totals.items()],
    )
