"""Guests at play, each tapping within two seconds of being shown the page that asks for it."""

import asyncio
import re
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field
from random import Random
from time import monotonic
from typing import NamedTuple

from casino.mastermind.rules import CLASSIC, choose_secret
from scripts.bench.party import Party
from scripts.bench.report import percentile
from scripts.bench.tab import Tab

EVERYONE_TAPS_WITHIN = 2  # seconds
LONGEST_EVENT = 200
FOR_THE_AWARDS = 2  # which then count in the server's memory
STANDS_ON = 15
_HOLE_CARD = 'data-card="hidden"'
_HELD = re.compile(r'data-server-time="([\d.]+)"\s+data-held="([\d.]+)"')


class Tap(NamedTuple):
    due: float
    sent: float
    answered: float


class Deal(NamedTuple):
    """Seconds from the tap that closed the bets."""

    on_the_screen: float
    on_phones: float  # on 99% of them
    in_time: float  # the share of pages that had it before the moment for showing it


@dataclass
class Evening:
    party: Party
    chance: Random = field(default_factory=lambda: Random(0))
    taps: list[Tap] = field(default_factory=list)
    failed_taps: list[str] = field(default_factory=list)
    _bets: dict[int, list[Tap]] = field(default_factory=lambda: defaultdict(list))
    # For each round: when each phone got its cards, and how long it had to hold them back.
    _cards: dict[int, list[tuple[float, float]]] = field(default_factory=lambda: defaultdict(list))
    _screen_cards: list[tuple[float, float]] = field(default_factory=list)

    @property
    def errors(self) -> list[object]:
        return [*self.failed_taps, *(error for tab in self.party.tabs for error in tab.errors)]

    async def play_blackjack(self, rounds: int) -> None:
        """With no peek, a deal never ends its round."""
        await self.party.start("blackjack", table="european", rounds=rounds)
        watching = asyncio.create_task(self._watch_the_screen())
        async with asyncio.timeout(LONGEST_EVENT):
            await asyncio.gather(*map(self._play_blackjack, self.party.phones))
        watching.cancel()

    async def play_race(self, guesses: int) -> None:
        async def play(phone: Tab) -> None:
            while phone.phase != "play":
                await phone.next_page()
            for _ in range(guesses):
                if phone.phase == "play":
                    await self._tap(phone, "guess", guess=choose_secret(CLASSIC, self.chance))
                    await asyncio.sleep(EVERYONE_TAPS_WITHIN)

        await self.party.start("mastermind")
        async with asyncio.timeout(LONGEST_EVENT):
            await asyncio.gather(*map(play, self.party.phones))
        await self.party.host.post(f"{self.party.path}/next")
        await asyncio.sleep(FOR_THE_AWARDS)

    async def play_quiz(self, questions: int) -> None:
        async def play(phone: Tab) -> None:
            for _ in range(questions):
                while phone.phase != "play":
                    await phone.next_page()
                await self._tap(phone, "answer", move=self.chance.choice(["hit", "stand"]))
            while phone.phase not in ("settled", "over"):
                await phone.next_page()

        await self.party.start("quiz", rounds=questions)
        async with asyncio.timeout(LONGEST_EVENT):
            await asyncio.gather(*map(play, self.party.phones))

    def screen_lags(self) -> list[float]:
        """From each tap's answer to that of the screen's next look, which must show it.

        A screen with a stream looks no more once it has shown a tap. So there, a tap is left out
        if a look was sent while it was under way.
        """
        looks, lags = self.party.screen.looks, []
        has_stream = "data-stream" in self.party.screen.html
        for tap in self.taps:
            following = bisect_left(looks, (tap.answered,))
            may_be_shown = has_stream and following > bisect_left(looks, (tap.sent,))
            if following < len(looks) and not may_be_shown:
                lags.append(looks[following][1] - tap.answered)
        return lags

    def deals(self) -> list[Deal]:
        return [self._deal(number) for number in self._cards]

    def _deal(self, number: int) -> Deal:
        closing = max(self._bets[number], key=lambda tap: tap.answered)
        screen = next(shown for shown in self._screen_cards if shown[0] > closing.sent)
        phones = self._cards[number]
        return Deal(
            sum(screen) - closing.sent,
            percentile(map(sum, phones), 99) - closing.sent,
            sum(hold > 0 for _, hold in [screen, *phones]) / (1 + len(phones)),
        )

    async def _watch_the_screen(self) -> None:
        screen = self.party.screen
        while True:
            await screen.next_page()
            if _HOLE_CARD in screen.html:
                self._screen_cards.append((screen.shown_at, _held_for(screen)))

    async def _play_blackjack(self, phone: Tab) -> None:
        number = 0
        while (phase := phone.phase) != "over":
            if phase in ("bet", "settled"):
                number += 1
                self._bets[number].append(await self._tap(phone, "bet", amount=10))
                while phone.phase != "over" and not _has_a_live_hand(phone):
                    await phone.next_page()
                self._cards[number].append((phone.shown_at, _held_for(phone)))
            elif phase == "play":
                total = int(phone.find(r'data-hand\s+data-total="(\d+)"'))
                await self._tap(phone, "hit" if total < STANDS_ON else "stand")
            else:
                await phone.next_page()

    async def _tap(self, phone: Tab, action: str, **fields: object) -> Tap:
        shown = max(monotonic(), phone.shown_at + _held_for(phone))
        due = shown + self.chance.uniform(0, EVERYONE_TAPS_WITHIN)
        await asyncio.sleep(due - monotonic())
        sent = monotonic()
        status = await phone.tap(action, turn=phone.turn, **fields)
        self.taps.append(Tap(due, sent, monotonic()))
        if status != 200 or "data-stale" in phone.html:
            self.failed_taps.append(f"{action} answered {status}, or was stale")
        return self.taps[-1]


def _held_for(tab: Tab) -> float:
    """How long after its arrival this page shows what it was dealt."""
    found = _HELD.search(tab.html)
    return float(found[2]) - float(found[1]) if found else 0


def _has_a_live_hand(phone: Tab) -> bool:
    return _HOLE_CARD in phone.html and "data-hand" in phone.html
