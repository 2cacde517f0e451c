"""The house-rules form: its draft, its questions, and the way there from any chooser and back."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from flask import request, url_for

from casino.blackjack.odds import table_value
from casino.blackjack.rules import (
    CHOICES,
    Pays,
    Rules,
    all_fields,
    amend_in_words,
    amend_rules,
    parse_rules,
    rules_as_fields,
)
from casino.refusal import BadInput
from casino.web.blackjack import rules_text
from casino.web.blackjack.forms import FIXED_AT_A_NIGHT, RULE_FIELDS
from casino.web.blackjack.my_table import named_or_my_table
from casino.web.core import formats, forms
from casino.web.core.words import Text, _, lazy_gettext, lazy_pgettext, ngettext, pgettext

LABELS = {
    "pays": lazy_gettext("Blackjack pays"),
    "decks": lazy_gettext("Decks"),
    "soft17": lazy_gettext("Dealer hits soft 17"),
    "peek": lazy_gettext("Dealer checks for blackjack"),
    "double": lazy_gettext("Double on"),
    "split_hands": lazy_gettext("Split up to"),
    "das": lazy_gettext("Double after a split"),
    "resplit_aces": lazy_gettext("Resplit aces"),
    "surrender": lazy_pgettext("a rule of the table", "Surrender"),
    "insurance": lazy_gettext("Insurance"),
    "dealt": lazy_gettext("Dealt before a reshuffle"),
}
_NEEDS = {
    "das": lazy_gettext("Needs both doubling and splitting."),
    "resplit_aces": lazy_gettext("Needs splitting up to three hands or four."),
    "surrender": lazy_gettext("Needs the dealer to check for blackjack."),
    "dealt": lazy_gettext("An endless deck is never reshuffled."),
}
_USUAL_PERCENTS_DEALT = (50, 60, 75, 85)
_LOCAL_PATH = re.compile(r"(/[A-Za-z0-9_-]+)+")
_NOT_CARRIED = {*RULE_FIELDS, "back", "night", "set_aside", "turn"}


class Draft(NamedTuple):
    rules: Rules
    # Answers that another has left without a meaning, as Endless does the percent dealt. They come
    # back when that other is undone. The form carries them as a query in a field of this name.
    set_aside: str = ""


def as_sent() -> Draft:
    """`table` holds the rules that the form showed, so only what differs from it is a change."""
    if "set_aside" not in forms.fields():  # It is a link, whose rules are taken to the letter.
        return Draft(named_or_my_table())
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


class Answer(NamedTuple):
    word: str
    label: str
    adds_to_edge: float | None  # in percent; None where the other rules leave it no meaning


class Question(NamedTuple):
    field: str
    label: Text
    answers: list[Answer]
    chosen: str
    note: Text  # why some of the answers are not on offer, if any is not


def questions(rules: Rules, at_a_night: bool) -> list[Question]:
    asked = (field for field in LABELS if not (at_a_night and field in FIXED_AT_A_NIGHT))
    return [_question(rules, field) for field in asked]


def _question(rules: Rules, field: str) -> Question:
    chosen = all_fields(rules)[field]
    labels = _answer_labels(rules, field)
    answers = [Answer(word, label, _adds(rules, field, word)) for word, label in labels.items()]
    has_gaps = any(answer.adds_to_edge is None for answer in answers)
    return Question(field, LABELS[field], answers, chosen, _NEEDS[field] if has_gaps else "")


def _answer_labels(rules: Rules, field: str) -> dict[str, str]:
    """By the word that the field sends, in the order in which they are offered."""
    match field:
        case "pays":
            return {odds.value: rules_text.pays(odds) for odds in reversed(Pays)}
        case "decks":
            return {word: word for word in CHOICES[field]} | {
                "endless": pgettext("number of decks", "Endless")
            }
        case "soft17":
            return {"stand": _("No"), "hit": _("Yes")}
        case "double":
            return {
                "any": _("Any two"),
                "9-11": _("9 to 11"),
                "10-11": _("10 or 11"),
                "none": _("Never"),
            }
        case "split_hands":
            hands = {str(n): ngettext("%(num)s hand", "%(num)s hands", n) for n in (4, 3, 2)}
            return hands | {"1": _("Never")}
        case "dealt":
            percents = sorted({*_USUAL_PERCENTS_DEALT, rules.dealt} - {0})  # a link may name any
            return {"0": _("One round")} | {str(n): formats.percent(n / 100) for n in percents}
    return {"yes": _("Yes"), "no": _("No")}


def _adds(rules: Rules, field: str, word: str) -> float | None:
    try:
        other = amend_rules(rules, **{field: CHOICES[field][word]})
    except BadInput:
        return None
    return 100 * (table_value(rules) - table_value(other))


def as_it_was() -> str | None:
    """The page that the player came from, with its form as they left it. It is one of ours."""
    path, _, query = forms.field("back").partition("?")
    if not _LOCAL_PATH.fullmatch(path):
        return None
    sent = [entry for entry in request.args.items(multi=True) if entry[0] not in _NOT_CARRIED]
    entries = [entry for entry in parse_qsl(query) if entry[0] not in dict(sent)] + sent
    if "table" not in dict(entries):
        entries.append(("table", forms.field("table")))
    return f"{path}?{urlencode([(name, value) for name, value in entries if value])}"


def with_rules(rules: Rules) -> str:
    """The same page and form, with these rules in place of the table that was ticked."""
    path, _, query = (as_it_was() or url_for("blackjack.show")).partition("?")
    others = [(name, value) for name, value in parse_qsl(query) if name not in RULE_FIELDS]
    return f"{path}?{urlencode([*rules_as_fields(rules).items(), *others])}"
