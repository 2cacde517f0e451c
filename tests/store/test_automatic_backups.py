"""The backups that make themselves, and a database that is found damaged at the start."""

import shlex
import time
from datetime import date, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from casino import cli
from casino.store import backups
from casino.store.connection import Database
from casino.web.core.services import services_of
from tests.store.saved_casino import restore
from tests.support.admin import admin_link
from tests.support.databases import contents, sqlite_file


@pytest.fixture
def database_url(tmp_path):
    (tmp_path / "100% dätä #1").mkdir()
    return f"sqlite:///{tmp_path}/100% dätä #1/casino.db"


@pytest.fixture
def path(database_url):
    return sqlite_file(database_url)


def run_chore(app, *between_looks):
    """As from a start. Each of `between_looks` takes the place of one of the chore's waits."""
    steps = [*between_looks, lambda: None]
    stopped = SimpleNamespace(is_set=lambda: not steps, wait=lambda _: steps.pop(0)())
    cli._keep_backups(services_of(app).database, stopped)


def test_a_start_makes_a_backup_only_if_something_has_changed(app, player, path, database_url):
    player.blackjack("buy-in", amount="100")
    run_chore(app)
    admin_link(app)
    run_chore(app)
    assert len(backups.listed(path)) == 1
    player.guess("RRRR")
    run_chore(app)
    newest, _ = backups.listed(path)
    assert contents(f"sqlite:///{newest.path}") == contents(database_url)
    assert backups.folder_of(path).stat().st_mode & 0o077 == 0


def test_a_running_server_makes_one_a_day(app, player, path, monkeypatch):
    counts = []

    def look_on(day):
        counts.append(len(backups.listed(path)))
        monkeypatch.setattr(cli, "date", SimpleNamespace(today=lambda: date(2030, 1, day)))

    look_on(1)
    run_chore(app, lambda: player.guess("RRRR"), lambda: look_on(2), lambda: look_on(3))
    assert [*counts, len(backups.listed(path))] == [0, 1, 2, 2]


def test_a_failure_shows_on_the_admin_page_until_a_backup_is_made(app, player, path):
    player.get(admin_link(app))
    backups.folder_of(path).write_text("in the way")
    run_chore(app)
    assert "cannot make the folder" in player.get("/admin").words("#backup-failed")
    assert player.blackjack("buy-in", amount="100").bankroll == 10000
    run_chore(app, backups.folder_of(path).unlink)
    page = player.get("/admin")
    assert not page.soup.select("#backup-failed")
    assert backups.listed(path)[0].path.name in page.words("#backups")


def kept_of_a_year(size):
    kept = []
    for half_days in range(2 * 365):
        made = datetime(2030, 1, 1, 9) + timedelta(hours=12 * half_days)
        label = backups.BEFORE_UPGRADE if half_days in (10, 20, 30) else ""
        kept.insert(0, backups.Backup(made, Path(f"{half_days}{label}.db"), size))
        surplus = backups.surplus(kept)
        kept = [one for one in kept if one not in surplus]
    return [f"{one.made:%m-%d %H}" for one in kept]


def test_a_week_of_days_and_a_few_months_are_kept_within_the_size():
    newest = ["12-31 21", "12-31 09", "12-30 21"]
    days = [f"12-{day} 09" for day in range(30, 24, -1)]
    months = [f"{month:02}-01 09" for month in (12, 11, 10, 9)]
    assert kept_of_a_year(1) == [*newest, *days, *months, "01-16 09", "01-11 09"]
    assert kept_of_a_year(backups.MOST_BYTES // 3) == newest
    assert kept_of_a_year(backups.MOST_BYTES * 2) == newest[:1]


def test_thinning_out_spares_other_files_and_the_backup_just_made(app, path):
    for seconds in range(5):
        backups.add(path, 2e9 + seconds)
    own = backups.folder_of(path) / "mine.db"
    own.touch()
    backups.add(path, 2e9 - 1)  # The clock has been set back.
    made = [one.made.timestamp() - 2e9 for one in backups.listed(path)]
    assert (made, own.exists()) == ([4, 3, 2, -1], True)


def test_no_migration_runs_without_a_backup(database_url, path, clock):
    restore(database_url, clock, "format_3")
    before = contents(database_url)
    backups.folder_of(path).write_text("in the way")
    with pytest.raises(backups.CannotCopy, match="not upgraded without a backup"):
        Database(database_url)
    assert contents(database_url) == before

    backups.folder_of(path).unlink()
    for _ in range(2):
        Database(database_url).close()
    (backup,) = backups.listed(path)
    assert backup.is_before_upgrade
    assert contents(f"sqlite:///{backup.path}") == before != contents(database_url)


def test_restore_with_no_file_lists_them(app, path, database_url, capsys):
    for _ in range(2):
        backups.add(path, time.time())
    assert cli.main(["restore", "--database", database_url]) == 0
    shown = [line.strip() for line in capsys.readouterr().out.splitlines()[1:]]
    assert shown == sorted(map(str, backups.folder_of(path).iterdir()), reverse=True)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: bytes(100) + data[100:],
        lambda data: data[:-1],
        lambda data: data[:8192] + b"\xff" * 8192 + data[16384:],
    ],
)
def test_a_damaged_database_is_set_aside_and_the_command_named_restores_it(
    app, player, path, database_url, capsys, spoil
):
    player.blackjack("buy-in", amount="100")
    saved = contents(database_url)
    for _ in range(2):
        backups.add(path, time.time())
    newest, good = backups.listed(path)
    newest.path.write_bytes(newest.path.read_bytes()[:-4096])
    services_of(app).database.close()
    path.write_bytes(damaged := spoil(path.read_bytes()))

    assert cli.main(["--host", "127.0.0.1", "--port", "0", "--database", database_url]) == 1
    said = capsys.readouterr().err
    (kept,) = path.parent.glob("casino-damaged-*-1.db")
    assert (str(kept) in said, str(good.path) in said, path.exists()) == (True, True, False)
    assert cli.main(shlex.split(said.splitlines()[-1])[1:]) == 0
    assert (contents(database_url), kept.read_bytes()) == (saved, damaged)
