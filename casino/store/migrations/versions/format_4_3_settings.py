"""Format 4: one level of help in a session, a list of cookie names, and a clock that is set."""

import json
import time
import zlib

import sqlalchemy as sa
from alembic import op

revision = "4.3"
down_revision = "4.2"


def upgrade() -> None:
    db = op.get_bind()
    _choose_levels_of_help(db)
    _list_cookie_names(db)
    # A database with no move in it has no time to resume from.
    db.execute(sa.text("UPDATE room_clock SET room = :now WHERE room = 0"), {"now": time.time()})


def _choose_levels_of_help(db: sa.Connection) -> None:
    found = sa.text("SELECT player, checksum, data FROM sessions WHERE data LIKE '%coach\":%'")
    save = sa.text("UPDATE sessions SET checksum = :checksum, data = :data WHERE player = :player")
    for player, checksum, data in db.execute(found).all():
        if not isinstance(data, str) or zlib.crc32(data.encode()) != checksum:
            continue  # A new checksum would pass the damage off as sound.
        session = json.loads(data)
        before, after = session.pop("coach", False), session.pop("quiet_coach", False)
        session["help"] = "after" if after else "before" if before else "none"
        data = json.dumps(session, separators=(",", ":"))
        db.execute(save, {"player": player, "checksum": zlib.crc32(data.encode()), "data": data})


def _list_cookie_names(db: sa.Connection) -> None:
    """A device from format 1 has an unsigned id, and may still hold it under that format's name."""
    has_unsigned = db.execute(sa.text("SELECT 1 FROM devices WHERE id NOT LIKE '%.%'")).first()
    db.execute(
        sa.text(
            "UPDATE settings SET name = 'cookie_names', value = value || :more"
            " WHERE name = 'cookie_name'"
        ),
        {"more": " casino_session" if has_unsigned else ""},
    )
