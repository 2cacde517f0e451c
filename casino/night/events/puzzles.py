"""The puzzle sprint: everyone gets the same puzzle, and one guess."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from casino.mastermind import game as games
from casino.mastermind.codes import format_history
from casino.mastermind.game import Game
from casino.mastermind.puzzles import make_graded_puzzle, make_puzzle
from casino.mastermind.rules import CLASSIC, EASY, Code, Rules
from casino.mastermind.solver import possible_codes, remaining_counts
from casino.mastermind.view import GameView, view_game
from casino.night.events import register, series
from casino.night.events.series import Marks, Series, SeriesKind, Sheet, marks_of, replies_to
from casino.night.kind import Phase
from casino.night.people import Person, person_of
from casino.night.state import Guest, Guests, Night

SHORT_EFFORTS = range(7)  # how many times its proof may have to look at a row
CODES_SHOWN = 10  # of those that still fit
FOR_EVERY_CODE, FOR_A_ROW, FOR_THE_SECRET = 1.5, 2.5, 1.5  # seconds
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


class Fitting(NamedTuple):
    """The codes that fit the rows so far."""

    number: int
    first: tuple[Code, ...]


@dataclass(frozen=True)
class StageView:
    puzzle: GameView
    fitting: tuple[Fitting, ...] = ()  # before any row and after each, once the puzzle has closed
    solvers: tuple[Solver, ...] = ()  # quickest first


@dataclass(frozen=True)
class OwnView:
    puzzle: GameView  # the given rows, and an empty one while the guest may still guess
    guess: Code | None
    marks: Marks
    played: GameView | None = None  # with the guess and its key pegs, once the puzzle has closed
    fitting: tuple[int, ...] = ()  # likewise, how many codes fit before any row and after each


def fitting_in(puzzle: Game) -> tuple[Fitting, ...]:
    return tuple(
        Fitting(number, possible_codes(puzzle.rules, puzzle.rows[:rows], CODES_SHOWN))
        for rows, number in enumerate(remaining_counts(puzzle.rules, puzzle.rows))
    )


class Sprint(SeriesKind[Game]):
    name = "puzzles"
    state_type = Series[Game]
    seconds_to_read = 7

    def written(self, item: Game) -> tuple[str, str]:
        return format_history(item.rows), item.secret

    def pauses(self, item: Game) -> tuple[float, ...]:
        """The last row leaves only the secret."""
        return (FOR_EVERY_CODE, *(FOR_A_ROW for _ in item.rows[:-1]), FOR_THE_SECRET)

    def view_own(self, night: InSprint, guest: Guest[Sheet]) -> tuple[Phase, OwnView]:
        sprint, sheet, puzzle = night.state, guest.part, night.state.latest
        reply, shown = sheet.reply_to(sprint.asked), view_game(puzzle)
        own = OwnView(shown, reply.choice if reply else None, marks_of(sprint, sheet))
        if not sprint.is_open:
            played = view_game(games.guess(puzzle, own.guess)) if own.guess else None
            shown = replace(shown, last_row=puzzle.given, revealed=puzzle.secret)
            fitting = remaining_counts(puzzle.rules, puzzle.rows)
            own = replace(own, puzzle=shown, played=played, fitting=fitting)
        elif reply:
            own = replace(own, puzzle=replace(shown, last_row=puzzle.given))
        return series.phase_of(sprint, sheet), own

    def view_stage(self, night: InSprint, guests: Guests[Sheet]) -> StageView:
        sprint, puzzle = night.state, night.state.latest
        if sprint.is_open:
            return StageView(view_game(puzzle))
        replies = replies_to(sprint.asked, guests)
        solvers = (Solver(person_of(guest), one.seconds) for guest, one in replies if one.is_right)
        return StageView(view_game(puzzle), fitting_in(puzzle), tuple(solvers))


def guess(night: InSprint, sheet: Sheet, code: Code, now: float) -> Sheet:
    series.check_may_reply(night.state, sheet)
    return series.with_reply(night, sheet, code, code == night.state.latest.secret, now)


register(Sprint())
