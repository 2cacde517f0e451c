"""A finished round, move by move, and the drill that tries a decision again."""

from dataclasses import replace
from typing import NamedTuple

from flask import Blueprint, Response, abort

from casino.blackjack import coach, odds
from casino.blackjack.coach import Breakdown, Decision
from casino.blackjack.rules import Move
from casino.blackjack.transcript import Transcript, replay
from casino.blackjack.view import RoundView
from casino.refusal import BadInput
from casino.store import results
from casino.store.results import LARGEST_NUMBER, Result
from casino.web.blackjack import advice_text
from casino.web.core import forms
from casino.web.core.identity import my_id
from casino.web.core.moves import refusal_page
from casino.web.core.record import wait_for_the_screen
from casino.web.core.services import get_db, services
from casino.web.core.templating import page

blueprint = Blueprint("review", __name__)
_NUMBER = f"<int(max={LARGEST_NUMBER}):number>"


class ReviewStep(NamedTuple):
    view: RoundView
    move: Move
    decision: Decision | None  # None for a move that was made in the player's absence


def _own_round(number: int | None) -> Result[Transcript]:
    wait_for_the_screen()
    return results.find(get_db(), my_id(), Transcript, number) or abort(404)


@blueprint.get("/record/blackjack/last")
@blueprint.get(f"/record/blackjack/{_NUMBER}")
def show(number: int | None = None) -> str:
    result = _own_round(number)
    transcript = result.played
    views = replay(transcript)
    graded = services().work_queue.run(coach.grade, transcript)
    decisions = {decision.step: decision for decision in graded}
    steps = [
        ReviewStep(views[step], action.move, decisions.get(step))
        for step, action in enumerate(transcript.actions)
        if action.seat == transcript.seat
    ]
    # Each mistake is shown to the cent, so their total is the sum of those very figures.
    lost = sum(round(decision.cost) for decision in graded)
    return page(
        "blackjack/review.html",
        result=result,
        steps=steps,
        end=views[-1],
        seat=views[-1].seats[transcript.seat],
        breakdown=replace(Breakdown().including(transcript, result.net, graded), mistakes=lost),
    )


@blueprint.get(f"/record/blackjack/{_NUMBER}/drill/<int:step>")
def drill(number: int, step: int) -> str | Response:
    transcript = _own_round(number).played
    if step not in coach.own_steps(transcript):
        abort(404)
    view = replay(transcript)[step]
    answer = next((move for move in view.moves if move == forms.word("move")), None)

    def render() -> str:
        advice = answer and services().work_queue.run(coach.advise, odds.position_in(view))
        return page(
            "blackjack/drill.html",
            status=advice_text.verdict(advice, answer) if answer and advice else "",
            number=number,
            step=step,
            view=view,
            answer=answer,
            advice=advice,
        )

    if forms.word("move") and not answer:
        return refusal_page(BadInput(forms.BadChoice.MOVE), render)
    return render()
