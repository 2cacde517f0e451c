"""The code breaker's fields: the pegs given for a row, and the secret to check them against."""

from enum import Enum, auto

from casino.mastermind.codes import format_history, parse_guess, parse_history
from casino.mastermind.feedback import History, Row
from casino.mastermind.rules import Code, Rules
from casino.refusal import BadInput
from casino.typed_text import whole_number
from casino.web import forms
from casino.web.mastermind.colours import vocabulary
from casino.web.problems import Sentences
from casino.web.words import lazy_gettext


class BadAnswer(Enum):
    NO_BLACK = auto()
    NO_WHITE = auto()
    TOO_MANY_PEGS = auto()
    NO_SUCH_ROW = auto()


SENTENCES: Sentences = {
    BadAnswer.NO_BLACK: lazy_gettext(
        "Choose how many black pegs the guess earns, even if it is 0."
    ),
    BadAnswer.NO_WHITE: lazy_gettext(
        "Choose how many white pegs the guess earns, even if it is 0."
    ),
    BadAnswer.TOO_MANY_PEGS: lazy_gettext(
        "That is too many pegs. Black and white together are %(most)s at most."
    ),
    BadAnswer.NO_SUCH_ROW: lazy_gettext("The board has no such row to change."),
}


def with_answer(rules: Rules, history: History) -> History:
    """`black` and `white` answer a new `guess`, or replace the pegs of an earlier `row`."""
    if "row" in forms.fields():
        index = _row_index(history)
        row = _answered(history[index].guess)
        later = () if row.is_win else history[index + 1 :]
        return (*history[:index], row, *later)
    if "guess" in forms.fields():
        row = _answered(parse_guess(rules, forms.field("guess"), vocabulary()))
        # Reading it back checks that the board has room, and that the game is not yet won.
        return parse_history(rules, format_history((*history, row)))
    return history


def secret(rules: Rules) -> Code | None:
    if "secret" not in forms.fields():
        return None
    try:
        return parse_guess(rules, forms.field("secret"), vocabulary())
    except BadInput as bad:
        raise BadInput(bad.reason, **bad.details | {"field": "secret"}) from bad


def _row_index(history: History) -> int:
    number = whole_number(forms.field("row"))
    if number is None or not 1 <= number <= len(history):
        raise BadInput(BadAnswer.NO_SUCH_ROW)
    return number - 1


def _answered(guess: Code) -> Row:
    row = Row(guess, _count("black"), _count("white"))
    if row.black + row.white > len(guess):
        raise BadInput(BadAnswer.TOO_MANY_PEGS, most=len(guess))
    return row


def _count(kind: str) -> int:
    count = whole_number(forms.field(kind))
    if count is None or count < 0:
        raise BadInput(BadAnswer.NO_BLACK if kind == "black" else BadAnswer.NO_WHITE)
    return count
