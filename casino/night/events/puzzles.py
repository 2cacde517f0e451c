"""The puzzle sprint: everyone gets the same puzzle, and one guess."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from casino.mastermind import game as games
from casino.mastermind.game import Game
from casino.mastermind.puzzles import make_graded_puzzle, make_puzzle
from casino.mastermind.rules import CLASSIC, EASY, Code, Rules
from casino.mastermind.view import GameView, view_game
from casino.night.events import register, series
from casino.night.events.series import Marks, Series, SeriesKind, Sheet, marks_of, replies_to
from casino.night.kind import Phase
from casino.night.people import Person, person_of
from casino.night.state import Guest, Guests, Night

SHORT_EFFORTS = range(7)  # looks at a row
InSprint = Night[Series[Game]]


def sizes_for(count: int, named: Rules | None) -> list[Rules]:
    """Unless the host has named a size, the first half are easy and the rest classic."""
    easy = max(1, count // 2)
    return [named or (EASY if number < easy else CLASSIC) for number in range(count)]


def puzzle_from(rules: Rules, seed: int) -> Game:
    """At the two usual sizes, it is one that can be reasoned out within a minute."""
    if rules in (EASY, CLASSIC):
        puzzle = make_graded_puzzle(rules, SHORT_EFFORTS, Random(seed))
    else:
        puzzle = make_puzzle(rules, Random(seed))
    return games.puzzle(rules, puzzle.secret, puzzle.rows)


def smallest_first(puzzles: Iterable[Game]) -> tuple[Game, ...]:
    return tuple(sorted(puzzles, key=lambda puzzle: (puzzle.rules.pegs, puzzle.given)))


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


class Sprint(SeriesKind[Game]):
    name = "puzzles"
    state_type = Series[Game]
    seconds_to_show = 11
    seconds_for_a_step = 0.4

    def written(self, item: Game) -> tuple[str, str]:
        return " ".join(f"{row.guess}:{row.black}:{row.white}" for row in item.rows), item.secret

    def steps_to_uncover(self, item: Game) -> int:
        return item.rules.pegs

    def view_own(self, night: InSprint, guest: Guest[Sheet]) -> tuple[Phase, OwnView]:
        return series.phase_of(night.state, guest.part), view_own(night.state, guest.part)

    def view_stage(self, night: InSprint, guests: Guests[Sheet]) -> StageView:
        return view_stage(night.state, guests)


def guess(night: InSprint, sheet: Sheet, code: Code, now: float) -> Sheet:
    series.check_may_reply(night.state, sheet)
    return series.with_reply(night, sheet, code, code == night.state.latest.secret, now)


register(Sprint())
