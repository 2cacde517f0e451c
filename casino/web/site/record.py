"""A player's own record."""

from math import ceil
from typing import NamedTuple

from flask import Blueprint

from casino.blackjack import coach
from casino.blackjack.coach import Breakdown, Decision
from casino.blackjack.transcript import Transcript
from casino.mastermind.game import Game
from casino.mastermind.view import view_game
from casino.store import challenges, learning, results, standings
from casino.store.results import Result
from casino.totals import Totals
from casino.web.core.identity import NOBODY, my_id
from casino.web.core.moves import Moves
from casino.web.core.record import totals_of, wait_for_the_screen
from casino.web.core.services import get_db, services
from casino.web.core.templating import page
from casino.web.mastermind.challenge_results import my_streak

blueprint = Blueprint("record", __name__)
WIDTH, HEIGHT = 600, 200  # of the chart
MOST_POINTS = 100
RESULTS_LISTED = 100
MISTAKES_LISTED = 5


class Chart(NamedTuple):
    points: str  # for a polyline
    zero_y: float
    rounds: int
    last: int
    lowest: int
    highest: int
    width: int = WIDTH
    height: int = HEIGHT


class Mistake(NamedTuple):
    round_number: int
    decision: Decision


class Graded(NamedTuple):
    breakdown: Breakdown
    mistakes: list[Mistake]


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
        "site/record/record.html",
        totals=sums,
        rounds=rounds,
        games=[(result, view_game(result.played)) for result in games],
        daily_streak=my_streak(),
        chart=line_chart(nets) if nets else None,
        graded=_grade(rounds),
        is_known=player != NOBODY,
    )


def rounds_to_plot(played: int) -> range:
    """Evenly spaced round numbers that include the last, so a long record costs no more."""
    return range(played, 0, -max(1, ceil(played / MOST_POINTS)))


def line_chart(nets: list[tuple[int, int]]) -> Chart:
    """From each round's number and the net up to it, in order. The line starts at zero."""
    nets = [(0, 0), *nets]
    amounts = [cents for _, cents in nets]
    lowest, highest, rounds = min(amounts), max(amounts), nets[-1][0]

    def y(cents: int) -> float:
        share = (cents - lowest) / (highest - lowest) if highest > lowest else 0.5
        return round(HEIGHT * (0.97 - 0.94 * share), 1)  # clear of the edges

    points = " ".join(f"{WIDTH * number / rounds:.1f},{y(cents)}" for number, cents in nets)
    return Chart(points, y(0), rounds, amounts[-1], lowest, highest)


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
        results.save_totals(db, {player: Totals()}, played_at=None)
        results.erase(db, player)
        standings.erase(db, player)
        learning.erase(db, player)
