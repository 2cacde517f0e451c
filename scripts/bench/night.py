"""A games night: a room at rest, and everyone tapping within the same two seconds."""

import asyncio
from collections.abc import Awaitable, Callable

from scripts.bench import report
from scripts.bench.evening import Evening
from scripts.bench.options import THIS, Options, Source
from scripts.bench.party import party_on
from scripts.bench.report import ms, percentile

ROUNDS = 3
GUESSES = 2
QUESTIONS = 3
SMALL_PARTY = 12
SETTLING = 2  # seconds
RESTING = 5
HEADINGS = ("idle CPU", "taps", "tap p50", "tap p99", "screen p99", "errors", "peak MB")

Play = Callable[[Evening], Awaitable[None]]


def main(options: Options) -> None:
    async def play(evening: Evening) -> None:
        await evening.play_blackjack(ROUNDS)
        await evening.play_race(GUESSES)

    print(f"{ROUNDS} rounds of blackjack and {GUESSES} guesses each, with a screen; times in ms")
    report.row("guests", *HEADINGS)
    runs = [
        (source, n) for n in (options.guests, options.guests // 2) for source in options.sources
    ]
    runs.append((THIS, SMALL_PARTY))
    evenings = [asyncio.run(measure(source, guests, play)) for source, guests in runs]

    print(f"From the tap that closes the bets until the cards show: the worst of {ROUNDS} deals")
    report.row("guests", "screen", "phones p99", "in time")
    for (source, guests), evening in zip(runs, evenings, strict=True):
        screen, phones, in_time = zip(*evening.deals(), strict=True)
        report.row(
            f"{guests}, {source.name}", ms(max(screen)), ms(max(phones)), f"{min(in_time):.1%}"
        )


def quiz(options: Options) -> None:
    print(f"A quiz of {QUESTIONS} questions, with a screen; times in ms")
    report.row("guests", *HEADINGS)
    asyncio.run(measure(THIS, options.guests, lambda evening: evening.play_quiz(QUESTIONS)))


async def measure(source: Source, guests: int, play: Play) -> Evening:
    async with party_on(source, guests) as party, party.server.watching_memory():
        await asyncio.sleep(SETTLING)
        before = party.server.cpu_seconds()
        await asyncio.sleep(RESTING)
        idle = (party.server.cpu_seconds() - before) / RESTING
        evening = Evening(party)
        await play(evening)
        await asyncio.sleep(1)  # for the screen to show the last tap
    waits = [tap.answered - tap.due for tap in evening.taps]
    report.row(
        f"{guests}, {source.name}",
        f"{idle:.1%}",
        len(waits),
        ms(percentile(waits, 50)),
        ms(percentile(waits, 99)),
        ms(percentile(evening.screen_lags(), 99)),
        len(evening.errors),
        f"{party.server.peak_memory / 1e6:.0f}",
    )
    report.first_error(evening.errors)
    return evening
