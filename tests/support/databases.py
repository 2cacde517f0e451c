"""An empty database of each kind. PostgreSQL needs CASINO_TEST_POSTGRESQL, a server's URL."""

import os
import shutil
import sqlite3
import uuid
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from sqlalchemy import make_url

KINDS = ["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)]
# These belong to the server, and say nothing about what any player did.
_SERVERS_OWN = ("alembic_version", "settings", "room_clock", "rings")


@contextmanager
def empty_database(kind, folder, options=""):
    if kind == "sqlite":
        yield f"sqlite:///{folder / 'casino.db'}"
        return
    server = postgresql_server()
    name = f"casino_test_{uuid.uuid4().hex}"
    with connect(server) as admin:
        admin.execute(f"CREATE DATABASE {name} {options}")
    try:
        yield make_url(server).set(database=name).render_as_string(hide_password=False)
    finally:
        with connect(server) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


def postgresql_server():
    server = os.environ.get("CASINO_TEST_POSTGRESQL")
    if not server:
        pytest.skip("set CASINO_TEST_POSTGRESQL to a server's URL to test on PostgreSQL too")
    pytest.importorskip("psycopg")
    return server


def postgresql_programs():
    """The folder that holds initdb and the rest. Debian keeps it off the PATH."""
    found = [
        *filter(None, [shutil.which("initdb")]),
        *Path("/usr/lib/postgresql").glob("*/bin/initdb"),
    ]
    if not found:
        pytest.skip("PostgreSQL's own programs are not installed")
    return Path(found[0]).resolve().parent


def is_sqlite(url):
    return url.startswith("sqlite:")


def sqlite_file(url):
    return Path(make_url(url).database)


def connect(url):
    """The bare driver in autocommit, for looking and meddling behind the app's back."""
    if is_sqlite(url):
        return closing(sqlite3.connect(sqlite_file(url), timeout=30, isolation_level=None))
    import psycopg

    return closing(psycopg.connect(url, autocommit=True))


def contents(url):
    with connect(url) as connection:
        return contents_through(connection)


def table_names(connection):
    """Every table, with those that others refer to first."""
    if isinstance(connection, sqlite3.Connection):
        sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        sql += " ORDER BY rowid"
    else:
        sql = "SELECT relname FROM pg_class WHERE relkind = 'r'"
        sql += " AND relnamespace = 'public'::regnamespace ORDER BY oid"
    return [name for (name,) in connection.execute(sql).fetchall()]


def contents_through(connection):
    """Every row that play has made, by table."""
    return {
        name: sorted(connection.execute(f"SELECT * FROM {name}"), key=repr)
        for name in table_names(connection)
        if name not in _SERVERS_OWN
    }
