"""Running SQL: single reads on the database, and transactions for whatever writes.

SQLAlchemy keeps the pool. Statements go straight to the driver's cursor, since on SQLite its own
way of running one costs several times as much as the statement.
"""

import re
import secrets
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.pool import PoolProxiedConnection

from casino.store import topics
from casino.store.opening import LONGEST_WAIT, CannotOpen, bring_up_to_date, describe, make_engine
from casino.store.outages import FileVanished, Unavailable, is_outage, is_read_only
from casino.store.sqlite_file import SqliteFile

Row = tuple[Any, ...]

# For a moment after an outage, requests wait only briefly. Otherwise each one that had queued
# behind it would sit out a full wait of its own.
_OUTAGE_REMEMBERED = 1.0  # seconds
_BRIEF_WAIT = 0.05
_NAME = re.compile(r"(?<![:\w]):(\w+)")
_LIST = re.compile(r"(?<=\bIN ):(\w+)")
_KINDS_OF_BUG = (sa.exc.ProgrammingError, sa.exc.DataError, sa.exc.IntegrityError)


class Connection(ABC):
    """What the store runs its SQL on. A value is bound by `:name`, and a list by `IN :name`."""

    @abstractmethod
    def rows(self, sql: str, **values: object) -> list[Row]: ...

    @abstractmethod
    def run_for_each(self, sql: str, values: Sequence[Mapping[str, object]]) -> None: ...

    def announce(self, *changed: str) -> None:
        """Once this transaction has committed, the pages that listen to these look again."""
        raise TypeError("only a transaction can announce a change")

    def run(self, sql: str, **values: object) -> None:
        self.rows(sql, **values)

    def row(self, sql: str, **values: object) -> Row | None:
        rows = self.rows(sql, **values)
        return rows[0] if rows else None

    def value(self, sql: str, **values: object) -> Any:
        return self.rows(sql, **values)[0][0]

    def lock(self, sql: str, **values: object) -> None:  # noqa: B027
        """As `locked_rows`, for rows that need not be read."""

    def locked_row(self, sql: str, **values: object) -> Row | None:
        rows = self.locked_rows(sql, **values)
        return rows[0] if rows else None

    def locked_rows(self, sql: str, **values: object) -> list[Row]:
        """In a transaction, nobody else changes the rows until it ends. Elsewhere, a plain read.

        Locks are taken in one order, which rules out deadlock: the mover's session; then a
        table, a night or challenges; then players, each kind by rising id.
        """
        return self.rows(sql, **values)


class Transaction(Connection):
    """SQLite has one writer at a time, so its transactions need no further locks."""

    def __init__(self, connection: PoolProxiedConnection, is_sqlite: bool) -> None:
        self._connection, self._is_sqlite = connection, is_sqlite
        self.announced: set[str] = set()

    def announce(self, *changed: str) -> None:
        self.announced.update(changed)

    def rows(self, sql: str, **values: object) -> list[Row]:
        return _execute(self._connection, *_for_driver(sql, values, self._is_sqlite))

    def run_for_each(self, sql: str, values: Sequence[Mapping[str, object]]) -> None:
        if values:
            statement, _ = _for_driver(sql, {}, self._is_sqlite)
            self._connection.cursor().executemany(statement, values)

    def locked_rows(self, sql: str, **values: object) -> list[Row]:
        return self.rows(sql if self._is_sqlite else f"{sql} FOR NO KEY UPDATE", **values)

    def lock(self, sql: str, **values: object) -> None:
        if not self._is_sqlite:
            self.locked_rows(sql, **values)

    def lock_name(self, name: str) -> None:
        """Take turns over something that has no row to lock yet."""
        if not self._is_sqlite:
            self.run("SELECT pg_advisory_xact_lock(hashtext(:name))", name=name)


class Database(Connection):
    """A read borrows a connection for that statement alone, so a slow page holds none."""

    def __init__(self, url: str) -> None:
        self.engine = make_engine(url)
        self.location = describe(self.engine)
        self.is_sqlite = self.engine.name == "sqlite"
        self._path = Path(self.location)
        self._file = SqliteFile(self._path) if self.is_sqlite else None
        self.server_id = secrets.token_hex(8)
        self.is_alone = False  # Whether it is known that no other server shares the data.
        self._on_announcement: Callable[[Collection[str]], object] | None = None
        self._writers = threading.Lock()
        self.outages = 0  # It rises whenever the database fails us.
        self._outage_ends = 0.0
        try:
            self._open()
        except Exception:
            self.close()
            raise
        self._file_id = self._id_of_file()

    def rows(self, sql: str, **values: object) -> list[Row]:
        with self._connected() as connection:
            return _execute(connection, *_for_driver(sql, values, self.is_sqlite))

    def run_for_each(self, sql: str, values: Sequence[Mapping[str, object]]) -> None:
        with self.writing() as transaction:
            transaction.run_for_each(sql, values)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """Commits if the block ends normally, and rolls back if it raises."""
        # Whatever PostgreSQL's default, a row that was waited for must be read afresh.
        begin = "BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN ISOLATION LEVEL READ COMMITTED"
        queue = self._only_writer(self._file) if self._file else nullcontext()
        with queue, self._connected() as connection:
            _execute(connection, begin)
            transaction = Transaction(connection, self.is_sqlite)
            yield transaction
            if not self.is_alone:
                self._count_announcements(transaction)
            _execute(connection, "COMMIT")
        self._outage_ends = 0.0
        if transaction.announced and (on_announcement := self._on_announcement):
            on_announcement(transaction.announced)

    @contextmanager
    def on_announcement(self, callback: Callable[[Collection[str]], object]) -> Iterator[None]:
        """Meanwhile `callback` gets the topics of each commit made here, on its thread."""
        self._on_announcement = callback
        try:
            yield
        finally:
            self._on_announcement = None

    def set_alone(self, is_alone: bool) -> None:
        """A lone server tells nobody of its commits, so on finding company all pages look again."""
        if self.is_alone and not is_alone:
            with self.writing() as transaction:
                transaction.announce(topics.EVERYTHING)
                self.is_alone = False
        self.is_alone = is_alone

    def has_just_failed(self) -> bool:
        return time.monotonic() < self._outage_ends

    def ping(self) -> None:
        self.run("SELECT 1 FROM alembic_version")

    def close(self) -> None:
        if self._file and self._id_of_file() is None:
            self._empty_log_into_moved_file(self._file)
        self.engine.dispose()

    def _open(self) -> None:
        if self._file is None:
            return bring_up_to_date(self.engine)
        try:
            with self._file.turn_to_write(LONGEST_WAIT):
                self._file.create()
                bring_up_to_date(self.engine)
        except OSError as error:
            cause = error.strerror or error
            raise CannotOpen(f"cannot open the database {self.location}: {cause}") from error
        return self._file.make_private()

    def _empty_log_into_moved_file(self, file: SqliteFile) -> None:
        """SQLite would leave the last moves behind in the log, which the next start deletes."""
        pool = self.engine.pool
        if isinstance(pool, sa.QueuePool) and pool.checkedin():  # Only these reach the file now.
            with (
                suppress(OSError, sa.exc.DBAPIError),
                file.turn_to_write(LONGEST_WAIT),
                self.engine.connect() as connection,
            ):
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def _count_announcements(self, transaction: Transaction) -> None:
        """These rows are the last that a transaction locks, and are always taken in one order."""
        shared = {"server": self.server_id, "now": int(time.time())}
        transaction.run_for_each(
            "INSERT INTO rings (topic, server, times, rung_at) VALUES (:topic, :server, 1, :now)"
            " ON CONFLICT (topic, server) DO UPDATE SET times = rings.times + 1, rung_at = :now",
            [{"topic": topic, **shared} for topic in sorted(transaction.announced)],
        )

    @contextmanager
    def _only_writer(self, file: SqliteFile) -> Iterator[None]:
        """Threads queue here, which is fairer and cheaper than polling for the file's lock."""
        if not self._writers.acquire(timeout=self._wait()):
            raise self._outage("the queue of writers did not move")
        with ExitStack() as held:
            held.callback(self._writers.release)
            try:
                held.enter_context(file.turn_to_write(self._wait()))
            except OSError as error:
                self._check_file()  # Its whole folder may have gone.
                raise self._outage(str(error)) from error
            yield
        file.flush_soon()

    @contextmanager
    def _connected(self) -> Iterator[PoolProxiedConnection]:
        """Closing the connection rolls back whatever was not committed."""
        self._check_file()
        dialect = self.engine.dialect
        try:
            with closing(self.engine.raw_connection()) as connection:
                try:
                    self._set_wait(connection)
                    yield connection
                except dialect.loaded_dbapi.Error as error:
                    if dialect.is_disconnect(error, connection, None):
                        connection.invalidate()
                    raise
        except sa.exc.TimeoutError as error:
            raise self._outage("no connection came free") from error
        except dialect.loaded_dbapi.Error as error:
            raise self._failure(error) from error

    def _failure(self, cause: Exception) -> Exception:
        """An outage, or else the bug as SQLAlchemy names it. Every driver has the same names."""
        driver = self.engine.dialect.loaded_dbapi
        bugs = (bug for bug in _KINDS_OF_BUG if isinstance(cause, getattr(driver, bug.__name__)))
        error = next(bugs, sa.exc.DBAPIError)(None, None, cause)
        if not is_outage(error):
            return error
        if is_read_only(error):
            # Connections that were opened read-only would stay so. The pool itself is kept, so
            # that one which is in use now comes back to it, and is closed the next time.
            self.engine.pool.dispose()
        return self._outage(str(cause))

    def _set_wait(self, connection: PoolProxiedConnection) -> None:
        wait = self._wait()
        if connection.info.get("wait", LONGEST_WAIT) != wait:
            setting = "PRAGMA busy_timeout" if self.is_sqlite else "SET lock_timeout"
            _execute(connection, f"{setting} = {int(wait * 1000)}")
            connection.info["wait"] = wait

    def _wait(self) -> float:
        return _BRIEF_WAIT if self.has_just_failed() else LONGEST_WAIT

    def _outage(self, cause: str) -> Unavailable:
        self.outages += 1
        self._outage_ends = time.monotonic() + _OUTAGE_REMEMBERED
        return Unavailable(cause)

    def _check_file(self) -> None:
        if self._id_of_file() != self._file_id:
            self.outages += 1
            raise FileVanished(f"{self.location} has been moved, replaced or deleted")

    def _id_of_file(self) -> int | None:
        try:
            return self._path.stat().st_ino if self._file else None
        except OSError:
            return None


def _for_driver(sql: str, values: dict[str, Any], is_sqlite: bool) -> tuple[str, dict[str, Any]]:
    """A driver binds no lists, and psycopg writes a name as `%(name)s`."""

    def each_item(found: re.Match[str]) -> str:
        items = {f"{found[1]}_{index}": item for index, item in enumerate(values[found[1]])}
        values.update(items)
        return f"({', '.join(f':{name}' for name in items) or 'NULL'})"

    if "IN :" in sql:
        sql = _LIST.sub(each_item, sql)
    return sql if is_sqlite else _NAME.sub(r"%(\1)s", sql.replace("%", "%%")), values


def _execute(
    connection: PoolProxiedConnection, sql: str, values: dict[str, Any] | None = None
) -> list[Row]:
    cursor = connection.cursor()
    cursor.execute(sql, values or {})
    return list(cursor.fetchall()) if cursor.description else []
