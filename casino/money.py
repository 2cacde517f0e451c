"""Money is integer cents. This reads it as people type it."""

from enum import Enum, auto
from fractions import Fraction

import regex

from casino.refusal import BadInput
from casino.typed_text import folded, readings

DOLLAR = 100
LONGEST_AMOUNT = 40

# Play money has one currency, so whichever a player names is taken for it.
_CURRENCY = (
    r"(?:(?:us|a|au|c|ca|nz|mx)?\$(?: ?(?:us|ca))?|\p{Sc}|usd|eur|gbp|chf|mxn|fr\.?|bucks?"
    r"|dollars?|dolar(?:es)?|euros?|pounds?|pesos?|francs?|franken|美?元|块钱?|دولار\w*)"
)
_WITH_CURRENCY = regex.compile(rf"{_CURRENCY} ?(?P<figure>.*)|(?P<figure>.*?) ?{_CURRENCY}")
_CURRENCY_AS_POINT = regex.compile(rf"(?<=\d) ?{_CURRENCY} ?(?=\d\d$)")  # as in 12€50
_NO_CENTS = regex.compile(r"(?<=\d)[.,]--?$")  # as on a price tag: 100,-
# Three digits after a comma look like thousands, which are only read where every group has three.
_STRAY_THOUSANDS = regex.compile(r"[1-9](?:\d{3,},\d{3,}|\d*,\d{4,})")
_MULTIPLIERS = {"k": 1000, "千": 1000, "万": 10_000, "m": 1_000_000}


class BadAmount(Enum):
    EMPTY = auto()
    NOT_A_NUMBER = auto()
    TOO_LONG = auto()
    ZERO = auto()
    NEGATIVE = auto()
    PART_OF_A_CENT = auto()
    AMBIGUOUS = auto()
    STRAY_COMMA = auto()


def parse_money(typed: str, thousands_mark: str = ",") -> int:
    """The positive number of cents that `typed` means, where that mark groups thousands."""
    text = _without_currency(typed)
    times = _MULTIPLIERS.get(text[-1:], 1)
    figure = text[:-1].rstrip() if times > 1 else text
    if _STRAY_THOUSANDS.fullmatch(figure):
        raise BadInput(BadAmount.STRAY_COMMA, typed=figure)
    if "\N{ARABIC DECIMAL SEPARATOR}" in typed:
        thousands_mark = ""  # it has become a full stop, but never stands for thousands
    match [Fraction(dollars) * times * DOLLAR for dollars in readings(figure, thousands_mark)]:
        case [larger, smaller]:
            raise BadInput(BadAmount.AMBIGUOUS, typed=text, meanings=(int(larger), int(smaller)))
        case [0]:
            raise BadInput(BadAmount.ZERO)
        case [cents] if cents.denominator == 1:
            return int(cents)
        case [_]:
            raise BadInput(BadAmount.PART_OF_A_CENT)
    raise BadInput(BadAmount.NOT_A_NUMBER)


def _without_currency(typed: str) -> str:
    text = folded(typed)
    if not text:
        raise BadInput(BadAmount.EMPTY)
    if len(text) > LONGEST_AMOUNT:
        raise BadInput(BadAmount.TOO_LONG)
    text = text.removeprefix("+")
    if match := _WITH_CURRENCY.fullmatch(text):
        text = match["figure"]
    elif match := _CURRENCY_AS_POINT.search(text):
        dollars = text[: match.start()]
        text = dollars + ("," if "." in dollars else ".") + text[match.end() :]
    if text.startswith("-"):
        raise BadInput(BadAmount.NEGATIVE)
    return _NO_CENTS.sub("", text.strip())
