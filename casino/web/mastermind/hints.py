"""What the board asks of the solver: a hint in two steps, and a daily code's par."""

from typing import NamedTuple

from casino.mastermind import solver
from casino.mastermind.facts import next_fact
from casino.mastermind.rules import Code, Rules
from casino.mastermind.view import GameView
from casino.web.mastermind.colours import colours
from casino.web.services import services
from casino.web.solver.hint_text import advice_sentence, fact_sentence
from casino.web.words import _, sentences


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


def par_for(rules: Rules, secret: Code) -> int | None:
    """None while the coach is busy."""
    return services().work_queue.run_if_free(solver.par, rules, secret)
