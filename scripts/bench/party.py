"""A games night of phones and a screen."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from scripts.bench import servers
from scripts.bench.client import Browser, Failed
from scripts.bench.options import Source
from scripts.bench.servers import Server
from scripts.bench.tab import Tab

LONG_ENOUGH = 600  # seconds for a window, so that only the last guest's move closes it


@dataclass
class Party:
    server: Server
    path: str
    host: Browser
    screen: Tab
    phones: list[Tab] = field(default_factory=list)
    cpu_at_first_start: float = 0  # so that choosing a quiz's questions is not counted as play

    @classmethod
    async def open(cls, server: Server) -> "Party":
        host = server.browser()
        path = await host.post("/nights")
        screen = Tab(server.browser(has_script=True), f"{path}/screen")
        await screen.load()
        return cls(server, path, host, screen)

    @property
    def tabs(self) -> list[Tab]:
        return [self.screen, *self.phones]

    async def admit(self, follows: bool = True) -> Tab:
        """A guest opens the link and joins."""
        phone = Tab(self.server.browser(has_script=True), self.path)
        self.phones.append(phone)
        name = f"Guest {len(self.phones)}"
        await phone.load()
        if follows:
            phone.follow()
        if (status := await phone.tap("join", name=name)) != 200:
            raise Failed(f"join answered {status}")
        return phone

    async def seat(self, guests: int) -> None:
        """The phones then keep only two connections, so that play is measured apart from arrival.

        With six each, a server that has a limit on connections would not finish a round.
        """
        for _ in range(guests):
            phone = await self.admit(follows=False)
            phone.browser.connections.most_idle = 2
            phone.browser.connections.close(keeping=2)

    async def start(self, game: str, **fields: object) -> None:
        await self.host.post(f"{self.path}/start", game=game, seconds=LONG_ENOUGH, **fields)
        self.cpu_at_first_start = self.cpu_at_first_start or self.server.cpu_seconds()


@asynccontextmanager
async def party_on(source: Source, guests: int) -> AsyncIterator[Party]:
    """On a server of its own, with every page keeping itself up to date."""
    with servers.fresh_casino(source) as server:
        party = await Party.open(server)
        await party.seat(guests)
        for tab in party.tabs:
            tab.follow()
        try:
            yield party
        finally:
            for tab in party.tabs:
                tab.close()
            await asyncio.sleep(0)
