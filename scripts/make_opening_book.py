"""Regenerate the exact Mastermind opening book: python -m scripts.make_opening_book"""

import json
from collections.abc import Iterable
from pathlib import Path

from casino.mastermind import solver
from casino.mastermind.rules import SIZES, Rules
from casino.mastermind.solver.book import BOOK_FILE, SMALLEST_IN_BOOK, Book, Solution, locate
from casino.mastermind.solver.reachable import large_positions
from casino.mastermind.solver.search import Search
from casino.mastermind.solver.space import Numbers, position_after, shared_space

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
        is_new = locate(book.space, position)[0] not in book.entries
        if is_new and len(position) >= SMALLEST_IN_BOOK:
            book.add(position, solve_by_rows(book, position, fewest_rows))
    return book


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
