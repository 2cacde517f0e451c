"""A table's rules as a form or a link gives them, and the player's own last ones."""

from contextlib import suppress

from flask import request, session

from casino.blackjack.rules import (
    CHOICES,
    Rules,
    amend_rules,
    parse_rules,
    rules_code,
)
from casino.refusal import BadInput
from casino.web import forms

RULE_FIELDS = ("table", *CHOICES)
# A games night deals independent cards and offers no insurance, whatever its other rules.
FIXED_AT_A_NIGHT = {"decks": None, "dealt": 0, "insurance": False}


def table_rules() -> Rules:
    """The rules that this request names. A move that names rules of its own remembers them."""
    rules = parse_rules(forms.fields())
    if request.method == "POST" and rules.name is None:
        remember(rules)
    return rules


def rules_if_named() -> Rules | None:
    """The request's rules without any field that is refused, so that a refusal loses no other."""
    named = {field: word for field in RULE_FIELDS if (word := forms.field(field))}
    while named:
        try:
            return parse_rules(named)
        except BadInput as refused:
            at_fault = str(refused.details["field"])
            del named[at_fault if at_fault in named else "table"]  # it was part of a code
    return None


def remember(rules: Rules) -> None:
    session["house_rules"] = rules_code(rules)


def remembered_rules() -> Rules | None:
    with suppress(KeyError, BadInput):
        return parse_rules({"table": session["house_rules"]})
    return None


def as_played(rules: Rules, at_a_night: bool) -> Rules:
    return amend_rules(rules, **FIXED_AT_A_NIGHT) if at_a_night else rules
