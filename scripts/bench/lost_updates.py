"""Overlapping moves on one session, through two server processes: how many are lost?"""

import asyncio
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.bench import servers
from scripts.bench.bots import turn_on
from scripts.bench.client import Browser, Failed
from scripts.bench.options import Options

MOVES = 200
CLIENTS = 16


def main(_: Options) -> None:
    print(f"{MOVES} overlapping moves on one session, from {CLIENTS} clients to two processes")
    asyncio.run(measure())


async def measure() -> None:
    path = "/mastermind/new"  # A new game is always legal, and adds one to the turn.
    moves = iter(range(MOVES))
    answered = 0

    async def keep_moving(browser: Browser) -> None:
        nonlocal answered
        for _ in moves:
            with suppress(Failed):
                await browser.post(path)
                answered += 1

    with (
        TemporaryDirectory() as folder,
        servers.casino(database := servers.database_url(Path(folder))) as one,
        servers.casino(database) as other,
    ):
        owner = one.browser()
        page = await owner.post(path)
        before = turn_on(await owner.get(page))
        tabs = [server.browser(owner.cookie) for server in [one, other] * (CLIENTS // 2)]
        await asyncio.gather(*map(keep_moving, tabs))
        kept = turn_on(await owner.get(page)) - before
    print(f"  {answered} answered, {answered - kept} of them lost")
