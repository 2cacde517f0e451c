import sqlite3
import sys

import pytest
from alembic.script import ScriptDirectory
from sqlalchemy.exc import DBAPIError, IntegrityError

from casino.store import opening
from casino.store.connection import Database
from casino.store.opening import CannotOpen
from casino.web import create_app
from casino.web.core.services import services_of
from tests.support.databases import connect, contents, empty_database, is_sqlite, sqlite_file
from tests.support.player import Player

# A deferred constraint is the one way to make COMMIT itself fail and nothing before it.
TRIPWIRE = "CREATE TABLE tripwire (player INTEGER REFERENCES players DEFERRABLE INITIALLY DEFERRED)"


def test_a_failed_commit_leaves_no_transaction_open(mid_hand, sql, database_url):
    sql(TRIPWIRE)
    before = contents(database_url)
    with pytest.raises(IntegrityError):
        sql("INSERT INTO tripwire VALUES (999)")
    assert contents(database_url) == before
    assert mid_hand.blackjack("hit").bankroll == 11000
    assert sql("SELECT * FROM tripwire") == []


@pytest.mark.parametrize(
    "bug", ["INSERT INTO players (totals) VALUES (NULL)", "SELEC 1", "SELECT nmae FROM players"]
)
def test_a_bug_in_a_statement_is_not_taken_for_an_outage(sql, bug):
    with pytest.raises(DBAPIError):
        sql(bug)


@pytest.mark.parametrize(("listed", "found"), [([], []), ([2], [(2,)]), ((1, 2, 3), [(1,), (2,)])])
def test_a_list_is_bound_item_by_item_and_text_is_left_alone(sql, listed, found):
    numbers = "SELECT n FROM (SELECT 1 AS n UNION SELECT 2) AS numbers"
    assert sql(f"{numbers} WHERE n IN :listed ORDER BY n", listed=listed) == found
    assert sql("SELECT '5%', :text", text="IN :text %s") == [("5%", "IN :text %s")]


def test_missing_tables_as_during_a_restore_are_an_outage(mid_hand, connection):
    connection.execute("ALTER TABLE sessions RENAME TO elsewhere")
    assert mid_hand.get("/blackjack").status == mid_hand.post("/blackjack/hit").status == 503
    connection.execute("ALTER TABLE elsewhere RENAME TO sessions")
    assert mid_hand.blackjack("hit").bankroll == 11000


def test_a_commit_waits_for_the_disk(sql, database_url):
    if is_sqlite(database_url):
        assert sql("PRAGMA journal_mode") + sql("PRAGMA synchronous") == [("wal",), (2,)]
        assert sql("PRAGMA fullfsync") == [(0,)]
        assert sql("PRAGMA checkpoint_fullfsync") == [(1,)]
    else:
        assert sql("SHOW synchronous_commit") == [("on",)]


def test_a_newer_releases_database_is_refused_and_untouched(database_url):
    Database(database_url).close()
    with connect(database_url) as connection:
        connection.execute("UPDATE alembic_version SET version_num = 'future'")
        if is_sqlite(database_url):
            connection.execute("PRAGMA journal_mode = DELETE")  # which a start would change

    def fingerprint():
        if is_sqlite(database_url):
            return {path: path.read_bytes() for path in sqlite_file(database_url).parent.iterdir()}
        with connect(database_url) as connection:  # xmin changes whenever a row is rewritten
            queries = ["SELECT xmin, * FROM alembic_version", "SELECT oid FROM pg_class ORDER BY 1"]
            return [list(connection.execute(query)) for query in queries], contents(database_url)

    before = fingerprint()
    with pytest.raises(CannotOpen, match="newer release"):
        Database(database_url)
    assert fingerprint() == before


def test_the_revisions_file_names_give_the_head():
    assert ScriptDirectory(opening.MIGRATIONS).get_heads() == [opening.latest_revision()]


def test_a_current_database_opens_without_alembic(database_url, monkeypatch):
    Database(database_url).close()
    before = contents(database_url)
    monkeypatch.setitem(sys.modules, "alembic", None)
    Database(database_url).close()
    assert contents(database_url) == before


def test_a_file_that_is_no_database_is_refused_and_untouched(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Ada, " * 100)
    with pytest.raises(CannotOpen, match="not a database") as raised:
        Database(f"sqlite:///{letter}")
    assert isinstance(raised.value.__cause__.orig, sqlite3.DatabaseError)
    assert letter.read_text() == "Dear Ada, " * 100


def encoded_as(encoding):
    return empty_database(
        "postgresql", None, f"TEMPLATE template0 LOCALE 'C' ENCODING '{encoding}'"
    )


@pytest.mark.slow
def test_postgresql_with_no_encoding_keeps_names_in_any_script():
    with encoded_as("SQL_ASCII") as url:
        app = create_app(url)
        try:
            assert Player(app).move("/room/name", name="小明").field("name") == "小明"
        finally:
            services_of(app).database.close()


@pytest.mark.slow
def test_postgresql_with_a_narrow_encoding_is_refused():
    with encoded_as("LATIN1") as url, pytest.raises(CannotOpen, match="UTF8"):
        Database(url)


def test_an_old_sqlite_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")
    with pytest.raises(CannotOpen, match=r"SQLite 3\.31\.1, and Casino needs 3\.35"):
        Database(f"sqlite:///{tmp_path}/casino.db")


@pytest.mark.parametrize("folder", ["100%41", "what?", "a b#c"])
def test_the_default_file_is_in_the_data_folder_whatever_its_name(tmp_path, monkeypatch, folder):
    if sys.platform == "win32" and "?" in folder:
        pytest.skip("Windows allows no such name")
    monkeypatch.setattr(opening, "user_data_path", lambda *_, **__: tmp_path / folder)
    Database(opening.default_url()).close()
    assert list(tmp_path.rglob("*.db")) == [tmp_path / folder / "casino.db"]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody move an open file")
def test_a_vanished_file_is_named_and_takes_no_move_with_it(mid_hand, database_url):
    path = sqlite_file(database_url)
    moved = path.rename(path.with_name("elsewhere.db"))
    answer = mid_hand.post("/blackjack/hit")
    assert (answer.status, answer.words("h1")) == (503, "Casino's data file is gone")
    assert mid_hand.get("/healthz").status == 503
    moved.rename(path)
    assert mid_hand.blackjack("hit").bankroll == 11000
