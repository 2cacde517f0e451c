"""Every code of one size, numbered and scored in bulk, and those that agree with the rows."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from casino.mastermind.codes import BadHistory
from casino.mastermind.feedback import History, Row
from casino.mastermind.rules import Code, Rules
from casino.refusal import BadInput

Numbers = NDArray[np.integer[Any]]
PAIRS_IN_A_BATCH = 1 << 16  # keeps the temporaries inside the processor's cache


class Space:
    """A code's number is its colours read as digits, so RRRR is 0 and RRRO is 1."""

    def __init__(self, length: int, colours: str) -> None:
        self.length = length
        self.colours = colours
        self.size: int = len(colours) ** length
        self.win = self.answer_of(Row(colours[0] * length, length, 0))
        self.place_values: Numbers = len(colours) ** np.arange(length)[::-1]
        self.digits = np.indices((len(colours),) * length, np.uint8).reshape(length, -1).T

        # Two bit sets a code turn scoring into counting the bits that two codes have in common:
        # which colour is in which place, and a run of bits a colour as long as its count.
        self._placed = np.zeros(self.size, np.int64)
        self._counted = np.zeros(self.size, np.int64)
        for place, column in enumerate(self.digits.T):
            first_bit = 1 << (column.astype(np.int64) * length)
            self._placed |= first_bit << place
            self._counted |= self._counted + first_bit

    def number_of(self, code: Code) -> int:
        number = 0
        for letter in code:
            number = number * len(self.colours) + self.colours.index(letter)
        return number

    def code_of(self, number: int) -> Code:
        return "".join(self.colours[digit] for digit in self.digits[number])

    def answer_of(self, row: Row) -> int:
        return row.black * (self.length + 1) + row.white

    def pegs_of(self, answer: int) -> tuple[int, int]:
        """The counts of black and of white."""
        return divmod(answer, self.length + 1)

    def answers(self, guesses: Numbers | int, secrets: Numbers) -> NDArray[np.uint8]:
        """The arguments broadcast against each other."""
        black = np.bitwise_count(self._placed[guesses] & self._placed[secrets])
        black_or_white = np.bitwise_count(self._counted[guesses] & self._counted[secrets])
        answers: NDArray[np.uint8] = black * np.uint8(self.length) + black_or_white
        return answers

    def answers_in_batches(self, guesses: Numbers, secrets: Numbers) -> Iterator[NDArray[np.uint8]]:
        """Blocks with a row for each guess and a column for each secret."""
        step = max(1, PAIRS_IN_A_BATCH // max(len(secrets), self.win + 1))
        for start in range(0, len(guesses), step):
            yield self.answers(guesses[start : start + step, None], secrets)

    def part_sizes(self, answers: NDArray[np.uint8]) -> Numbers:
        """For each row of answers, how often each answer occurs."""
        rows, width = len(answers), self.win + 1
        cells = answers + np.arange(0, rows * width, width)[:, None]
        return np.bincount(cells.ravel("K"), minlength=rows * width).reshape(rows, width)


def space_of(rules: Rules) -> Space:
    return shared_space(rules.pegs, rules.letters)


@cache
def shared_space(length: int, colours: str) -> Space:
    """Rules of one size share a space, and so its tables. All twenty together take about 13 MB."""
    return Space(length, colours)


def remaining_counts(rules: Rules, history: History) -> tuple[int, ...]:
    """How many codes are possible before any row, then after each."""
    return tuple(len(position_after(rules, history[:rows])) for rows in range(len(history) + 1))


def possible_codes(rules: Rules, history: History, limit: int) -> tuple[Code, ...]:
    """The first `limit` codes still possible, in the order of the colours."""
    return tuple(map(space_of(rules).code_of, position_after(rules, history)[:limit]))


@lru_cache(maxsize=16)  # one game's positions, which a review asks for again and again
def position_after(rules: Rules, history: History) -> Numbers:
    space = space_of(rules)
    if not history:
        return all_secrets(space, rules.repeats)
    before, row = position_after(rules, history[:-1]), history[-1]
    answers = space.answers(space.number_of(row.guess), before)
    position: Numbers = before[answers == space.answer_of(row)]
    if not len(position):
        raise BadInput(BadHistory.NO_CODE_LEFT, row=len(history))
    return position


@cache
def all_secrets(space: Space, repeats: bool) -> Numbers:
    if repeats:
        return np.arange(space.size)
    return np.flatnonzero(np.diff(np.sort(space.digits)).all(axis=1))
