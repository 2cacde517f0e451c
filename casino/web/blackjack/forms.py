"""The fields of a blackjack move, wherever it is played."""

import re
from enum import Enum, auto

from casino.blackjack.rules import Move
from casino.refusal import BadInput
from casino.web import forms

# Each of these has an address of its own. Insurance has one address for both of its answers.
PLAIN_MOVES = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
_COUNT = re.compile(r"[+-]?\d{1,3}")


class BadCount(Enum):
    NOT_A_WHOLE_NUMBER = auto()


class BadHelp(Enum):
    NO_SUCH_LEVEL = auto()


def insurance_answer() -> Move:
    return Move.INSURE if forms.yes_or_no("take") else Move.DECLINE


def running_count() -> int:
    typed = forms.word("count").replace("\N{MINUS SIGN}", "-")
    if not _COUNT.fullmatch(typed):
        raise BadInput(BadCount.NOT_A_WHOLE_NUMBER)
    return int(typed)
