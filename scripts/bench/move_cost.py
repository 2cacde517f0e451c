"""Server CPU for a move and its page, against another commit and against bare Flask."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack

from casino.blackjack.table.state import CHAIRS
from scripts.bench import servers
from scripts.bench.alternation import ROUNDS, Contender, compare
from scripts.bench.bots import Blackjack, Counter, Mastermind, SharedTable
from scripts.bench.client import Browser, Failed
from scripts.bench.options import THIS, Options
from scripts.bench.party import Party
from scripts.bench.servers import Server

GUESTS = 20
ROUNDS_IN_AN_EVENT = 20


def main(options: Options) -> None:
    print(f"Server CPU for a move as the script sends it: median of {ROUNDS} rounds (and range)")
    asyncio.run(scripted(options))
    if options.compared:
        print("  (target for the solo games: 0.75 times at most)")


def beside_bare_flask(_: Options) -> None:
    print(f"Server CPU for a POST, its 303 and the page: median of {ROUNDS} rounds (and range)")
    asyncio.run(plain())


async def scripted(options: Options) -> None:
    with ExitStack() as running:
        sides = []
        for source in options.sources:
            server = running.enter_context(servers.fresh_casino(source))
            party = await Party.open(server)
            await party.seat(GUESTS)
            guest = Contender(f"{source.name}, a night", server, guests_moves(party).__anext__)
            sides.append([*await games(source.name, server, has_script=True), guest])
        for contenders in zip(*sides, strict=True):
            await compare(*contenders)


async def plain() -> None:
    with servers.bare_flask() as flask, servers.fresh_casino(THIS) as casino:
        bare = Contender("bare Flask", flask, Counter(flask.browser()).move)
        await compare(bare, *await games("Casino", casino, has_script=False))


async def games(name: str, server: Server, has_script: bool) -> list[Contender]:
    connections = server.browser().connections  # They share one, as bare Flask's client has.

    def browser() -> Browser:
        return Browser(connections, has_script=has_script)

    classic, vegas = Blackjack(browser()), Blackjack(browser())
    await classic.buy_in("classic")
    await vegas.buy_in("vegas")
    table = await SharedTable.open([browser() for _ in range(CHAIRS)])
    return [
        Contender(f"{name}, classic blackjack", server, classic.move),
        Contender(f"{name}, vegas blackjack", server, vegas.move),
        Contender(f"{name}, Mastermind", server, Mastermind(browser()).move),
        Contender(f"{name}, full shared table", server, table.move),
    ]


async def guests_moves(party: Party) -> AsyncIterator[None]:
    """With no peek the deal never ends a round. Only a stand on a blackjack is refused."""
    while True:
        await party.start("blackjack", table="european", rounds=ROUNDS_IN_AN_EVENT)
        for action in ("bet", "stand") * ROUNDS_IN_AN_EVENT:
            for phone in party.phones:
                status = await phone.tap(action, amount=10)
                if status != 200 and (action, status) != ("stand", 409):
                    raise Failed(f"{action} answered {status}")
                yield
