"""Writing a backup of a SQLite database, and putting one in its place. Neither destroys a file."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from sqlalchemy import inspect

from casino.store import admin
from casino.store.connection import Database
from casino.store.opening import LONGEST_WAIT, CannotOpen, sqlite_url
from casino.store.outages import Unavailable
from casino.store.sqlite_file import SqliteFile, flush_in_full


class CannotCopy(Unavailable):
    """Nothing has changed. The message is one line, for the person hosting."""


def back_up(database: Path, backup: Path) -> None:
    """The whole database at one moment, with the moves still in its log. No writer waits for it."""
    with _explained(f"cannot back up {database} to {backup}"):
        if backup.exists():
            raise CannotCopy("that name is taken; choose another")
        with _checked_copy(database, backup.parent) as copy:
            flush_in_full(copy)
            copy.rename(backup)


def restore(backup: Path, database: Path) -> Path | None:
    """Give the new name of the file that was replaced, if there was one."""
    file = SqliteFile(database)
    with _explained(f"cannot restore {backup}"):
        file.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _checked_copy(backup, file.path.parent) as copy:
            _prepare_for_use(copy)
            flush_in_full(copy)
            SqliteFile(backup).make_private()
            with file.turn_to_write(LONGEST_WAIT):  # A server cannot start without its turn.
                if is_in_use(file.path):
                    raise CannotCopy(f"Casino is running on {database}; stop it first")
                kept = set_aside(file)
                copy.rename(file.path)
    return kept


def is_in_use(database: Path) -> bool:
    """Whether a server has it open. SQLite knows, and a server that was killed leaves no doubt."""
    try:
        with _connected(database, wait=0) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
    return False


def set_aside(file: SqliteFile) -> Path | None:
    """Give it an unused name. Its log goes along, or would be replayed over the next database."""
    stem = f"{file.path.stem}-replaced-{time.strftime('%Y-%m-%d')}"
    names = (SqliteFile(file.path.with_stem(f"{stem}-{number}")) for number in count(1))
    kept = next(name for name in names if not (name.path.exists() or name.beside("-wal").exists()))
    file.beside("-shm").unlink(missing_ok=True)  # It is only an index of the log.
    for ending in ("", "-wal", "-journal"):
        with suppress(FileNotFoundError):
            file.beside(ending).rename(kept.beside(ending))
    kept.make_private()
    return kept.path if kept.path.exists() else None


@contextmanager
def _checked_copy(source: Path, folder: Path) -> Iterator[Path]:
    """It is private from its first byte, and is deleted afterwards unless it has been renamed."""
    if not source.is_file():
        raise CannotCopy(f"there is no file at {source}")
    with TemporaryDirectory(prefix=".casino-", dir=folder) as workshop:
        copy = SqliteFile(Path(workshop, "copy.db"))
        copy.create()
        with _connected(source, LONGEST_WAIT) as connection:
            _check(connection, source)
            connection.execute("VACUUM INTO ?", [str(copy.path)])
        yield copy.path


def _check(connection: sqlite3.Connection, source: Path) -> None:
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if not {"alembic_version", "players"} <= tables:
        raise CannotCopy("it holds no data of Casino's")
    # SQLite reads the missing end of a last page as zeros, which can pass for data.
    is_cut_short = source.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]
    if is_cut_short or connection.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
        raise CannotCopy("the file is damaged")


def _prepare_for_use(copy: Path) -> None:
    """Open it as a server would, so that a file which would stop one never replaces anything."""
    with (
        closing(Database(sqlite_url(copy))) as restored,
        closing(Database(sqlite_url(copy.with_stem("new")))) as new,
    ):
        has, needs = (set(inspect(each.engine).get_table_names()) for each in (restored, new))
        if needs - has:
            raise CannotCopy("some of its tables are missing")
        with restored.writing() as transaction:  # Whoever was signed out since must stay out.
            admin.sign_everyone_out(transaction)


def _connected(path: Path, wait: float) -> closing[sqlite3.Connection]:
    """With this mode, SQLite does not make an empty database where there is none."""
    return closing(sqlite3.connect(f"file:{quote(str(path.absolute()))}?mode=rw", wait, uri=True))


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (CannotOpen, Unavailable, sqlite3.Error, OSError) as error:
        raise CannotCopy(f"{failure}: {getattr(error, 'strerror', None) or error}") from error
