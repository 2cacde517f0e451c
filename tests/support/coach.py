"""A coach who is busy for as long as a test likes."""

import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def held_up(queue):
    with TemporaryDirectory() as folder:
        queue.run_if_free(_wait_until_gone, Path(folder), wait=0)
        yield


def _wait_until_gone(folder):
    while folder.exists():
        time.sleep(0.01)
