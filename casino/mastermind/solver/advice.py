"""The best next guess, by search where the size allows and by estimate beyond.

Best means the greatest chance of a win in the rows left, and then the fewest guesses on average.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from casino.mastermind.feedback import History, could_be_secret
from casino.mastermind.rules import Code, Rules
from casino.mastermind.solver import estimate
from casino.mastermind.solver.book import opening_book, super_book_guess
from casino.mastermind.solver.search import Search
from casino.mastermind.solver.space import position_after, space_of
from casino.mastermind.solver.tables import MISS

HISTORIES_REMEMBERED = 1024


@dataclass(frozen=True)
class Advice:
    guess: Code
    remaining: int
    expected: float | None  # mean further guesses, this one included; None for an estimate
    chance: float | None = None  # of a win, where the rows left are known not to make it certain
    is_probe: bool = False  # The guess cannot be the secret, and is made only for its pegs.


class Prospect(NamedTuple):
    """What to expect from a guess, if the best ones follow it."""

    guesses: float  # on average, this one included
    chance: float  # of a win in the rows left


def is_exact(rules: Rules) -> bool:
    return rules.pegs <= 4 and rules.colours <= 6


@lru_cache(maxsize=HISTORIES_REMEMBERED)
def advise(rules: Rules, history: History) -> Advice:
    """In hard mode, a guess that could be the secret. After a win, the code and no more guesses."""
    space, rows = space_of(rules), _rows_left(rules, history)
    position = position_after(rules, history)
    count = len(position)
    if history and history[-1].is_win:
        return Advice(history[-1].guess, 1, 0.0)
    if is_exact(rules):
        guess, total = _new_search(rules).solve(position, rows)
        best = _exact_prospect(total, count)
        code, expected = space.code_of(guess), best.guesses
        chance = best.chance if best.chance < 1 else None
    else:
        code, expected = _estimated_guess(rules, history, estimate.THOROUGH), None
        chance = 1 / count if rows == 1 and count > 1 else None
    return Advice(code, count, expected, chance, not could_be_secret(rules, history, code))


def guess_to_beat(rules: Rules, history: History) -> Code:
    """What a review sets a guess against. It needs one for every row, so an estimate is quick."""
    if is_exact(rules):
        return advise(rules, history).guess
    return _estimated_guess(rules, history, estimate.QUICK)


@lru_cache(maxsize=HISTORIES_REMEMBERED)
def prospect(rules: Rules, history: History, guess: Code) -> Prospect:
    """Exact where the advice is, and otherwise estimated."""
    space, rows = space_of(rules), _rows_left(rules, history)
    position, number = position_after(rules, history), space.number_of(guess)
    if is_exact(rules):
        total = _new_search(rules).total_after(position, number, rows)
        return _exact_prospect(total, len(position))
    guesses, misses = estimate.guesses_and_misses(space, position, number, rows)
    return Prospect(guesses / len(position), 1 - misses / len(position))


def _rows_left(rules: Rules, history: History) -> int:
    """A full board is advised as if it had one more row."""
    return max(1, rules.rows - len(history))


def _estimated_guess(rules: Rules, history: History, effort: estimate.Effort) -> Code:
    if code := super_book_guess(rules, history):
        return code
    space, position = space_of(rules), position_after(rules, history)
    rows = _rows_left(rules, history)
    return space.code_of(estimate.best_guess(space, position, rows, rules.hard, effort))


def _new_search(rules: Rules) -> Search:
    return Search(opening_book(space_of(rules), rules.hard))


def _exact_prospect(total: int, codes: int) -> Prospect:
    misses, guesses = divmod(total, MISS)
    return Prospect(guesses / codes, (codes - misses) / codes)
