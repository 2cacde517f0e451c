"""What SQLite leaves to us: private files, turns between processes, and a Mac's full flush.

Only SQLite may open a database that is in use, or its -shm file: closing either would drop every
lock that this process holds on it.
"""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import lock_descriptor, unlock_descriptor

PRIVATE = 0o600
FLUSH_AFTER = 0.5  # seconds
_TRY_AGAIN_AFTER = 0.001


class SqliteFile:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()  # SQLite keeps its other files beside the target of a link.
        self._flush_is_due = threading.Lock()

    def beside(self, ending: str) -> Path:
        return Path(f"{self.path}{ending}")

    def create(self) -> None:
        """SQLite gives the -wal and -shm files the permissions of this one."""
        with suppress(FileExistsError):
            self.path.touch(PRIVATE, exist_ok=False)

    def make_private(self) -> None:
        for path in map(self.beside, ("", "-wal", "-shm")):
            with suppress(OSError):  # It is not there, or is another account's to decide.
                path.chmod(path.stat().st_mode & PRIVATE)

    @contextmanager
    def turn_to_write(self, wait: float) -> Iterator[None]:
        """Before 3.51.3, SQLite can corrupt a file that two processes write and checkpoint at once.

        Its own lock ends before the checkpoint that follows a commit, and this one covers both.
        """
        deadline = time.monotonic() + wait
        lock = os.open(self.beside("-lock"), os.O_RDONLY | os.O_CREAT, PRIVATE)
        try:
            while not lock_descriptor(lock, blocking=False):
                if time.monotonic() > deadline:
                    raise TimeoutError("another process keeps the database locked")
                time.sleep(_TRY_AGAIN_AFTER)
            try:
                yield
            finally:
                unlock_descriptor(lock)
        finally:
            os.close(lock)

    def flush_soon(self) -> None:
        """A full flush is too slow for a move to wait for, so one follows for all recent moves."""
        if sys.platform == "darwin" and self._flush_is_due.acquire(blocking=False):
            timer = threading.Timer(FLUSH_AFTER, self._flush_log)
            timer.daemon = False  # so that the last moves before a stop are flushed too
            timer.start()

    def _flush_log(self) -> None:
        self._flush_is_due.release()  # First, so that a commit from now on gets a flush of its own.
        with suppress(FileNotFoundError):  # The checkpoint that removed it has flushed in full.
            flush_in_full(self.beside("-wal"))


def flush_in_full(path: Path) -> None:
    """On a Mac, a plain fsync leaves the data in the disk's own cache."""
    with path.open("rb+") as file:
        os.fsync(file)
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # Some kinds of disk have no fuller flush.
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)
