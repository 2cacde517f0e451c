"""Cards as people type them: `10,6`, `A7`, `8-8`, `AsKd`, `king of hearts, 6` or `soft 18`."""

import re
from enum import Enum, auto
from typing import NamedTuple

from casino.blackjack.cards import BEST_TOTAL, RANKS, TEN, Card
from casino.refusal import BadInput
from casino.typed_text import plain

LONGEST_TEXT = 2500  # room for a whole shoe of eight decks, with suits and commas

_NUMBER_NAMES = ("TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE", "TEN")
_NAMES = ("ACE", *_NUMBER_NAMES, "JACK", "QUEEN", "KING")
_RANK_OF = {"T": "10"} | {rank: rank for rank in RANKS} | dict(zip(_NAMES, RANKS, strict=True))
_RANK = f"({'|'.join(sorted(_RANK_OF, key=len, reverse=True))})"
_CARD = re.compile(f"{_RANK}([SHDC]?)")
_SUIT_SIGNS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC")
_SUIT_NAME = re.compile(r" OF (?=(?:SPADE|HEART|DIAMOND|CLUB)S?\b)(\w)\w+")
_WORD = re.compile(r"[^ ,;+&/|.-]+")
_AND_A = re.compile(r"\bAND A \w")
# "Two 8s" is a pair, and "two 8" is a two and an eight.
_PAIR = re.compile(f"(?:(?:A )?PAIR OF|TWO(?=.*S$)) {_RANK}(?:E?S|'S)?")
_TOTAL = re.compile(r"(HARD|SOFT)? ?([0-9]{1,2})(?(1)|[ (]*(HARD|SOFT)?[ )]*)")
_AGAINST = re.compile(r"(?<![a-z])(?:versus|against|vs|v)(?![a-z])\.?", re.IGNORECASE)


class BadCards(Enum):
    """Each comes with the `field` at fault."""

    TOO_LONG = auto()
    NOT_A_CARD = auto()
    A_OR_ACE = auto()
    NO_SUCH_TOTAL = auto()


class TypedHand(NamedTuple):
    cards: tuple[Card, ...]
    from_total: bool  # only a total was typed, so these cards were picked to make it
    against: str  # the dealer's card as typed after a "v", or nothing


def parse_cards(typed: str, field: str, suits_for_show: str = "SHCD") -> tuple[Card, ...]:
    """Any number of cards. One without a suit is given one, to be drawn with."""
    _check_length(typed, field)
    text = _plain(typed)
    if _AND_A.search(text):
        raise BadInput(BadCards.A_OR_ACE, field=field)
    found: list[tuple[str, str]] = []
    for word in _WORD.findall(text):
        cards = _CARD.findall(word)
        if "".join(map("".join, cards)) == word:
            found += cards
        elif word not in ("AND", "AN"):
            raise BadInput(BadCards.NOT_A_CARD, field=field, typed=word.lower())
    return tuple(
        _RANK_OF[rank] + (suit or suits_for_show[place % len(suits_for_show)])
        for place, (rank, suit) in enumerate(found)
    )


def parse_hand(typed: str, field: str) -> TypedHand:
    """Cards, a pair or a total, and perhaps what they are against: `16 v 10`."""
    _check_length(typed, field)
    held, *against = _AGAINST.split(plain(typed), maxsplit=1)
    text = _plain(held).strip(" ,.")
    ranks = _ranks_for_total(text, field)
    if pair := _PAIR.fullmatch(text):
        held = f"{pair[1]} {pair[1]}"
    return TypedHand(parse_cards(ranks or held, field), bool(ranks), "".join(against).strip())


def _ranks_for_total(text: str, field: str) -> str | None:
    """Typical cards for a total, or None if the text is not one."""
    if not (match := _TOTAL.fullmatch(text)):
        return None
    kind, points = match[1] or match[3], int(match[2])
    if not kind and not TEN < points <= BEST_TOTAL:
        return None  # 9 is one card, and 88 is two
    if not (12 if kind == "SOFT" else 4) <= points <= BEST_TOTAL:
        raise BadInput(BadCards.NO_SUCH_TOTAL, field=field, typed=text.lower())
    if points == BEST_TOTAL:  # with three cards, as two would be a blackjack
        return "A 5 5" if kind == "SOFT" else "10 9 2"
    if kind == "SOFT":
        return f"A {RANKS[points - 12]}"
    lower = points - TEN if points > 11 else max((points - 1) // 2, 2)
    return f"{points - lower} {lower}"


def _check_length(typed: str, field: str) -> None:
    if len(typed) > LONGEST_TEXT:
        raise BadInput(BadCards.TOO_LONG, field=field)


def _plain(typed: str) -> str:
    """In capitals, with each suit as a letter after its rank."""
    text = re.sub(" (?=[♠-♧](?!\\w))", "", plain(typed).upper())
    return _SUIT_NAME.sub(r"\1", text).translate(_SUIT_SIGNS)
