"""Any table's rules in words. Templates know this module as `rules_text`."""

from typing import NamedTuple

from casino.blackjack.odds import table_value
from casino.blackjack.rules import (
    CHOICES,
    LARGEST_BET,
    PRESETS,
    Double,
    Pays,
    Rules,
    Soft17,
    rules_as_fields,
    rules_code,
)
from casino.web.core import formats
from casino.web.core.words import _, lazy_pgettext, ngettext

_PRESET_NAMES = {
    "classic": lazy_pgettext("blackjack table", "Classic"),
    "endless": lazy_pgettext("blackjack table", "Endless"),
    "vegas": lazy_pgettext("blackjack table", "Vegas"),
    # Translators: the Las Vegas Strip.
    "strip": lazy_pgettext("blackjack table", "Strip"),
    "double-deck": lazy_pgettext("blackjack table", "Double-deck"),
    # Translators: a blackjack pays 6 to 5 here.
    "six-five": lazy_pgettext("blackjack table", "Six-five"),
    "european": lazy_pgettext("blackjack table", "European"),
}
# These names state a rule, so they go only to tables that have it.
_NAMED_FOR = {"endless": "decks", "double-deck": "decks", "six-five": "pays", "european": "peek"}
_TOTALS_TO_DOUBLE = {Double.NINE_TO_ELEVEN: (9, 10, 11), Double.TEN_OR_ELEVEN: (10, 11)}
link = rules_as_fields  # the arguments for `url_for` that make a link carry a table's rules
code = rules_code  # the value for a `table` field that carries them


class FeltPrint(NamedTuple):
    headline: str
    small_print: str


def short_name(rules: Rules) -> str:
    """A name that tells any two tables apart: `Vegas`, or `Vegas (2 decks, no surrender)`.

    It always says if a table has no doubling or splitting, since every casino's table has both.
    """
    differences = {
        key: {field for field in CHOICES if getattr(rules, field) != getattr(preset, field)}
        for key, preset in PRESETS.items()
    }
    true_names = [key for key in PRESETS if _NAMED_FOR.get(key) not in differences[key]]
    nearest = min(true_names, key=lambda key: len(differences[key]))
    name, changes = _preset_name(nearest), differences[nearest]
    if rules.decks is None:
        changes.discard("dealt")  # it follows from the endless deck
    notes = _in_brief(rules, changes | _missing_moves(rules))
    return _("%(table)s (%(rules)s)", table=name, rules=notes) if notes else name


def title(rules: Rules) -> str:
    """The bare name, for where `blurb` stands beside it. Anywhere else, use `short_name`."""
    return _preset_name(rules.name) if rules.name else _("House rules")


def blurb(rules: Rules, with_decks: bool = True) -> str:
    """What sets a table apart, for someone choosing between them."""
    is_worth_saying = {
        "decks": with_decks,
        "pays": True,
        "soft17": rules.soft17 is Soft17.HIT,
        "double": rules.double is not Double.ANY,
        "split_hands": rules.split_hands == 1,
        "resplit_aces": rules.resplit_aces,
        "surrender": rules.surrender,
        "peek": not rules.peek,
    }
    return _as_a_line(
        _in_brief(rules, {field for field, is_so in is_worth_saying.items() if is_so})
    )


def felt_print(rules: Rules) -> FeltPrint:
    fields = ["decks", "soft17"] if rules.peek else ["decks", "soft17", "peek"]
    lines = [_as_a_line(_rule(rules, field)) for field in fields]
    if rules.insurance:
        lines.append(_("Insurance pays 2 to 1"))
    # Translators: On the felt, this is written on an arc that holds about 25 letters.
    return FeltPrint(_("Blackjack pays %(odds)s", odds=pays(rules.pays)), " · ".join(lines))


def pays(odds: Pays) -> str:
    win, stake = odds.split(":")
    # Translators: odds, as in "3 to 2".
    return _("%(win)s to %(stake)s", win=win, stake=stake)


def totals_to_double(double: Double) -> str:
    return formats.one_of(_TOTALS_TO_DOUBLE[double])


def table_limit() -> str:
    return formats.money(LARGEST_BET)


def edge(rules: Rules) -> str:
    """`House edge 0.33%`. At a few tables perfect play wins, and the edge is the player's."""
    return f"{whose_edge(rules)} {edge_percent(rules)}"


def whose_edge(rules: Rules) -> str:
    return _("Your edge") if table_value(rules) > 0 else _("House edge")


def edge_percent(rules: Rules) -> str:
    return formats.percent(abs(table_value(rules)), 2)


def _preset_name(key: str) -> str:
    """A newly added table goes by its key, until it is given a name that can be translated."""
    return str(_PRESET_NAMES.get(key, key.capitalize()))


def _missing_moves(rules: Rules) -> set[str]:
    is_missing = {"double": rules.double is Double.NONE, "split_hands": rules.split_hands == 1}
    return {field for field, is_so in is_missing.items() if is_so}


def _in_brief(rules: Rules, fields: set[str]) -> str:
    if len(_missing_moves(rules) & fields) < 2:
        return formats.each_of(_rule(rules, field) for field in CHOICES if field in fields)
    others = [field for field in CHOICES if field in fields - _missing_moves(rules)]
    return formats.each_of(
        [*(_rule(rules, field) for field in others), _("no doubling or splitting")]
    )


def _rule(rules: Rules, field: str) -> str:
    """A few words for one rule, as an item in a list."""
    match field:
        case "decks" if rules.decks:
            return ngettext("%(num)s deck", "%(num)s decks", rules.decks)
        case "decks":
            return _("endless deck")
        case "dealt" if rules.dealt:
            return _("%(share)s dealt", share=formats.percent(rules.dealt / 100))
        case "dealt":
            return _("shuffled every round")
        case "soft17" if rules.soft17 is Soft17.HIT:
            return _("dealer hits soft 17")
        case "soft17":
            return _("dealer stands on all 17s")
        case "pays":
            return _("blackjack pays %(odds)s", odds=rules.pays.value)
        case "double" if rules.double in _TOTALS_TO_DOUBLE:
            return _("double on %(totals)s", totals=rules.double.value)
        case "double":
            return _("double any two cards") if rules.double is Double.ANY else _("no doubling")
        case "das":
            return _("double after a split") if rules.das else _("no double after a split")
        case "split_hands" if rules.split_hands > 1:
            return ngettext("split to %(num)s hand", "split to %(num)s hands", rules.split_hands)
        case "split_hands":
            return _("no splitting")
        case "resplit_aces":
            return _("resplit aces") if rules.resplit_aces else _("aces split once")
        case "surrender":
            return _("surrender allowed") if rules.surrender else _("no surrender")
        case "insurance":
            return _("insurance offered") if rules.insurance else _("no insurance")
    return _("dealer checks for blackjack") if rules.peek else _("no check for blackjack")


def _as_a_line(words: str) -> str:
    return words[0].upper() + words[1:]
