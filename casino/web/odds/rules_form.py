"""The questions of the house-rules form, with what each answer would do to the house edge."""

from typing import NamedTuple

from casino.blackjack.odds import table_value
from casino.blackjack.rules import CHOICES, Pays, Rules, all_fields, amend_rules
from casino.refusal import BadInput
from casino.web import formats
from casino.web.odds import wording
from casino.web.odds.forms import FIXED_AT_A_NIGHT
from casino.web.words import Text, _, lazy_gettext, lazy_pgettext, ngettext, pgettext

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
            return {odds.value: wording.pays(odds) for odds in reversed(Pays)}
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
