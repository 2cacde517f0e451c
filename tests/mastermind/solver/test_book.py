from dataclasses import replace
from importlib.resources import files

import numpy as np
import pytest

from casino.mastermind.codes import parse_history
from casino.mastermind.rules import CLASSIC, STANDARD, SUPER
from casino.mastermind.solver import search
from casino.mastermind.solver.book import BOOK_FILE, SMALLEST_IN_BOOK, Book, opening_book
from casino.mastermind.solver.search import Search
from casino.mastermind.solver.space import position_after, space_of
from casino.mastermind.solver.symmetry import relabel
from scripts.bench.mastermind_coach import total_following_hints
from scripts.make_opening_book import large_positions, make_books, to_json
from tests.mastermind.solver import oracle

SPACE = space_of(STANDARD)
ROWS = 10


@pytest.mark.slow
def test_the_committed_book_is_what_the_script_makes():
    committed = files("casino.mastermind.solver").joinpath(BOOK_FILE).read_text(encoding="utf-8")
    assert to_json(make_books()) == committed


@pytest.mark.slow
def test_following_the_hints_at_super_beats_the_best_total_seen_elsewhere():
    assert total_following_hints(SUPER) < 179_274


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [CLASSIC, STANDARD, replace(STANDARD, hard=True)], ids=oracle.label
)
def test_every_large_position_is_found_however_it_is_relabelled(rules):
    book, chance = opening_book(SPACE, rules.hard), np.random.default_rng(1)
    solver = Search(book)
    for history in large_positions(rules, SMALLEST_IN_BOOK):
        for _ in range(20):
            relabelling = relabel(SPACE, chance.permutation(4), chance.permutation(6))
            position = np.sort(relabelling[position_after(rules, history)])
            solution = book.look_up(position, ROWS)
            assert solution is not None, history
        assert solver.total_after(position, solution.guess, ROWS) == solution.total


@pytest.mark.slow
@pytest.mark.parametrize("rows", [3, ROWS])
@pytest.mark.parametrize(
    ("rules", "typed"),
    [
        (CLASSIC, "PPBG:0:2"),
        (CLASSIC, "GGGG:0:0"),
        (STANDARD, "BRPO:1:2"),
        (STANDARD, "YYYY:0:0 GGGG:2:0 YYYY:0:0"),
        (STANDARD, "PBGY:0:2 PGYB:0:2"),
        (STANDARD, "RRRR:0:0 OOOO:1:0"),
    ],
)
def test_advice_matches_a_search_with_no_book_and_no_symmetry(monkeypatch, rules, typed, rows):
    position = position_after(rules, parse_history(rules, typed))
    solution = Search(opening_book(SPACE, False)).solve(position, rows)
    monkeypatch.setattr(search, "distinct_guesses", lambda space, position, guesses: guesses)
    plain = Search(Book(SPACE, False, {}))
    plain_solution = plain.solve(position, rows)
    assert (
        solution.total == plain_solution.total == plain.total_after(position, solution.guess, rows)
    )
    assert (solution.guess in position) == (plain_solution.guess in position)
