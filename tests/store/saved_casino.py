"""A format's dump as a database. Its players are named for the state that they were left in."""

import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from casino.store.opening import MIGRATIONS, make_engine
from tests.support.databases import connect, is_sqlite, table_names
from tests.support.player import Player


def restore(url, clock, dump):
    """Also sets the clock back to when the dump was made, so that nothing in it has expired."""
    script = Path(__file__).with_name(f"{dump}.sql").read_text(encoding="utf-8")
    with connect(url) if is_sqlite(url) else closing(sqlite3.connect(":memory:")) as source:
        source.executescript(f"BEGIN; {script} COMMIT;")
        (clock.now,) = source.execute("SELECT max(active_at) FROM tables").fetchone()
        if not is_sqlite(url):
            _copy_to_postgresql(source, url)


def _copy_to_postgresql(source, url):
    """The dump is in SQLite's dialect, so the migrations up to its own make the schema."""
    source.row_factory = sqlite3.Row
    engine = make_engine(url)
    with engine.connect() as target:
        target.exec_driver_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        config = Config(attributes={"connection": target})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, source.execute("SELECT * FROM alembic_version").fetchone()[0])
        for name in table_names(source):
            table = sa.Table(name, sa.MetaData(), autoload_with=target)
            target.execute(table.delete())
            if rows := [dict(row) for row in source.execute(f"SELECT * FROM {name}")]:
                target.execute(table.insert(), rows)
        target.exec_driver_sql("SELECT setval('players_id_seq', max(id)) FROM players")
    engine.dispose()


class SavedCasino:
    def __init__(self, app, connection):
        def by_name(sql):
            return dict(connection.execute(sql).fetchall())

        self.app = app
        self.cookies = by_name("SELECT name, d.id FROM devices d JOIN players p ON p.id = player")
        # The name under which the dump's own release sent them.
        is_signed = "." in next(iter(self.cookies.values()))
        self.cookie_name = app.config["SESSION_COOKIE_NAME"] if is_signed else "casino_session"
        self.table_ids = by_name("SELECT name, t.id FROM tables t JOIN players p ON p.id = host")
        self.challenge_id = by_name("SELECT secret, id FROM challenges").get("PBGY")

    def player(self, name):
        player = Player(self.app)
        player.client.set_cookie(self.cookie_name, self.cookies[name])
        return player

    def table(self, state):
        return f"/tables/{self.table_ids[f'{state} host']}"
