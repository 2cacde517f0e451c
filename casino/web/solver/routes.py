"""Mastermind in reverse: the player gives the pegs, and the server breaks the code.

The whole game is in the address, so nothing is stored and Back takes back an answer.
"""

from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, make_response, url_for

from casino.mastermind import solver
from casino.mastermind.coach import CODES_LISTED
from casino.mastermind.codes import format_history, parse_history
from casino.mastermind.feedback import History
from casino.mastermind.rules import CLASSIC, Code, Rules, parse_rules, rules_as_fields
from casino.mastermind.solver.slips import corrected, diagnose
from casino.refusal import BadInput
from casino.web import forms as shared_forms
from casino.web.mastermind.colours import vocabulary
from casino.web.moves import refusal_page
from casino.web.problems import add_sentences
from casino.web.services import services
from casino.web.solver import forms, hint_text, proof_text, review, review_text, slip_text
from casino.web.templating import offer_to_templates, page

blueprint = Blueprint("solver", __name__)
blueprint.register_blueprint(review.blueprint)
add_sentences(forms.SENTENCES)
offer_to_templates(
    blueprint,
    hint_text=hint_text,
    proof_text=proof_text,
    review_text=review_text,
    slip_text=slip_text,
)


@blueprint.get("/mastermind/solver")
def solve() -> Response:
    rules, history, secret = CLASSIC, None, None
    try:
        rules = parse_rules(shared_forms.fields())
        history = parse_history(rules, shared_forms.field("history"), vocabulary())
        history = forms.with_answer(rules, history)
        secret = forms.secret(rules)
    except BadInput as refused:
        return refusal_page(refused, lambda: _show(rules, history, secret))
    return make_response(_show(rules, history, secret))


def _show(rules: Rules, history: History | None, secret: Code | None) -> Response | str:
    """`history` is None where the rows could not be read."""
    if history is None:
        return _page("solver/code_breaker.html", rules, (), text=shared_forms.field("history"))
    try:
        counts = solver.remaining_counts(rules, history)
    except BadInput:  # No code is left.
        return make_response(_find_the_slip(rules, history, secret), 422)
    is_few = counts[-1] <= CODES_LISTED
    return _page(
        "solver/next_guess.html",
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
        "solver/no_code_fits.html",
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
