"""Latency and memory with a full room: at a brisk pace, beside a busy coach, and to saturation."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from casino.mastermind.rules import SUPER
from scripts.bench import audit, report, servers
from scripts.bench.bots import ask_for_hints
from scripts.bench.crowd import PLAYERS, Crowd, Run
from scripts.bench.mastermind_coach import HARD_SUPER
from scripts.bench.options import THIS, Options, Source
from scripts.bench.report import ms, percentile
from scripts.bench.servers import Server

STEADY_RATE = PLAYERS // 2  # moves a second
STEADY_SECONDS = 20
STEP_SECONDS = 10
STEP_RATES = (100, 125, 150, 200, 250, 300, 400, 500, 700, 1000)
KEEPING_UP = 0.95  # of the moves due
ASKERS = 16
HEADINGS = (
    "moves/s due",
    "answered",
    "move p50",
    "move p99",
    "look p99",
    "errors",
    "CPU",
    "peak MB",
)


def main(options: Options) -> None:
    async def measure(source: Source) -> None:
        async with full_room(source) as (server, crowd):
            await play(source.name, server, crowd, STEADY_RATE, STEADY_SECONDS)
            if source is THIS:
                await beside("beside charts", new_chart, server, crowd)
                await beside("beside hard hints", hard_position, server, crowd)

    print(f"{PLAYERS} players, a quarter of them at shared tables; times in ms")
    report.row("", *HEADINGS)
    for source in options.sources:
        asyncio.run(measure(source))


def to_saturation(options: Options) -> None:
    async def measure(source: Source) -> None:
        async with full_room(source) as (server, crowd):
            for rate in STEP_RATES:
                if await play(source.name, server, crowd, rate, STEP_SECONDS) < KEEPING_UP * rate:
                    break

    print(f"{PLAYERS} players, moving ever faster until the server falls behind; times in ms")
    report.row("", *HEADINGS)
    for source in options.sources:
        asyncio.run(measure(source))


@asynccontextmanager
async def full_room(source: Source) -> AsyncIterator[tuple[Server, Crowd]]:
    with TemporaryDirectory() as folder:
        database = servers.database_url(Path(folder))
        with servers.casino(database, source) as server:
            await ask_for_hints(server)
            crowd = await Crowd.arrive(server)
            yield server, crowd
            for tab in crowd.tabs:
                tab.close()
        if source is THIS:
            audit.report(crowd, database)


async def play(name: str, server: Server, crowd: Crowd, rate: int, seconds: float) -> float:
    """Prints one row, and gives the moves answered in a second."""
    for tab in crowd.tabs:
        tab.looks, tab.errors = [], []
    start, cpu_before = time.monotonic(), server.cpu_seconds()
    run = Run(start, start + seconds)
    async with server.watching_memory():
        await crowd.play(run, rate)
    elapsed = time.monotonic() - start
    looks = [answered - sent for tab in crowd.tabs for sent, answered in tab.looks]
    errors = [*run.errors, *(error for tab in crowd.tabs for error in tab.errors)]
    report.row(
        name,
        rate,
        f"{len(run.moves) / elapsed:.0f}",
        ms(percentile(run.moves, 50)),
        ms(percentile(run.moves, 99)),
        ms(percentile(looks, 99)),
        len(errors),
        f"{(server.cpu_seconds() - cpu_before) / elapsed:.0%}",
        f"{server.peak_memory / 1e6:.0f}",
    )
    report.first_error(errors)
    return len(run.moves) / elapsed


async def beside(
    name: str, question: Callable[[Random], str], server: Server, crowd: Crowd
) -> None:
    """More clients keep the coach busy meanwhile."""
    chance = Random(0)

    async def keep_asking() -> None:
        browser = server.browser()
        while True:
            path = question(chance)
            while (await browser.request("GET", path)).headers.keys() & {"refresh", "retry-after"}:
                await asyncio.sleep(1)

    askers = [asyncio.create_task(keep_asking()) for _ in range(ASKERS)]
    await play(name, server, crowd, STEADY_RATE, STEP_SECONDS)
    for asker in askers:
        asker.cancel()


def new_chart(chance: Random) -> str:
    rules = {"decks": chance.choice([1, 2, 4, 6, 8]), "split_hands": chance.randint(2, 4)}
    surrender = chance.choice(["yes", "no"])
    return f"/blackjack/chart?table=vegas&{urlencode(rules)}&surrender={surrender}"


def hard_position(chance: Random) -> str:
    """Renaming the colours keeps a position as hard, and gets it past the coach's cache."""
    renamed = "".join(chance.sample(SUPER.letters, len(SUPER.letters)))
    history = chance.choice([history for history in HARD_SUPER if " " in history])
    history = history.translate(str.maketrans(SUPER.letters, renamed))
    return f"/mastermind/solver?{urlencode({'variant': SUPER.name, 'history': history})}"
