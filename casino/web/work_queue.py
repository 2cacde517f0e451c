"""Slow sums, done one at a time on a thread of their own, so that they never crowd out moves."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from functools import cache
from typing import Any, TypeVar

from cachetools import LRUCache
from threadpoolctl import threadpool_limits

T = TypeVar("T")

MOST_WAITING = 40  # a class and its teacher; each holds one of the server's threads
ANSWERS_KEPT = 8192

# The server sets this for each request, so that one that waits here lets the next one run.
before_waiting: ContextVar[Callable[[], object]] = ContextVar(
    "before_waiting", default=lambda: None
)


class QueueFull(Exception):
    """Too many are waiting already."""


@cache
def _keep_numpy_to_one_core() -> None:
    """This holds for the whole process. It waits for the first sum, when numpy has been loaded."""
    threadpool_limits(1)  # type: ignore[no-untyped-call]


class WorkQueue:
    """Functions must be pure and arguments hashable, because answers are kept and shared."""

    def __init__(self) -> None:
        self._places = threading.BoundedSemaphore(MOST_WAITING)
        self._worker = ThreadPoolExecutor(
            max_workers=1, thread_name_prefix="sums", initializer=_keep_numpy_to_one_core
        )
        self._jobs: LRUCache[Hashable, Future[Any]] = LRUCache(ANSWERS_KEPT)
        self._unfinished = 0
        self._lock = threading.Lock()

    def run(self, function: Callable[..., T], *args: Hashable, wait: float | None = None) -> T:
        """An answer that is kept comes at once, however long the queue.

        After `wait` seconds this raises TimeoutError, and the work goes on for a later call.
        """
        job = self._job_for(function, args)
        if job.done():
            return job.result()
        if not self._places.acquire(blocking=False):
            raise QueueFull
        before_waiting.get()()
        try:
            return job.result(wait)
        finally:
            self._places.release()

    def run_if_free(
        self, function: Callable[..., T], *args: Hashable, wait: float | None = None
    ) -> T | None:
        """For pages that are worth showing without the answer."""
        try:
            return self.run(function, *args, wait=wait)
        except (QueueFull, TimeoutError):
            return None

    def _job_for(self, function: Callable[..., T], args: tuple[Hashable, ...]) -> Future[T]:
        key = (function, args)
        with self._lock:
            if (job := self._jobs.get(key)) is None:
                if self._unfinished >= MOST_WAITING:
                    raise QueueFull
                self._unfinished += 1
                job = self._jobs[key] = self._worker.submit(self._work, function, args)
            return job

    def _work(self, function: Callable[..., T], args: tuple[Hashable, ...]) -> T:
        try:
            return function(*args)
        except Exception:
            with self._lock:
                self._jobs.pop((function, args), None)  # a failure is not kept as an answer
            raise
        finally:
            with self._lock:
                self._unfinished -= 1
