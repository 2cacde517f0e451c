"""Format 4: a learner keeps the table that they last practised for, and every pass is listed."""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "4.5"
down_revision = "4.4"

_PASS_MARK = 95


def upgrade() -> None:
    db = op.get_bind()
    courses = _sound_rows(db, "course")
    save = sa.text(
        "INSERT INTO learning (player, topic, data) VALUES (:player, :topic, :data)"
        " ON CONFLICT (player, topic) DO UPDATE SET data = excluded.data"
    )
    for player, practice in _sound_rows(db, "practice").items():
        course = courses.get(player, {})
        if practice.get("question") and not course.get("rules"):
            data = json.dumps(course | {"rules": practice.get("rules")})
            db.execute(save, {"player": player, "topic": "course", "data": data})
    for player, test in _sound_rows(db, "readiness").items():
        with suppress(KeyError, TypeError):  # It has no best score, or is damaged.
            if test["best"] >= _PASS_MARK:
                passed_at = [*test.get("passed_at", []), test["best_rules"]]
                data = json.dumps(test | {"passed_at": passed_at})
                db.execute(save, {"player": player, "topic": "readiness", "data": data})


def _sound_rows(db: sa.Connection, topic: str) -> dict[int, dict[str, Any]]:
    found = sa.text("SELECT player, data FROM learning WHERE topic = :topic")
    rows = {}
    for player, data in db.execute(found, {"topic": topic}):
        try:
            rows[player] = dict(json.loads(data))
        except (TypeError, ValueError):
            continue  # A damaged topic starts again.
    return rows
