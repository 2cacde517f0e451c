"""Making a puzzle: rows that leave exactly one code, and need every row to do so."""

from random import Random
from typing import NamedTuple

from casino.mastermind.feedback import History, score
from casino.mastermind.proofs import effort, is_plain, prove
from casino.mastermind.rules import Code, Rules, choose_secret
from casino.mastermind.solver.space import position_after, space_of

FEWEST_ROWS = 3  # fewer leave too little to work out


class Puzzle(NamedTuple):
    secret: Code
    rows: History


def make_puzzle(rules: Rules, chance: Random) -> Puzzle:
    """The rows leave room on the board for the player's one guess."""
    while True:
        secret = choose_secret(rules, chance)
        rows = _only_needed(rules, _narrow_down(rules, secret, chance))
        if FEWEST_ROWS <= len(rows) < rules.rows:
            return Puzzle(secret, rows)


def make_graded_puzzle(rules: Rules, efforts: range, chance: Random) -> Puzzle:
    """One that can be worked out in plain steps, which take an effort within `efforts`."""
    while True:
        puzzle = make_puzzle(rules, chance)
        steps = prove(rules, puzzle.rows)
        if effort(steps) in efforts and is_plain(steps):
            return puzzle


def _narrow_down(rules: Rules, secret: Code, chance: Random) -> History:
    """Guess wrong codes that still fit, as a person might, until only the secret is left."""
    space = space_of(rules)
    rows: History = ()
    while len(position := position_after(rules, rows)) > 1:
        wrong = position[position != space.number_of(secret)]
        rows = (*rows, score(secret, space.code_of(wrong[chance.randrange(len(wrong))])))
    return rows


def _only_needed(rules: Rules, rows: History) -> History:
    """One pass is enough: a row that is needed among many is still needed among fewer."""
    kept = rows
    for row in rows:
        others = tuple(other for other in kept if other != row)
        if len(position_after(rules, others)) == 1:
            kept = others
    return kept
