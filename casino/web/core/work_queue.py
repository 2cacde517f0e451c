"""The coach's sums, done one at a time and away from moves.

Quick questions have one queue and bulk work has another, each with a process of its own.
"""

import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextvars import ContextVar
from functools import partial
from typing import Any, TypeVar

from cachetools import LRUCache
from flask import has_request_context

from casino.web.core.visit import visit
from casino.worker import Worker, WorkerStopped

T = TypeVar("T")

# Requests, each of which holds one of the server's threads.
MOST_WAITING = 40  # a class and its teacher
MOST_WAITING_FOR_BULK = 20
MOST_BULK_JOBS = 1000
ANSWERS_KEPT = 8192

# The server sets this for each request, so that one that waits here lets the next one run.
before_waiting: ContextVar[Callable[[], object]] = ContextVar(
    "before_waiting", default=lambda: None
)


class QueueFull(Exception):
    """Too many are waiting already."""


class StillWorking(Exception):
    """The request has waited as long as it may. The work goes on, for the next one."""


class WorkQueue:
    """Answers are kept and shared, so functions must be pure and arguments hashable.

    Functions must also be importable, and their arguments and answers must pickle.
    """

    _worker = Worker(longest_idle=15 * 60)  # A hint should seldom have to wait for it to start.

    def __init__(self) -> None:
        self._places = threading.BoundedSemaphore(MOST_WAITING)
        self._abandoned = threading.Event()
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sums")
        self._answers: LRUCache[Hashable, Future[Any]] = LRUCache(ANSWERS_KEPT)
        self._unfinished: dict[Hashable, Future[Any]] = {}
        self._lock = threading.Lock()

    def run(self, function: Callable[..., T], *args: Hashable, wait: float | None = None) -> T:
        """An answer that is kept comes at once, however long the queue.

        After `wait` seconds this raises TimeoutError, and the work goes on for a later call.
        Without `wait`, it raises StillWorking once the request has waited as long as it may.
        """
        job = self._job_for(function, args)
        try:
            if not job.done():
                self._wait_for(job, wait)
            return job.result()
        except (CancelledError, WorkerStopped) as stopped:
            raise QueueFull from stopped

    def run_if_free(
        self, function: Callable[..., T], *args: Hashable, wait: float | None = None
    ) -> T | None:
        """For pages that are worth showing without the answer."""
        try:
            return self.run(function, *args, wait=wait)
        except (QueueFull, TimeoutError):
            return None

    def kept(self, function: Callable[..., T], *args: Hashable) -> T | None:
        """An earlier answer, for a move, which holds a lock and so must wait for none."""
        with self._lock:
            job = self._answers.get((function, args))
        return job.result() if job else None

    def abandon(self) -> None:
        """Drop all the work, so that the server can stop."""
        with self._lock:
            jobs = self._unfinished.items()
            self._unfinished = {key: job for key, job in jobs if not job.cancel()}
            # Each job takes the event with it, so even one that is just starting is abandoned.
            self._abandoned.set()
            self._abandoned = threading.Event()

    def close(self) -> None:
        """Take no more work, so that a thread with a list of questions cannot hold up the exit."""
        self._thread.shutdown(wait=False)
        self.abandon()

    def _most_jobs(self) -> int:
        return MOST_WAITING

    def _wait_for(self, job: Future[T], seconds: float | None) -> None:
        if seconds == 0:
            raise TimeoutError
        if not self._places.acquire(blocking=False):
            raise QueueFull
        before_waiting.get()()
        try:
            job.exception(_seconds_left() if seconds is None else seconds)
        except TimeoutError:
            if seconds is None:
                raise StillWorking from None
            raise
        finally:
            self._places.release()

    def _job_for(self, function: Callable[..., T], args: tuple[Hashable, ...]) -> Future[T]:
        key = (function, args)
        with self._lock:
            if (job := self._answers.get(key) or self._unfinished.get(key)) is None:
                if len(self._unfinished) >= self._most_jobs():
                    raise QueueFull
                work = partial(self._worker.call, self._abandoned, function, *args)
                job = self._unfinished[key] = self._thread.submit(self._work, key, work)
            return job

    def _work(self, key: Hashable, work: Callable[[], T]) -> T:
        is_answered = False
        try:
            answer = work()
            is_answered = True
            return answer
        finally:
            with self._lock:
                job = self._unfinished.pop(key)
                if is_answered:
                    self._answers[key] = job


class BulkQueue(WorkQueue):
    _worker = Worker(longest_idle=60)

    def __init__(self) -> None:
        super().__init__()
        self._places = threading.BoundedSemaphore(MOST_WAITING_FOR_BULK)

    def _most_jobs(self) -> int:
        return MOST_BULK_JOBS


def _seconds_left() -> float | None:
    """progress.py says until when each request may wait, for all its questions together."""
    waits_until = visit().waits_until if has_request_context() else None
    return None if waits_until is None else max(0, waits_until - time.monotonic())
