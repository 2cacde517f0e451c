"""Regenerate the presets' charts: python -m scripts.make_charts"""

import json

from casino.blackjack.odds.charts import CHARTS_FILE, chart_as_json, derive_chart
from casino.blackjack.rules import PRESETS


def main() -> None:
    charts = {}
    for name, rules in PRESETS.items():
        print(f"Working out the chart for {name}", flush=True)
        charts[name] = chart_as_json(derive_chart(rules))
    CHARTS_FILE.write_text(json.dumps(charts, indent=2) + "\n", encoding="utf-8", newline="\n")
    print(f"Wrote {CHARTS_FILE}")


if __name__ == "__main__":
    main()
