"""What the code breaker says when no code fits the answers that it was given."""

from collections.abc import Collection

from casino.mastermind.solver.slips import Diagnosis
from casino.web import formats
from casino.web.mastermind.text import black_pegs, white_pegs
from casino.web.words import _


def where_to_look(diagnosis: Diagnosis) -> str:
    if not diagnosis.suspects:
        return _("More than one row must have the wrong pegs.")
    rows = formats.one_of(diagnosis.suspects)
    return _("Changing the pegs in row %(rows)s would make them all fit.", rows=rows)


def would_fit(answers: Collection[tuple[int, int]]) -> str:
    pairs = (formats.all_of((black_pegs(black), white_pegs(white))) for black, white in answers)
    return _("The other rows would fit %(pegs)s here.", pegs=formats.one_of(pairs))
