"""A games night: a room at rest, and everyone tapping within the same two seconds."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from scripts.bench import report
from scripts.bench.evening import Evening
from scripts.bench.options import Options, Source
from scripts.bench.party import party_on
from scripts.bench.report import ms, percentile

ROUNDS = 3
GUESSES = 2
QUESTIONS = 3
SMALL_PARTY = 12
SETTLING = 2  # seconds
RESTING = 2
HEADINGS = (
    "idle CPU",
    "taps",
    "CPU a tap",
    "tap p50",
    "tap p99",
    "screen p99",
    "errors",
    "peak MB",
)

Play = Callable[[Evening], Awaitable[None]]


class Measured(NamedTuple):
    evening: Evening
    cpu_a_tap: float  # seconds, with all that the phones and the screen ask for meanwhile
    tap_p99: float


def main(options: Options) -> None:
    async def play(evening: Evening) -> None:
        await evening.play_blackjack(ROUNDS)
        await evening.play_race(GUESSES)

    print(f"{ROUNDS} rounds of blackjack and {GUESSES} guesses each, with a screen; times in ms")
    report.row("guests", *HEADINGS)
    sizes = [options.guests]
    if not options.compared:
        sizes += [options.guests // 2, SMALL_PARTY]
    runs = [(source, guests) for guests in sizes for source in options.sources]
    results = [asyncio.run(measure(source, guests, play)) for source, guests in runs]

    print(f"From the tap that closes the bets until the cards show: the worst of {ROUNDS} deals")
    report.row("guests", "screen", "phones p99", "in time")
    deals = []
    for (source, guests), result in zip(runs, results, strict=True):
        screen, phones, in_time = zip(*result.evening.deals(), strict=True)
        deals.append(max(phones))
        report.row(
            f"{guests}, {source.name}", ms(max(screen)), ms(max(phones)), f"{min(in_time):.1%}"
        )
    if options.compared:
        report.ratio("A tap's p99", results[1].tap_p99, results[0].tap_p99, "0.25 at most")
        report.ratio("A deal on 99% of phones", deals[1], deals[0], "0.5 at most")


def quiz(options: Options) -> None:
    print(f"A quiz of {QUESTIONS} questions, with a screen; times in ms")
    report.row("guests", *HEADINGS)
    costs = [
        asyncio.run(measure(source, options.guests, lambda one: one.play_quiz(QUESTIONS))).cpu_a_tap
        for source in options.sources
    ]
    if options.compared:
        report.ratio("CPU for an answer", costs[1], costs[0], "0.5 at most")


async def measure(source: Source, guests: int, play: Play) -> Measured:
    async with party_on(source, guests) as party, party.server.watching_memory():
        await asyncio.sleep(SETTLING)
        before = party.server.cpu_seconds()
        await asyncio.sleep(RESTING)
        idle = (party.server.cpu_seconds() - before) / RESTING
        evening = Evening(party)
        await play(evening)
        await asyncio.sleep(1)  # for the screen to show the last tap
        cpu = party.server.cpu_seconds() - party.cpu_at_first_start
    waits = [tap.answered - tap.due for tap in evening.taps]
    result = Measured(evening, cpu / len(waits), percentile(waits, 99))
    report.row(
        f"{guests}, {source.name}",
        f"{idle:.1%}",
        len(waits),
        f"{1000 * result.cpu_a_tap:.1f}",
        ms(percentile(waits, 50)),
        ms(result.tap_p99),
        ms(percentile(evening.screen_lags(), 99)),
        len(evening.errors),
        f"{party.server.peak_memory / 1e6:.0f}",
    )
    report.first_error(evening.errors)
    return result
