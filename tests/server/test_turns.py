"""Which request runs next."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from casino.server import gateway
from casino.server.gateway import Priority, Turns


class Requests:
    """Each holds its turn until the test lets it go."""

    def __init__(self):
        self.turns, self.started, self.tasks, self.step_aside = Turns(lambda: False), [], {}, {}

    async def arrive(self, **priorities):
        for name, priority in priorities.items():
            self.tasks[name] = asyncio.create_task(self._run(name, priority))
        await self.settle()

    async def finish(self, *names):
        for name in names:
            self.tasks[name].cancel()
            await self.settle()

    async def settle(self):
        for _ in range(5):
            await asyncio.sleep(0)

    async def _run(self, name, priority):
        async with self.turns.take(priority) as self.step_aside[name]:
            self.started.append(name)
            await asyncio.Event().wait()


@pytest.fixture
def play(monkeypatch):
    """Runs a scene on a thread of its own, as the browser tests keep a loop on this one."""
    monkeypatch.setattr(gateway, "LONGEST_TURN", 60)
    monkeypatch.setattr(gateway, "monotonic", lambda: 0)
    with ThreadPoolExecutor(1) as thread:
        yield lambda scene: thread.submit(asyncio.run, scene(Requests())).result()


def test_the_screen_and_taps_go_ahead_of_phones_that_catch_up(play):
    async def scene(requests):
        await requests.arrive(a=Priority.TAP, b=Priority.TAP)
        await requests.arrive(
            phone=Priority.CATCH_UP, page=Priority.PAGE, tap=Priority.TAP, screen=Priority.SCREEN
        )
        assert requests.started == ["a", "b"]
        await requests.finish("a", "b", "screen", "tap")
        assert requests.started[2:] == ["screen", "tap", "page", "phone"]

    play(scene)


def test_phones_catch_up_one_at_a_time_which_leaves_a_place_for_a_tap(play):
    async def scene(requests):
        await requests.arrive(a=Priority.CATCH_UP, b=Priority.CATCH_UP, tap=Priority.TAP)
        assert requests.started == ["a", "tap"]

    play(scene)


def test_a_phone_that_has_waited_long_goes_ahead_of_a_new_tap(play, monkeypatch):
    async def scene(requests):
        await requests.arrive(a=Priority.TAP, b=Priority.TAP, phone=Priority.CATCH_UP)
        monkeypatch.setattr(gateway, "monotonic", lambda: 3)
        await requests.arrive(tap=Priority.TAP)
        await requests.finish("a")
        assert requests.started[2:] == ["phone"]

    play(scene)


def test_a_request_that_steps_aside_or_is_stuck_lets_the_next_one_in(play, monkeypatch):
    async def scene(requests):
        await requests.arrive(a=Priority.TAP, b=Priority.TAP, stuck=Priority.TAP, last=Priority.TAP)
        monkeypatch.setattr(gateway, "LONGEST_TURN", 0)
        requests.step_aside["a"]()
        await requests.settle()
        await requests.settle()
        assert requests.started == ["a", "b", "stuck", "last"]

    play(scene)
