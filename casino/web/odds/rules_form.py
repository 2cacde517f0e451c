"""The questions of the house-rules form, with what each answer would do to the house edge."""

from typing import NamedTuple

from casino.blackjack.odds import table_value
from casino.blackjack.rules import CHOICES, Rules, all_fields, amend_rules
from casino.refusal import BadInput
from casino.web.odds.forms import FIXED_AT_A_NIGHT

_YES_OR_NO = {"yes": "Yes", "no": "No"}
LABELS = {
    "pays": "Blackjack pays",
    "decks": "Decks",
    "soft17": "On soft 17 the dealer",
    "peek": "Dealer checks for blackjack",
    "double": "Double on",
    "split_hands": "Split up to",
    "das": "Double after a split",
    "resplit_aces": "Resplit aces",
    "surrender": "Surrender",
    "insurance": "Insurance",
    "dealt": "Dealt before a reshuffle",
}
_ANSWERS = {
    "pays": {"3:2": "3 to 2", "6:5": "6 to 5", "1:1": "1 to 1"},
    "decks": {word: word.capitalize() for word in CHOICES["decks"]},
    "soft17": {"stand": "Stands", "hit": "Hits"},
    "double": {"any": "Any two", "9-11": "9 to 11", "10-11": "10 or 11", "none": "Never"},
    "split_hands": {"4": "4 hands", "3": "3 hands", "2": "2 hands", "1": "Never"},
    "dealt": {"0": "One round", "50": "50%", "60": "60%", "75": "75%", "85": "85%"},
}
_NEEDS = {
    "das": "Needs both doubling and splitting.",
    "resplit_aces": "Needs splitting up to three hands or four.",
    "surrender": "Needs the dealer to check for blackjack.",
    "dealt": "An endless deck is never reshuffled.",
}


class Answer(NamedTuple):
    word: str
    label: str
    adds_to_edge: float | None  # in percent; None where the other rules leave it no meaning


class Question(NamedTuple):
    field: str
    label: str
    answers: list[Answer]
    chosen: str
    note: str  # why some of the answers are not on offer, if any is not


def questions(rules: Rules, at_a_night: bool) -> list[Question]:
    asked = (field for field in LABELS if not (at_a_night and field in FIXED_AT_A_NIGHT))
    return [_question(rules, field) for field in asked]


def _question(rules: Rules, field: str) -> Question:
    chosen = all_fields(rules)[field]
    labels = _ANSWERS.get(field, _YES_OR_NO)
    if chosen not in labels:  # a link may name any percent dealt
        labels = labels | {chosen: f"{chosen}%"}
    answers = [Answer(word, label, _adds(rules, field, word)) for word, label in labels.items()]
    has_gaps = any(answer.adds_to_edge is None for answer in answers)
    return Question(field, LABELS[field], answers, chosen, _NEEDS[field] if has_gaps else "")


def _adds(rules: Rules, field: str, word: str) -> float | None:
    try:
        other = amend_rules(rules, **{field: CHOICES[field][word]})
    except BadInput:
        return None
    return 100 * (table_value(rules) - table_value(other))
