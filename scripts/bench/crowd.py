"""A room full of players who move on a schedule, however slowly the server answers."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random

from casino.blackjack.table.state import CHAIRS
from scripts.bench.bots import Blackjack, Mastermind, SharedTable
from scripts.bench.client import Failed
from scripts.bench.servers import Server
from scripts.bench.tab import Tab

AT_EACH_SOLO_GAME = 50  # classic, vegas and Mastermind
TABLES = 10
PLAYERS = 3 * AT_EACH_SOLO_GAME + TABLES * CHAIRS


@dataclass
class Run:
    """Latencies are in seconds, from when the request was due."""

    start: float
    end: float
    moves: list[float] = field(default_factory=list)
    errors: list[Failed] = field(default_factory=list)

    @property
    def is_over(self) -> bool:
        return time.monotonic() >= self.end

    async def timed(
        self, due: float, work: Callable[[], Awaitable[None]], latencies: list[float]
    ) -> None:
        await asyncio.sleep(due - time.monotonic())
        try:
            await work()
        except Failed as error:
            self.errors.append(error)
        else:
            latencies.append(time.monotonic() - due)


@dataclass
class Crowd:
    solos: list[Blackjack | Mastermind]
    tables: list[SharedTable]
    tabs: list[Tab]  # each seat's page, which follows its table
    chance: Random = field(default_factory=lambda: Random(0))

    @classmethod
    async def arrive(cls, server: Server) -> "Crowd":
        solos: list[Blackjack | Mastermind] = []
        for _ in range(AT_EACH_SOLO_GAME):
            classic, vegas = (
                Blackjack(server.browser(has_script=True)),
                Blackjack(server.browser(has_script=True)),
            )
            mastermind = Mastermind(server.browser(has_script=True))
            await classic.buy_in("classic")
            await vegas.buy_in("vegas")
            await mastermind.move()
            solos += [classic, vegas, mastermind]
        tables = [
            await SharedTable.open([server.browser(has_script=True) for _ in range(CHAIRS)])
            for _ in range(TABLES)
        ]
        tabs = [Tab(seat.browser, table.path) for table in tables for seat in table.seats]
        for tab in tabs:
            await tab.load()
        for tab in tabs:
            tab.follow()
        return cls(solos, tables, tabs)

    async def play(self, run: Run, moves_a_second: float) -> None:
        interval = PLAYERS / moves_a_second
        await asyncio.gather(
            *(self._keep_moving(run, solo.move, interval) for solo in self.solos),
            # Seats move in turn, so a table makes its five players' moves between them.
            *(self._keep_moving(run, table.move, interval / CHAIRS) for table in self.tables),
        )

    def neighbour_lags(self, since: float) -> list[float]:
        """From each move's answer until each other seat has a page that was asked for after it.

        A look that was sent while the move was under way counts, as no other need follow it.
        """
        lags = []
        for table in self.tables:
            for mover, sent, answered in table.moves:
                for tab in self.tabs:
                    if tab.path == table.path and tab.browser is not mover.browser and sent > since:
                        shown = (came for asked, came in tab.looks if asked > sent)
                        lags.append(max(0, next(shown, time.monotonic()) - answered))
        return lags

    async def _keep_moving(
        self, run: Run, move: Callable[[], Awaitable[None]], interval: float
    ) -> None:
        """One move at a random moment of each interval. A late move does not put off the next."""
        slot = run.start
        while not run.is_over and (due := slot + interval * self.chance.random()) < run.end:
            await run.timed(due, move, run.moves)
            slot += interval
