"""Games nights. Each guest has a row of their own, and the night's row is the lock for them all."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from casino.night.events import KINDS
from casino.night.state import MOST_GUESTS, Guest, Guests, Night
from casino.store import topics
from casino.store.codec import checksum, decode, decode_checked, encode
from casino.store.connection import Connection


class Stored(NamedTuple):
    night: Night
    code: str | None  # the short code to join by, until the night is cleared away
    changes: int  # counts every save
    opened_at: int
    hosted_at: float  # when a host's page or a big screen was last open, on the running clock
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


@dataclass(frozen=True)
class _Head:
    """What can be read of any night. The kind of event decides the types of the rest."""

    kind: str | None = None
    hosts: tuple[int, ...] = ()


def create(
    db: Connection, night_id: str, code: str, night: Night, now: float, running_now: float
) -> bool:
    """False if another night has that code."""
    made = db.row(
        "INSERT INTO nights"
        " (id, code, host, finished, changes, opened_at, active_at, hosted_at, checksum, data)"
        " VALUES (:id, :code, :host, :finished, 0, :opened_at, :active_at, :hosted_at, :checksum,"
        " :data) ON CONFLICT (code) DO NOTHING RETURNING id",
        code=code,
        opened_at=int(now),
        hosted_at=running_now,
        **_columns(night_id, night, running_now),
    )
    return made is not None


def lock(db: Connection, night_id: str) -> None:
    db.lock("SELECT 1 FROM nights WHERE id = :id", id=night_id)


def load(db: Connection, night_id: str, player: int) -> Stored | None:
    """One statement, so that even outside a transaction the night and the guest agree."""
    row = db.row(
        "SELECT nights.data, nights.checksum, code, changes, opened_at, hosted_at,"
        " guest.data, guest.checksum"
        " FROM nights LEFT JOIN night_guests AS guest ON night = id AND player = :player"
        " WHERE id = :id",
        id=night_id,
        player=player,
    )
    night = _decoded(*row[:2]) if row else None
    if row is None or night is None:
        return None
    return Stored(night, row[2], row[3], row[4], row[5], _decoded_guest(night.kind, *row[6:]))


def load_with_guests(db: Connection, night_id: str) -> tuple[Night, Guests] | None:
    """Everyone who has ever joined, in the order in which they came. Damaged ones are left out."""
    rows = db.rows(
        "SELECT -1 AS arrival, -1 AS guest, data, checksum FROM nights WHERE id = :id"
        " UNION ALL SELECT arrival, guest, data, checksum FROM night_guests"
        " WHERE night = :id ORDER BY arrival, guest",
        id=night_id,
    )
    night = _decoded(*rows[0][2:]) if rows else None
    if night is None:
        return None
    return night, tuple(filter(None, (_decoded_guest(night.kind, *row[2:]) for row in rows[1:])))


def load_followed(db: Connection, night_id: str, stored: Stored) -> Guests:
    """The other guests whom this one's phone shows. Most events have none, and so read nothing."""
    night, guest = stored.night, stored.guest
    if not (night.kind and guest and guest.part):
        return ()
    sql = "SELECT data, checksum FROM night_guests WHERE night = :id AND guest = :guest"
    wanted = sorted(KINDS[night.kind].follows(night, guest.part))
    rows = [row for other in wanted for row in db.rows(sql, id=night_id, guest=other)]
    return tuple(filter(None, (_decoded_guest(night.kind, *row) for row in rows)))


def names(db: Connection, night_id: str) -> dict[int, str]:
    """By guest, every name that the night's pages may show."""
    sql = "SELECT guest, name FROM night_guests WHERE night = :id AND name IS NOT NULL"
    return dict(db.rows(f"{sql} ORDER BY guest", id=night_id))


def save(
    db: Connection, night_id: str, night: Night, guests: Iterable[Guest], running_now: float
) -> None:
    """Writes the night and these guests, and leaves the other guests' rows alone."""
    db.announce(topics.night_moves(night_id))
    changes = db.value(
        "UPDATE nights SET host = :host, finished = :finished, changes = changes + 1,"
        " active_at = :active_at, checksum = :checksum, data = :data"
        " WHERE id = :id RETURNING changes",
        **_columns(night_id, night, running_now),
    )
    db.run_for_each(
        "INSERT INTO night_guests (night, guest, player, name, arrival, checksum, data)"
        " VALUES (:night, :guest, :player, :name, :arrival, :checksum, :data)"
        " ON CONFLICT (night, guest) DO UPDATE SET player = excluded.player,"
        " name = excluded.name, checksum = excluded.checksum, data = excluded.data",
        [
            {
                "night": night_id,
                "guest": guest.id,
                "player": guest.player or None,
                "name": guest.name if guest.holds_name else None,
                "arrival": changes,
                **_checked(guest),
            }
            for guest in guests
        ],
    )


def note_hosted(db: Connection, night_id: str, running_now: float) -> None:
    """A night that is still on show is not idle, so it is not cleared away under its host."""
    sql = "UPDATE nights SET hosted_at = :now, active_at = :second WHERE id = :id"
    db.run(sql, id=night_id, now=running_now, second=int(running_now))


def set_aside_seat(db: Connection, night_id: str, player: int) -> None:
    """A row that is too damaged to read must not stand in the way of the player's new seat."""
    sql = (
        "UPDATE night_guests SET player = NULL, name = NULL WHERE night = :id AND player = :player"
    )
    db.run(sql, id=night_id, player=player)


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
        "SELECT id, finished, data, opened_at FROM nights WHERE id IN ("
        " SELECT id FROM nights WHERE host = :player"
        " UNION SELECT night FROM night_guests WHERE player = :player AND name IS NOT NULL"
        ") ORDER BY opened_at DESC LIMIT :most",
        player=player,
        most=most,
    )
    return [
        Attended(night_id, bool(finished), player in (decode(_Head, data) or _Head()).hosts, opened)
        for night_id, finished, data, opened in rows
    ]


def idle_since(db: Connection, cutoff: float, most: int) -> list[str]:
    """Nights that have not been cleared away, and in which nothing has happened since then."""
    sql = "SELECT id FROM nights WHERE code IS NOT NULL AND active_at < :cutoff LIMIT :most"
    return [night_id for (night_id,) in db.rows(sql, cutoff=int(cutoff), most=most)]


def is_idle_since(db: Connection, night_id: str, cutoff: float) -> bool:
    sql = "SELECT 1 FROM nights WHERE id = :id AND code IS NOT NULL AND active_at < :cutoff"
    return db.locked_row(sql, id=night_id, cutoff=int(cutoff)) is not None


def release_code(db: Connection, night_id: str) -> None:
    db.announce(topics.night_moves(night_id))
    db.run("UPDATE nights SET code = NULL, finished = TRUE WHERE id = :id", id=night_id)


def delete(db: Connection, night_id: str) -> None:
    db.announce(topics.night(night_id), topics.night_moves(night_id))
    db.run("DELETE FROM nights WHERE id = :id", id=night_id)


@lru_cache(maxsize=16)
def _decoded(data: object, expected: object) -> Night | None:
    """Every phone reads the same row."""
    found = decode(_Head, data)
    if found is None or (found.kind is not None and found.kind not in KINDS):
        return None
    state_type: Any = KINDS[found.kind].state_type if found.kind else None
    return decode_checked(Night[state_type], data, expected)


@lru_cache(maxsize=2 * MOST_GUESTS)
def _decoded_guest(kind: str | None, data: object, expected: object) -> Guest | None:
    """The screen reads every guest several times a second, and few have moved in between."""
    part_type: Any = KINDS[kind].part_type | None if kind else None
    return decode_checked(Guest[part_type], data, expected)


def _columns(night_id: str, night: Night, running_now: float) -> dict[str, object]:
    return {
        "id": night_id,
        "host": night.hosts[0],
        "finished": night.finished,
        "active_at": int(running_now),
        **_checked(night),
    }


def _checked(value: Night | Guest) -> dict[str, object]:
    data = encode(value)
    return {"data": data, "checksum": checksum(data)}
