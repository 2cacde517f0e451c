"""Latency and memory with a full room: at a brisk pace, beside a busy coach, and to saturation."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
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
STEADY_SECONDS = 10
STEP_SECONDS = 5
STEP_RATES = (100, 150, 200, 300, 400, 600, 1000)
KEEPING_UP = 0.95  # of the moves due
FOR_THE_LAST_LOOKS = 1  # second
ASKERS = 16
HEADINGS = (
    "moves/s due",
    "answered",
    "move p50",
    "move p99",
    "seen p99",
    "errors",
    "CPU",
    "peak MB",
)


class Measured(NamedTuple):
    moves_a_second: float
    move_p99: float
    seen_p99: float  # until a neighbour at a shared table sees a move


def main(options: Options) -> None:
    async def measure(source: Source) -> None:
        async with full_room(source) as (server, crowd):
            alone = await play(source.name, server, crowd, STEADY_RATE, STEADY_SECONDS)
            charts = await beside("beside charts", new_chart, server, crowd)
            hints = await beside("beside hard hints", hard_position, server, crowd)
        if source is THIS:
            report.ratio("p99 beside charts", charts.move_p99, alone.move_p99, "2 at most")
            report.ratio("p99 beside hard hints", hints.move_p99, alone.move_p99, "2 at most")
            print(f"  A neighbour's move is seen in {ms(alone.seen_p99)} ms (target: 500 at most)")

    print(f"{PLAYERS} players, a quarter of them at shared tables; times in ms")
    report.row("", *HEADINGS)
    for source in options.sources:
        asyncio.run(measure(source))


def to_saturation(options: Options) -> None:
    async def top_rate(source: Source) -> float:
        rates = []
        async with full_room(source) as (server, crowd):
            for rate in STEP_RATES:
                step = await play(source.name, server, crowd, rate, STEP_SECONDS)
                rates.append(step.moves_a_second)
                if step.moves_a_second < KEEPING_UP * rate:
                    break
        return max(rates)

    print(f"{PLAYERS} players, moving ever faster until the server falls behind; times in ms")
    report.row("", *HEADINGS)
    tops = [asyncio.run(top_rate(source)) for source in options.sources]
    if options.compared:
        report.ratio("The top rate", tops[1], tops[0], "1.5 at least")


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


async def play(name: str, server: Server, crowd: Crowd, rate: int, seconds: float) -> Measured:
    """Prints one row."""
    for tab in crowd.tabs:
        tab.looks, tab.errors = [], []
    start, cpu_before = time.monotonic(), server.cpu_seconds()
    run = Run(start, start + seconds)
    async with server.watching_memory():
        await crowd.play(run, rate)
    elapsed = time.monotonic() - start
    cpu = server.cpu_seconds() - cpu_before
    await asyncio.sleep(FOR_THE_LAST_LOOKS)
    seen = percentile(crowd.neighbour_lags(since=start), 99)
    result = Measured(len(run.moves) / elapsed, percentile(run.moves, 99), seen)
    errors = [*run.errors, *(error for tab in crowd.tabs for error in tab.errors)]
    report.row(
        name,
        rate,
        f"{result.moves_a_second:.0f}",
        ms(percentile(run.moves, 50)),
        ms(result.move_p99),
        ms(result.seen_p99),
        len(errors),
        f"{cpu / elapsed:.0%}",
        f"{server.peak_memory / 1e6:.0f}",
    )
    report.first_error(errors)
    return result


async def beside(
    name: str, question: Callable[[Random], str], server: Server, crowd: Crowd
) -> Measured:
    """More clients keep the coach busy meanwhile."""
    chance = Random(0)

    async def keep_asking() -> None:
        browser = server.browser()
        while True:
            path = question(chance)
            while (await browser.request("GET", path)).headers.keys() & {"refresh", "retry-after"}:
                await asyncio.sleep(1)

    askers = [asyncio.create_task(keep_asking()) for _ in range(ASKERS)]
    result = await play(name, server, crowd, STEADY_RATE, STEADY_SECONDS)
    for asker in askers:
        asker.cancel()
    return result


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
