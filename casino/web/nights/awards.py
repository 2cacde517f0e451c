"""An event's awards. They are too slow for a move, so they join its stored result afterwards."""

import logging
import threading
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace

from flask import current_app
from flask.sansio.app import App

from casino.night.events import KINDS, report_on
from casino.night.state import Play, Result
from casino.store import night_results, nights
from casino.web.security import is_from_our_script
from casino.web.services import Services, services

LONGEST_WAIT = 1  # seconds, for a page that is loaded afresh; a live one will ask again anyway


class Jury:
    """Works out the awards of one event at a time, and stores them."""

    def __init__(self, shared: Services) -> None:
        self._shared = shared
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="awards")
        self._sitting: dict[tuple[str, int], Future[None]] = {}
        self._lock = threading.Lock()

    def consider(self, night_id: str, event: int) -> Future[None]:
        with self._lock:
            if (night_id, event) not in self._sitting:
                self._sitting[night_id, event] = self._worker.submit(self._sit, night_id, event)
            return self._sitting[night_id, event]

    def _sit(self, night_id: str, event: int) -> None:
        try:
            result = night_results.load(self._shared.database, night_id, event)
            if result and result.awards is None:
                self._store(night_id, self._with_awards(night_id, result))
        except Exception as error:  # The next page that lacks the awards asks again.
            logging.getLogger("casino").info("An event's awards were not stored: %r", error)
        finally:
            with self._lock:
                del self._sitting[night_id, event]

    def _with_awards(self, night_id: str, result: Result) -> Result:
        """A job for each guest, so that other work for the coach can come between them."""
        by_guest: dict[int, list[Play]] = defaultdict(list)
        for play in night_results.plays(self._shared.database, night_id, result):
            by_guest[play.guest].append(play)
        reports = {
            guest: self._shared.bulk_queue.run(report_on, result.kind, tuple(by_guest[guest]))
            for guest in (placing.guest for placing in result.placings)
            if guest in by_guest
        }
        reports = {guest: report for guest, report in reports.items() if report is not None}
        return replace(result, awards=KINDS[result.kind].awards(reports))

    def _store(self, night_id: str, result: Result) -> None:
        with self._shared.database.writing() as transaction:
            nights.lock(transaction, night_id)
            stored = night_results.load(transaction, night_id, result.event)
            if stored and stored.awards is None:  # Another server may have been sooner.
                night_results.save(transaction, night_id, result)
                night_results.forget_plays(transaction, night_id, result.event)


def install(app: App) -> None:
    app.extensions["jury"] = Jury(app.extensions["casino"])


def jury() -> Jury:
    found: Jury = current_app.extensions["jury"]
    return found


def await_awards(night_id: str, events: Iterable[int]) -> bool:
    """Ask again for missing awards, as the server may have stopped while it was at work on them.

    This says whether it has waited, and so whether it is worth looking again.
    """
    missing = [jury().consider(night_id, event) for event in events]
    if not missing or is_from_our_script():
        return False
    wait(missing, LONGEST_WAIT)
    return True


def with_awards(night_id: str, result: Result) -> Result:
    if result.awards is None and await_awards(night_id, [result.event]):
        return night_results.load(services().database, night_id, result.event) or result
    return result
