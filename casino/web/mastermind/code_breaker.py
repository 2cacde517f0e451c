"""Mastermind in reverse: the player gives the pegs, and the server breaks the code.

The whole game is in the address, so nothing is stored and Back takes back an answer.
"""

from dataclasses import replace
from enum import Enum, auto
from typing import Any

from flask import Blueprint, Response, make_response, url_for

from casino.mastermind import solver
from casino.mastermind.coach import CODES_LISTED
from casino.mastermind.codes import format_history, parse_guess, parse_history
from casino.mastermind.feedback import History, Row
from casino.mastermind.rules import CLASSIC, Code, Rules, parse_rules, rules_as_fields
from casino.mastermind.solver.slips import corrected, diagnose
from casino.refusal import BadInput
from casino.typed_text import whole_number
from casino.web.core import forms
from casino.web.core.moves import refusal_page
from casino.web.core.problems import Sentences, add_sentences
from casino.web.core.services import services
from casino.web.core.templating import page
from casino.web.core.words import lazy_gettext
from casino.web.mastermind import hints, review, solver_text
from casino.web.mastermind.text import vocabulary

blueprint = Blueprint("solver", __name__)
blueprint.register_blueprint(review.blueprint)
blueprint.context_processor(lambda: {"hint_text": hints, "solver_text": solver_text})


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
add_sentences(SENTENCES)


@blueprint.get("/mastermind/solver")
def solve() -> Response:
    rules, history, secret = CLASSIC, None, None
    try:
        rules = parse_rules(forms.fields())
        history = parse_history(rules, forms.field("history"), vocabulary())
        history = _with_answer(rules, history)
        secret = _typed_secret(rules)
    except BadInput as refused:
        return refusal_page(refused, lambda: _show(rules, history, secret))
    return make_response(_show(rules, history, secret))


def _with_answer(rules: Rules, history: History) -> History:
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


def _typed_secret(rules: Rules) -> Code | None:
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


def _show(rules: Rules, history: History | None, secret: Code | None) -> Response | str:
    """`history` is None where the rows could not be read."""
    if history is None:
        return _page("mastermind/solver/code_breaker.html", rules, (), text=forms.field("history"))
    try:
        counts = solver.remaining_counts(rules, history)
    except BadInput:  # No code is left.
        return make_response(_find_the_slip(rules, history, secret), 422)
    is_few = counts[-1] <= CODES_LISTED
    return _page(
        "mastermind/solver/next_guess.html",
        rules,
        history,
        counts=counts,
        advice=services().work_queue.run(solver.advise, rules, history),
        codes=solver.possible_codes(rules, history, CODES_LISTED) if is_few else (),
    )


def _find_the_slip(rules: Rules, history: History, secret: Code | None) -> str:
    diagnosis = services().work_queue.run(diagnose, rules, history)
    true_rows = corrected(history, secret) if secret else ()
    # Someone who has thought of a secret with a repeat goes on in the variant that allows it.
    has_repeat = secret is not None and len(set(secret)) < len(secret) and not rules.repeats
    with_repeats = replace(rules, repeats=True)
    wrong_rows = {n: row for n, row in enumerate(true_rows, 1) if row != history[n - 1]}
    return _page(
        "mastermind/solver/no_code_fits.html",
        rules,
        history,
        diagnosis=diagnosis,
        has_repeat=has_repeat,
        wrong_rows=wrong_rows,
        corrected_url=_link(with_repeats if has_repeat else rules, true_rows),
        repeats_url=_link(with_repeats, history),
    )


def _page(template: str, rules: Rules, history: History, **context: object) -> str:
    shared = {
        "text": format_history(history),
        "undo_url": _link(rules, history[:-1]),
        "restart_url": _link(rules, ()),
    }
    return page(template, rules=rules, history=history, **shared | context)


def _link(rules: Rules, history: History) -> str:
    query: dict[str, Any] = {**rules_as_fields(rules), "history": format_history(history) or None}
    return url_for("solver.solve", **query)
