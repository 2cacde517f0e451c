"""Format 3: a daily puzzle is a challenge that comes with rows."""

import sqlalchemy as sa
from alembic import op

revision = "3.2"
down_revision = "3.1"


def upgrade() -> None:
    op.add_column("challenges", sa.Column("given", sa.Text, nullable=False, server_default="[]"))
