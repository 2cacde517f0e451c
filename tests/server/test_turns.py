"""Which request runs next."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from casino.server import gateway
from casino.server.gateway import Priority, Turns
from casino.web.core.work_queue import before_waiting
from tests.support.server import HUNG_AFTER


class Requests:
    """They queue behind one that holds its turn until the test lets it go."""

    def __init__(self, threads):
        self.turns, self.let_go = Turns(threads, 1, lambda: False), Event()
        self.order, self.tasks = [], []

    async def hold(self, first=lambda: None):
        in_hand = Event()

        def work():
            first()
            in_hand.set()
            self.let_go.wait(HUNG_AFTER)

        self.tasks.append(asyncio.create_task(self.turns.take(Priority.TAP, work)))
        await asyncio.to_thread(in_hand.wait, HUNG_AFTER)

    async def arrive(self, priority):
        taking = self.turns.take(priority, lambda: self.order.append(priority))
        self.tasks.append(asyncio.create_task(taking))
        await asyncio.sleep(0)

    async def served(self):
        self.let_go.set()
        await asyncio.gather(*self.tasks)
        return self.order


@pytest.fixture
def play(monkeypatch):
    """Runs a scene on a thread of its own, as the browser tests keep a loop on this one."""
    monkeypatch.setattr(gateway, "monotonic", lambda: 0)
    with ThreadPoolExecutor(4) as threads:
        yield lambda scene: threads.submit(asyncio.run, scene(Requests(threads))).result()


def test_the_screen_and_taps_go_first_and_a_neighbour_is_not_kept_waiting(play):
    async def scene(requests):
        await requests.hold()
        for priority in (Priority.PAGE, Priority.CATCH_UP, Priority.TAP, Priority.SCREEN):
            await requests.arrive(priority)
        assert requests.order == []
        return await requests.served()

    assert play(scene) == [Priority.SCREEN, Priority.TAP, Priority.CATCH_UP, Priority.PAGE]


def test_a_late_tap_waits_for_the_first_of_a_crowd_of_phones_only(play, monkeypatch):
    monkeypatch.setattr(gateway, "LONGEST_TURN", 60)

    async def scene(requests):
        await requests.hold()
        for _ in range(200):
            await requests.arrive(Priority.CATCH_UP)
        monkeypatch.setattr(gateway, "monotonic", lambda: 0.697)
        await requests.arrive(Priority.TAP)
        return await requests.served()

    assert play(scene).index(Priority.TAP) == 20


@pytest.mark.parametrize("is_stuck", [False, True])
def test_a_request_that_steps_aside_or_is_stuck_lets_the_next_one_in(play, monkeypatch, is_stuck):
    async def scene(requests):
        await requests.hold(lambda: is_stuck or before_waiting.get()())
        await requests.arrive(Priority.TAP)
        if is_stuck:
            monkeypatch.setattr(gateway, "monotonic", lambda: gateway.LONGEST_TURN)
        await requests.tasks[1]
        assert not requests.tasks[0].done()
        await requests.served()

    play(scene)


def test_a_request_that_fails_gives_up_its_turn(play):
    async def scene(requests):
        with pytest.raises(ZeroDivisionError):
            await requests.turns.take(Priority.TAP, lambda: 1 / 0)
        return await requests.turns.take(Priority.TAP, lambda: 21)

    assert play(scene) == 21
