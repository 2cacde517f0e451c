"""Format 4: when a night was last open on a host's page or a big screen."""

import sqlalchemy as sa
from alembic import op

revision = "4.4"
down_revision = "4.3"


def upgrade() -> None:
    op.add_column("nights", sa.Column("hosted_at", sa.Double, nullable=False, server_default="0"))
    op.execute("UPDATE nights SET hosted_at = active_at")
