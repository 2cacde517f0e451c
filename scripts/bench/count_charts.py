"""The CPU for a new table's edges and index plays, from nothing.

Run with: python -m scripts.bench.count_charts
"""

import os
import subprocess
import sys
from statistics import median

RUNS = 3
TABLES = ("vegas,decks=1", "vegas,surrender=no", "strip,decks=8,dealt=85,resplit_aces=yes")

# Each run is a new process, so it also pays for the table's strategy chart, which is timed apart.
PROGRAM = """
import sys, time
from casino.blackjack import count_chart, odds, rules
table = rules.parse_rules({"table": sys.argv[1]})
start = time.process_time()
odds.strategy_chart(table)
strategy = time.process_time() - start
count_chart.count_chart(table)
print(strategy, time.process_time() - start)
"""


def main() -> None:
    for table in TABLES:
        strategy, whole = zip(*(measure(table) for _ in range(RUNS)), strict=True)
        print(
            f"{table}: {median(whole):.2f} s ({min(whole):.2f} to {max(whole):.2f}), "
            f"of which {median(strategy):.2f} s is its strategy chart"
        )


def measure(table: str) -> tuple[float, float]:
    """Seconds of CPU on one thread: for the strategy chart, and for both charts."""
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1", "VECLIB_MAXIMUM_THREADS": "1"}
    output = subprocess.check_output([sys.executable, "-c", PROGRAM, table], env=one_thread)
    strategy, whole = map(float, output.split())
    return strategy, whole


if __name__ == "__main__":
    main()
