"""Numbers, money, dates and lists, as the visitor's language and region write them."""

import re
from collections.abc import Iterable
from contextvars import ContextVar
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache

from babel import Locale, dates, lists, numbers
from flask_babel import get_locale

from casino.money import DOLLAR

# British English, because the pages write "colour", "25 Dec" and "a, b and c".
ENGLISH = Locale("en", "GB")
MINUS = "\N{MINUS SIGN}"
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u061c]")
_FIGURE = re.compile(r"[#0][#0,.]*")


# A page asks for its language hundreds of times, and Flask-Babel's way to it is long.
request_locale: ContextVar[Locale | None] = ContextVar("request_locale", default=None)


def locale() -> Locale:
    return request_locale.get() or get_locale() or ENGLISH


def is_english() -> bool:
    return locale().language == "en"


def number(value: float, places: int = 0) -> str:
    """`1,200`, or `0.50` with two places."""
    return _written(value, places, "", "#", locale())


def signed(value: float, places: int = 0) -> str:
    """As `number`, with a plus sign unless it is negative."""
    return _written(value, places, "+", "#", locale())


def percent(share: float, places: int = 0) -> str:
    """`42%` for a share of 0.42."""
    language = locale()
    return _written(100 * share, places, "", language.percent_formats[None].pattern, language)


def signed_percent(share: float, places: int = 0) -> str:
    """As `percent`, with a plus sign unless it is negative."""
    language = locale()
    return _written(100 * share, places, "+", language.percent_formats[None].pattern, language)


def left_to_right(figure: str) -> str:
    """Without the isolates, a right-to-left sentence would move a sign to the wrong side."""
    if locale().text_direction == "ltr":
        return figure
    return f"\u2066{_DIRECTION_MARKS.sub('', figure)}\u2069"


def money(cents: int) -> str:
    """`$1,000` or `$7.50`."""
    return _dollars(cents, "")


def gain(cents: int) -> str:
    """As `money`, with a plus sign on a gain."""
    return _dollars(cents, "+" if cents else "")


def typed_money(cents: int) -> str:
    """`1000` or `7.50`, to fill a field with."""
    pattern = "0.00" if cents % DOLLAR else "0"
    return numbers.format_decimal(Decimal(cents) / DOLLAR, pattern, locale())


def when(timestamp: float) -> str:
    """`25 Dec, 20:15`."""
    moment = datetime.fromtimestamp(timestamp)
    day_and_month = dates.format_skeleton("MMMd", moment, locale=locale())
    joined = str(dates.get_datetime_format("short", locale())).replace("'", "")
    return joined.format(dates.format_time(moment, "short", locale=locale()), day_and_month)


def day(value: date, style: str = "long") -> str:
    """`25 December 2026`. The style may also be one of Babel's patterns, such as `EEEE`."""
    return dates.format_date(value, style, locale())


def count_like(value: float, places: int) -> int:
    """A whole count that takes the same plural as this fraction. French says `1,50 essai`."""
    return 1 if locale().plural_form(Decimal(f"{value:.{places}f}")) == "one" else 100


def all_of(items: Iterable[object]) -> str:
    """`a, b and c`."""
    return lists.format_list([str(item) for item in items], "standard", locale())


def one_of(items: Iterable[object]) -> str:
    """`a, b or c`."""
    return lists.format_list([str(item) for item in items], "or", locale())


def each_of(items: Iterable[object]) -> str:
    """`a, b, c`. Babel's own styles without an "and" are incomplete in French and Chinese.

    Its Arabic has an "and" between all items and no comma, so that a list runs on.
    """
    usual: str = locale().list_patterns["standard"]["middle"].format("", "")
    between = "\N{ARABIC COMMA} " if locale().language == "ar" else usual
    return between.join(map(str, items))


def _dollars(cents: int, plus: str) -> str:
    """Play money is only ever dollars, so the sign needs no "US" to tell it from others."""
    language = locale()
    pattern = language.currency_formats["standard"].pattern.partition(";")[0].replace("¤", "$")
    return _written(Decimal(cents) / DOLLAR, 2 if cents % DOLLAR else 0, plus, pattern, language)


@lru_cache(maxsize=4096)
def _written(value: float | Decimal, places: int, plus: str, pattern: str, language: Locale) -> str:
    """`pattern` says where the figure stands beside its unit."""
    rounded = Decimal(f"{value:z.{places}f}")
    grouping = language.decimal_formats[None].pattern.partition(".")[0]
    english = numbers.format_decimal(abs(rounded), f"{grouping}.{'0' * places}".rstrip("."), "en")
    # The marks go in afterwards, because Babel takes two Swiss ones for quotes and drops them.
    marks = {",": numbers.get_group_symbol(language), ".": numbers.get_decimal_symbol(language)}
    figure = english.translate(str.maketrans(marks))
    text = (MINUS if rounded < 0 else plus) + _FIGURE.sub(figure, pattern, count=1)
    return text if text == figure else left_to_right(text)
