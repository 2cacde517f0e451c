"""Each step of a proof is read back from its words alone, and checked against every code."""

import re
from collections import Counter
from itertools import product
from random import Random

import pytest

from casino.mastermind.proofs import Trial, prove
from casino.mastermind.puzzles import make_puzzle
from casino.mastermind.rules import CLASSIC, STANDARD
from casino.web.mastermind import solver_text


def in_place(code, guess):
    return sum(map(str.__eq__, code, guess))


def in_common(code, guess):
    return (Counter(code) & Counter(guess)).total()


# A sentence's first number is its row.
CLUES = {
    r"Row \d+ has no peg in its right place\.": in_place,
    r"Row \d+ has exactly (\d) pegs? in (?:its|their) right places?\.": in_place,
    r"Row \d+ has none of the code's colours\.": lambda code, guess: len({*code} & {*guess}),
    r"Row \d+ and the code have exactly (\d) pegs? in common, in any place\.": in_common,
}
LABELS = {
    r"Not in the code:": lambda code, colours: not {*colours} & {*code},
    r"In the code:": lambda code, colours: {*colours} <= {*code},
    r"At least (\d) of:": lambda code, colours, n: sum(peg in colours for peg in code) >= n,
    r"At most (\d) of:": lambda code, colours, n: sum(peg in colours for peg in code) <= n,
    r"In hole (\d):": lambda code, colours, hole: code[hole - 1] == colours,
    r"Not in hole (\d):": lambda code, colours, hole: code[hole - 1] not in colours,
}


def read(words, meanings):
    for pattern, meaning in meanings.items():
        if found := re.fullmatch(pattern, words):
            return meaning, [int(number) for number in found.groups()]
    pytest.fail(f"no meaning for {words!r}")


def with_facts(codes, facts):
    for label, colours in solver_text.grouped(facts):
        holds, numbers = read(label, LABELS)
        codes = [code for code in codes if holds(code, colours, *numbers)]
    return codes


def with_clues(codes, clues, rows):
    for clue in clues:
        sentence = solver_text.clue_sentence(clue, rows)
        count, numbers = read(sentence, CLUES)
        guess = rows[int(re.search(r"\d+", sentence)[0]) - 1].guess
        codes = [code for code in codes if count(code, guess) == sum(numbers)]
    return codes


def check(step, codes, rows):
    """Gives the codes that agree with all that the step starts from."""
    left = with_clues(with_facts(codes, step.known), step.clues, rows)
    assert (with_facts(left, step.found) if step.found else []) == left
    return left


@pytest.mark.parametrize(
    ("rules", "seeds"),
    [
        (CLASSIC, range(5)),
        (STANDARD, range(10)),
        pytest.param(STANDARD, range(10, 70), marks=pytest.mark.slow),
    ],
)
def test_every_step_is_true_and_follows_as_it_is_worded(app, rules, seeds):
    codes = map("".join, product(rules.letters, repeat=rules.pegs))
    codes = [code for code in codes if rules.repeats or len(set(code)) == rules.pegs]
    with app.test_request_context():
        for seed in seeds:
            secret, rows = make_puzzle(rules, Random(seed))
            for step in prove(rules, rows):
                if isinstance(step, Trial):
                    for inner in step.steps:
                        check(inner, codes, rows)
                    assert with_facts([secret], step.found)
                else:
                    assert secret in check(step, codes, rows)
