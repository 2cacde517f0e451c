"""How soon a page on one server shows a change that was made on another."""

import asyncio
import os
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic

from scripts.bench import report, servers
from scripts.bench.options import Options
from scripts.bench.report import ms, percentile
from scripts.bench.tab import Tab
from tests.support.databases import empty_database

CHANGES = 20
TO_FIND_EACH_OTHER = 3  # seconds
POSTGRESQL = "CASINO_TEST_POSTGRESQL"


def main(_: Options) -> None:
    print(f"{CHANGES} bets at a shared table: ms from sending one until the other server shows it")
    report.row("", "median", "worst")
    for kind in ("sqlite", "postgresql"):
        if kind == "postgresql" and not os.environ.get(POSTGRESQL):
            print(f"  Set {POSTGRESQL} to measure PostgreSQL too.")
            continue
        with TemporaryDirectory() as folder, empty_database(kind, Path(folder)) as url:
            waits = asyncio.run(measure(url))
        report.row(kind, ms(percentile(waits, 50)), ms(max(waits)))


async def measure(database_url: str) -> list[float]:
    chance, waits = Random(0), []
    with servers.casino(database_url) as one, servers.casino(database_url) as other:
        mover, neighbour = one.browser(), one.browser()
        table = await mover.post("/tables")
        for player in (mover, neighbour):  # With a neighbour who never bets, nothing is dealt.
            await player.post(f"{table}/sit", amount=100)
        watcher = Tab(other.browser(has_script=True), table)
        await watcher.load()
        watcher.follow()
        await asyncio.sleep(TO_FIND_EACH_OTHER)
        for action in ("bet", "take-back") * (CHANGES // 2):
            await asyncio.sleep(chance.uniform(0.3, 0.5))
            sent = monotonic()
            async with asyncio.timeout(10):
                await asyncio.gather(watcher.next_page(), mover.post(f"{table}/{action}", amount=5))
            waits.append(watcher.shown_at - sent)
        watcher.close()
    return waits
