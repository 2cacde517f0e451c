"""What a phone and the screen may know of a sprint. A guess earns no key pegs until the close."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from casino.mastermind import game as games
from casino.mastermind.game import Game
from casino.mastermind.rules import Code
from casino.mastermind.view import GameView, view_game
from casino.night.events.series import Marks, Series, Sheet, marks_of, replies_to
from casino.night.people import Person, person_of
from casino.night.state import Guests


class Solver(NamedTuple):
    person: Person
    seconds: float


@dataclass(frozen=True)
class StageView:
    puzzle: GameView
    secret: Code | None = None
    solvers: tuple[Solver, ...] = ()  # quickest first


@dataclass(frozen=True)
class OwnView:
    puzzle: GameView  # the given rows, and an empty one while the guest may still guess
    guess: Code | None
    marks: Marks
    played: GameView | None = None  # with the guess and its key pegs, once the puzzle has closed


def view_stage(sprint: Series[Game], guests: Guests[Sheet]) -> StageView:
    puzzle = view_game(sprint.latest)
    if sprint.is_open:
        return StageView(puzzle)
    replies = replies_to(sprint.asked, guests)
    solvers = (Solver(person_of(guest), one.seconds) for guest, one in replies if one.is_right)
    return StageView(puzzle, sprint.latest.secret, tuple(solvers))


def view_own(sprint: Series[Game], sheet: Sheet) -> OwnView:
    puzzle, reply = sprint.latest, sheet.reply_to(sprint.asked)
    guess, marks = reply.choice if reply else None, marks_of(sprint, sheet)
    shown = view_game(puzzle)
    if sprint.is_open:
        return OwnView(replace(shown, last_row=puzzle.given) if guess else shown, guess, marks)
    played = view_game(games.guess(puzzle, guess)) if guess else None
    return OwnView(
        replace(shown, last_row=puzzle.given, revealed=puzzle.secret), guess, marks, played
    )
