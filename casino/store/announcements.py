"""How often each server has announced each topic, which is how servers notice each other's commits.

`Database.writing` adds to the counts.
"""

import time
from collections.abc import Collection

from casino.store.connection import Connection, Database

_KEPT_FOR = 24 * 60 * 60  # seconds


def by_other_servers(database: Database, topics: Collection[str]) -> dict[str, int]:
    """A topic that no other server has announced is left out."""
    rows = database.rows(
        "SELECT topic, sum(times) FROM rings"
        " WHERE topic IN :topics AND server <> :server GROUP BY topic",
        topics=list(topics),
        server=database.server_id,
    )
    return {topic: int(times) for topic, times in rows}


def forget_old(db: Connection) -> None:
    db.run("DELETE FROM rings WHERE rung_at < :cutoff", cutoff=int(time.time()) - _KEPT_FOR)
