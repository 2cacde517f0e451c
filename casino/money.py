"""Money is integer cents. This reads it as people type it."""

import re
import unicodedata
from enum import Enum, auto

from casino.refusal import BadInput

DOLLAR = 100
LONGEST_AMOUNT = 40

# Thousands in threes, with one separator throughout that is not also the decimal mark.
_AMOUNT = re.compile(
    r"(?P<dollars>\d*|[1-9]\d{0,2}(?P<gap>[ ,.'])\d{3}(?:(?P=gap)\d{3})*)"
    r"(?:(?!(?P=gap))[.,](?P<fraction>\d*))?"
)
_COMMA_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
_POINT_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
# Three digits after a comma are thousands, and are only read where every group has three.
_STRAY_THOUSANDS = re.compile(r"[1-9]\d*,\d{3,}")
# Play money has one currency, so whichever a player names is taken for it.
_CURRENCY = r"(?:(?:us|a|au|c|ca|nz)?\$|[€£¥₹]|usd|eur|gbp|dollars?|bucks?|euros?|pounds?)"
_WITH_CURRENCY = re.compile(rf"{_CURRENCY} ?(?P<after>.*)|(?P<before>.*?) ?{_CURRENCY}", re.S)
_NO_CENTS = re.compile(r"(?<=\d)[.,]--?$")  # as on a price tag: 100,-
_MULTIPLIERS = {"k": 3, "m": 6}  # how many zeros each stands for
_PLAIN_MARKS = str.maketrans(
    {
        "\N{RIGHT SINGLE QUOTATION MARK}": "'",
        "\N{IDEOGRAPHIC FULL STOP}": ".",
        "\N{ARABIC DECIMAL SEPARATOR}": ".",
        "\N{ARABIC THOUSANDS SEPARATOR}": " ",
    }
)
_MINUS_SIGNS = "-\N{MINUS SIGN}\N{EN DASH}"


class BadAmount(Enum):
    EMPTY = auto()
    NOT_A_NUMBER = auto()
    TOO_LONG = auto()
    ZERO = auto()
    NEGATIVE = auto()
    PART_OF_A_CENT = auto()
    AMBIGUOUS = auto()
    STRAY_COMMA = auto()


def parse_money(typed: str, point_groups: bool = False) -> int:
    """The positive number of cents that `typed` means.

    `point_groups` says that the player's language writes a thousand as 1.000.
    """
    text = _bare_number(typed)
    zeros = _MULTIPLIERS.get(text[-1:], 0)
    text = text[:-1].rstrip() if zeros else text
    if _POINT_THOUSANDS.fullmatch(text):
        thousands = text.replace(".", "")
        if not point_groups:
            raise BadInput(BadAmount.AMBIGUOUS, typed=text, thousands=thousands)
        text = thousands
    if _COMMA_THOUSANDS.fullmatch(text):
        text = text.replace(",", "")
    if _STRAY_THOUSANDS.fullmatch(text):
        raise BadInput(BadAmount.STRAY_COMMA, typed=text)
    match = _AMOUNT.fullmatch(text)
    if not match or not (match["dollars"] or match["fraction"]):
        raise BadInput(BadAmount.NOT_A_NUMBER)
    places = 2 + zeros
    fraction = (match["fraction"] or "").ljust(places, "0")
    if int(fraction[places:] or 0):
        raise BadInput(BadAmount.PART_OF_A_CENT)
    cents = int(re.sub(r"\D", "", match["dollars"]) + fraction[:places])
    if cents == 0:
        raise BadInput(BadAmount.ZERO)
    return cents


def _bare_number(typed: str) -> str:
    """`typed` without its padding, currency and plus sign."""
    # An amount copied from a right-to-left page comes with marks that only set its direction.
    text = "".join(one for one in typed if unicodedata.category(one) != "Cf").strip()
    if not text:
        raise BadInput(BadAmount.EMPTY)
    if len(text) > LONGEST_AMOUNT:
        raise BadInput(BadAmount.TOO_LONG)
    # Folding turns full-width digits into plain ones, but would also read 10² as 102.
    if any(unicodedata.category(character) == "No" for character in text):
        raise BadInput(BadAmount.NOT_A_NUMBER)
    text = unicodedata.normalize("NFKC", text).lower().translate(_PLAIN_MARKS).removeprefix("+")
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)  # from any script
    if match := _WITH_CURRENCY.fullmatch(text):
        text = match["after"] or match["before"] or ""
    text = _NO_CENTS.sub("", text.strip())
    if text and text[0] in _MINUS_SIGNS:
        raise BadInput(BadAmount.NEGATIVE)
    return text
