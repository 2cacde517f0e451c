"""The coach's two queues, and what a page shows while it waits for them."""

import os
import time
from threading import Event

import pytest

from casino import worker
from casino.web import progress
from casino.web.services import services_of
from casino.web.work_queue import MOST_WAITING, BulkQueue, QueueFull, WorkQueue
from tests.support.player import Page
from tests.support.server import wait_for

BROWSER = {"Accept": "text/html"}


def test_a_kept_answer_does_not_wait_behind_a_full_queue():
    queue, carry_on = WorkQueue(), Event()
    assert queue.run(abs, -1) == 1
    try:
        for seconds in range(MOST_WAITING):
            assert queue.run_if_free(carry_on.wait, 60 + seconds, wait=0) is None
        with pytest.raises(QueueFull):
            queue.run(abs, -2)
        assert queue.run(abs, -1) == 1
    finally:
        carry_on.set()


def test_a_failure_is_not_kept_as_an_answer():
    queue, answers = WorkQueue(), []

    def answer():
        return answers.pop()

    with pytest.raises(IndexError):
        queue.run(answer)
    answers.append(21)
    assert queue.run(answer) == 21


def test_bulk_work_runs_in_another_process_which_is_replaced_if_it_ends():
    queue = BulkQueue()
    assert queue.run(os.getppid) != os.getppid()
    with pytest.raises(ValueError, match="invalid literal"):
        queue.run(int, "twenty-one")
    with pytest.raises(QueueFull):
        queue.run(os._exit, 1)
    assert queue.run(int, "21") == 21


def test_an_idle_worker_ends_and_the_next_question_starts_another(monkeypatch):
    monkeypatch.setattr(worker, "IDLE_SECONDS", 0)
    idle = worker.Worker()
    first = idle.call(os.getpid)
    wait_for(lambda: idle.call(os.getpid) != first)


def test_a_quick_question_does_not_wait_for_bulk_work_which_a_stop_abandons(app, player):
    bulk = services_of(app).bulk_queue
    for seconds in (600, 601):
        assert bulk.run_if_free(time.sleep, seconds, wait=0.2) is None
    assert player.get("/blackjack/odds", player="10,6", dealer="9").status == 200
    wait_for(lambda: bulk.abandon() or bulk.run_if_free(int, wait=0.5) == 0)


def test_a_browser_that_has_to_wait_sees_progress_and_then_the_answer(app, player, monkeypatch):
    def ask(**headers):
        return Page(player.client.get("/blackjack/odds?player=10,6&dealer=9", headers=headers))

    monkeypatch.setattr(progress, "PATIENCE_OF_A_PAGE", 0)
    monkeypatch.setattr(progress, "PATIENCE_OF_A_PROGRAM", 0)
    carry_on = Event()
    services_of(app).work_queue.run_if_free(carry_on.wait, 60, wait=0)
    try:
        waiting = ask(**BROWSER)
        assert (waiting.status, waiting.response.headers["Refresh"]) == (202, "1")
        assert waiting.soup.select("[data-working] progress")
        assert ask().status == 503
    finally:
        carry_on.set()
    wait_for(lambda: ask(**BROWSER).status == 200)
    assert "Refresh" not in ask(**BROWSER).response.headers
