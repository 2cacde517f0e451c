"""Every feature through its page, at the first visit, on a small and a large input from a seed.

Each size has a new server, and each feature an input that the server has not met.
"""

import asyncio
import compileall
import subprocess
import sys
from collections.abc import AsyncIterator, Awaitable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic
from typing import NamedTuple
from urllib.parse import urlencode

from casino.blackjack import rules as tables
from casino.blackjack.training.readiness import HANDS_IN_A_TEST
from casino.mastermind import rules as codes
from casino.mastermind.feedback import score
from casino.refusal import BadInput
from scripts.bench import report, servers
from scripts.bench.bots import blackjack_move
from scripts.bench.client import Browser, Failed
from scripts.bench.options import Options, Source
from scripts.bench.party import LONG_ENOUGH
from scripts.bench.servers import Server

IN_PLAY = 'data-phase="play"'
QUIET_FOR = 0.08  # seconds
QUIET_CPU = 0.015  # CPU time is counted in steps of 10 ms, and an idle server takes one at times.
# Each commit fills a database itself, because an older one cannot open this tree's.
POPULATE = """import sys
from scripts.bench.population import Population, populate
print(*populate(sys.argv[1], Population(3, 3, *map(int, sys.argv[2:]))))"""


class Size(NamedTuple):
    name: str
    rounds: int  # in the record
    games: int
    hours: int  # of a trip
    questions: int  # in a quiz, and puzzles in a sprint
    events: int
    guests: int


SMALL = Size("small", rounds=80, games=20, hours=1, questions=5, events=3, guests=4)
LARGE = Size("large", rounds=800, games=200, hours=50, questions=50, events=30, guests=12)


class Cost(NamedTuple):
    cpu: float  # seconds, in the server and its workers, until they are quiet again
    wall: float  # until the answer


def main(options: Options) -> None:
    print(f"The first visit, worst first, with --seed {options.seed}; times in ms")
    print("Small is a preset and a usual record; large is any rules or size, and ten times as much")
    by_source = [measure(source, options.seed) for source in options.sources]
    report.row("", "", *(source.name for source in options.sources for _ in Cost._fields))
    report.row("feature", "input", *["CPU", "wall"] * len(by_source))
    for key in sorted(by_source[-1], key=by_source[-1].__getitem__, reverse=True):
        cells = (map(report.ms, costs[key]) if key in costs else "--" for costs in by_source)
        report.row(*key, *(cell for pair in cells for cell in pair))


def measure(source: Source, seed: int) -> dict[tuple[str, str], Cost]:
    compileall.compile_dir(source.folder / "casino", quiet=1)  # as an install or a first run does
    costs: dict[tuple[str, str], Cost] = {}
    for size in (SMALL, LARGE):
        with TemporaryDirectory() as folder:
            chance = Random(f"{seed} {size.name}")
            database = servers.database_url(Path(folder))
            lengths = (str(chance.randint(n, n + n // 10)) for n in (size.rounds, size.games))
            command = [sys.executable, "-c", POPULATE, database, *lengths]
            cookies = subprocess.check_output(command, cwd=source.folder, text=True).split()
            began = monotonic()
            with servers.casino(database, source) as server:
                visit = Visit(server, size, chance)
                visit.costs["the start"] = Cost(visit.cpu_seconds(), monotonic() - began)
                asyncio.run(visit.everything(cookies))
        costs |= {(feature, size.name): cost for feature, cost in visit.costs.items()}
    return costs


@dataclass
class Visit:
    server: Server
    size: Size
    chance: Random
    costs: dict[str, Cost] = field(default_factory=dict)
    _shoes: list[tuple[str, ...]] = field(default_factory=list)

    async def everything(self, cookies: list[str]) -> None:
        _, code_breaker, card_player = map(self.server.browser, cookies)
        await self.settled()
        await self.page("the lobby", card_player, "/")
        await self.blackjack()
        await self.mastermind()
        await self.learn()
        await self.page("the record", card_player, "/record")
        await self.page("a round's review", card_player, "/record/blackjack/last")
        await self.page("a game's review", code_breaker, "/record/mastermind/last")
        await self.time("cards from the record", card_player.move("/learn/cards/from-record"))
        await self.page("the room", card_player, "/room")
        await self.night()
        for connections in self.server.devices:
            connections.close()

    async def blackjack(self) -> None:
        player, pair, upcard = self.server.browser(), *self.chance.choices(range(2, 11), k=2)
        hand = {"player": f"{pair},{pair}", "dealer": upcard}
        await self.page("the calculator", player, "/blackjack/odds", table=self.table(), **hand)
        await self.page("a chart", player, "/blackjack/chart", table=self.table())
        await self.page("house rules", player, "/blackjack/rules", table=self.table())
        await self.time(
            "a buy-in", player.move("/blackjack/buy-in", table=self.table(), amount=500)
        )
        await self.time("a deal", player.move("/blackjack/bet", amount=1))
        while IN_PLAY not in (page := await player.get("/blackjack")):
            move, fields = blackjack_move(page)
            await player.post(f"/blackjack/{move}", **fields)
        await self.page("a blackjack hint", player, "/blackjack", hint=1)
        await self.time("a shared table", player.move("/tables", table=self.table()))

    async def mastermind(self) -> None:
        player, rules = self.server.browser(), self.code_size()
        row = score(*(codes.choose_secret(rules, self.chance) for _ in range(2)))
        history = f"{row.guess}:{row.black}:{row.white}"
        fields = codes.rules_as_fields(rules)
        await self.page("the solver", player, "/mastermind/solver", history=history, **fields)
        fields = codes.rules_as_fields(rules := self.code_size())
        code = codes.choose_secret(rules, self.chance)
        await self.time("a new code", player.move("/mastermind/new", **fields))
        await self.time("a guess", player.move("/mastermind/guess", guess=code))
        while IN_PLAY not in await player.get("/mastermind"):  # The guess was right.
            await player.post("/mastermind/new", **fields)
            await player.post("/mastermind/guess", guess=code)
        await self.time("a Mastermind hint", self.hints(player))
        await self.time("a challenge", player.move("/challenges", code=code, **fields))
        puzzle = self.server.browser().move("/mastermind/new", puzzle="yes", **fields)
        await self.time("a puzzle", puzzle)
        await self.page("the daily", player, "/daily")

    async def hints(self, player: Browser) -> None:
        """The first gives a fact, and the second a guess."""
        for _ in range(2):
            await player.move("/mastermind/hint")

    async def learn(self) -> None:
        learner = self.server.browser()
        await self.time("a learner's path", learner.move("/learn/table", table=self.table()))
        await self.time("a lesson", learner.move("/learn/today/start"))
        await self.time("flashcards", learner.move("/learn/cards/start", table=self.table()))
        await self.page("the heat map", learner, "/learn/map", table=self.table())
        await self.time("a counting drill", learner.move("/learn/counting/true-count/start"))
        await self.page("index plays", learner, "/learn/indices", table=self.table())
        for feature, spread in (("a trip", 1), ("a counter's trip", self.chance.randint(8, 20))):
            trip = {"bankroll": self.chance.randint(100, 200) * self.size.hours, "bet": 10}
            trip |= {"hours": self.size.hours, "spread": spread}
            await self.page(feature, learner, "/learn/trip", table=self.table(), **trip)
        await self.time("a test", learner.move("/learn/test/start", table=self.table()))
        for _ in range(HANDS_IN_A_TEST):
            await learner.post("/learn/test/answer", move=self.chance.choice(["hit", "stand"]))
        await self.settled()
        await self.page("a test's result", learner, "/learn/test")

    async def night(self) -> None:
        host = self.server.browser()
        path = await host.post("/nights")
        guests = [self.server.browser() for _ in range(self.size.guests)]
        for number, guest in enumerate(guests, 1):
            await guest.post(f"{path}/join", name=f"Guest {number}")
        async for action, fields in self.events(host, path):
            for guest in guests:
                with suppress(Failed):  # A blackjack cannot stand.
                    await guest.post(f"{path}/{action}", **fields)
        await host.post(f"{path}/finish")
        await self.settled()
        await self.page("a night's screen", host, f"{path}/screen")
        await self.page("a night's host", host, f"{path}/host")
        await self.page("a night's results", guests[0], f"{path}/results")
        for name in ("results.csv", "results.xlsx"):
            await self.page(name, host, f"{path}/{name}")
        rows = (await host.get(f"{path}/results.csv")).splitlines()[1:]
        print(f"  The {self.size.name} night has {len(rows)} rows of results on show.")

    async def events(self, host: Browser, path: str) -> AsyncIterator[tuple[str, dict[str, str]]]:
        """Starts and ends each, and gives the moves to make. The first two are long, and timed."""

        def start(game: str, **fields: object) -> Awaitable[str]:
            return host.post(f"{path}/start", game=game, seconds=LONG_ENOUGH, **fields)

        rules, rounds = self.code_size(), self.size.questions
        await self.time("a night's quiz", start("quiz", rounds=rounds, table=self.table()))
        yield "answer", {"move": "stand"}
        await host.post(f"{path}/end")
        sprint = start("puzzles", rounds=rounds, **codes.rules_as_fields(rules))
        await self.time("a night's puzzles", sprint)
        yield "answer", {"guess": codes.choose_secret(rules, self.chance)}
        await host.post(f"{path}/end")
        for game in self.chance.choices(["blackjack", "mastermind"], k=self.size.events - 2):
            await start(game)
            if game == "blackjack":
                yield "bet", {"amount": "10"}
                yield "stand", {}
            else:
                yield "guess", {"guess": codes.choose_secret(codes.CLASSIC, self.chance)}
            await host.post(f"{path}/end")

    def table(self) -> str:
        """Tables with the same decks, soft 17 and peek share most sums, so no two have those."""
        if self.size is SMALL:
            return self.chance.choice([name for name, one in tables.PRESETS.items() if one.dealt])
        shared = ("decks", "soft17", "peek")
        shoes = product(*(tables.CHOICES[name] for name in shared))
        shoe = self.chance.choice(
            [one for one in shoes if one not in self._shoes and one[0] != "endless"]
        )
        self._shoes.append(shoe)
        while True:
            words = {name: self.chance.choice([*every]) for name, every in tables.CHOICES.items()}
            with suppress(BadInput):
                return tables.rules_code(
                    tables.parse_rules(words | dict(zip(shared, shoe, strict=True)))
                )

    def code_size(self) -> codes.Rules:
        if self.size is SMALL:
            return self.chance.choice([codes.EASY, codes.CLASSIC, codes.STANDARD])
        pegs, colours = (self.chance.choice(codes.SIZES[name][-2:]) for name in ("pegs", "colours"))
        return codes.Rules(pegs, colours, repeats=True, rows=12)

    async def page(self, feature: str, browser: Browser, path: str, **query: object) -> None:
        async def get() -> None:
            answer = await browser.request("GET", f"{path}?{urlencode(query)}")
            if answer.status != 200:
                raise Failed(f"GET {path} answered {answer.status}")

        await self.time(feature, get())

    async def time(self, feature: str, work: Awaitable[object]) -> None:
        """An older commit may lack a feature, so one that fails is named and left out."""
        before, began = self.cpu_seconds(), monotonic()
        try:
            await work
        except Failed as failure:
            print(f"  {feature}, {self.size.name}: {failure}")
        else:
            wall = monotonic() - began
            self.costs[feature] = Cost(await self.settled() - before, wall)

    async def settled(self) -> float:
        """The CPU time so far, once any work that goes on behind a page is done."""
        while True:
            before = self.cpu_seconds()
            await asyncio.sleep(QUIET_FOR)
            if (now := self.cpu_seconds()) - before < QUIET_CPU:
                return now

    def cpu_seconds(self) -> float:
        """A worker that has ended counts among the server's own times."""
        family = [self.server.process, *self.server.process.children()]
        times = [process.cpu_times() for process in family]
        return sum(one.user + one.system + one.children_user + one.children_system for one in times)
