"""An event's awards. They are too slow for a move, so they join its stored result afterwards."""

import logging
import threading
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace

from casino.night.events import KINDS
from casino.night.state import Play, Result
from casino.store import night_results, nights
from casino.store.connection import Database
from casino.web.core.security import is_from_our_script
from casino.web.core.services import Services, services
from casino.web.core.work_queue import before_waiting

LONGEST_WAIT = 1  # seconds, for a page that is loaded afresh; a live one will ask again anyway

_background = ThreadPoolExecutor(max_workers=1, thread_name_prefix="awards")
_under_way: dict[tuple[Database, str, int], Future[None]] = {}
_lock = threading.Lock()


def work_out_soon(night_id: str, event: int) -> Future[None]:
    """Awards are worked out for one event at a time, and only once however many pages ask."""
    shared = services()
    job = (shared.database, night_id, event)
    with _lock:
        if job not in _under_way:
            _under_way[job] = _background.submit(_work_out, shared, night_id, event)
        return _under_way[job]


def _work_out(shared: Services, night_id: str, event: int) -> None:
    try:
        result = night_results.load(shared.database, night_id, event)
        if result and result.awards is None:
            _store(shared.database, night_id, _judged(shared, night_id, result))
    except Exception as error:  # The next page that lacks the awards asks again.
        logging.getLogger("casino").info("An event's awards were not stored: %r", error)
    finally:
        with _lock:
            del _under_way[shared.database, night_id, event]


def _judged(shared: Services, night_id: str, result: Result) -> Result:
    """A job for each guest, so that other work for the coach can come between them."""
    kind = KINDS[result.kind]
    by_guest: dict[int, list[Play]] = defaultdict(list)
    for play in night_results.plays(shared.database, night_id, result):
        by_guest[play.guest].append(play)
    reports = {
        guest: shared.bulk_queue.run(kind.report_on, tuple(by_guest[guest]))
        for guest in (placing.guest for placing in result.placings)
        if guest in by_guest
    }
    reports = {guest: report for guest, report in reports.items() if report is not None}
    return replace(result, awards=kind.awards(reports))


def _store(database: Database, night_id: str, result: Result) -> None:
    with database.writing() as transaction:
        nights.lock(transaction, night_id)
        stored = night_results.load(transaction, night_id, result.event)
        if stored and stored.awards is None:  # Another server may have been sooner.
            night_results.save(transaction, night_id, result)
            night_results.forget_plays(transaction, night_id, result.event)


def await_awards(night_id: str, events: Iterable[int]) -> bool:
    """Ask again for missing awards, as the server may have stopped while it was at work on them.

    This says whether it has waited, and so whether it is worth looking again.
    """
    missing = [work_out_soon(night_id, event) for event in events]
    if not missing or is_from_our_script():
        return False
    before_waiting.get()()
    wait(missing, LONGEST_WAIT)
    return True


def with_awards(night_id: str, result: Result) -> Result:
    if result.awards is None and await_awards(night_id, [result.event]):
        return night_results.load(services().database, night_id, result.event) or result
    return result
