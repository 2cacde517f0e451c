"""Blackjack's fields, wherever it is played: a move, a table's rules, and a hand as it is typed."""

import re
from contextlib import suppress
from enum import Enum, auto

from flask import request, session

from casino.blackjack.cards import DECK, RANKS
from casino.blackjack.rules import CHOICES, Move, Rules, amend_rules, parse_rules, rules_code
from casino.refusal import BadInput
from casino.typed_text import folded, whole_number
from casino.web.blackjack.text import RANK_NAMES, card_name
from casino.web.core import formats, forms
from casino.web.core.words import lazy_pgettext

# Each of these has an address of its own. Insurance has one address for both of its answers.
PLAIN_MOVES = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
_LARGEST_COUNT = 999
RULE_FIELDS = ("table", *CHOICES)
# A games night deals independent cards and offers no insurance, whatever its other rules.
FIXED_AT_A_NIGHT = {"decks": None, "dealt": 0, "insurance": False}
_WORDS = {
    # Translators: never shown. For each of these, list what people type for it in the odds
    # calculator, with commas between. Case and accents do not matter.
    "soft": lazy_pgettext("typed in a hand", "soft"),
    "hard": lazy_pgettext("typed in a hand", "hard"),
    "against": lazy_pgettext("typed in a hand", "against"),
    "pair of": lazy_pgettext("typed in a hand", "pair of"),
    "aces": lazy_pgettext("typed in a hand", "aces"),
    "kings": lazy_pgettext("typed in a hand", "kings"),
    "queens": lazy_pgettext("typed in a hand", "queens"),
    "jacks": lazy_pgettext("typed in a hand", "jacks"),
    "": lazy_pgettext("typed in a hand, and passed over", "and, the, hand, of"),
}
_GAP = re.compile("[ -]")
# Chinese and Arabic run words together, so only a word in Latin letters needs an edge.
_EDGE = "(?!(?<=[a-z])[a-z])"


class BadCount(Enum):
    NOT_A_WHOLE_NUMBER = auto()


class BadHelp(Enum):
    NO_SUCH_LEVEL = auto()


def insurance_answer() -> Move:
    return Move.INSURE if forms.yes_or_no("take") else Move.DECLINE


def running_count() -> int:
    count = whole_number(forms.field("count"))
    if count is None or abs(count) > _LARGEST_COUNT:
        raise BadInput(BadCount.NOT_A_WHOLE_NUMBER)
    return count


def table_rules() -> Rules:
    """The rules that this request names. A move that names rules of its own remembers them."""
    rules = parse_rules(forms.fields())
    if request.method == "POST" and rules.name is None:
        remember(rules)
    return rules


def rules_if_named(otherwise: Rules) -> Rules:
    """The request's rules without any field that is refused, so that a refusal loses no other."""
    named = {field: word for field in RULE_FIELDS if (word := forms.field(field))}
    while named:
        try:
            return parse_rules({"table": rules_code(otherwise)} | named)
        except BadInput as refused:
            at_fault = str(refused.details["field"])
            if named.pop(at_fault if at_fault in named else "table", None) is None:
                break  # the fields clash with a rule of `otherwise`
    return otherwise


def remember(rules: Rules) -> None:
    session["house_rules"] = rules_code(rules)


def remembered_rules() -> Rules | None:
    with suppress(KeyError, BadInput):
        return parse_rules({"table": session["house_rules"]})
    return None


def as_played(rules: Rules, at_a_night: bool) -> Rules:
    return amend_rules(rules, **FIXED_AT_A_NIGHT) if at_a_night else rules


def in_english(typed: str) -> str:
    """`18 blando` becomes `18 soft`, and `as de picas` becomes `AS`."""
    if formats.is_english():
        return typed
    names = {card_name(card): card for card in DECK}
    names |= {str(name): rank for rank, name in RANK_NAMES.items()}
    names |= {name: word for word, listed in _WORDS.items() for name in listed.split(",")}
    # A word that is also a card, such as the Spanish "as" for the ace of spades, stays that card.
    words = {folded(name): names[name] for name in names if name.upper() not in (*DECK, *RANKS)}
    longest_first = sorted(words, key=len, reverse=True)
    known = "|".join("[ -]?".join(map(re.escape, _GAP.split(word))) for word in longest_first)
    run_together = {_GAP.sub("", word): f" {english} " for word, english in words.items()}
    return re.sub(
        f"{_EDGE}(?:{known}){_EDGE}",
        lambda found: run_together[_GAP.sub("", found[0])],
        folded(typed),
    )
