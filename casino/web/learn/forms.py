"""The Learn pages' fields, read into the engine's types."""

import re
from collections.abc import Callable, Iterable

from casino.blackjack.odds import Section
from casino.blackjack.rules import Move
from casino.blackjack.training.reasons import BadHands, NotNow
from casino.refusal import BadInput
from casino.web import forms
from casino.web.forms import BadChoice, field, fields, word


def section() -> Section | None:
    """None is all hands."""
    if word("hands") in ("", "all"):
        return None
    try:
        return Section(word("hands"))
    except ValueError:
        raise BadInput(BadHands.UNKNOWN) from None


def cell() -> str:
    return field("cell")


def move_among(moves: Iterable[Move]) -> Move | None:
    return next((move for move in moves if move == word("move")), None)


def move() -> Move:
    if chosen := move_among(Move):
        return chosen
    raise BadInput(BadChoice.MOVE)


def round_and_step() -> tuple[int, int] | None:
    """The decision in the player's record that the form names, if it names one."""
    number, step = word("round"), word("step") or "0"
    if not number:
        return None
    if not all(re.fullmatch("[0-9]{1,9}", typed) for typed in (number, step)):
        raise BadInput(NotNow.NO_SUCH_ROUND)
    return int(number), int(step)


def is_done() -> bool:
    """Whether the decision that the form names has just been tried again."""
    return word("done") == "yes"


def bet(usual: int) -> int:
    return amount("bet", usual)


def amount(name: str, usual: int, check: Callable[[int], None] | None = None) -> int:
    """A refusal names this field, since the form has more than one amount."""
    try:
        cents = forms.amount(name) if name in fields() else usual
        if check:
            check(cents)
    except BadInput as bad:
        raise BadInput(bad.reason, **bad.details, field=name) from bad
    return cents
