"""Putting a backup in the place of a SQLite database, which is kept beside it."""

import secrets
import shutil
from pathlib import Path

from casino.store import backups
from casino.store.backups import CannotCopy
from casino.store.connection import Database
from casino.store.opening import LONGEST_WAIT, CannotOpen, sqlite_url
from casino.store.sqlite_file import SqliteFile, flush_in_full


def restore(backup: Path, database: Path) -> Path | None:
    """Give the new name of the file that was replaced, if there was one.

    The data keeps its format, so that the release which wrote it can open it again.
    """
    file = SqliteFile(database)
    with backups.explained(f"cannot restore {backup}"):
        file.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with backups.checked_copy(backup, file.path.parent) as copy:
            _try_out(copy)
            _sign_admins_out(copy)
            flush_in_full(copy)
            SqliteFile(backup).make_private()
            with file.turn_to_write(LONGEST_WAIT):  # A server cannot start without its turn.
                if backups.is_in_use(file.path):
                    raise CannotCopy(f"Casino is running on {database}; stop it first")
                kept = backups.set_aside(file, "replaced")
                copy.rename(file.path)
    return kept


def _try_out(copy: Path) -> None:
    """Open it as a server would, so that a file which would stop one never replaces anything."""
    trial, new = Path(shutil.copy(copy, copy.with_stem("trial"))), copy.with_stem("new")
    if _tables_once_opened(new) - _tables_once_opened(trial):
        raise CannotCopy("some of its tables are missing")


def _tables_once_opened(path: Path) -> set[str]:
    try:
        Database(sqlite_url(path)).close()
    except CannotOpen as error:
        raise CannotCopy(error) from error
    with backups.connected(path) as connection:
        return backups.tables_of(connection)


def _sign_admins_out(copy: Path) -> None:
    """Whoever was signed out since must stay out. An older format gets its secret on upgrading."""
    with backups.connected(copy) as connection:
        if "admin_links" in backups.tables_of(connection):
            new_secret = "UPDATE settings SET value = ? WHERE name = 'admin_secret'"
            connection.execute(new_secret, [secrets.token_hex(32)])
            connection.execute("DELETE FROM admin_links")
