"""Each step is checked by itself, against every code, with no help from the prover's own sums."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from casino.mastermind.facts import Absent, InHole, NotInHole, Present
from casino.mastermind.feedback import score
from casino.mastermind.proofs import AtMost, Trial, is_plain, prove
from casino.mastermind.puzzles import make_puzzle
from casino.mastermind.rules import CLASSIC, EASY, STANDARD, SUPER

WIDE = replace(STANDARD, colours=8)


def has(code, fact):
    match fact:
        case Absent(colour):
            return colour not in code
        case Present(colour, times, is_exact=False):
            return code.count(colour) >= times
        case AtMost(colour, times):
            return code.count(colour) <= times
        case InHole(colour, hole):
            return code[hole - 1] == colour
        case NotInHole(colour, hole):
            return code[hole - 1] != colour


def agrees(code, clue, rows):
    given = rows[clue.row - 1]
    earned = score(code, given.guess)
    if clue.is_about_places:
        return earned.black == given.black
    return earned.black + earned.white == given.black + given.white


def check(steps, codes, rows, proved):
    """Gives `proved` with the facts that these steps add."""
    for step in steps:
        if isinstance(step, Trial):
            check(step.steps, codes, rows, proved | {step.supposed})
            assert not step.steps[-1].found
            left = [code for code in codes if not has(code, step.supposed)]
        else:
            assert set(step.known) <= proved
            left = [code for code in codes if all(has(code, fact) for fact in step.known)]
            left = [code for code in left if all(agrees(code, clue, rows) for clue in step.clues)]
            assert step.found or not left
        assert all(has(code, fact) for code in left for fact in step.found)
        proved = proved | set(step.found)
    return proved


def checked_proof(rules, seed):
    secret, rows = make_puzzle(rules, Random(seed))
    codes = map("".join, product(rules.letters, repeat=rules.pegs))
    secrets = [code for code in codes if rules.repeats or len(set(code)) == rules.pegs]
    steps = prove(rules, rows)
    holes = {InHole(colour, hole) for hole, colour in enumerate(secret, 1)}
    assert holes <= check(steps, secrets, rows, set())
    return steps


@pytest.mark.parametrize(("rules", "puzzles"), [(EASY, 30), (CLASSIC, 30), (STANDARD, 15)])
def test_every_step_follows_and_the_last_leaves_the_secret(rules, puzzles):
    proofs = [checked_proof(rules, seed) for seed in range(puzzles)]
    assert all(map(is_plain, proofs))
    assert max(map(len, proofs)) <= 20


def test_a_hard_puzzle_is_proved_by_trial():
    for seed in (13, 39):
        assert any(isinstance(step, Trial) for step in checked_proof(WIDE, seed))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_super_puzzles_are_proved_too(seed):
    assert checked_proof(SUPER, seed)
