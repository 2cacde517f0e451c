"""Regenerate the presets' charts and count charts: python -m scripts.make_charts"""

import json

import msgspec

from casino.blackjack.count_chart import is_worth_counting
from casino.blackjack.count_chart.derive import COUNT_CHARTS_FILE, derive_count_chart
from casino.blackjack.odds.charts import CHARTS_FILE, Cell, Chart, derive_chart
from casino.blackjack.rules import PRESETS


def chart_as_json(chart: Chart) -> dict[str, dict[str, str]]:
    """One table's entry in the file."""
    return {
        section: {row.label: " ".join(map(_write_cell, row.cells)) for row in rows}
        for section, rows in chart.sections.items()
    }


def _write_cell(cell: Cell) -> str:
    return f"{cell.best}/{cell.otherwise}" if cell.otherwise else cell.best


def main() -> None:
    charts = {}
    for name, rules in PRESETS.items():
        print(f"Working out the chart for {name}", flush=True)
        charts[name] = chart_as_json(derive_chart(rules))
    CHARTS_FILE.write_text(json.dumps(charts, indent=2) + "\n", encoding="utf-8", newline="\n")
    print(f"Wrote {CHARTS_FILE}")

    # These come second, because they read the charts from their file.
    counted = [derive_count_chart(rules) for rules in PRESETS.values() if is_worth_counting(rules)]
    lines = msgspec.json.encode(counted).decode().replace("},{", "},\n{")
    COUNT_CHARTS_FILE.write_text(lines + "\n", encoding="utf-8", newline="\n")
    print(f"Wrote {COUNT_CHARTS_FILE}")


if __name__ == "__main__":
    main()
