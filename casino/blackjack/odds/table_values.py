"""The value of a round at every possible table, as scripts/make_table_values.py stored it.

Pages show a house edge beside every table and every rule on offer, which is too many to work out
while someone waits. `dealt` and `insurance` do not change the value, and `pays` adds a known
amount, so the file leaves those three out.
"""

import csv
from functools import cache, lru_cache
from pathlib import Path

from casino.blackjack.cards import VALUES
from casino.blackjack.odds.openings import BLACKJACK, deal_chance, opening
from casino.blackjack.rules import Rules, all_fields

VALUES_FILE = Path(__file__).with_name("table_values.csv")
# A row for each combination of these, and a column for each number of decks.
ROW_FIELDS = ("soft17", "peek", "surrender", "double", "das", "split_hands", "resplit_aces")


@lru_cache(maxsize=1024)
def table_value(rules: Rules) -> float:
    """The value of a round played perfectly from a fresh shoe, never insuring, per unit bet."""
    fields = all_fields(rules)
    at_even_pay = float(_rows()[tuple(fields[field] for field in ROW_FIELDS)][fields["decks"]])
    return at_even_pay + float(rules.blackjack_pays - 1) * _winning_blackjack_chance(rules)


def _winning_blackjack_chance(rules: Rules) -> float:
    blackjacks = (opening(rules, BLACKJACK, upcard) for upcard in VALUES)
    return sum(deal_chance(position) * position.clear_chance for position in blackjacks)


@cache
def _rows() -> dict[tuple[str, ...], dict[str, str]]:
    rows = csv.DictReader(VALUES_FILE.read_text(encoding="utf-8").splitlines())
    return {tuple(row[field] for field in ROW_FIELDS): row for row in rows}
