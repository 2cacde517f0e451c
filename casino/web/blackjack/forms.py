"""The fields of a blackjack move, wherever it is played."""

from enum import Enum, auto

from casino.blackjack.rules import Move
from casino.refusal import BadInput
from casino.typed_text import whole_number
from casino.web import forms

# Each of these has an address of its own. Insurance has one address for both of its answers.
PLAIN_MOVES = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
_LARGEST_COUNT = 999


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
