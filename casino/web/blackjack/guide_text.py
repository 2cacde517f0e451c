"""The guided first hand in words, for someone who has never played."""

from typing import NamedTuple

from casino.blackjack import odds
from casino.blackjack.cards import ACE, VALUE
from casino.blackjack.hand import Outcome
from casino.blackjack.rules import Move, Soft17
from casino.blackjack.solo import GuideStep, SoloView
from casino.blackjack.view import RoundView
from casino.web.blackjack import advice_text
from casino.web.blackjack.text import MOVE_NAMES
from casino.web.words import _, sentences


class GuideWords(NamedTuple):
    lesson: str  # what to know
    step: str = ""  # what to do; once a round is over, its result speaks alone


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
