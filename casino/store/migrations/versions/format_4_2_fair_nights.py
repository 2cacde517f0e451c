"""Format 4: a night counts missed windows, points follow people, and blackjack has one format.

A finished night is left alone, so it keeps the teams' totals that it showed.
A row that fails its checksum is left as it is, so that it still counts as damaged.
"""

import json
import zlib
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "4.2"
down_revision = "4.1"

Json = dict[str, Any]
_SMALLEST_BET = 1000  # cents


def upgrade() -> None:
    sql = sa.text("SELECT id, checksum, data FROM nights WHERE NOT finished")
    for night_id, checksum, data in op.get_bind().execute(sql).all():
        if _is_sound(data, checksum):
            _upgrade_guests(night_id, json.loads(data))


def _upgrade_guests(night_id: str, night: Json) -> None:
    sql = sa.text("SELECT guest, name, checksum, data FROM night_guests WHERE night = :id")
    update = sa.text(
        "UPDATE night_guests SET checksum = :checksum, data = :data"
        " WHERE night = :id AND guest = :guest"
    )
    for guest_id, name, checksum, data in op.get_bind().execute(sql, {"id": night_id}).all():
        if _is_sound(data, checksum):
            guest = _guest(night, json.loads(data), is_listed=name is not None)
            new = json.dumps(guest, separators=(",", ":"), ensure_ascii=False)
            row = {"id": night_id, "guest": guest_id, "checksum": zlib.crc32(new.encode())}
            op.get_bind().execute(update, {**row, "data": new})


def _guest(night: Json, guest: Json, is_listed: bool) -> Json:
    """Windows were not counted, so whoever has made a move starts with one in their favour."""
    team = guest.get("team") if is_listed else None
    guest["placings"] = [[*row[:6], team] for row in guest["placings"]]
    guest["attendance"] = [int(guest["took_part"]), 0]
    if night["kind"] == "blackjack" and (stack := guest["part"]):
        guest["misses"] = stack.pop("misses")
        # Outside the party format, a guest who could not cover a bet had to watch.
        if night["window"]:
            stack["chips"] = max(stack["chips"], _SMALLEST_BET)
    return guest


def _is_sound(data: object, checksum: int) -> bool:
    return isinstance(data, str) and zlib.crc32(data.encode()) == checksum
