"""Format 3: the counts by which servers notice each other's commits."""

import sqlalchemy as sa
from alembic import op

revision = "3.1"
down_revision = "2.8"


def upgrade() -> None:
    op.create_table(
        "rings",
        sa.Column("topic", sa.Text, primary_key=True),
        sa.Column("server", sa.Text, primary_key=True),
        sa.Column("times", sa.BigInteger, nullable=False),
        sa.Column("rung_at", sa.BigInteger, nullable=False),
    )
