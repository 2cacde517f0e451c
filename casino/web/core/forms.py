"""The fields that several parts share, read into the engines' types."""

from collections.abc import Mapping
from enum import Enum, auto

from flask import request

from casino.money import parse_money
from casino.refusal import BadInput
from casino.typed_text import folded
from casino.web.core.language import thousands_mark
from casino.web.core.words import pgettext

_WHOLE_BANKROLL = ("all", "all in", "all-in", "max")


class BadChoice(Enum):
    YES_OR_NO = auto()
    MOVE = auto()


def fields() -> Mapping[str, str]:
    return request.form if request.method == "POST" else request.args


def field(name: str) -> str:
    return fields().get(name, "")


def word(name: str) -> str:
    return folded(field(name))


def yes_or_no(name: str) -> bool:
    return parse_yes_or_no(field(name))


def parse_yes_or_no(typed: str) -> bool:
    answer = folded(typed)
    if answer not in ("yes", "no"):
        raise BadInput(BadChoice.YES_OR_NO)
    return answer == "yes"


def amount(name: str = "amount") -> int:
    return parse_money(field(name), thousands_mark())


def bet(largest: int) -> int:
    """An amount, or `all` for the largest bet that the table and the bankroll allow."""
    # Translators: typed instead of an amount, to bet everything.
    is_everything = word("amount") in (*_WHOLE_BANKROLL, folded(pgettext("bet", "all")))
    return largest if is_everything else amount()
