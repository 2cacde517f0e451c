"""Choosing a sprint's puzzles. Making one asks the solver, so it is too slow for a move."""

from collections.abc import Iterable
from random import Random

from casino.mastermind import game as games
from casino.mastermind.game import Game
from casino.mastermind.puzzles import make_graded_puzzle, make_puzzle
from casino.mastermind.rules import CLASSIC, EASY, Rules

SHORT_EFFORTS = range(7)  # looks at a row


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
