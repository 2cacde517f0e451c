"""From a database URL to an engine with the settings that money needs, and a current schema."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from casino.store import backups
from casino.store.outages import is_busy

LONGEST_WAIT = 5.0  # seconds that a request waits for the database
OLDEST_SQLITE = (3, 35)  # the first with RETURNING
# A read needs no transaction, and a write begins its own, so the drivers must open none.
_POOL = {"isolation_level": "AUTOCOMMIT", "pool_size": 12, "max_overflow": 0}
_HOW_TO_NAME = "use sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME"
MIGRATIONS = Path(__file__).with_name("migrations")
_ADVISORY_LOCK = 0xCA5190
_RETRY_AFTER = 0.05  # seconds


class CannotOpen(Exception):
    """The database cannot be used at start. The message is one line, for the person hosting."""


def default_url() -> str:
    return sqlite_url(user_data_path("casino", appauthor=False) / "casino.db")


def sqlite_url(path: Path) -> str:
    """SQLAlchemy writes the URL, so that a % or ? in a folder's name is escaped."""
    return URL.create("sqlite", database=str(path)).render_as_string()


def sqlite_path(typed_url: str) -> Path | None:
    """The file that the URL names, whether or not it is there. None means PostgreSQL."""
    try:
        url = make_url(typed_url)
    except (ArgumentError, ValueError) as error:
        raise CannotOpen(f"the database is not a URL; {_HOW_TO_NAME}") from error
    if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        return None
    if url.drivername != "sqlite":
        raise CannotOpen(f"{url.drivername} databases are not supported; {_HOW_TO_NAME}")
    if url.host or url.query or not url.database or url.database == ":memory:":
        raise CannotOpen("SQLite needs a file, named after three slashes: sqlite:///casino.db")
    return Path(url.database).expanduser().absolute()


def make_engine(typed_url: str) -> Engine:
    path = sqlite_path(typed_url)
    return _sqlite_engine(path) if path else _postgresql_engine(make_url(typed_url))


def describe(engine: Engine) -> str:
    """Where the data is, without any password."""
    if engine.name == "sqlite":
        return str(engine.url.database)
    return engine.url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def _sqlite_engine(path: Path) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise CannotOpen(
            f"this Python has SQLite {sqlite3.sqlite_version}, and Casino needs 3.35 or newer"
        )
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise CannotOpen(f"cannot make the folder {path.parent}: {error.strerror}") from error
    backups.set_aside_if_damaged(path)
    engine = create_engine(
        sqlite_url(path),
        connect_args={"timeout": LONGEST_WAIT},
        pool_timeout=LONGEST_WAIT,
        pool_use_lifo=True,  # the connection used last has the warmest page cache
        **_POOL,
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: Any) -> None:
        # Damaged text must reach the checksum, not fail the query.
        connection.text_factory = lambda raw: raw.decode(errors="replace")
        connection.execute("PRAGMA synchronous = FULL")
        # On a Mac, a commit's own full flush comes a moment later, from `SqliteFile.flush_soon`.
        connection.execute("PRAGMA checkpoint_fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def _postgresql_engine(url: URL) -> Engine:
    wait_ms = int(LONGEST_WAIT * 1000)
    try:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={
                "connect_timeout": int(LONGEST_WAIT),
                "tcp_user_timeout": wait_ms,
                "client_encoding": "utf8",  # or a SQL_ASCII database would answer in bytes
            },
            pool_timeout=LONGEST_WAIT,
            pool_pre_ping=True,  # connections from before a restart are replaced unnoticed
            **_POOL,
        )
    except ImportError as error:
        raise CannotOpen('PostgreSQL needs its driver: pip install "psycopg[binary]"') from error

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: Any) -> None:
        connection.execute(f"SET statement_timeout = {wait_ms}")
        # A server that hangs must not hold its players' rows against the other servers.
        connection.execute(f"SET idle_in_transaction_session_timeout = {2 * wait_ms}")

    return engine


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


def latest_revision() -> str:
    """The file of revision 4.6 has a name that begins `format_4_6`."""
    names = (path.stem.split("_") for path in (MIGRATIONS / "versions").glob("format_*.py"))
    return ".".join(map(str, max([int(word) for word in name if word.isdigit()] for name in names)))


def _upgrade(connection: Connection) -> None:
    location, found = describe(connection.engine), set()
    if inspect(connection).has_table("alembic_version"):
        found = set(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalars())
    is_current = found == {latest_revision()}
    if not is_current:
        # Loading Alembic and the revisions would be a seventh of every start.
        from alembic import command
        from alembic.config import Config
        from alembic.script import ScriptDirectory

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        # Look before any write, so that a newer release's database is left untouched.
        if found - {one.revision for one in ScriptDirectory.from_config(config).walk_revisions()}:
            raise CannotOpen("the database is from a newer release; upgrade Casino")

    is_sqlite = connection.engine.name == "sqlite"
    if is_sqlite:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    elif connection.exec_driver_sql("SHOW server_encoding").scalar() not in ("UTF8", "SQL_ASCII"):
        raise CannotOpen(f"the database {location} cannot hold every name; create it as UTF8")
    if is_current:
        return
    if is_sqlite:
        if found:
            with backups.explained("the database is not upgraded without a backup"):
                backups.add(Path(location), time.time(), backups.BEFORE_UPGRADE)
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("BEGIN ISOLATION LEVEL READ COMMITTED")
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
    command.upgrade(config, "head")  # reads the version again, now under the lock
    connection.exec_driver_sql("COMMIT")
