"""What the coach has to say at the solo table, for each level of help."""

from enum import StrEnum
from typing import NamedTuple

from casino.blackjack import coach, odds
from casino.blackjack.cards import ACE, VALUE
from casino.blackjack.coach import Advice
from casino.blackjack.hand import Outcome
from casino.blackjack.rules import Move, Soft17
from casino.blackjack.solo import GuideStep, Solo, SoloView, latest_decision
from casino.blackjack.view import RoundView
from casino.web.blackjack import advice_text
from casino.web.blackjack.charts import chart_if_ready
from casino.web.blackjack.text import MOVE_NAMES
from casino.web.core.services import services
from casino.web.core.words import _, sentences

# Seconds, after which the table is shown without the coach. A move's own page waits only briefly.
WAIT_FOR_A_HINT = 5
WAIT_AFTER_A_MOVE = 1


class GuideWords(NamedTuple):
    lesson: str  # what to know
    step: str = ""  # what to do; once a round is over, its result speaks alone


class HelpLevel(StrEnum):
    """How much help the player wants, from the most. The values are those of the field `level`."""

    GUIDE = "guide"  # a round explained step by step
    BEFORE = "before"  # the move to make
    AFTER = "after"  # a verdict on the move that was made
    NONE = "none"


class Verdict(NamedTuple):
    advice: Advice
    move: Move


class Help(NamedTuple):
    """The felt has room for one of these at a time."""

    advice: Advice | None = None  # on the move to come
    verdict: Verdict | None = None  # on the move just made
    guide: GuideWords | None = None
    is_busy: bool = False  # advice was asked for, and the coach had no time
    for_a_counter: bool = False  # the advice is unasked, because the shoe changes the move

    @property
    def has_words(self) -> bool:
        return any(self)

    @property
    def spoken(self) -> str:
        if self.advice:
            return advice_text.hint(self.advice, self.for_a_counter)
        if self.verdict:
            return advice_text.verdict(*self.verdict)
        return sentences(*self.guide or ())


def guide_words(view: SoloView, chart_move: Move | None) -> GuideWords | None:
    if view.guide is None or not (view.can_bet or view.guide is GuideStep.PLAY):
        return None
    if view.guide is GuideStep.BET or view.round is None:
        aim = _("Get closer to 21 than the dealer, without going over.")
        lesson = sentences(aim, _("The money is only play money."))
        return GuideWords(lesson, _("Tap Deal to place your bet."))
    if view.guide is GuideStep.NO_CHOICE:
        return GuideWords(
            _("An ace with a ten or a picture is a blackjack, which settles the round.")
        )
    if view.guide is GuideStep.DONE:
        return GuideWords(_how_it_ended(view.round))
    lesson = sentences(_how_cards_count(view.round), _what_moves_do(view.round))
    if chart_move is None:
        return GuideWords(lesson, _("Choose your move."))
    reason = advice_text.reason_in(odds.position_in(view.round), chart_move)
    return GuideWords(lesson, sentences(reason, _tap(chart_move)))


def _tap(move: Move) -> str:
    if move is Move.DOUBLE:
        return _("Tap Double, for just one more card.")
    if move is Move.SPLIT:
        return _("Tap Split, to play each card as a hand.")
    return _("Tap %(button)s.", button=_("No thanks") if move is Move.DECLINE else MOVE_NAMES[move])


def _how_cards_count(round_: RoundView) -> str:
    cards = round_.face_up
    on_pictures = _("J, Q and K count 10.") if any(card[0] in "JQK" for card in cards) else None
    if any(hand.total.soft for hand in round_.seats[0].hands):
        return sentences(on_pictures, _("Soft means your ace can count 11 or 1."))
    has_ace = any(VALUE[card] == ACE for card in cards)
    return sentences(on_pictures, _("An ace counts 11 or 1.") if has_ace else None)


def _what_moves_do(round_: RoundView) -> str:
    if Move.INSURE in round_.moves:
        return _("Insurance is a side bet that the dealer has 21.")
    return _("Hit takes a card. Stand keeps your hand.")


def _how_it_ended(round_: RoundView) -> str:
    outcomes = {hand.outcome for hand in round_.seats[0].hands}
    if outcomes == {Outcome.BUST}:
        return _("Going over 21 loses at once, whatever the dealer has.")
    if outcomes == {Outcome.SURRENDER}:
        return _("Surrendering ends the round, and half your bet comes back.")
    if round_.rules.soft17 is Soft17.HIT:
        return _("The dealer must take a card on 16 or less, and on 17 with an ace counting 11.")
    return _("The dealer must take a card on 16 or less, and stop on 17 or more.")


def help_at(sitting: Solo, view: SoloView, level: HelpLevel, wants_hint: bool) -> Help:
    live = view.round if view.round and view.round.is_live else None
    if not (live or view.rules.name) and level is not HelpLevel.NONE:
        # This table's chart is begun while the player bets, so the deal need not wait for it.
        chart_if_ready(view.rules, wait=0)
    if live and (wants_hint or level is HelpLevel.BEFORE):
        advice = _advice_on(live, is_asked_for=wants_hint)
        return Help(advice, is_busy=advice is None)
    if level is HelpLevel.GUIDE:
        return Help(guide=guide_words(view, _chart_move(live) if live else None))
    if level is HelpLevel.AFTER:
        return Help(verdict=_verdict(sitting))
    if view.count and view.count.is_worth_keeping and not view.count.check_is_due:
        return _for_a_counter(sitting, live, view.count.is_hidden)
    return Help()


def _for_a_counter(sitting: Solo, live: RoundView | None, count_is_hidden: bool) -> Help:
    """Speak when the cards that have gone change the move: afterwards, if the count is hidden."""
    if count_is_hidden:
        verdict = _verdict(sitting)
        return Help(verdict=verdict) if verdict and verdict.advice.shoe_is_unusual else Help()
    advice = _advice_on(live) if live else None
    return Help(advice, for_a_counter=True) if advice and advice.shoe_is_unusual else Help()


def _verdict(sitting: Solo) -> Verdict | None:
    if (decision := latest_decision(sitting)) is None:
        return None
    before, move = decision
    advice = _advice_on(before)
    return Verdict(advice, move) if advice else None


def _chart_move(round_: RoundView) -> Move | None:
    """A preset's chart is stored, so a newcomer's first hand never waits in the queue."""
    is_ready = chart_if_ready(round_.rules, WAIT_AFTER_A_MOVE)
    return coach.chart_move(odds.position_in(round_)) if is_ready else None


def _advice_on(round_: RoundView, is_asked_for: bool = False) -> Advice | None:
    wait = WAIT_FOR_A_HINT if is_asked_for else WAIT_AFTER_A_MOVE
    return services().work_queue.run_if_free(coach.advise, odds.position_in(round_), wait=wait)
