"""Format 3: a night holds any kind of event, a seat has an id, and an event's result is stored.

A seat's id is the number of the player who held it. Awards are left for the coach to work out.
A row that fails its checksum is left as it is, so that it still counts as damaged.
"""

import json
import zlib
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3.3"
down_revision = "3.2"

Json = dict[str, Any]
_USUAL_RACE = 180  # seconds; the length of one that is over no longer matters


def upgrade() -> None:
    op.drop_index("ix_night_guests_player", "night_guests")
    for table in ("night_guests", "night_plays"):
        op.alter_column(table, "player", new_column_name="guest")
    op.add_column("night_guests", sa.Column("player", sa.Integer))  # none for a seat given up
    _execute("UPDATE night_guests SET player = guest")
    op.create_index("ix_night_guests_player", "night_guests", ["player", "night"])
    of_a_night = sa.ForeignKey("nights.id", ondelete="CASCADE")
    op.create_table(
        "night_results",
        sa.Column("night", sa.Text, of_a_night, primary_key=True),
        sa.Column("event", sa.Integer, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("checksum", sa.BigInteger, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    for night_id, night in _sound_rows("SELECT id, checksum, data FROM nights").items():
        _upgrade_night(night_id, night)


def _upgrade_night(night_id: str, night: Json) -> None:
    sql = "SELECT guest, checksum, data FROM night_guests WHERE night = :id ORDER BY arrival"
    guests = _sound_rows(sql, id=night_id)
    for guest in guests.values():
        guest["placings"] = [_placing(night, guest, *old) for old in guest["placings"]]

    # Format 2 counted an event in which nobody was placed. The numbers now close up behind it.
    placed = sorted({row[0] for guest in guests.values() for row in guest["placings"]})
    numbers = {old: new for new, old in enumerate(placed, 1)}
    last = len(night["events"])
    numbers.setdefault(last, len(placed) + 1 if last else 0)
    _renumber_plays(night_id, numbers)
    for guest in guests.values():
        guest["placings"] = [[numbers[event], *rest] for event, *rest in guest["placings"]]
    for old in placed:
        _store_result(night_id, numbers[old], night["events"][old - 1], guests)

    for guest in guests.values():
        _execute(
            "UPDATE night_guests SET checksum = :checksum, data = :data"
            " WHERE night = :id AND guest = :guest",
            id=night_id,
            guest=guest["player"],
            **_checked(_guest(night, guest)),
        )
    latest = _execute("SELECT max(guest) FROM night_guests WHERE night = :id", id=night_id).scalar()
    upgraded = {
        "hosts": [night["host"]],
        "state": night["blackjack"] or _race(night, guests),
        "kind": night["events"][-1] if last else None,
        "event": numbers[last],
        "started": last,
        "played": len(placed),
        "latest_guest": latest or 0,
        **{key: night[key] for key in ("turn", "window", "waiting", "revealed_at", "finished")},
    }
    sql = "UPDATE nights SET checksum = :checksum, data = :data WHERE id = :id"
    _execute(sql, id=night_id, **_checked(upgraded))


def _race(night: Json, guests: dict[Any, Json]) -> Json | None:
    """A removed guest's time was dropped, so if they come back they follow their equals."""
    if not night["race"]:
        return None
    seconds = night["window"]["seconds"] if night["window"] else _USUAL_RACE
    breakers, removed = night["race"]["breakers"], []
    for player, guest in guests.items():
        game = _game(night, guest)
        has_won = game and game["rows"] and game["rows"][-1][0] == game["secret"]
        if game and has_won and all(breaker[0] != player for breaker in breakers):
            breakers.append([player, len(game["rows"]), seconds])
            removed.append(player)
    breakers.sort(key=lambda breaker: breaker[1])
    return {**night["race"], "seconds": seconds, "removed": removed}


def _game(night: Json, guest: Json) -> Json | None:
    event, game = guest["board"] or (None, None)
    return game if event == len(night["events"]) else None


def _placing(
    night: Json, guest: Json, event: int, place: int, points: int, score: int | None
) -> list[object]:
    """A code that was not broken had no score. Its rows are known only for the last event."""
    game = _game(night, guest) if event == len(night["events"]) else None
    rows = len(game["rows"]) if game else 0
    shown = rows if score is None else score
    return [event, guest["player"], place, points, shown, score is not None, None]


def _guest(night: Json, guest: Json) -> Json:
    part, took_part = None, False
    if night["race"] and (part := _game(night, guest)):
        took_part = bool(part["rows"])
    elif night["blackjack"] and (stack := guest["stack"]):
        # Moves were counted for the whole night, and each miss is a window without one.
        moved = any(not forced for *_, forced in (stack["round"] or {}).get("actions", ()))
        part = {**stack, "played_round": moved or stack["misses"] == 0}
        took_part = bool(stack["bet"] or (stack["round"] and guest["turn"]))
    return {
        "id": guest["player"],
        "part": part,
        "presence": "removed" if guest["removed"] else "here",
        "took_part": took_part,
        **{key: guest[key] for key in ("player", "name", "turn", "placings", "final_place")},
    }


def _renumber_plays(night_id: str, numbers: dict[int, int]) -> None:
    sql = "SELECT DISTINCT event FROM night_plays WHERE night = :id ORDER BY event"
    of_event = "WHERE night = :id AND event = :old"
    for (old,) in _execute(sql, id=night_id).all():
        if old not in numbers:
            _execute(f"DELETE FROM night_plays {of_event}", id=night_id, old=old)
        elif numbers[old] != old:
            sql = f"UPDATE night_plays SET event = :new {of_event}"
            _execute(sql, id=night_id, old=old, new=numbers[old])


def _store_result(night_id: str, event: int, kind: str, guests: dict[Any, Json]) -> None:
    rows = [row for guest in guests.values() for row in guest["placings"] if row[0] == event]
    rows.sort(key=lambda row: row[2])
    _execute(
        "INSERT INTO night_results (night, event, kind, checksum, data)"
        " VALUES (:id, :event, :kind, :checksum, :data)",
        id=night_id,
        event=event,
        kind=kind,
        **_checked({"event": event, "kind": kind, "placings": rows, "summary": None}),
    )


def _sound_rows(sql: str, **values: object) -> dict[Any, Json]:
    rows: Sequence[Any] = _execute(sql, **values).all()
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
