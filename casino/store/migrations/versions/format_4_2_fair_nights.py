"""Format 4: a night counts missed windows, points follow people, and blackjack has one format.

A finished night's guests are left alone, so it keeps the teams' totals that it showed.
A row that fails its checksum is left as it is, so that it still counts as damaged.
"""

import json
import zlib
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "4.2"
down_revision = "4.1"

Json = dict[str, Any]
_SMALLEST_BET = 1000  # cents
_LONGEST_REVEAL = 60  # seconds


def upgrade() -> None:
    for night_id, night in _sound_rows("SELECT id, checksum, data FROM nights").items():
        if night["revealed_at"]:  # What a record has shown already must not be held back again.
            night["revealed_at"] -= _LONGEST_REVEAL
        if not night["finished"]:
            _upgrade_guests(night_id, night)
        sql = "UPDATE nights SET checksum = :checksum, data = :data WHERE id = :id"
        _execute(sql, id=night_id, **_checked(night))


def _upgrade_guests(night_id: str, night: Json) -> None:
    sql = "SELECT guest, checksum, data FROM night_guests WHERE night = :id"
    for guest_id, guest in _sound_rows(sql, id=night_id).items():
        team = None if guest["presence"] in ("removed", "merged") else guest.get("team")
        guest["placings"] = [[*row[:6], team] for row in guest["placings"]]
        # Windows were not counted, so whoever has made a move starts with one in their favour.
        guest["attendance"] = [int(guest["took_part"]), 0]
        if night["kind"] == "blackjack" and guest["part"]:
            guest["misses"] = guest["part"].pop("misses")
            _top_up(night, guest)
        _execute(
            "UPDATE night_guests SET checksum = :checksum, data = :data"
            " WHERE night = :id AND guest = :guest",
            id=night_id,
            guest=guest_id,
            **_checked(guest),
        )


def _top_up(night: Json, guest: Json) -> None:
    """Outside the party format, a guest who could not cover a bet had to watch."""
    if night["window"] and guest["part"]["chips"] < _SMALLEST_BET:
        guest["part"]["chips"], guest["misses"] = _SMALLEST_BET, 0
        night["waiting"] += night["window"]["kind"] == "bets" and guest["presence"] == "here"


def _sound_rows(sql: str, **values: object) -> dict[Any, Json]:
    rows: Sequence[tuple[Any, ...]] = _execute(sql, **values).all()
    return {
        key: json.loads(data)
        for key, checksum, data in rows
        if isinstance(data, str) and zlib.crc32(data.encode()) == checksum
    }


def _checked(value: Json) -> Json:
    data = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return {"data": data, "checksum": zlib.crc32(data.encode())}


def _execute(sql: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(sql), values)
