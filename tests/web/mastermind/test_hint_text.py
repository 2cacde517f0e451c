import pytest

from casino.mastermind.facts import Absent, EitherColour, InHole, NotInHole, Present
from casino.mastermind.solver import Advice
from casino.web.mastermind.hints import advice_sentence, fact_sentence


@pytest.mark.parametrize(
    ("fact", "sentence"),
    [
        (Absent("G"), "There is no green."),
        (Present("R", 1, is_exact=True), "Exactly 1 peg is red."),
        (Present("R", 1, is_exact=False), "At least 1 peg is red."),
        (Present("C", 6, is_exact=True), "Exactly 6 pegs are cyan."),
        (Present("O", 2, is_exact=False), "At least 2 pegs are orange."),
        (InHole("B", 2), "Hole 2 is blue."),
        (EitherColour("R", "O"), "At least one of red and orange is in the code."),
        (NotInHole("P", 4), "Hole 4 is not purple."),
    ],
)
def test_each_kind_of_fact_has_its_sentence(fact, sentence):
    assert fact_sentence(fact) == sentence


@pytest.mark.parametrize(
    ("advice", "start"),
    [
        (Advice("ROYG", 1, 1.0), "It is the only code left."),
        (Advice("ROYG", 72, 222 / 72), "Optimal: it takes 3.08 more guesses"),
        (
            Advice("ROYG", 4, 2.0, 0.75),
            "It gives the best chance of a win in the rows left: 3 in 4",
        ),
        (Advice("ROYGB", 50, None), "An estimate"),
    ],
)
def test_advice_claims_no_more_than_is_known(advice, start):
    assert advice_sentence(advice).startswith(start)
