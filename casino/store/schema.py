"""Bring a database's schema up to date at start, safely beside other servers doing the same."""

import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from casino.store.opening import LONGEST_WAIT, CannotOpen, describe
from casino.store.outages import is_busy

MIGRATIONS = Path(__file__).with_name("migrations")
_ADVISORY_LOCK = 0xCA5190
_RETRY_AFTER = 0.05  # seconds


def bring_up_to_date(engine: Engine) -> None:
    """SQLite does not wait by itself while another server switches the file to WAL."""
    deadline = time.monotonic() + LONGEST_WAIT
    while True:
        try:
            with engine.connect() as connection:
                return _upgrade(connection)
        except DBAPIError as error:
            cause = str(error.orig).strip().partition("\n")[0]
            if not is_busy(error) or time.monotonic() > deadline:
                raise CannotOpen(f"cannot open the database {describe(engine)}: {cause}") from error
            time.sleep(_RETRY_AFTER)


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    location = describe(connection.engine)

    # Look before any write, so that a newer release's database is left untouched.
    found = set(MigrationContext.configure(connection).get_current_heads())
    if found - {script.revision for script in scripts.walk_revisions()}:
        raise CannotOpen("the database is from a newer release; upgrade Casino")

    is_sqlite = connection.engine.name == "sqlite"
    if is_sqlite:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    elif connection.exec_driver_sql("SHOW server_encoding").scalar() not in ("UTF8", "SQL_ASCII"):
        raise CannotOpen(f"the database {location} cannot hold every name; create it as UTF8")
    if found == set(scripts.get_heads()):
        return
    if is_sqlite:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("BEGIN ISOLATION LEVEL READ COMMITTED")
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
    command.upgrade(config, "head")  # reads the version again, now under the lock
    connection.exec_driver_sql("COMMIT")
