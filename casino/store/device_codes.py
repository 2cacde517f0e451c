"""The codes that let another device become a player. Each player has one at most."""

from typing import NamedTuple

from casino.store import topics
from casino.store.connection import Connection

_COLUMNS = "player, code, made_at, leads_to, used_at"


class DeviceCode(NamedTuple):
    player: int
    code: str
    made_at: float
    leads_to: str = ""  # the page that the other device should land on
    used_at: float | None = None


def save(db: Connection, code: DeviceCode) -> None:
    db.announce(topics.device_code(code.player))
    db.run(
        f"INSERT INTO device_codes ({_COLUMNS})"
        " VALUES (:player, :code, :made_at, :leads_to, :used_at) ON CONFLICT (player) DO UPDATE"
        " SET code = :code, made_at = :made_at, leads_to = :leads_to, used_at = :used_at",
        **code._asdict(),
    )


def of_player(db: Connection, player: int) -> DeviceCode | None:
    row = db.row(f"SELECT {_COLUMNS} FROM device_codes WHERE player = :player", player=player)
    return DeviceCode(*row) if row else None


def find(db: Connection, code: str) -> DeviceCode | None:
    """Its row is locked, so that of two devices that send one code, the second finds it used."""
    sql = f"SELECT {_COLUMNS} FROM device_codes WHERE code = :code ORDER BY made_at DESC LIMIT 1"
    row = db.locked_row(sql, code=code)
    return DeviceCode(*row) if row else None
