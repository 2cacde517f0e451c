import numpy as np
import pytest

from casino.mastermind.codes import parse_history
from casino.mastermind.rules import CLASSIC, STANDARD, SUPER
from casino.mastermind.solver.space import position_after, space_of
from casino.mastermind.solver.symmetry import distinct_guesses, relabel


def test_a_relabelling_moves_places_and_renames_colours():
    space = space_of(STANDARD)
    relabelling = relabel(space, np.array([1, 2, 3, 0]), np.array([5, 0, 1, 2, 3, 4]))
    assert space.code_of(relabelling[space.number_of("ROYG")]) == "YPRO"


@pytest.mark.parametrize(
    ("rules", "typed"),
    [
        (CLASSIC, "RROO:1:1"),
        (STANDARD, "ROYG:0:2 OBGP:1:1"),
        (STANDARD, "ROYG:0:4 OYGR:0:4"),
        (SUPER, "ROYGB:1:4"),
        (SUPER, "RROOY:0:4 CCCCC:1:0"),
    ],
)
def test_every_way_of_splitting_a_position_survives_the_pruning(rules, typed):
    space = space_of(rules)
    position = position_after(rules, parse_history(rules, typed))

    def splits(guesses):
        return set(map(bytes, space.part_sizes(space.answers(guesses[:, None], position))))

    everything = np.arange(space.size)
    assert splits(distinct_guesses(space, position, everything)) == splits(everything)


def test_few_openings_survive_the_pruning_and_every_pattern_is_among_them():
    space = space_of(STANDARD)
    everything = np.arange(space.size)
    openings = {space.code_of(guess) for guess in distinct_guesses(space, everything, everything)}
    assert openings >= {"RRRR", "RRRO", "RROO", "RROY", "ROYG"}
    assert len(openings) < 10
