"""Where a person may have given the wrong pegs, when no code fits all their answers."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from casino.mastermind.feedback import History, score
from casino.mastermind.rules import Code, Rules
from casino.mastermind.solver.space import all_secrets, space_of


@dataclass(frozen=True)
class Diagnosis:
    # Each row, from 1, whose change alone would make all the answers fit, with the counts of black
    # and white that would do it. Empty if more than one row is wrong.
    suspects: dict[int, list[tuple[int, int]]]
    fits_with_repeats: bool  # The answers are sound if the secret may repeat a colour after all.


def diagnose(rules: Rules, history: History) -> Diagnosis:
    """For a history that leaves no code."""
    answers, is_wrong = _answers_of_every_secret(rules, history)
    has_one_wrong = is_wrong.sum(axis=0, dtype=np.uint8) == 1
    suspects = {}
    for index in range(len(history)):
        fitting = np.unique(answers[index, has_one_wrong & is_wrong[index]]).tolist()
        if fitting:
            suspects[index + 1] = [space_of(rules).pegs_of(answer) for answer in fitting]
    _, is_wrong = _answers_of_every_secret(replace(rules, repeats=True), history)
    return Diagnosis(suspects, fits_with_repeats=not is_wrong.any(axis=0).all())


def corrected(history: History, secret: Code) -> History:
    """The same guesses with the pegs that this secret gives them, as far as a win."""
    guesses = [row.guess for row in history]
    if secret in guesses:
        guesses = guesses[: guesses.index(secret) + 1]
    return tuple(score(secret, guess) for guess in guesses)


def _answers_of_every_secret(
    rules: Rules, history: History
) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    """By row and by secret: the true answer, and whether the one given differs from it."""
    space = space_of(rules)
    secrets = all_secrets(space, rules.repeats)
    answers = np.array([space.answers(space.number_of(row.guess), secrets) for row in history])
    given = np.array([[space.answer_of(row)] for row in history], np.uint8)
    return answers, answers != given
