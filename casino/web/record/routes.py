"""A player's own record."""

from datetime import date
from math import ceil
from typing import NamedTuple

from flask import Blueprint, Response, abort

from casino.blackjack import coach
from casino.blackjack.coach import Breakdown, Decision
from casino.blackjack.transcript import Transcript
from casino.mastermind.challenge import streak
from casino.mastermind.game import Game
from casino.mastermind.view import view_game
from casino.night.view import view_night
from casino.store import challenges, learning, nights, results, standings, totals
from casino.store.results import Result
from casino.totals import Totals
from casino.web.clock import now, running_now
from casino.web.db import get_db
from casino.web.identity import NOBODY, my_id
from casino.web.moves import Moves
from casino.web.record.net_chart import line_chart, rounds_to_plot
from casino.web.record.results import totals_of
from casino.web.services import services
from casino.web.templating import page

blueprint = Blueprint("record", __name__)
RESULTS_LISTED = 100
MISTAKES_LISTED = 5
NIGHTS_SEARCHED = 5


class Mistake(NamedTuple):
    round_number: int
    decision: Decision


class Graded(NamedTuple):
    breakdown: Breakdown
    mistakes: list[Mistake]


def wait_for_the_screen() -> None:
    """A night's round is on the record once it is settled, but the big screen shows it first."""
    db, player = get_db(), my_id()
    for night in nights.attended(db, player, NIGHTS_SEARCHED):
        stored = nights.load(db, night.id, player)
        if not (stored and stored.guest and stored.guest.took_part):
            continue
        reveal = view_night(stored.night).reveal_on_phones
        if reveal and (left := reveal.result - running_now()) > 0:
            abort(Response(page("record/held_back.html"), 202, {"Refresh": str(ceil(left))}))


@blueprint.get("/record")
def show() -> str:
    wait_for_the_screen()
    db, player = get_db(), my_id()
    sums = totals_of(db, [player]).get(player, Totals())
    rounds = results.latest(db, player, Transcript, RESULTS_LISTED)
    plotted = rounds_to_plot(sums.blackjack.rounds)
    nets = results.running_nets(db, player, plotted) if plotted else []
    games = results.latest(db, player, Game, RESULTS_LISTED)
    return page(
        "record/record.html",
        totals=sums,
        rounds=rounds,
        games=[(result, view_game(result.played)) for result in games],
        daily_streak=streak(challenges.days_won(db, player), date.fromtimestamp(now())),
        chart=line_chart(nets) if nets else None,
        graded=_grade(rounds),
        is_known=player != NOBODY,
    )


def _grade(rounds: list[Result[Transcript]]) -> Graded | None:
    """A round at a time, so that other people's hints are answered in between.

    If the coach is too busy there is no answer, as figures for some of the rounds would mislead.
    """
    breakdown, mistakes = Breakdown(), []
    for result in rounds:
        graded = services().work_queue.run_if_free(coach.grade, result.played)
        if graded is None:
            return None
        breakdown = breakdown.including(result.played, result.net, graded)
        mistakes += [Mistake(result.number, decision) for decision in graded if decision.cost]
    mistakes.sort(key=lambda mistake: -mistake.decision.cost)
    return Graded(breakdown, mistakes[:MISTAKES_LISTED])


moves = Moves(blueprint, show)


@moves.at("/record/erase")
def erase() -> None:
    db, player = get_db(), my_id()
    if player != NOBODY:
        challenges.erase_attempts(db, player)
        totals.save(db, {player: Totals()}, played_at=None)
        results.erase(db, player)
        standings.erase(db, player)
        learning.erase(db, player)
