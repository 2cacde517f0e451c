"""A hint in two steps: a fact that follows from the rows, and then the advised guess."""

from typing import NamedTuple

from casino.mastermind import solver
from casino.mastermind.facts import (
    Absent,
    EitherColour,
    Fact,
    InHole,
    NotInHole,
    Present,
    next_fact,
)
from casino.mastermind.rules import Code
from casino.mastermind.solver import Advice
from casino.mastermind.view import GameView
from casino.web.core import formats
from casino.web.core.services import services
from casino.web.core.words import _, lazy_gettext, ngettext, sentences
from casino.web.mastermind.text import colours, marked_name

PROBE = lazy_gettext("It cannot be the secret, but it narrows the search.")


def fact_sentence(fact: Fact) -> str:
    match fact:
        case Absent(colour):
            return _("There is no %(colour)s.", colour=marked_name(colour))
        case Present(colour, times, is_exact=True):
            return ngettext(
                "Exactly %(num)s peg is %(colour)s.",
                "Exactly %(num)s pegs are %(colour)s.",
                times,
                colour=marked_name(colour),
            )
        case Present(colour, times):
            return ngettext(
                "At least %(num)s peg is %(colour)s.",
                "At least %(num)s pegs are %(colour)s.",
                times,
                colour=marked_name(colour),
            )
        case InHole(colour, hole):
            return _("Hole %(hole)s is %(colour)s.", hole=hole, colour=marked_name(colour))
        case EitherColour(one, other):
            return _(
                "At least one of %(one)s and %(other)s is in the code.",
                one=marked_name(one),
                other=marked_name(other),
            )
        case NotInHole(colour, hole):
            return _("Hole %(hole)s is not %(colour)s.", hole=hole, colour=marked_name(colour))


def advice_sentence(advice: Advice) -> str:
    return sentences(_merit(advice), PROBE if advice.is_probe else None)


def _merit(advice: Advice) -> str:
    if advice.remaining == 1:
        return _("It is the only code left.")
    if advice.chance is not None:
        return _(
            "It gives the best chance of a win in the rows left: %(wins)s in %(codes)s.",
            wins=formats.number(round(advice.chance * advice.remaining)),
            codes=formats.number(advice.remaining),
        )
    if advice.expected is None:
        return _("An estimate: a strong guess, though not proven the best.")
    average = formats.number(advice.expected, 2)
    return _("Optimal: it takes %(average)s more guesses on average.", average=average)


class Hint(NamedTuple):
    sentence: str
    guess: Code | None = None
    is_fact: bool = False

    @property
    def spoken(self) -> str:
        advice = _("Try %(code)s.", code=colours(self.guess)) if self.guess else None
        return sentences(advice, self.sentence)


def hint_for(view: GameView) -> Hint | None:
    """Where the rows prove nothing yet, the first step goes straight to the guess."""
    if not view.hint_step:
        return None
    queue = services().work_queue
    if view.hint_step == 1 and (fact := queue.run_if_free(next_fact, view.rules, view.rows)):
        return Hint(fact_sentence(fact), is_fact=True)
    if advice := queue.run_if_free(solver.advise, view.rules, view.rows):
        return Hint(advice_sentence(advice), advice.guess)
    return Hint(_("The coach is busy. Try Hint again."))
