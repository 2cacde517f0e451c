"""A shared table in words."""

from casino.blackjack.round import Phase
from casino.blackjack.rules import Move
from casino.blackjack.table.state import SKIP_AFTER
from casino.blackjack.table.view import PastRound, TableView
from casino.names import Player
from casino.web.blackjack import text as blackjack
from casino.web.core.formats import money
from casino.web.core.people import in_a_sentence
from casino.web.core.words import _, ngettext, sentences


def whose_turn(view: TableView, people: dict[int, Player]) -> str:
    """What the table is waiting for."""
    if view.round and view.awaited and view.awaited.seat is not None:
        if not view.awaited.is_mine:
            return _("Waiting for %(name)s.", name=in_a_sentence(people[view.awaited.player]))
        if view.phase is Phase.INSURANCE:
            offer = blackjack.insurance_offer(view.round, view.round.seats[view.awaited.seat])
            return sentences(_("Your turn."), offer)
        return _("Your turn.")
    if view.mine and not view.mine.bet:
        return _("Place your bet.") if view.mine.can_bet else _("You are out of chips.")
    if undecided := sum(1 for chair in view.chairs if chair and chair.can_bet and not chair.bet):
        return ngettext(
            "Waiting for %(num)s more bet.", "Waiting for %(num)s more bets.", undecided
        )
    return _("Take a seat to play.")


def skipped(played_for_me: Move) -> str:
    if played_for_me is Move.DECLINE:
        return _(
            "You were skipped after %(seconds)s seconds, so you took no insurance.",
            seconds=SKIP_AFTER,
        )
    return _("You were skipped after %(seconds)s seconds, so your hand stood.", seconds=SKIP_AFTER)


def last_round(past: PastRound) -> str:
    ending = past.ending
    return sentences(
        _("Your last round:"), *blackjack.result(ending, ending.seats[past.transcript.seat])
    )


def goodbye(view: TableView) -> str:
    if view.departure and view.departure.was_freed:
        return _("Your seat was freed. Thanks for playing")
    return _("Goodbye, and thanks for playing")


def announcement(view: TableView, people: dict[int, Player]) -> str:
    """What a screen reader says when the table changes."""
    if view.departure:
        taken = money(view.departure.farewell.taken)
        return sentences(
            _("Your seat was freed.") if view.departure.was_freed else None,
            _("Goodbye. You take away %(amount)s.", amount=taken),
        )
    turn = _("Your turn.") if view.mine and view.mine.is_awaited else whose_turn(view, people)
    was_skipped = skipped(view.played_for_me) if view.played_for_me else None
    if view.round and view.mine and view.mine.seat is not None:
        return sentences(was_skipped, blackjack.announcement(view.round, view.mine.seat), turn)
    if view.mine and view.mine.bet:
        return sentences(_("You bet %(amount)s.", amount=money(view.mine.bet)), turn)
    if view.round and not view.round.is_live:
        return sentences(blackjack.dealer_result(view.round), turn)
    return turn
