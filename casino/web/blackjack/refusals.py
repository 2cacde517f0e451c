"""Why a blackjack move is refused, in plain words: the cause, and how to put it right."""

from enum import Enum

from casino.blackjack.count_practice import NoSpotCheck
from casino.blackjack.reasons import BadStake, Illegal
from casino.blackjack.rules import Double, Move
from casino.web.blackjack.forms import BadCount, BadHelp
from casino.web.odds.wording import totals_to_double
from casino.web.problems import Sentences
from casino.web.words import _, lazy_gettext, ngettext


def _not_at_this_table(move: str, **_details: object) -> str:
    match move:
        case Move.DOUBLE:
            return _("This table does not let you double.")
        case Move.SPLIT:
            return _("This table does not let you split.")
        case Move.SURRENDER:
            return _("This table does not let you surrender.")
    return _("This table has no insurance.")


def _too_many_hands(most: int, **_details: object) -> str:
    return ngettext(
        "At this table you cannot split to more than %(num)s hand.",
        "At this table you cannot split to more than %(num)s hands.",
        most,
    )


def _not_a_total_to_double(double: str, **_details: object) -> str:
    totals = totals_to_double(Double(double))
    return _("At this table you can only double on a hard %(totals)s.", totals=totals)


SENTENCES: Sentences = {
    BadStake.BUY_IN_TOO_LARGE: lazy_gettext("You can bring %(amount)s at most."),
    BadStake.BUY_IN_TOO_SMALL: lazy_gettext(
        "Bring at least %(amount)s, this table's smallest bet."
    ),
    BadStake.OVER_BANKROLL: lazy_gettext(
        "That is more than your bankroll. You can bet up to %(amount)s."
    ),
    BadStake.OVER_TABLE_LIMIT: lazy_gettext(
        "That is over the table's limit. You can bet up to %(amount)s."
    ),
    BadStake.NOT_WHOLE_DOLLARS: lazy_gettext(
        "Bets at this table are whole dollars, such as 5 or 12."
    ),
    Illegal.NOT_BOUGHT_IN: lazy_gettext("You are not at the table yet. Buy in first."),
    Illegal.ALREADY_BOUGHT_IN: lazy_gettext(
        "You still have chips. You can buy in again once they run out."
    ),
    Illegal.ROUND_LIVE: lazy_gettext("A round is being played. It has to finish first."),
    Illegal.NO_ROUND: lazy_gettext("No hand is in play. Place a bet first."),
    Illegal.NOT_YOUR_TURN: lazy_gettext("It is not your turn."),
    Illegal.NOT_AT_THIS_TABLE: _not_at_this_table,
    Illegal.INSURANCE_FIRST: lazy_gettext("Take or decline insurance first."),
    Illegal.NO_INSURANCE_NOW: (
        lazy_gettext(
            "Insurance is only offered under an ace, before any move, if your bankroll covers it."
        )
    ),
    Illegal.NOT_TWO_CARDS: lazy_gettext("You can only double or split on two cards."),
    Illegal.NOT_A_PAIR: lazy_gettext("You can only split two cards of equal value."),
    Illegal.TOO_MANY_HANDS: _too_many_hands,
    Illegal.NOT_A_TOTAL_TO_DOUBLE: _not_a_total_to_double,
    Illegal.NO_DOUBLE_AFTER_SPLIT: lazy_gettext("At this table you cannot double after a split."),
    Illegal.SPLIT_ACE_TAKES_ONE_CARD: lazy_gettext(
        "A split ace gets one card only. Split again, or stand."
    ),
    Illegal.SURRENDER_TOO_LATE: lazy_gettext(
        "Surrender is only your first decision, and not after a split."
    ),
    Illegal.CANNOT_COVER: lazy_gettext("Your bankroll cannot cover a second stake."),
    BadHelp.NO_SUCH_LEVEL: lazy_gettext("Choose one of the kinds of help in the menu."),
    NoSpotCheck.NOT_DUE: lazy_gettext("No spot check is due. Keep counting."),
    BadCount.NOT_A_WHOLE_NUMBER: lazy_gettext(
        "The running count is a whole number, such as 3, 0 or -2."
    ),
}
FIELDS: dict[type[Enum], str] = {BadStake: "amount", BadCount: "count"}
