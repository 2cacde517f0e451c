"""Devices: each is a browser's cookie, and any number of them can be one player."""

from typing import NamedTuple

from casino.store.connection import Connection

_SELECT = "SELECT id, player, last_move_at, cookie_sent_at FROM devices"
# Whoever has a result, a place at a night or some learning is kept for good, with their devices.
# So is the setter of a challenge that someone has finished, because it would go with them.
_CAN_GO = (
    "last_move_at <= :cutoff"
    " AND NOT EXISTS (SELECT 1 FROM results WHERE player = devices.player)"
    " AND NOT EXISTS (SELECT 1 FROM night_guests WHERE player = devices.player)"
    " AND NOT EXISTS (SELECT 1 FROM nights WHERE host = devices.player)"
    " AND NOT EXISTS (SELECT 1 FROM learning WHERE player = devices.player)"
    " AND NOT EXISTS (SELECT 1 FROM challenges JOIN attempts ON challenge = challenges.id"
    " WHERE setter = devices.player AND state <> 'play')"
)


class Device(NamedTuple):
    id: str
    player: int | None = None  # None until its first move, when it gets a row
    last_move_at: int = 0  # in the running time, and true to within a day
    cookie_sent_at: int = 0  # by the wall clock, which is what makes a cookie expire


def find(db: Connection, device_id: str) -> Device | None:
    row = db.row(f"{_SELECT} WHERE id = :id", id=device_id)
    return Device(*row) if row else None


def save(db: Connection, device: Device) -> None:
    db.run(
        "INSERT INTO devices (id, player, last_move_at, cookie_sent_at)"
        " VALUES (:id, :player, :last_move_at, :cookie_sent_at) ON CONFLICT (id) DO UPDATE"
        " SET player = :player, last_move_at = :last_move_at, cookie_sent_at = :cookie_sent_at",
        **device._asdict(),
    )


def keep_way_back(db: Connection, device: Device, running_time: float) -> None:
    """Before a device becomes someone else, keep its present player for it to go back to.

    The row is a device that no cookie can name, so the player lives on and expires like any other.
    """
    db.run(
        "INSERT INTO devices (id, player, last_move_at, kept_for)"
        " VALUES (:id, :player, :running_time, :device)"
        " ON CONFLICT (id) DO UPDATE SET last_move_at = :running_time",
        id=f"{device.id} was {device.player}",
        player=device.player,
        running_time=int(running_time),
        device=device.id,
    )


def of_player(db: Connection, player: int) -> list[Device]:
    """The browsers that are this player at present."""
    sql = f"{_SELECT} WHERE player = :player AND kept_for IS NULL"
    return [Device(*row) for row in db.rows(sql, player=player)]


def former_players(db: Connection, device: Device) -> list[int]:
    """The other players that this device has been, latest first."""
    sql = "SELECT player FROM devices WHERE kept_for = :id ORDER BY last_move_at DESC, player"
    return [player for (player,) in db.rows(sql, id=device.id) if player != device.player]


def unused_since(db: Connection, cutoff: float, most: int) -> list[str]:
    sql = f"SELECT id FROM devices WHERE {_CAN_GO} LIMIT :most"
    return [device_id for (device_id,) in db.rows(sql, cutoff=int(cutoff), most=most)]


def forget(db: Connection, device_id: str, cutoff: float) -> None:
    """Delete a device that is still unused, and its player if no other device leads to them."""
    device = find(db, device_id)
    if device is None:
        return
    player = device.player
    db.locked_row("SELECT 1 FROM sessions WHERE player = :player", player=player)
    sql = f"DELETE FROM devices WHERE id = :id AND {_CAN_GO}"
    db.run(sql, id=device_id, cutoff=int(cutoff))
    if not db.row("SELECT 1 FROM devices WHERE player = :player LIMIT 1", player=player):
        # Their challenges go too, and come before players in the lock order.
        db.locked_row("SELECT 1 FROM challenges WHERE setter = :id ORDER BY id", id=player)
        db.run("DELETE FROM players WHERE id = :id", id=player)
