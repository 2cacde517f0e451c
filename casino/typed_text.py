"""The one way in for whatever people type, on any keyboard or pasted from any page."""

import re
import unicodedata
from decimal import Decimal

_MARKS = {
    ".": "\N{IDEOGRAPHIC FULL STOP}\N{ARABIC DECIMAL SEPARATOR}",
    ",": "\N{IDEOGRAPHIC COMMA}\N{ARABIC COMMA}",
    ";": "\N{ARABIC SEMICOLON}",
    "'": "\u2018\u2019\u02bc`\N{ARABIC THOUSANDS SEPARATOR}",
    "-": "\u2010\u2012\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}",
    "": "\N{VARIATION SELECTOR-16}",
}
_PLAIN_MARKS = {ord(mark): plain for plain, marks in _MARKS.items() for mark in marks}
# Thousands come in threes, or in India's twos, behind one mark that is not also the decimal mark.
_NUMBER = re.compile(
    r"(?P<whole>\d*|[1-9]\d{0,2}(?P<gap>[ ,.'])(?:(?:\d{3}(?P=gap))*|(?:\d\d(?P=gap))*)\d{3})"
    r"(?:(?!(?P=gap))[.,](?P<fraction>\d*))?"
)
_THOUSANDS_OR_FRACTION = re.compile(r"([1-9]\d{0,2})([.,])(\d{3})")
_WHOLE_NUMBER = re.compile(r"([+-]?) ?(\d{1,9})(?:[.,]0{0,2})?")


def plain(typed: str) -> str:
    """With ASCII digits and punctuation, letters of the usual width, and single spaces."""
    return " ".join("".join(map(_plain_character, typed)).translate(_PLAIN_MARKS).split())


def folded(typed: str) -> str:
    """As `plain`, with no capitals or accents, to compare with a known word."""
    parts = "".join(unicodedata.normalize("NFD", one) for one in plain(typed).casefold())
    return "".join(part for part in parts if not unicodedata.combining(part))


def whole_number(typed: str) -> int | None:
    match = _WHOLE_NUMBER.fullmatch(plain(typed))
    return int(match[1] + match[2]) if match else None


def readings(figure: str, thousands_mark: str) -> list[Decimal]:
    """What a `plain` figure can mean. `2,500` has two meanings, unless its mark is this one."""
    if match := _THOUSANDS_OR_FRACTION.fullmatch(figure):
        thousands = Decimal(match[1] + match[3])
        return [thousands] if match[2] == thousands_mark else [thousands, thousands / 1000]
    match = _NUMBER.fullmatch(figure)
    if not match or not (match["whole"] or match["fraction"]):
        return []
    whole = re.sub(r"\D", "", match["whole"])
    return [Decimal(f"{whole}.{match['fraction'] or ''}")]


def _plain_character(character: str) -> str:
    """Normalising a whole text at once would take quadratic time on a run of accents."""
    match unicodedata.category(character):
        case "Nd":
            return str(int(character))
        case "Cf":  # unseen, such as the marks of direction in text copied from an Arabic page
            return ""
        case "No":  # normalising would turn 10² into 102
            return character
    return unicodedata.normalize("NFKC", character)
