"""A process for the coach's sums, so that they run on another core and never hold up a move.

multiprocessing would import the host's main module again, and leave its processes behind when the
server is killed. This one reads pickles from a pipe, and ends when the pipe does.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

T = TypeVar("T")

# All in seconds. The process is killed at either limit.
LONGEST_SILENCE = 10  # One that gives no sign of life for so long is frozen.
LONGEST_SUM = 120
_SIGN_OF_LIFE_EVERY = 0.2


class WorkerStopped(Exception):
    """The question got no answer. The next call starts another process."""


class Worker:
    def __init__(self, longest_idle: float) -> None:
        """After so many seconds without a question, the process ends and gives its memory back."""
        self._longest_idle = longest_idle
        self._process: subprocess.Popen[bytes] | None = None
        self._kill_timer: threading.Timer | None = None
        self._in_use = threading.Lock()

    def call(self, abandoned: threading.Event, function: Callable[..., T], *args: object) -> T:
        """The function must be pure and importable, and its arguments and its answer must pickle.

        If the process has died or frozen, a new one is asked. Setting `abandoned` ends the call.
        """
        question = pickle.dumps((function, args))
        with self._in_use:
            outcome = self._ask(question, abandoned) or self._ask(question, abandoned)
        if outcome is None:
            raise WorkerStopped
        answer: T
        answer, error = outcome
        if error:
            raise error
        return answer

    def _ask(self, question: bytes, abandoned: threading.Event) -> Any:
        """Gives the answer and the error that the sum raised, or None if the process failed."""
        if abandoned.is_set():
            return None
        process = self._process = self._process or subprocess.Popen(
            [sys.executable, "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[1],
            start_new_session=True,  # Ctrl-C is for the server.
        )
        assert process.stdin
        assert process.stdout
        self._kill_after(LONGEST_SILENCE, process)
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            pickle.dump(question, process.stdin)
            process.stdin.flush()
            for _ in range(round(LONGEST_SUM / _SIGN_OF_LIFE_EVERY)):
                if outcome := pickle.load(process.stdout):
                    self._kill_after(self._longest_idle, process)
                    return outcome
                if abandoned.is_set():
                    break
                self._kill_after(LONGEST_SILENCE, process)
        self._process = None
        with suppress(OSError), process:  # Leaving this block closes the pipes.
            _kill(process)
        return None

    def _kill_after(self, seconds: float, process: subprocess.Popen[bytes]) -> None:
        """This replaces the limit that was set before."""
        if self._kill_timer:
            self._kill_timer.cancel()
        self._kill_timer = threading.Timer(seconds, _kill, [process])
        self._kill_timer.daemon = True
        self._kill_timer.start()


def _kill(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.wait()


def _answer_questions() -> None:
    """The sums run on a thread, so that this one is free to give signs of life."""
    gc.set_threshold(10_000)  # By default the imports alone set off hundreds of collections.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows sends Ctrl-C to the whole console.
    sums = ThreadPoolExecutor(max_workers=1, initializer=_keep_numpy_to_one_core)
    with suppress(EOFError, OSError):
        while True:
            job = sums.submit(_work_out, pickle.load(sys.stdin.buffer))
            while not wait([job], _SIGN_OF_LIFE_EVERY).done:
                _tell_server(None)
            _tell_server((None, job.exception()) if job.exception() else (job.result(), None))
    os._exit(0)  # The server has gone, so a sum that is still running is not waited for.


def _keep_numpy_to_one_core() -> None:
    import numpy  # noqa: F401  # Only a library that is loaded can be limited.

    threadpool_limits(1)  # type: ignore[no-untyped-call]


def _work_out(question: bytes) -> object:
    function, args = pickle.loads(question)  # This imports the function, which can be slow.
    return function(*args)


def _tell_server(message: object) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    _answer_questions()
