"""The coach's two queues, and what a page shows while it waits for them."""

import os
import time
from functools import partial
from pathlib import Path
from threading import Event

import psutil
import pytest

from casino import worker
from casino.web.core import progress
from casino.web.core.services import services_of
from casino.web.core.work_queue import MOST_WAITING, BulkQueue, QueueFull, WorkQueue
from tests.support.coach import held_up
from tests.support.player import Page
from tests.support.server import HUNG_AFTER, wait_for

BROWSER = {"Accept": "text/html"}


def test_a_kept_answer_does_not_wait_behind_a_full_queue():
    queue = WorkQueue()
    assert queue.run(abs, -1) == 1
    with held_up(queue):
        for number in range(1, MOST_WAITING):
            assert queue.run_if_free(abs, number, wait=0) is None
        with pytest.raises(QueueFull):
            queue.run(abs, -2)
        assert queue.run(abs, -1) == queue.kept(abs, -1) == 1
        assert queue.kept(abs, 1) is None


def test_a_failure_is_not_kept_as_an_answer(tmp_path):
    queue, file = WorkQueue(), tmp_path / "answer"
    with pytest.raises(FileNotFoundError):
        queue.run(Path.read_text, file)
    file.write_text("21")
    assert queue.run(Path.read_text, file) == "21"


def test_each_queue_has_a_process_of_its_own():
    assert len({os.getpid(), WorkQueue().run(os.getpid), BulkQueue().run(os.getpid)}) == 3


def test_a_process_that_ends_is_replaced():
    queue = BulkQueue()
    with pytest.raises(QueueFull):
        queue.run(os._exit, 1)
    assert queue.run(int, "21") == 21


@pytest.fixture
def ask_worker():
    return partial(worker.Worker(longest_idle=60).call, Event())


def test_an_idle_worker_ends_and_the_next_question_starts_another():
    ask_worker = partial(worker.Worker(longest_idle=0).call, Event())
    first = ask_worker(os.getpid)
    wait_for(lambda: not psutil.pid_exists(first))
    assert ask_worker(int, "21") == 21


def test_an_idle_worker_that_is_killed_costs_no_answer(ask_worker):
    psutil.Process(ask_worker(os.getpid)).kill()
    assert ask_worker(int, "21") == 21


@pytest.mark.parametrize("question", [b"?", bytes(2**20)], ids=["short", "more than a pipe holds"])
def test_a_frozen_worker_is_replaced_and_costs_no_answer(ask_worker, monkeypatch, question):
    frozen = psutil.Process(ask_worker(os.getpid))
    frozen.suspend()
    start = worker.subprocess.Popen

    def start_with_the_usual_limit(*arguments, **options):
        monkeypatch.setattr(worker, "LONGEST_SILENCE", HUNG_AFTER)
        return start(*arguments, **options)

    monkeypatch.setattr(worker, "LONGEST_SILENCE", 0.1)
    monkeypatch.setattr(worker.subprocess, "Popen", start_with_the_usual_limit)
    assert ask_worker(len, question) == len(question)
    assert ask_worker(os.getpid) != frozen.pid
    wait_for(lambda: not frozen.is_running())


@pytest.mark.slow
def test_a_sum_may_take_longer_than_a_silence_but_not_for_ever(ask_worker, monkeypatch):
    first = ask_worker(os.getpid)
    with monkeypatch.context() as briefly:
        briefly.setattr(worker, "LONGEST_SILENCE", 2)
        ask_worker(time.sleep, 3)
        assert ask_worker(os.getpid) == first
    with monkeypatch.context() as briefly:
        briefly.setattr(worker, "LONGEST_SUM", 0.4)
        with pytest.raises(worker.WorkerStopped):
            ask_worker(time.sleep, 600)
    assert ask_worker(os.getpid) != first


def test_a_quick_question_does_not_wait_for_bulk_work_which_a_stop_abandons(app, player):
    bulk = services_of(app).bulk_queue
    for seconds in (600, 601):
        assert bulk.run_if_free(time.sleep, seconds, wait=0.2) is None
    assert player.get("/blackjack/odds", player="10,6", dealer="9").status == 200
    bulk.abandon()
    assert bulk.run(int, wait=HUNG_AFTER) == 0


def test_a_browser_that_has_to_wait_sees_progress_and_then_the_answer(app, player, monkeypatch):
    def ask(**headers):
        return Page(player.client.get("/blackjack/odds?player=10,6&dealer=9", headers=headers))

    monkeypatch.setattr(progress, "WAIT_FOR_A_PAGE", 0)
    monkeypatch.setattr(progress, "WAIT_FOR_A_PROGRAM", 0)
    with held_up(services_of(app).work_queue):
        waiting = ask(**BROWSER)
        assert (waiting.status, waiting.response.headers["Refresh"]) == (202, "1")
        assert waiting.soup.select("[data-working] progress")
        assert ask().status == 503
    wait_for(lambda: ask(**BROWSER).status == 200)
    assert "Refresh" not in ask(**BROWSER).response.headers
