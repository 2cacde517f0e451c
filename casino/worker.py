"""A second process for long sums, so that they run on another core.

multiprocessing would import the host's main module again, and leave its processes behind when the
server is killed. This one reads pickles from a pipe, and ends when the pipe does.
"""

import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

T = TypeVar("T")
IDLE_SECONDS = 60  # after which the process ends, and gives its memory back


class WorkerStopped(Exception):
    """The process ended before it had answered. The next call starts another."""


class Worker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._idle_timer: threading.Timer | None = None
        self._in_use = threading.Lock()

    def call(self, function: Callable[..., T], *args: object) -> T:
        """The function must be importable, and its arguments and its answer must pickle."""
        question = pickle.dumps((function, args))
        with self._in_use:
            try:
                answer: T
                answer, error = self._ask(question)
            except (OSError, EOFError, pickle.UnpicklingError) as broken:
                self._end_process()
                raise WorkerStopped from broken
            finally:
                self._restart_idle_timer()
        if error:
            raise error
        return answer

    def interrupt(self) -> None:
        if self._in_use.locked() and (process := self._process):
            process.kill()

    def _ask(self, question: bytes) -> Any:
        self._process = self._process or subprocess.Popen(
            [sys.executable, "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[1],
            start_new_session=True,  # Ctrl-C is for the server.
        )
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(question)
        self._process.stdin.flush()
        return pickle.load(self._process.stdout)

    def _restart_idle_timer(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
        self._idle_timer = threading.Timer(IDLE_SECONDS, self._retire)
        self._idle_timer.daemon = True
        self._idle_timer.start()

    def _retire(self) -> None:
        with self._in_use:
            self._end_process()

    def _end_process(self) -> None:
        if self._process:
            with suppress(OSError), self._process as process:
                process.kill()
        self._process = None


def _answer_questions() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows sends Ctrl-C to the whole console.
    import numpy  # noqa: F401  # Only a library that is loaded can be limited.

    threadpool_limits(1)  # type: ignore[no-untyped-call]
    with suppress(EOFError, OSError), sys.stdout.buffer as answers:
        while True:
            function, args = pickle.load(sys.stdin.buffer)
            outcome: tuple[object, Exception | None]
            try:
                outcome = function(*args), None
            except Exception as error:
                outcome = None, error
            pickle.dump(outcome, answers)
            answers.flush()


if __name__ == "__main__":
    _answer_questions()
