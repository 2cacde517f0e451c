"""The SQLite file is private, has one writer at a time, and on a Mac is flushed in full."""

import os
import sys
import threading
from types import SimpleNamespace

import pytest
from filelock import FileLock, Timeout

from casino.store import connection, settings, sqlite_file
from casino.store.connection import Database
from casino.store.opening import CannotOpen
from casino.store.outages import Unavailable
from tests.support.databases import connect
from tests.support.server import wait_for


@pytest.fixture
def open_database(tmp_path):
    opened = []

    def open_one():
        opened.append(Database(f"sqlite:///{tmp_path}/casino.db"))
        return opened[-1]

    yield open_one
    for database in opened:
        database.close()


def write(database, value="yes"):
    with database.writing() as transaction:
        settings.put(transaction, "written", value)


@pytest.mark.skipif(sys.platform == "win32", reason="there, the folder decides who may read")
def test_new_and_existing_files_are_private(open_database, tmp_path):
    def modes():
        return {path.name: path.stat().st_mode & 0o777 for path in tmp_path.iterdir()}

    private = {f"casino.db{ending}": 0o600 for ending in ("", "-wal", "-shm", "-lock")}
    write(open_database())
    assert modes() == private
    for ending in ("", "-wal", "-shm"):
        (tmp_path / f"casino.db{ending}").chmod(0o644)
    open_database()
    assert modes() == private


def test_a_turn_lasts_through_the_commit_and_its_checkpoint(open_database, tmp_path, monkeypatch):
    database, were_in_turn = open_database(), {}

    def look(borrowed, statement, *values, execute=connection._execute):
        rows = execute(borrowed, statement, *values)
        try:
            with FileLock(tmp_path / "casino.db-lock", blocking=False):
                were_in_turn[statement.split()[0]] = False
        except Timeout:
            were_in_turn[statement.split()[0]] = True
        return rows

    monkeypatch.setattr(connection, "_execute", look)
    write(database)
    database.ping()
    assert were_in_turn == {"BEGIN": True, "INSERT": True, "COMMIT": True, "SELECT": False}


def test_nothing_writes_or_migrates_in_anothers_turn(open_database, tmp_path, monkeypatch):
    database = open_database()
    monkeypatch.setattr(connection, "LONGEST_WAIT", 0.01)
    with FileLock(tmp_path / "casino.db-lock"):
        with pytest.raises(Unavailable, match="another process"):
            write(database)
        with pytest.raises(CannotOpen, match="another process"):
            open_database()
        assert settings.get(database, "written") is None
    write(database)
    assert settings.get(database, "written") == "yes"


def test_a_mac_flushes_in_full_after_each_burst_and_no_move_waits(
    open_database, tmp_path, monkeypatch
):
    database, flushed, disk_is_done = open_database(), [], threading.Event()

    def slow_disk(file, command):
        flushed.append((os.fstat(file.fileno()).st_ino, command))
        disk_is_done.wait(60)

    assert sqlite_file.FLUSH_AFTER < 1
    monkeypatch.setattr(sqlite_file, "FLUSH_AFTER", 0.01)
    monkeypatch.setattr(sqlite_file, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=slow_disk, F_FULLFSYNC=51))
    write(database, "first")
    wait_for(lambda: flushed)
    write(database, "while the disk is busy")
    wait_for(lambda: len(flushed) == 2)
    disk_is_done.set()
    assert flushed == [((tmp_path / "casino.db-wal").stat().st_ino, 51)] * 2


@pytest.mark.skipif(sys.platform == "win32", reason="there, an open file cannot be moved")
def test_a_file_that_was_moved_while_in_use_keeps_its_last_moves(open_database, tmp_path):
    database = open_database()
    write(database)
    moved = (tmp_path / "casino.db").rename(tmp_path / "moved.db")
    database.close()
    assert not (tmp_path / "casino.db").exists()
    with connect(f"sqlite:///{moved}") as bare:
        assert ("written", "yes") in bare.execute("SELECT * FROM settings").fetchall()
