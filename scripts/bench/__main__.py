"""Every benchmark, or the named ones: python -m scripts.bench [--compare COMMIT] [PART ...]"""

import argparse
import platform
import signal
import sqlite3
import time
from collections.abc import Callable
from contextlib import nullcontext
from importlib.metadata import version
from pathlib import Path
from random import randrange

import psutil

from casino.server.connections import allow_many_connections
from scripts.bench import (
    arrivals,
    blackjack_coach,
    count_charts,
    features,
    load,
    lost_updates,
    mastermind_coach,
    move_cost,
    night,
    other_server,
    scale,
    suspense,
    wifi,
)
from scripts.bench.options import Options, unpacked

PARTS: dict[str, Callable[[Options], None]] = {
    "night": night.main,
    "quiz": night.quiz,
    "wifi": wifi.main,
    "suspense": lambda _: suspense.main(),
    "arrivals": arrivals.main,
    "load": load.main,
    "other-server": other_server.main,
    "move-cost": move_cost.main,
    "saturation": load.to_saturation,
    "bare-flask": move_cost.beside_bare_flask,
    "lost-updates": lost_updates.main,
    "scale": scale.main,
    "features": features.main,
    "blackjack-coach": lambda _: blackjack_coach.main(),
    "count-charts": lambda _: count_charts.main(),
    "mastermind-coach": lambda _: mastermind_coach.main(),
}
PACKAGES = ("Flask", "Flask-Session", "uvicorn", "httptools", "SQLAlchemy", "NumPy")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.bench")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--compare", metavar="COMMIT", help="measure this commit in the same run")
    parser.add_argument("--guests", type=int, default=200, help="at a games night (default: 200)")
    parser.add_argument("--seed", type=int, default=randrange(10**6), help="for `features`")
    arguments = parser.parse_args()
    names = arguments.parts or list(PARTS)
    if unknown := [name for name in names if name not in PARTS]:
        parser.error(f"no part is called {unknown[0]}; choose from {', '.join(PARTS)}")
    allow_many_connections()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped

    memory = psutil.virtual_memory().total / 2**30
    print(f"{processor()}, {psutil.cpu_count()} cores, {memory:.0f} GiB, {platform.platform()}")
    packages = ", ".join(f"{name} {version(name)}" for name in PACKAGES)
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {packages}")
    with unpacked(arguments.compare) if arguments.compare else nullcontext() as compared:
        for name in names:
            print(f"\n== {name}", flush=True)
            start = time.monotonic()
            PARTS[name](Options(compared, arguments.guests, arguments.seed))
            print(f"({time.monotonic() - start:.0f} s)")


def processor() -> str:
    cpuinfo = Path("/proc/cpuinfo")  # on Linux, `platform` knows only the architecture
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    models = (line.partition(": ")[2] for line in lines if line.startswith("model name"))
    return next(models, platform.processor() or platform.machine())


if __name__ == "__main__":
    main()
