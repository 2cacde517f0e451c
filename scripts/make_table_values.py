"""Regenerate the value of every combination of rules: python -m scripts.make_table_values

It is needed only when the odds or the choice of rules change. A new preset is already among them.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from casino.blackjack.odds.openings import all_openings
from casino.blackjack.odds.table_values import ROW_FIELDS, VALUES_FILE
from casino.blackjack.rules import CHOICES, Rules, parse_rules
from casino.refusal import BadInput

DECIMALS = 11  # later digits differ between processors


def round_value(rules: Rules) -> float:
    """What a round is worth, played perfectly from a fresh shoe and never insuring."""
    return sum(chance * max(gains.values()) for chance, gains in all_openings(rules).values())


def values_text() -> str:
    rows: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for decks in CHOICES["decks"]:
        print(f"Working out every table with decks={decks}", flush=True)
        for words, rules in tables_with(decks):
            rows[words].append(f"{round_value(rules):.{DECIMALS}f}")
    lines = [(*ROW_FIELDS, *CHOICES["decks"]), *((*words, *row) for words, row in rows.items())]
    return "".join(",".join(line) + "\n" for line in lines)


def tables_with(decks: str) -> Iterator[tuple[tuple[str, ...], Rules]]:
    """Every combination of the row's fields that makes sense, with blackjack paying 1 to 1."""
    for words in product(*(CHOICES[field] for field in ROW_FIELDS)):
        with suppress(BadInput):
            fields = dict(zip(ROW_FIELDS, words, strict=True), decks=decks, pays="1:1")
            yield words, parse_rules(fields)


def main() -> None:
    VALUES_FILE.write_text(values_text(), encoding="utf-8", newline="\n")
    print(f"Wrote {VALUES_FILE}")


if __name__ == "__main__":
    main()
