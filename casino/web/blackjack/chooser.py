"""What the table chooser shows, on whichever page it is part of."""

from functools import lru_cache
from typing import NamedTuple

from babel import Locale

from casino.blackjack.rules import CLASSIC, DOUBLE_DECK, ENDLESS, PRESETS, Rules, rules_code
from casino.web.blackjack import forms, rules_text
from casino.web.core import formats
from casino.web.core.visit import NO_PROBLEM, Problem, visit
from casino.web.core.words import _

_NAMED_FOR_THEIR_DECKS = (ENDLESS, DOUBLE_DECK)


class TableOption(NamedTuple):
    code: str
    title: str
    blurb: str
    edge: str
    is_chosen: bool


class TableOptions(NamedTuple):
    chosen: TableOption
    others: list[TableOption]
    problem: Problem  # with the rules that were sent, if there is one


def table_options(current: Rules | None, at_a_night: bool) -> TableOptions:
    """The request's own choice comes before `current`, so that a link or a refusal keeps it."""
    chosen = forms.rules_if_named(current or CLASSIC)
    presets = tuple(r for r in PRESETS.values() if not (at_a_night and r in _NAMED_FOR_THEIR_DECKS))
    options = _options(presets, chosen, forms.remembered_rules(), at_a_night, formats.locale())
    problem = visit().problem
    return TableOptions(
        chosen=next(option for option in options if option.is_chosen),
        others=[option for option in options if not option.is_chosen],
        problem=problem if problem.field in forms.RULE_FIELDS else NO_PROBLEM,
    )


@lru_cache(maxsize=256)  # for each language: the chooser is drawn again after every round
def _options(
    presets: tuple[Rules, ...],
    chosen: Rules,
    remembered: Rules | None,
    at_a_night: bool,
    _language: Locale,
) -> tuple[TableOption, ...]:
    """The presets, then the player's own rules. No table is listed twice."""
    options: dict[Rules, TableOption] = {}
    for rules in filter(None, (*presets, chosen, remembered)):
        played = forms.as_played(rules, at_a_night)
        is_preset = rules in presets
        blurb = rules_text.blurb(played, with_decks=not at_a_night)
        option = TableOption(
            code=rules_code(rules),
            title=rules_text.title(rules) if is_preset else _("House rules"),
            blurb=blurb if is_preset or at_a_night else rules_text.short_name(rules),
            edge=rules_text.edge(played),
            is_chosen=played == forms.as_played(chosen, at_a_night),
        )
        options.setdefault(played, option)
    return tuple(options.values())
