"""A finished game, guess by guess, or a finished puzzle, step by step."""

from flask import Blueprint, abort

from casino.mastermind.coach import reckon, review_row
from casino.mastermind.game import Game
from casino.mastermind.proofs import prove
from casino.mastermind.solver import is_exact
from casino.mastermind.view import view_game
from casino.store import results
from casino.store.results import LARGEST_NUMBER
from casino.web.core.identity import my_id
from casino.web.core.record import wait_for_the_screen
from casino.web.core.services import get_db, services
from casino.web.core.templating import page

blueprint = Blueprint("review", __name__)


@blueprint.get("/record/mastermind/last")
@blueprint.get(f"/record/mastermind/<int(max={LARGEST_NUMBER}):number>")
def show(number: int | None = None) -> str:
    wait_for_the_screen()
    result = results.find(get_db(), my_id(), Game, number) or abort(404)
    view = view_game(result.played)
    if view.given:
        queue = services().work_queue if is_exact(view.rules) else services().bulk_queue
        steps = queue.run(prove, view.rules, view.rows[: view.given])
        return page(
            "mastermind/solver/proof.html", finished_at=result.finished_at, view=view, steps=steps
        )
    run = services().work_queue.run
    reviews = [run(review_row, view.rules, view.rows, index) for index in range(len(view.rows))]
    return page(
        "mastermind/solver/review.html",
        number=result.number,
        finished_at=result.finished_at,
        view=view,
        reviews=reviews,
        reckoning=reckon(reviews),
        is_exact=is_exact(view.rules),
    )
