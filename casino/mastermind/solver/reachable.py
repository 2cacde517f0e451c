"""Every large position that some history leads to, however weak its guesses."""

import numpy as np

from casino.mastermind.feedback import History, score
from casino.mastermind.rules import Rules
from casino.mastermind.solver.book import locate
from casino.mastermind.solver.space import position_after, space_of
from casino.mastermind.solver.symmetry import distinct_guesses


def large_positions(rules: Rules, smallest: int) -> list[History]:
    """A history for each position of at least `smallest` codes, up to symmetry."""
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
