"""The quiz's settings, its one move, and its words."""

from casino.blackjack.cards import SOFT_BONUS, Total
from casino.blackjack.rules import Double, Move, Rules, amend_rules, parse_rules
from casino.night.events import quiz
from casino.night.events.quiz import (
    Dealt,
    OwnView,
    Playback,
    Played,
    Quiz,
    Solved,
    choose_questions,
)
from casino.night.events.series import Series, Sheet
from casino.night.kind import Phase, Progress
from casino.night.state import NO_CLOCK, Guest
from casino.night.view import GuestView
from casino.web.blackjack.advice_text import reason_in
from casino.web.blackjack.text import MOVE_NAMES
from casino.web.core import formats, forms
from casino.web.core.clock import running_now
from casino.web.core.services import services
from casino.web.core.words import _, lazy_gettext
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
    blurb = lazy_gettext("The room votes on a hand, and plays it out. Most right moves wins.")
    usual_seconds = 15
    seconds_label = lazy_gettext("Seconds for each hand")
    usual_rounds = 5
    rounds_label = lazy_gettext("Hands")
    moves = {"answer": answer}
    meanings = MEANINGS

    def set_up(self, settings: Settings) -> Series[Solved]:
        rules = parse_rules(settings.fields)
        if not settings.has_betting:  # Every other move is about the bet.
            rules = amend_rules(rules, double=Double.NONE, split_hands=1, surrender=False)
        has_clock = forms.parse_yes_or_no(settings.fields.get("clock", "").strip() or "yes")
        wanted = (rules, settings.rounds, new_seed(), settings.asked)
        questions = services().work_queue.run(choose_questions, *wanted)
        return Series(questions, settings.seconds if has_clock else NO_CLOCK)

    def progress(self, progress: Progress) -> str:
        return _("Hand %(number)s of %(count)s", number=progress.number, count=progress.out_of)

    def announcement(self, view: GuestView) -> str:
        if not isinstance(view.own, OwnView) or view.phase is Phase.SETTLED:
            return ""
        if view.own.choice:
            return self.choice(view.own.choice)
        question = view.own.table.question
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

    def rooms_choice(self, played: Played) -> str:
        return _("The room plays: %(move)s", move=MOVE_NAMES[played.move])

    def before(self, card: Dealt, playback: Playback) -> str:
        """What the room has to hope or to fear, while it waits for this card."""
        if card == playback.dealer[1]:
            return _("The dealer turns the hidden card…")
        if card in playback.dealer:
            if card.busts_from:
                return _("The dealer goes over 21 with %(card)s or more…", card=card.busts_from)
            return _("The dealer takes a card…")
        if card.busts_from:
            return _("The room goes over 21 with %(card)s or more…", card=card.busts_from)
        return _("The room takes a card…")

    def outcome(self, played: Played) -> str:
        if played.net == 0:
            return _("Nobody wins this hand")
        return _("The room wins!") if played.net > 0 else _("The dealer wins")

    def luck(self, solved: Solved) -> str:
        """For when luck and the right move part ways. A surrender leaves nothing to luck."""
        played = solved.played
        if played is None or played.move is Move.SURRENDER:
            return ""
        if played.move is solved.right and played.net < 0:
            return _("The right move lost this time, but it still earns the point.")
        if played.move is not solved.right and played.net > 0:
            return _("The wrong move won this time, but luck earns no point.")
        return ""


register(Pages())
