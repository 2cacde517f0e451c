"""Backups of a SQLite database: writing one, keeping a folder of them, and finding a good one."""

import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timedelta
from itertools import accumulate, compress, count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import quote

from casino.store.outages import Unavailable
from casino.store.sqlite_file import SqliteFile, flush_in_full

NEWEST_KEPT, DAYS_KEPT, MONTHS_KEPT, UPGRADES_KEPT = 3, 7, 4, 2
MOST_BYTES = 10**9  # for all of them together, though the newest always stays
BEFORE_UPGRADE = "-before-upgrade"
_STAMP = "%Y-%m-%d-%H%M%S"
_WORKSHOP = ".casino-"
_WAIT = 5.0  # seconds
_DAY = 24 * 60 * 60
# A server writes these by merely running, so they are no reason for a backup.
_SERVERS_OWN = {"admin_links", "rings", "room_clock"}
_OWN_SETTINGS = "WHERE name NOT IN ('admin_address', 'own_address', 'backup_failure')"


class CannotCopy(Unavailable):
    """Nothing has changed. The message is one line, for the person hosting."""


class Damaged(Unavailable):
    def __init__(self, kept: Path | None, backup: Path | None) -> None:
        super().__init__(
            f"the database is damaged, and has been set aside as {kept}. The next start begins"
            " afresh unless you restore a backup. "
            + (f"The newest good one is {backup}" if backup else "No good one was found.")
        )
        self.backup = backup


class Backup(NamedTuple):
    made: datetime
    path: Path
    size: int

    @property
    def is_before_upgrade(self) -> bool:
        return self.path.stem.endswith(BEFORE_UPGRADE)


def back_up(database: Path, backup: Path) -> None:
    """The whole database at one moment, with the moves still in its log. No writer waits for it."""
    with explained(f"cannot back up {database} to {backup}"):
        if backup.exists():
            raise CannotCopy("that name is taken; choose another")
        with checked_copy(database, backup.parent) as copy:
            flush_in_full(copy)
            copy.rename(backup)


def folder_of(database: Path) -> Path:
    return SqliteFile(database).beside("-backups")


def listed(database: Path) -> list[Backup]:
    """Those that made themselves, newest first. Any other file in their folder is left alone."""
    found = []
    for path in folder_of(database).glob("*.db"):
        with suppress(ValueError, OSError):
            made = datetime.strptime(path.stem.removesuffix(BEFORE_UPGRADE), _STAMP)
            found.append(Backup(made, path, path.stat().st_size))
    return sorted(found, reverse=True)


def add(database: Path, now: float, label: str = "") -> None:
    """Put a new backup in the folder, and only then thin out the old ones."""
    folder, made = folder_of(database), datetime.fromtimestamp(int(now))
    while any(backup.made == made for backup in listed(database)):
        made += timedelta(seconds=1)
    new = folder / f"{made:{_STAMP}}{label}.db"
    with explained(f"cannot make the folder {folder}"):
        folder.mkdir(mode=0o700, exist_ok=True)
    back_up(database, new)
    with suppress(OSError):  # What cannot go now goes the next time.
        for backup in surplus(listed(database)):
            if backup.path != new:  # After the clock is set back, it looks like an old one.
                backup.path.unlink()
        for workshop in folder.glob(f"{_WORKSHOP}*"):  # A server that was killed left it.
            if now - workshop.stat().st_mtime > _DAY:
                shutil.rmtree(workshop)


def surplus(newest_first: list[Backup]) -> list[Backup]:
    """Only days and months that have a backup count, so a year's rest loses none."""
    wanted = set(newest_first[:NEWEST_KEPT])
    wanted.update([one for one in newest_first if one.is_before_upgrade][:UPGRADES_KEPT])
    for period, most in (("%Y-%m-%d", DAYS_KEPT), ("%Y-%m", MONTHS_KEPT)):
        first_of_each = {f"{one.made:{period}}": one for one in newest_first}
        wanted.update(list(first_of_each.values())[:most])
    kept = [one for one in newest_first if one in wanted]
    too_big = (size > MOST_BYTES for size in accumulate(one.size for one in kept))
    wanted -= set(compress(kept, too_big))
    return [one for one in newest_first[1:] if one not in wanted]


def has_changed(database: Path) -> bool:
    """Whether it differs from its newest backup. It does if that is missing or cannot be read."""
    with suppress(sqlite3.Error, IndexError), connected(database) as connection:
        connection.execute("ATTACH ? AS backup", [_uri(listed(database)[0].path, "ro")])
        for table in sorted(tables_of(connection) - _SERVERS_OWN, reverse=True):
            rows = f'"{table}" {_OWN_SETTINGS if table == "settings" else ""}'
            for one, other in (("main", "backup"), ("backup", "main")):
                differing = f"SELECT * FROM {one}.{rows} EXCEPT SELECT * FROM {other}.{rows}"
                if connection.execute(differing).fetchone():
                    return True
        return False
    return True


def set_aside_if_damaged(database: Path) -> None:
    """Raises `Damaged` if it does. A file that a server has open is left to that server."""
    file = SqliteFile(database)
    if not _is_found_damaged(database):
        return
    with explained(f"cannot set aside {database}"), file.turn_to_write(_WAIT):
        if is_in_use(database) or not _is_found_damaged(database):
            return
        kept = set_aside(file, "damaged")
    good = next((one.path for one in listed(database) if _is_good(one.path)), None)
    if kept and good:  # The backups of a fresh start will crowd it out of their folder.
        with suppress(OSError):
            shutil.copy(good, kept.with_stem(f"{kept.stem}-last-good"))
    raise Damaged(kept, good)


def is_in_use(database: Path) -> bool:
    """Whether a server has it open. SQLite knows, and a server that was killed leaves no doubt."""
    try:
        with connected(database, wait=0) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
    return False


def set_aside(file: SqliteFile, why: str) -> Path | None:
    """Give it an unused name. Its log goes along, or would be replayed over the next database."""
    stem = f"{file.path.stem}-{why}-{time.strftime('%Y-%m-%d')}"
    names = (SqliteFile(file.path.with_stem(f"{stem}-{number}")) for number in count(1))
    kept = next(name for name in names if not (name.path.exists() or name.beside("-wal").exists()))
    file.beside("-shm").unlink(missing_ok=True)  # It is only an index of the log.
    for ending in ("", "-wal", "-journal"):
        with suppress(FileNotFoundError):
            file.beside(ending).rename(kept.beside(ending))
    kept.make_private()
    return kept.path if kept.path.exists() else None


@contextmanager
def checked_copy(source: Path, folder: Path) -> Iterator[Path]:
    """It is private from its first byte, and is deleted afterwards unless it has been renamed."""
    if not source.is_file():
        raise CannotCopy(f"there is no file at {source}")
    with TemporaryDirectory(prefix=_WORKSHOP, dir=folder) as workshop:
        copy = SqliteFile(Path(workshop, "copy.db"))
        copy.create()
        with connected(source) as connection:
            _check(connection, source)
            connection.execute("VACUUM INTO ?", [str(copy.path)])
        yield copy.path


def connected(path: Path, wait: float = _WAIT) -> closing[sqlite3.Connection]:
    """With this mode, SQLite does not make an empty database where there is none."""
    return closing(sqlite3.connect(_uri(path, "rw"), wait, isolation_level=None, uri=True))


def tables_of(connection: sqlite3.Connection) -> set[str]:
    rows = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name for (name,) in rows}


@contextmanager
def explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (Unavailable, sqlite3.Error, OSError) as error:
        raise CannotCopy(f"{failure}: {getattr(error, 'strerror', None) or error}") from error


def _check(connection: sqlite3.Connection, source: Path) -> None:
    if not {"alembic_version", "players"} <= tables_of(connection):
        raise CannotCopy("it holds no data of Casino's")
    if not _is_whole(connection, source, "integrity_check"):
        raise CannotCopy("the file is damaged")


def _is_whole(connection: sqlite3.Connection, source: Path, check: str) -> bool:
    # SQLite reads the missing end of a last page as zeros, which can pass for data.
    is_cut_short = source.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]
    return connection.execute(f"PRAGMA {check}").fetchall() == [("ok",)] and not is_cut_short


def _is_good(backup: Path) -> bool:
    with suppress(CannotCopy, sqlite3.Error, OSError), connected(backup) as connection:
        _check(connection, backup)
        return True
    return False


def _is_found_damaged(database: Path) -> bool:
    """A file that is empty, or no database at all, is ours only if it has had backups."""
    try:
        if database.stat().st_size == 0:
            return bool(listed(database))
        with connected(database, wait=0) as connection:
            return not _is_whole(connection, database, "quick_check")
    except (sqlite3.Error, OSError) as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        was_ours = code == sqlite3.SQLITE_NOTADB and bool(listed(database))
        return was_ours or code == sqlite3.SQLITE_CORRUPT


def _uri(path: Path, mode: str) -> str:
    return f"file:{quote(str(path.absolute()))}?mode={mode}"
