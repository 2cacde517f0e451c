"""Format 4: a newcomer can claim the player who had their name, so names can be looked up."""

import sqlalchemy as sa
from alembic import op

from casino.names import likeness

revision = "4.6"
down_revision = "4.5"


def upgrade() -> None:
    op.add_column("players", sa.Column("likeness", sa.Text))
    op.create_index("ix_players_likeness", "players", ["likeness"])
    db, save = op.get_bind(), sa.text("UPDATE players SET likeness = :likeness WHERE id = :id")
    for player, name in db.execute(sa.text("SELECT id, name FROM players")).all():
        if isinstance(name, str):
            db.execute(save, {"id": player, "likeness": likeness(name)})
    op.create_table(
        "claims",
        sa.Column("player", sa.Integer, _to_players(), primary_key=True, autoincrement=False),
        sa.Column("changed_at", sa.Double),  # none until they say that it is them
        sa.Column("holder", sa.Integer, _to_players()),  # none until the admin agrees
        sa.Column("own_devices", sa.Text),  # the holder's, which an undo leaves them
        sa.Column("nights", sa.Text),  # in which the seat went along
        sa.Column("hosted", sa.Text),  # the nights whose host the holder became
    )


def _to_players() -> sa.ForeignKey:
    return sa.ForeignKey("players.id", ondelete="CASCADE")
