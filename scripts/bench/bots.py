"""Players that read each page and answer it with a legal move, sending `turn` as a form does."""

import re
from dataclasses import dataclass, field
from itertools import permutations
from random import Random
from time import monotonic

from casino.blackjack.table.state import CHAIRS
from casino.mastermind.feedback import Row, score
from casino.mastermind.rules import CLASSIC
from scripts.bench.client import Browser, Failed
from scripts.bench.servers import Server

BUY_IN = 100_000  # dollars, so that nobody runs out
BET = 10
STANDS_ON = 17

_TURN = re.compile(r'name="turn"\s+value="(\d+)"')
_PHASE = re.compile(r'data-phase="([\w-]+)"')
_ACTIVE_TOTAL = re.compile(r'class="hand active"[^>]*\sdata-total="(\d+)"')
_AWAITED_CHAIR = re.compile(r'id="chair-(\d)"\s+class="chair awaited')
_ROW = re.compile(r'data-guess="(\w+)"\s+data-black="(\d)"\s+data-white="(\d)"')
_SECRETS = ["".join(code) for code in permutations(CLASSIC.letters, CLASSIC.pegs)]


def read(pattern: re.Pattern[str], page: str) -> str:
    if found := pattern.search(page):
        return found[1]
    raise Failed(f"the page has no {pattern.pattern}")


def turn_on(page: str) -> int:
    return int(read(_TURN, page))


def blackjack_move(page: str) -> tuple[str, dict[str, object]]:
    phase = read(_PHASE, page)
    if phase == "insurance":
        return "insurance", {"take": "no"}
    if phase != "play":
        return "bet", {"amount": BET}
    total = int(read(_ACTIVE_TOTAL, page))
    if '/split"' in page and total in (12, 16):  # aces, sixes or eights
        return "split", {}
    if '/double"' in page and total in (10, 11):
        return "double", {}
    return "hit" if total < STANDS_ON else "stand", {}


@dataclass
class Player:
    browser: Browser
    page: str = ""
    answered: int = 0  # moves that the server has acknowledged

    async def send(self, path: str, **fields: object) -> None:
        """A move and its page."""
        turn = turn_on(self.page) if self.page else 0
        self.page = await self.browser.move(path, turn=turn, **fields)
        self.answered += 1


class Counter(Player):
    async def move(self) -> None:
        await self.send("/count")


class Blackjack(Player):
    async def buy_in(self, table: str) -> None:
        await self.send("/blackjack/buy-in", table=table, amount=BUY_IN)

    async def move(self) -> None:
        name, fields = blackjack_move(self.page)
        await self.send(f"/blackjack/{name}", **fields)


class Mastermind(Player):
    """Guesses a random code that fits the pegs so far, and so wins in about four."""

    _chance = Random(0)

    async def move(self) -> None:
        if not self.page or read(_PHASE, self.page) != "play":
            await self.send("/mastermind/new")
            return
        rows = [Row(code, int(black), int(white)) for code, black, white in _ROW.findall(self.page)]
        start = self._chance.randrange(len(_SECRETS))
        codes = _SECRETS[start:] + _SECRETS[:start]
        guess = next(code for code in codes if all(score(code, row.guess) == row for row in rows))
        await self.send("/mastermind/guess", guess=guess)


@dataclass
class SharedTable:
    """A full classic table. Each move is made by whichever seat the table is waiting for."""

    path: str
    seats: list[Player]
    latest_page: str
    bets: int = 0
    moves: list[tuple[Player, float, float]] = field(default_factory=list)  # sent, and answered

    @classmethod
    async def open(cls, browsers: list[Browser]) -> "SharedTable":
        host = Browser(browsers[0].connections)
        path = await host.post("/tables", table="classic")
        seats = [Player(browser) for browser in browsers]
        for number, seat in enumerate(seats, 1):
            await seat.send(f"{path}/sit", amount=BUY_IN, name=f"Player {number}")
        return cls(path, seats, seats[-1].page)

    async def move(self) -> None:
        name, fields = blackjack_move(self.latest_page)
        if name == "bet":
            seat = self.seats[self.bets % CHAIRS]
            self.bets += 1
        else:
            seat = self.seats[int(read(_AWAITED_CHAIR, self.latest_page)) - 1]
        sent = monotonic()
        await seat.send(f"{self.path}/{name}", **fields)
        self.moves.append((seat, sent, monotonic()))
        self.latest_page = seat.page


async def ask_for_hints(server: Server) -> None:
    """Loads the coach's tables for every upcard and variant."""
    browser = server.browser()
    for upcard in ("A", *range(2, 11)):
        await browser.get(f"/blackjack/odds?table=vegas&player=2,2&dealer={upcard}")
    for variant, row in (("classic", "RRRR"), ("standard", "RRRO"), ("super", "RROYG")):
        await browser.get(f"/mastermind/solver?variant={variant}&history={row}:1:0")
    browser.connections.close()
