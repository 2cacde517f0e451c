"""A whole room scans the code within twenty seconds."""

import asyncio
from time import monotonic

from scripts.bench import report
from scripts.bench.client import Failed
from scripts.bench.options import Options, Source
from scripts.bench.party import party_on
from scripts.bench.report import ms, percentile

WITHIN = 20  # seconds
GIVES_UP_AFTER = 15


def main(options: Options) -> None:
    print(f"{options.guests} guests in {WITHIN} s: ms from opening the link to being in")
    report.row("", "median", "p99", "worst", f"over {GIVES_UP_AFTER} s", "errors")
    for source in options.sources:
        asyncio.run(measure(source, options.guests))


async def measure(source: Source, guests: int) -> None:
    waits: list[float] = []
    errors: list[object] = []

    async def arrive(due: float) -> None:
        await asyncio.sleep(due - monotonic())
        try:
            async with asyncio.timeout(GIVES_UP_AFTER):
                await party.admit()
        except TimeoutError:
            return
        except Failed as error:
            errors.append(error)
        else:
            waits.append(monotonic() - due)

    async with party_on(source, guests=0) as party:
        start = monotonic()
        await asyncio.gather(*(arrive(start + WITHIN * n / guests) for n in range(guests)))
        gave_up = guests - len(waits) - len(errors)
        errors += [error for tab in party.tabs for error in tab.errors]
    times = (ms(percentile(waits, percent)) for percent in (50, 99, 100))
    report.row(source.name, *times, gave_up, len(errors))
    report.first_error(errors)
