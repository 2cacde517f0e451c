"""How each event of a night ended, and the plays from which its awards are worked out."""

from collections.abc import Iterable
from typing import Any

from casino.night.events import KINDS
from casino.night.state import Night, Play, Result
from casino.store import topics
from casino.store.codec import checksum, decode, decode_checked, encode
from casino.store.connection import Connection


def save(db: Connection, night_id: str, result: Result) -> None:
    data = encode(result)
    db.announce(topics.night_moves(night_id))
    db.run(
        "INSERT INTO night_results (night, event, kind, checksum, data)"
        " VALUES (:night, :event, :kind, :checksum, :data) ON CONFLICT (night, event)"
        " DO UPDATE SET checksum = excluded.checksum, data = excluded.data",
        night=night_id,
        event=result.event,
        kind=result.kind,
        checksum=checksum(data),
        data=data,
    )


def load(db: Connection, night_id: str, event: int) -> Result | None:
    sql = "SELECT kind, data, checksum FROM night_results WHERE night = :night AND event = :event"
    row = db.row(sql, night=night_id, event=event)
    return _decoded(*row) if row else None


def load_all(db: Connection, night_id: str) -> list[Result]:
    """Damaged ones are left out."""
    sql = "SELECT kind, data, checksum FROM night_results WHERE night = :night ORDER BY event"
    return [result for row in db.rows(sql, night=night_id) if (result := _decoded(*row))]


def checksums(db: Connection, night_id: str) -> tuple[int, ...]:
    """They change whenever the results do, and are much quicker to read."""
    sql = "SELECT checksum FROM night_results WHERE night = :night ORDER BY event"
    return tuple(found for (found,) in db.rows(sql, night=night_id))


def add_plays(db: Connection, night_id: str, night: Night, plays: Iterable[Play]) -> None:
    db.run_for_each(
        "INSERT INTO night_plays (night, event, turn, guest, net, data)"
        " VALUES (:night, :event, :turn, :guest, :net, :data)",
        [
            {
                "night": night_id,
                "event": night.event,
                "turn": night.turn,
                "guest": play.guest,
                "net": play.net,
                "data": encode(play.played),
            }
            for play in plays
        ],
    )


def plays(db: Connection, night_id: str, result: Result) -> list[Play]:
    """Oldest first."""
    rows = db.rows(
        "SELECT guest, data, net FROM night_plays WHERE night = :night AND event = :event"
        " ORDER BY turn, guest",
        night=night_id,
        event=result.event,
    )
    play_type = KINDS[result.kind].play_type
    return [Play(guest, one, net) for guest, data, net in rows if (one := decode(play_type, data))]


def forget_plays(db: Connection, night_id: str, event: int) -> None:
    db.run("DELETE FROM night_plays WHERE night = :id AND event = :event", id=night_id, event=event)


def _decoded(kind: str, data: object, expected: object) -> Result | None:
    if kind not in KINDS:
        return None
    summary_type: Any = KINDS[kind].summary_type
    return decode_checked(Result[summary_type], data, expected)
