"""Regenerate the exact Mastermind opening book: python -m scripts.make_opening_book"""

import json
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from casino.mastermind import solver
from casino.mastermind.feedback import History, score
from casino.mastermind.rules import SIZES, Rules
from casino.mastermind.solver.book import BOOK_FILE, SMALLEST_IN_BOOK, Book, Entry, Solution, locate
from casino.mastermind.solver.search import Search
from casino.mastermind.solver.space import Numbers, position_after, shared_space, space_of
from casino.mastermind.solver.symmetry import distinct_guesses

EXACT_SIZES = [(pegs, colours) for pegs in (3, 4) for colours in (4, 5, 6)]
SHORTEST_BOARD, *_, LONGEST_BOARD = SIZES["rows"]
FEWEST_ROWS_SEARCHED = 3  # one or two rows need no search


def make_books() -> list[Book]:
    return [make_book(*size, hard) for size in EXACT_SIZES for hard in (False, True)]


def make_book(pegs: int, colours: int, hard: bool) -> Book:
    both = [Rules(pegs, colours, repeats, LONGEST_BOARD, hard) for repeats in (False, True)]
    book = Book(shared_space(pegs, both[0].letters), hard, {})
    positions = [
        (position_after(rules, history), FEWEST_ROWS_SEARCHED if history else SHORTEST_BOARD)
        for rules in both
        for history in large_positions(rules, SMALLEST_IN_BOOK)
    ]
    # Smallest first, so that each search finds its large parts already in the book.
    for position, fewest_rows in sorted(positions, key=lambda pair: len(pair[0])):
        key, relabelling = locate(book.space, position)
        if key not in book.entries and len(position) >= SMALLEST_IN_BOOK:
            book.entries[key] = [
                Entry(rows, book.space.code_of(relabelling[guess]), total)
                for rows, (guess, total) in solve_by_rows(book, position, fewest_rows).items()
            ]
    return book


def large_positions(rules: Rules, smallest: int) -> list[History]:
    """A history, however weak, for each position of at least `smallest` codes, up to symmetry."""
    space = space_of(rules)
    histories: list[History] = [()]
    seen = {locate(space, position_after(rules, ()))[0]}
    for history in histories:  # grows as it goes, breadth first
        position = position_after(rules, history)
        allowed = position if rules.hard else np.arange(space.size)
        for guess in distinct_guesses(space, position, allowed):
            answers = space.answers(guess, position)
            for answer in np.flatnonzero(np.bincount(answers) >= smallest):
                part = position[answers == answer]
                key, _ = locate(space, part)
                if key not in seen:
                    seen.add(key)
                    row = score(space.code_of(part[0]), space.code_of(guess))
                    histories.append((*history, row))
    return histories


def solve_by_rows(book: Book, position: Numbers, fewest_rows: int) -> dict[int, Solution]:
    """Allow one row after another, until more would be no help."""
    search = Search(book)
    least = search.solve(position, LONGEST_BOARD).total
    by_rows = {}
    for rows in range(fewest_rows, LONGEST_BOARD + 1):
        by_rows[rows] = search.solve(position, rows)
        if by_rows[rows].total == least:
            break
    return by_rows


def to_json(books: Iterable[Book]) -> str:
    """One position a line, so that a change to the book reads well in a diff."""
    sections = []
    for book in books:
        lines = [f'    "{key}": {json.dumps(entries)}' for key, entries in book.entries.items()]
        if lines:
            sections.append(f'  "{book.title}": {{\n' + ",\n".join(lines) + "\n  }")
    return "{\n" + ",\n".join(sections) + "\n}\n"


def main() -> None:
    books = make_books()
    path = Path(solver.__file__).with_name(BOOK_FILE)
    path.write_text(to_json(books), encoding="utf-8", newline="\n")
    print(f"{sum(len(book.entries) for book in books)} positions written to {path}")


if __name__ == "__main__":
    main()
