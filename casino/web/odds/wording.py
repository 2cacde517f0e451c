"""Any table's rules in words. Templates know this module as `rules_text`."""

from typing import NamedTuple

from casino.blackjack.odds import table_value
from casino.blackjack.rules import (
    LARGEST_BET,
    PRESETS,
    Double,
    Rules,
    Soft17,
    all_fields,
    rules_as_fields,
    rules_code,
)
from casino.money import format_money

TABLE_LIMIT = format_money(LARGEST_BET)
_DECKS = {1: "One deck", None: "Endless deck"} | {
    number: f"{word} decks"
    for number, word in enumerate(("Two", "Three", "Four", "Five", "Six", "Seven", "Eight"), 2)
}
DOUBLING_RANGES = {Double.NINE_TO_ELEVEN: "9, 10 or 11", Double.TEN_OR_ELEVEN: "10 or 11"}

# A few words for each value of each field. The entry "" is for all values without their own.
_IN_BRIEF = {
    "decks": {"1": "one deck", "endless": "endless deck", "": "{} decks"},
    "dealt": {"0": "shuffled every round", "": "{}% dealt"},
    "soft17": {"stand": "dealer stands on soft 17", "hit": "dealer hits soft 17"},
    "pays": {"": "blackjack pays {}"},
    "double": {"none": "no doubling", "any": "double any two cards", "": "double on {}"},
    "das": {"yes": "double after a split", "no": "no double after a split"},
    "split_hands": {"1": "no splitting", "": "split to {} hands"},
    "resplit_aces": {"yes": "resplit aces", "no": "aces split once"},
    "surrender": {"yes": "surrender", "no": "no surrender"},
    "insurance": {"yes": "insurance", "no": "no insurance"},
    "peek": {"yes": "dealer checks for blackjack", "no": "no check for blackjack"},
}


class FeltPrint(NamedTuple):
    headline: str
    small_print: str


def title(rules: Rules) -> str:
    return rules.name.capitalize() if rules.name else "House rules"


def table_name(rules: Rules) -> str:
    return f"{title(rules)} table" if rules.name else title(rules)


def short_name(rules: Rules) -> str:
    """A name that tells any two tables apart: `Vegas`, or `Vegas (2 decks, no surrender)`."""
    changes = rules_as_fields(rules)
    preset = title(PRESETS[changes.pop("table")])
    if rules.decks is None:
        changes.pop("dealt", None)  # it follows from the endless deck
    return f"{preset} ({_in_brief(changes)})" if changes else preset


def blurb(rules: Rules, with_decks: bool = True) -> str:
    """What sets a table apart, for someone choosing between them."""
    fields = all_fields(rules)
    has_more_moves = rules.double is not Double.NONE or rules.split_hands > 1 or rules.surrender
    worth_saying = {
        "decks": with_decks,
        "pays": True,
        "soft17": rules.soft17 is Soft17.HIT,
        "double": has_more_moves and rules.double is not Double.ANY,
        "split_hands": has_more_moves and rules.split_hands == 1,
        "resplit_aces": rules.resplit_aces,
        "surrender": rules.surrender,
        "peek": not rules.peek,
    }
    words = _in_brief({field: fields[field] for field, worth in worth_saying.items() if worth})
    return words[0].upper() + words[1:] + ("" if has_more_moves else ", only hit or stand")


def felt_print(rules: Rules) -> FeltPrint:
    hits = rules.soft17 is Soft17.HIT
    lines = [decks(rules), "Dealer hits soft 17" if hits else "Dealer stands on all 17s"]
    if not rules.peek:
        lines.append("No check for blackjack")
    if rules.insurance:
        lines.append("Insurance pays 2 to 1")
    return FeltPrint(f"Blackjack pays {pays(rules)}", " · ".join(lines))


def decks(rules: Rules) -> str:
    return _DECKS[rules.decks]


def pays(rules: Rules) -> str:
    return rules.pays.replace(":", " to ")


def edge(rules: Rules) -> str:
    """`House edge 0.33%`. At a few tables perfect play wins, and the edge is the player's."""
    return f"{whose_edge(rules)} {edge_percent(rules)}"


def whose_edge(rules: Rules) -> str:
    return "Your edge" if table_value(rules) > 0 else "House edge"


def edge_percent(rules: Rules) -> str:
    return f"{abs(table_value(rules)):.2%}"


def link(rules: Rules) -> dict[str, str]:
    """The arguments for `url_for` that make a link carry these rules."""
    return rules_as_fields(rules)


def code(rules: Rules) -> str:
    """The value for a `table` field that carries these rules."""
    return rules_code(rules)


def _in_brief(fields: dict[str, str]) -> str:
    return ", ".join(
        (_IN_BRIEF[field].get(word) or _IN_BRIEF[field][""]).format(word)
        for field, word in fields.items()
    )
