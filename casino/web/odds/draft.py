"""The rules on the house-rules form, while the player is still trying answers out."""

from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from casino.blackjack.rules import CHOICES, Rules, all_fields, amend_in_words, parse_rules
from casino.refusal import BadInput
from casino.web import forms


class Draft(NamedTuple):
    rules: Rules
    # Answers that another has left without a meaning, as Endless does the percent dealt. They come
    # back when that other is undone. The form carries them as a query in a field of this name.
    set_aside: str = ""


def is_sent() -> bool:
    """Whether the form itself sent the request. A link's rules are taken to the letter."""
    return "set_aside" in forms.fields()


def as_sent() -> Draft:
    """`table` holds the rules that the form showed, so only what differs from it is a change."""
    before = parse_rules({"table": forms.field("table")})
    shown = all_fields(before)
    changes = {
        name: word for name in CHOICES if (word := forms.word(name)) not in ("", shown[name])
    }
    rules = amend_in_words(before, changes)

    fallen_away = {
        name: shown[name] for name, now in all_fields(rules).items() if now != shown[name]
    }
    wanted = dict(parse_qsl(forms.field("set_aside"))) | fallen_away
    set_aside = {}
    for name in (name for name in CHOICES if name in wanted and name not in changes):
        try:
            rules = amend_in_words(rules, {name: wanted[name]})
        except BadInput:
            set_aside[name] = wanted[name]
    return Draft(rules, urlencode(set_aside))
