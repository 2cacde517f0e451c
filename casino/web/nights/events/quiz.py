"""The quiz's settings, its one move, and its words."""

from casino.blackjack.cards import SOFT_BONUS, Total
from casino.blackjack.rules import Double, Move, Rules, amend_rules, parse_rules
from casino.night.events import quiz
from casino.night.events.quiz import HANDS_SUPPOSED, OwnView, Quiz, Solved, choose_questions
from casino.night.events.series import Series, Sheet
from casino.night.kind import Phase, Progress
from casino.night.state import Guest
from casino.night.view import GuestView
from casino.web.blackjack.advice_text import reason_in
from casino.web.blackjack.text import MOVE_NAMES
from casino.web.core import formats
from casino.web.core.clock import running_now
from casino.web.core.services import services
from casino.web.core.words import _, lazy_gettext, ngettext
from casino.web.learn import forms as learn_forms
from casino.web.nights.event_pages import Settings, register
from casino.web.nights.events.series import SeriesPages, new_seed

# In the order in which they are shown. A quiz never asks about insurance.
MEANINGS = {
    Move.HIT: lazy_gettext("Take a card"),
    Move.STAND: lazy_gettext("Take no more"),
    Move.DOUBLE: lazy_gettext("Twice the bet, one card"),
    Move.SPLIT: lazy_gettext("Play two hands"),
    Move.SURRENDER: lazy_gettext("Give up half the bet"),
}


def answer(night: quiz.InQuiz, guest: Guest[Sheet]) -> tuple[Series[Solved], Sheet]:
    return night.state, quiz.answer(night, guest.part, learn_forms.move(), running_now())


class Pages(SeriesPages):
    kind = Quiz
    title = lazy_gettext("Quiz")
    blurb = lazy_gettext("Everyone sees the same hand. Most right moves wins.")
    usual_seconds = 15
    seconds_label = lazy_gettext("Seconds for each question")
    usual_rounds = 10
    rounds_label = lazy_gettext("Questions")
    moves = {"answer": answer}
    meanings = MEANINGS

    def set_up(self, settings: Settings) -> Series[Solved]:
        rules = parse_rules(settings.fields)
        if not settings.has_betting:  # Every other move is about the bet.
            rules = amend_rules(rules, double=Double.NONE, split_hands=1, surrender=False)
        questions = services().work_queue.run(choose_questions, rules, settings.rounds, new_seed())
        return Series(questions, settings.seconds)

    def progress(self, progress: Progress) -> str:
        return _("Question %(number)s of %(count)s", number=progress.number, count=progress.out_of)

    def announcement(self, view: GuestView) -> str:
        if not isinstance(view.own, OwnView) or view.phase is Phase.SETTLED:
            return ""
        if view.own.choice:
            return self.choice(view.own.choice)
        question = view.own.question
        total, up = self.total(question.total), self.total(question.dealer_total)
        return _("You have %(total)s. The dealer shows %(up)s.", total=total, up=up)

    def moves_at(self, rules: Rules) -> list[Move]:
        return [move for move in MEANINGS if move in rules.moves]

    def move_names(self, rules: Rules) -> str:
        return formats.one_of(MOVE_NAMES[move] for move in self.moves_at(rules))

    def total(self, total: Total) -> str:
        """Both of an ace's totals, since a newcomer does not know what "soft" means."""
        points = total.points
        return formats.one_of([points - SOFT_BONUS, points] if total.soft else [points])

    def choice(self, move: Move) -> str:
        return _("You chose: %(move)s", move=MOVE_NAMES[move])

    def right_move(self, solved: Solved) -> str:
        return _("Right move: %(move)s", move=MOVE_NAMES[solved.right])

    def reason(self, solved: Solved) -> str:
        return reason_in(solved.question.position, solved.right)

    def worth_heading(self) -> str:
        return _("In %(count)s hands like this", count=HANDS_SUPPOSED)

    def worth(self, solved: Solved, move: Move) -> str:
        """Where every hand has one stake, it can be told in wins and losses, with no betting."""
        net = round(solved.values[move] * HANDS_SUPPOSED)
        if net == 0:
            return _("Comes out even")
        if self.moves_at(solved.question.rules) != [Move.HIT, Move.STAND]:
            if net > 0:
                return ngettext("Wins %(num)s bet", "Wins %(num)s bets", net)
            return ngettext("Loses %(num)s bet", "Loses %(num)s bets", -net)
        if net > 0:
            return ngettext("%(num)s more win than losses", "%(num)s more wins than losses", net)
        return ngettext("%(num)s more loss than wins", "%(num)s more losses than wins", -net)


register(Pages())
