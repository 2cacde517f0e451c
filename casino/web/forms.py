"""The fields that several parts share, read into the engines' types."""

from collections.abc import Mapping
from enum import Enum, auto

from flask import request

from casino.money import parse_money
from casino.refusal import BadInput
from casino.web import formats
from casino.web.words import pgettext

_WHOLE_BANKROLL = ("all", "all in", "all-in", "max")


class BadChoice(Enum):
    YES_OR_NO = auto()
    MOVE = auto()


def fields() -> Mapping[str, str]:
    return request.form if request.method == "POST" else request.args


def field(name: str) -> str:
    return fields().get(name, "")


def word(name: str) -> str:
    return field(name).strip().lower()


def yes_or_no(name: str) -> bool:
    return parse_yes_or_no(field(name))


def parse_yes_or_no(typed: str) -> bool:
    answer = typed.strip().lower()
    if answer not in ("yes", "no"):
        raise BadInput(BadChoice.YES_OR_NO)
    return answer == "yes"


def amount() -> int:
    return parse_money(field("amount"), formats.groups_with_a_point())


def bet(largest: int) -> int:
    """An amount, or `all` for the largest bet that the table and the bankroll allow."""
    # Translators: typed instead of an amount, to bet everything.
    is_everything = word("amount") in (*_WHOLE_BANKROLL, pgettext("bet", "all").lower())
    return largest if is_everything else amount()
