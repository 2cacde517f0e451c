"""Does a move or a page cost more in a large database, or after a long career?"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.bench import servers
from scripts.bench.alternation import ROUNDS, Contender, compare
from scripts.bench.bots import Blackjack, ask_for_hints
from scripts.bench.client import Browser
from scripts.bench.options import Options
from scripts.bench.population import Population, populate
from scripts.bench.servers import Server

CAREERS = 30  # few enough that every graded round fits in the coach's cache
SMALL = Population(players=1_000, careers=CAREERS, rounds=80, games=20)
LARGE = SMALL._replace(players=10_000)
MOVERS = 300
# Many of each, so that the novices gain only a few dozen rounds while they are measured.
NOVICES = Population(players=50, careers=1, rounds=10, games=0)
VETERANS = NOVICES._replace(rounds=10_000)


@dataclass
class Site:
    """A server over one population. Its visitors come from all through the database."""

    name: str
    server: Server
    readers: list[Browser]  # one of each career; they never move, so their records stay alike
    movers: list[Browser]

    def page(self, path: str) -> Contender:
        readers = cycle(self.readers)
        return Contender(self.name, self.server, lambda: next(readers).get(path))

    async def moves(self) -> Contender:
        bots = cycle([Blackjack(mover, await mover.get("/blackjack")) for mover in self.movers])
        return Contender(self.name, self.server, lambda: next(bots).move())

    async def report_first_records(self) -> None:
        await ask_for_hints(self.server)
        before = self.server.cpu_seconds()
        for reader in self.readers:
            await reader.get("/record")
        mean = (self.server.cpu_seconds() - before) / len(self.readers)
        print(f"  {self.name:<30}{1000 * mean:6.0f} ms")


def main(_: Options) -> None:
    print(f"Server CPU: median of {ROUNDS} rounds (and range)")
    asyncio.run(compare_databases())
    asyncio.run(compare_careers())


async def compare_databases() -> None:
    with site(size_of(SMALL), SMALL) as small, site(size_of(LARGE), LARGE) as large:
        print("The room page (players / results)")
        await compare(small.page("/room"), large.page("/room"))
        print(f"The record page at a first visit, grading {SMALL.rounds} rounds: mean of {CAREERS}")
        await small.report_first_records()
        await large.report_first_records()
        print("The record page, with its grades cached")
        await compare(small.page("/record"), large.page("/record"))
        print("A blackjack move and its page")
        await compare(await small.moves(), await large.moves())


async def compare_careers() -> None:
    with (
        site(f"from {NOVICES.rounds:,} rounds", NOVICES) as novices,
        site(f"from {VETERANS.rounds:,} rounds", VETERANS) as veterans,
    ):
        print("A blackjack move and its page, by the length of the player's record")
        await compare(await novices.moves(), await veterans.moves())


@contextmanager
def site(name: str, population: Population) -> Iterator[Site]:
    with TemporaryDirectory() as folder:
        cookies = populate(servers.database_url(Path(folder)), population)
        careers = [cookies[first :: population.careers] for first in range(population.careers)]
        with servers.casino(servers.database_url(Path(folder))) as server:
            connections = server.browser().connections
            readers, movers = [], []
            for career in careers:
                reader, *others = spread(career, 1 + MOVERS // population.careers)
                readers.append(Browser(connections, reader))
                movers += [Browser(connections, cookie) for cookie in others]
            yield Site(name, server, readers, movers)


def spread(cookies: list[str], most: int) -> list[str]:
    """Evenly spaced, from the last one down."""
    return cookies[:: -max(1, len(cookies) // most)][:most]


def size_of(population: Population) -> str:
    results = population.players * (population.rounds + population.games)
    return f"{population.players:,} / {results:,}"
