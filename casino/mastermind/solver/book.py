"""Positions worked out in advance: the exact opening book, and the book for the super size."""

import json
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from casino.mastermind.codes import format_history
from casino.mastermind.feedback import History
from casino.mastermind.rules import Code, Rules
from casino.mastermind.solver.estimate import FEW_ROWS
from casino.mastermind.solver.space import Numbers, Space
from casino.mastermind.solver.symmetry import Relabelling, to_normal_form
from casino.mastermind.solver.tables import Codes

BOOK_FILE = "opening_book.json"
SUPER_BOOK_FILE = "super_book.json"
SMALLEST_IN_BOOK = 100  # codes; a smaller position is quick to search


class Solution(NamedTuple):
    guess: int
    total: int


class Entry(NamedTuple):
    rows: int
    guess: Code  # for the position in its normal form
    total: int


@dataclass(frozen=True)
class Book:
    """The large positions of one size, in hard mode or out of it, stored up to symmetry.

    A key depends only on the codes left, so any history that leaves them finds it. Its entries
    go by rising rows, and the last one also serves for any more rows.
    """

    space: Space
    hard: bool
    entries: dict[str, list[Entry]]

    @property
    def title(self) -> str:
        size = f"{self.space.length} pegs, {len(self.space.colours)} colours"
        return f"{size}, hard" if self.hard else size

    def look_up(self, position: Numbers | Codes, rows: int) -> Solution | None:
        if len(position) < SMALLEST_IN_BOOK:
            return None
        key, relabelling = locate(self.space, np.asarray(position))
        entries = self.entries.get(key, [])
        for entry in entries:
            if entry.rows == min(rows, entries[-1].rows):
                guess = np.argmax(relabelling == self.space.number_of(entry.guess))
                return Solution(int(guess), entry.total)
        return None


def locate(space: Space, position: Numbers) -> tuple[str, Relabelling]:
    """A position's key, and the relabelling that takes it to the form that the key names."""
    relabelling = to_normal_form(space, position)
    codes = np.sort(relabelling[position]).astype("<u2")
    return f"{len(codes)}-{sha256(codes.tobytes()).hexdigest()[:16]}", relabelling


@cache
def opening_book(space: Space, hard: bool) -> Book:
    book = Book(space, hard, {})
    stored = json.loads(files(__package__).joinpath(BOOK_FILE).read_bytes())
    for key, entries in stored.get(book.title, {}).items():
        book.entries[key] = [Entry(*entry) for entry in entries]
    return book


def super_book_guess(rules: Rules, history: History) -> Code | None:
    """A guess that was found to beat the estimate's, given any guess and rows to spare."""
    is_super_size = (rules.pegs, rules.colours, rules.repeats) == (5, 8, True)
    if not is_super_size or rules.hard or rules.rows - len(history) <= FEW_ROWS:
        return None
    return super_book().get(format_history(history))


@cache
def super_book() -> dict[str, Code]:
    book: dict[str, Code] = json.loads(files(__package__).joinpath(SUPER_BOOK_FILE).read_bytes())
    return book
