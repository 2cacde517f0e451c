"""Format 4: the admin signs in by links that work once. The stored key was on show, so it goes."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "4.1"
down_revision = "3.3"


def upgrade() -> None:
    op.execute("DELETE FROM settings WHERE name = 'admin_key'")
    insert_secret = sa.text("INSERT INTO settings (name, value) VALUES ('admin_secret', :secret)")
    op.execute(insert_secret.bindparams(secret=secrets.token_hex(32)))
    op.create_table(
        "admin_links",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("made_at", sa.Double, nullable=False),
    )
