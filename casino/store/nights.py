"""Games nights. Each guest has a row of their own, and the night's row is the lock for them all."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from casino.blackjack.transcript import Transcript
from casino.mastermind.game import Game
from casino.night.state import Guest, Guests, Night
from casino.store.codec import checksum, decode, decode_checked, encode
from casino.store.connection import Connection
from casino.store.results import Played


class Stored(NamedTuple):
    night: Night
    code: str | None  # the short code to join by, until the night is cleared away
    changes: int  # counts every save
    opened_at: int
    guest: Guest | None  # the one who was asked for


class Listed(NamedTuple):
    id: str
    code: str
    host: int
    guests: int


class Attended(NamedTuple):
    id: str
    finished: bool
    is_host: bool
    opened_at: int


class Play(NamedTuple):
    """A round or game that a guest finished, kept for the awards."""

    player: int
    played: Transcript | Game
    net: int = 0


def create(
    db: Connection, night_id: str, code: str, night: Night, now: float, running_now: float
) -> bool:
    """False if another night has that code."""
    made = db.row(
        "INSERT INTO nights"
        " (id, code, host, finished, changes, opened_at, active_at, checksum, data)"
        " VALUES (:id, :code, :host, :finished, 0, :opened_at, :active_at, :checksum, :data)"
        " ON CONFLICT (code) DO NOTHING RETURNING id",
        code=code,
        opened_at=int(now),
        **_columns(night_id, night, running_now),
    )
    return made is not None


def lock(db: Connection, night_id: str) -> None:
    db.locked_row("SELECT 1 FROM nights WHERE id = :id", id=night_id)


def load(db: Connection, night_id: str, player: int) -> Stored | None:
    """One statement, so that even outside a transaction the night and the guest agree."""
    row = db.row(
        "SELECT nights.data, nights.checksum, code, changes, opened_at, guest.data, guest.checksum"
        " FROM nights LEFT JOIN night_guests AS guest ON night = id AND player = :player"
        " WHERE id = :id",
        id=night_id,
        player=player,
    )
    night = decode_checked(Night, *row[:2]) if row else None
    if row is None or night is None:
        return None
    return Stored(night, row[2], row[3], row[4], decode_checked(Guest, *row[5:]))


def load_with_guests(db: Connection, night_id: str) -> tuple[Night, Guests] | None:
    """The guests who are present, in the order in which they came. Damaged ones are left out."""
    rows = db.rows(
        "SELECT -1 AS arrival, data, checksum FROM nights WHERE id = :id"
        " UNION ALL SELECT arrival, data, checksum FROM night_guests"
        " WHERE night = :id AND name IS NOT NULL ORDER BY arrival",
        id=night_id,
    )
    night = decode_checked(Night, *rows[0][1:]) if rows else None
    guests = (decode_checked(Guest, *row[1:]) for row in rows[1:])
    return (night, tuple(filter(None, guests))) if night else None


def names(db: Connection, night_id: str) -> dict[int, str]:
    """Of the guests who are present, by player, in the order in which they came."""
    return dict(
        db.rows(
            "SELECT player, name FROM night_guests"
            " WHERE night = :id AND name IS NOT NULL ORDER BY arrival",
            id=night_id,
        )
    )


def save(db: Connection, night_id: str, night: Night, guests: Guests, running_now: float) -> None:
    """Writes the night and these guests, and leaves the other guests' rows alone."""
    changes = db.value(
        "UPDATE nights SET host = :host, finished = :finished, changes = changes + 1,"
        " active_at = :active_at, checksum = :checksum, data = :data"
        " WHERE id = :id RETURNING changes",
        **_columns(night_id, night, running_now),
    )
    db.run_for_each(
        "INSERT INTO night_guests (night, player, name, arrival, checksum, data)"
        " VALUES (:night, :player, :name, :arrival, :checksum, :data)"
        " ON CONFLICT (night, player)"
        " DO UPDATE SET name = excluded.name, checksum = excluded.checksum, data = excluded.data",
        [
            {
                "night": night_id,
                "player": guest.player,
                "name": None if guest.removed else guest.name,
                "arrival": changes,
                **_checked(guest),
            }
            for guest in guests
        ],
    )


def add_plays(db: Connection, night_id: str, night: Night, plays: Iterable[Play]) -> None:
    db.run_for_each(
        "INSERT INTO night_plays (night, event, turn, player, net, data)"
        " VALUES (:night, :event, :turn, :player, :net, :data)",
        [
            {
                "night": night_id,
                "event": len(night.events),
                "turn": night.turn,
                "player": play.player,
                "net": play.net,
                "data": encode(play.played),
            }
            for play in plays
        ],
    )


def plays(
    db: Connection, night_id: str, event: int, kind: type[Played]
) -> Sequence[tuple[int, Played, int]]:
    """The player, the round or game, and the net result of each play in the event, oldest first."""
    rows = db.rows(
        "SELECT player, data, net FROM night_plays WHERE night = :night AND event = :event"
        " ORDER BY turn, player",
        night=night_id,
        event=event,
    )
    return [(player, played, net) for player, data, net in rows if (played := decode(kind, data))]


def with_code(db: Connection, code: str) -> str | None:
    row = db.row("SELECT id FROM nights WHERE code = :code", code=code)
    return row[0] if row else None


def unfinished(db: Connection, most: int) -> list[Listed]:
    rows = db.rows(
        "SELECT id, code, host,"
        " (SELECT count(name) FROM night_guests WHERE night = id)"
        " FROM nights WHERE code IS NOT NULL AND NOT finished ORDER BY active_at DESC LIMIT :most",
        most=most,
    )
    return [Listed(*row) for row in rows]


def count_hosted(db: Connection, host: int) -> int:
    sql = "SELECT count(*) FROM nights WHERE host = :host AND NOT finished"
    return int(db.value(sql, host=host))


def attended(db: Connection, player: int, most: int) -> list[Attended]:
    """The player's nights as host or guest, newest first."""
    rows = db.rows(
        "SELECT id, finished, host, opened_at FROM nights WHERE id IN ("
        " SELECT id FROM nights WHERE host = :player"
        " UNION SELECT night FROM night_guests WHERE player = :player AND name IS NOT NULL"
        ") ORDER BY opened_at DESC LIMIT :most",
        player=player,
        most=most,
    )
    return [
        Attended(night_id, bool(finished), host == player, opened_at)
        for night_id, finished, host, opened_at in rows
    ]


def idle_since(db: Connection, cutoff: float, most: int) -> list[str]:
    """Nights that have not been cleared away, and in which nothing has happened since then."""
    sql = "SELECT id FROM nights WHERE code IS NOT NULL AND active_at < :cutoff LIMIT :most"
    return [night_id for (night_id,) in db.rows(sql, cutoff=int(cutoff), most=most)]


def is_idle_since(db: Connection, night_id: str, cutoff: float) -> bool:
    sql = "SELECT 1 FROM nights WHERE id = :id AND code IS NOT NULL AND active_at < :cutoff"
    return db.locked_row(sql, id=night_id, cutoff=int(cutoff)) is not None


def release_code(db: Connection, night_id: str) -> None:
    db.run("UPDATE nights SET code = NULL, finished = TRUE WHERE id = :id", id=night_id)


def delete(db: Connection, night_id: str) -> None:
    db.run("DELETE FROM nights WHERE id = :id", id=night_id)


def _columns(night_id: str, night: Night, running_now: float) -> dict[str, object]:
    return {
        "id": night_id,
        "host": night.host,
        "finished": night.finished,
        "active_at": int(running_now),
        **_checked(night),
    }


def _checked(value: Night | Guest) -> dict[str, object]:
    data = encode(value)
    return {"data": data, "checksum": checksum(data)}
