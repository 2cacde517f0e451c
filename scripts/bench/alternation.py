"""Server CPU for some work, measured in short alternating rounds so that noise hits all alike."""

import time
from collections.abc import Awaitable, Callable
from statistics import median
from typing import NamedTuple

from scripts.bench.servers import Server

ROUNDS = 5
SECONDS_A_ROUND = 0.7  # long against the 10 ms steps in which CPU time is counted


class Contender(NamedTuple):
    name: str
    server: Server
    work: Callable[[], Awaitable[object]]


async def compare(baseline: Contender, *others: Contender) -> None:
    """Each ratio is taken within one round."""
    contenders = [baseline, *others]
    for contender in contenders:
        await cpu_ms(contender)  # to warm up
    costs: dict[str, list[float]] = {contender.name: [] for contender in contenders}
    for number in range(ROUNDS):
        for contender in reversed(contenders) if number % 2 else contenders:
            costs[contender.name].append(await cpu_ms(contender))

    print(f"  {baseline.name:<30}{median(costs[baseline.name]):6.2f} ms")
    for name, *_ in others:
        ratios = [cost / base for cost, base in zip(costs[name], costs[baseline.name], strict=True)]
        print(
            f"  {name:<30}{median(costs[name]):6.2f} ms  {median(ratios):5.2f} times"
            f" ({min(ratios):.2f} to {max(ratios):.2f})"
        )


async def cpu_ms(contender: Contender) -> float:
    before, done = contender.server.cpu_seconds(), 0
    end = time.monotonic() + SECONDS_A_ROUND
    while time.monotonic() < end:
        await contender.work()
        done += 1
    return 1000 * (contender.server.cpu_seconds() - before) / done
