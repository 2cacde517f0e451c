"""Overlapping moves on one session, through two server processes: how many are lost?"""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.bench import servers
from scripts.bench.bots import turn_on
from scripts.bench.client import Browser, Failed
from scripts.bench.options import Options
from scripts.bench.peers import STOCK_BACKENDS
from scripts.bench.servers import Server

MOVES = 200
CLIENTS = 16


def main(_: Options) -> None:
    print(f"{MOVES} overlapping moves on one session, from {CLIENTS} clients to two processes")
    # A new game is always legal, and adds one to the turn.
    asyncio.run(measure("Casino", casino_in, "/mastermind/new"))
    for name in STOCK_BACKENDS:
        asyncio.run(measure(name, partial(servers.peer, name), "/count"))


def casino_in(folder: Path) -> AbstractContextManager[Server]:
    return servers.casino(servers.database_url(folder))


async def measure(
    name: str, start: Callable[[Path], AbstractContextManager[Server]], path: str
) -> None:
    moves = iter(range(MOVES))
    answered = 0

    async def keep_moving(browser: Browser) -> None:
        nonlocal answered
        for _ in moves:
            with suppress(Failed):
                await browser.post(path)
                answered += 1

    with TemporaryDirectory() as folder, start(Path(folder)) as one, start(Path(folder)) as other:
        owner = one.browser()
        page = await owner.post(path)
        before = turn_on(await owner.get(page))
        tabs = [server.browser(owner.cookie) for server in [one, other] * (CLIENTS // 2)]
        await asyncio.gather(*map(keep_moving, tabs))
        kept = turn_on(await owner.get(page)) - before
    print(f"  {name:<30}{answered:4} answered, {answered - kept:3} of them lost")
