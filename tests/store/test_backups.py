"""The `backup` and `restore` commands, on SQLite."""

import re
import shutil
import sys
from pathlib import Path

import pytest

from casino import cli
from casino.web.core.services import services_of
from tests.store.saved_casino import SavedCasino, restore
from tests.support.admin import admin_link
from tests.support.databases import connect, contents, sqlite_file
from tests.support.player import Player


@pytest.fixture
def database_url(tmp_path):
    (tmp_path / "100% dätä #1").mkdir()
    return f"sqlite:///{tmp_path}/100% dätä #1/casino.db"


@pytest.fixture
def command(database_url, capsys):
    """Gives the exit status and all that was printed."""

    def run(*words, database=database_url):
        status = cli.main([*map(str, words), "--database", database])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def backup(mid_hand, command, tmp_path):
    """Made while the server runs, with its latest moves still in the log."""
    assert command("backup", tmp_path / "backup.db")[0] == 0
    return tmp_path / "backup.db"


def stop(app):
    services_of(app).database.close()


def format_of(url):
    with connect(url) as connection:
        return connection.execute("SELECT * FROM alembic_version").fetchall()


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_restore_goes_back_and_keeps_the_file_that_it_replaces(
    backup, mid_hand, app, start_app, command, database_url
):
    backed_up = contents(database_url)
    mid_hand.blackjack("stand")
    replaced = contents(database_url)
    stop(app)
    assert command("restore", backup)[0] == command("restore", backup)[0] == 0

    first, second = sorted(sqlite_file(database_url).parent.glob("casino-replaced-*.db"))
    assert contents(f"sqlite:///{first}") == replaced != backed_up
    assert contents(f"sqlite:///{second}") == contents(database_url) == backed_up
    assert mid_hand.second_tab(start_app()).blackjack("hit").bankroll == 11000
    if sys.platform != "win32":
        modes = {path.stat().st_mode & 0o777 for path in (backup, *first.parent.iterdir())}
        assert modes == {0o600}


@pytest.mark.parametrize("database", ["sqlite:///{}/typo/casino.db", "sqlite:///", ""])
@pytest.mark.parametrize("words", [["backup", "backup.db"], ["admin"]])
def test_a_database_that_is_not_there_is_refused(command, tmp_path, monkeypatch, database, words):
    monkeypatch.chdir(tmp_path)
    before = set(tmp_path.rglob("*"))
    status, said = command(*words, database=database.format(tmp_path))
    assert (status, said.count("\n")) == (1, 1)
    assert set(tmp_path.rglob("*")) == before


def test_an_empty_file_is_not_backed_up(command, database_url, tmp_path):
    sqlite_file(database_url).touch()
    assert command("backup", tmp_path / "backup.db")[0] == 1
    assert not (tmp_path / "backup.db").exists()


def test_a_backup_overwrites_nothing(backup, app, command, database_url, tmp_path):
    stop(app)
    before = files_in(tmp_path)
    for taken in (backup, sqlite_file(database_url), tmp_path):
        status, said = command("backup", taken)
        assert (status, "name is taken" in said) == (1, True)
    assert files_in(tmp_path) == before


def test_the_database_may_be_named_before_the_command(app, database_url, tmp_path, capsys):
    assert cli.main(["--database", database_url, "backup", str(tmp_path / "backup.db")]) == 0
    assert str(sqlite_file(database_url)) in capsys.readouterr().out


def altered(statement):
    def alter(path):
        with connect(f"sqlite:///{path}") as connection:
            connection.execute(statement)

    return alter


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "no file"),
        (lambda path: path.write_bytes(b""), "holds no data"),
        (lambda path: path.write_text("Dear Ada, " * 100), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:-1]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096]), "malformed"),
        (
            lambda path: path.write_bytes(path.read_bytes()[:-4096] + bytes(4096)),
            "damaged|malformed",
        ),
        (altered("DROP TABLE results"), "tables are missing"),
        (altered("DELETE FROM alembic_version"), "already exists"),
        (altered("UPDATE alembic_version SET version_num = 'future'"), "newer release"),
    ],
)
def test_a_file_that_is_not_a_whole_backup_replaces_nothing(
    backup, app, command, tmp_path, spoil, cause
):
    stop(app)
    spoil(backup)
    before = files_in(tmp_path)
    status, said = command("restore", backup)
    assert status == 1
    assert re.search(cause, said)
    assert files_in(tmp_path) == before


def test_a_restore_is_refused_while_a_server_runs(backup, mid_hand, command):
    mid_hand.blackjack("hit")
    status, said = command("restore", backup)
    assert (status, "stop it first" in said) == (1, True)
    assert mid_hand.get("/blackjack").bankroll == 11000


@pytest.mark.parametrize("dump", ["format_1", "format_2", "format_2_nights", "format_3"])
def test_every_released_format_is_restored(command, database_url, start_app, clock, tmp_path, dump):
    old = f"sqlite:///{tmp_path}/old.db"
    restore(old, clock, dump)
    assert command("restore", sqlite_file(old))[0] == 0
    assert format_of(database_url) == format_of(old)  # so that its own release can open it again
    before, after = contents(old), contents(database_url)
    for table in ("players", "results"):
        assert len(after[table]) == len(before[table])
    with connect(database_url) as connection:
        restored = SavedCasino(start_app(), connection)
    assert restored.player(next(filter(None, restored.cookies))).get("/record").status == 200


def test_a_damaged_database_is_replaced_and_kept(backup, app, command, database_url):
    backed_up, path = contents(database_url), sqlite_file(database_url)
    stop(app)
    path.write_bytes(b"ruined" * 1000)
    status, said = command("restore", backup)
    (kept,) = path.parent.glob("casino-replaced-*.db")
    assert (status, kept.name in said, kept.read_bytes()) == (0, True, b"ruined" * 1000)
    assert contents(database_url) == backed_up


def test_a_stray_log_is_not_replayed_over_the_backup(backup, mid_hand, command, database_url):
    backed_up = contents(database_url)
    mid_hand.blackjack("stand")
    elsewhere = backup.with_name("elsewhere.db")
    shutil.copy(f"{sqlite_file(database_url)}-wal", f"{elsewhere}-wal")
    assert command("restore", backup, database=f"sqlite:///{elsewhere}")[0] == 0
    assert contents(f"sqlite:///{elsewhere}") == backed_up


def test_a_restore_lets_no_former_admin_back_in(app, start_app, command, tmp_path):
    former = Player(app)
    former.get(admin_link(app))
    cookie = former.client.get_cookie(f"{app.config['SESSION_COOKIE_NAME']}_admin")
    unused = admin_link(app)
    command("backup", tmp_path / "backup.db")
    stop(app)
    assert command("restore", tmp_path / "backup.db")[0] == 0
    former = Player(start_app())
    former.client.set_cookie(cookie.key, cookie.value)
    assert former.get("/admin").status == former.get(unused).status == 403


@pytest.mark.parametrize("word", ["backup", "restore"])
def test_postgresql_is_sent_to_its_own_tools(command, word):
    status, said = command(word, "backup.db", database="postgresql://casino:hush@127.0.0.1/casino")
    assert (status, "pg_dump" in said, "pg_restore" in said, "hush" in said) == (1, 1, 1, 0)
