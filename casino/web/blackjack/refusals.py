"""Why a blackjack move is refused, in plain words: the cause, and how to put it right."""

from enum import Enum

from casino.blackjack.calculator import BadQuestion
from casino.blackjack.count_practice import NoSpotCheck
from casino.blackjack.legal import BadStake, Illegal
from casino.blackjack.rules import CHOICES, MOST_DEALT, MOST_DECKS, PRESETS, BadRules, Double, Move
from casino.blackjack.table.state import BadSeat, NotNow
from casino.blackjack.typed_cards import BadCards
from casino.web.blackjack.forms import BadCount, BadHelp
from casino.web.blackjack.rules_text import totals_to_double
from casino.web.core.formats import one_of
from casino.web.core.problems import Sentences
from casino.web.core.words import _, lazy_gettext, ngettext

_RANGES = {"decks": [f"1…{MOST_DECKS}", "endless"], "dealt": [f"0…{MOST_DEALT}"]}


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


def _no_such_table(**_details: object) -> str:
    return _("Choose a table: %(tables)s.", tables=one_of(PRESETS))


def _no_such_value(field: str, typed: str) -> str:
    return _(
        "“%(typed)s” is not a choice for %(field)s. Use %(values)s.",
        typed=typed,
        field=field,
        values=one_of(_RANGES.get(field) or CHOICES[field]),
    )


SENTENCES: Sentences = {
    BadSeat.NO_SUCH_SEAT: lazy_gettext("Choose a seat from 1 to 5."),
    NotNow.NOT_SEATED: lazy_gettext("You are watching. Take a seat first."),
    NotNow.TABLE_FULL: lazy_gettext("All five seats are taken. You can watch until one is free."),
    NotNow.TABLE_CLOSED: lazy_gettext("This table has closed. Find another under Shared tables."),
    NotNow.STILL_LEAVING: lazy_gettext(
        "You have left. Your seat is freed when this round is settled."
    ),
    NotNow.ALREADY_BET: lazy_gettext("Your bet for this round is already placed."),
    NotNow.NO_BET_TO_TAKE_BACK: lazy_gettext(
        "A bet can only be taken back before the cards are dealt."
    ),
    NotNow.BET_BEFORE_DEALING: lazy_gettext("Place your own bet before you deal."),
    NotNow.SKIP_YOURSELF: lazy_gettext("It is your own turn, so there is nobody to skip."),
    NotNow.SKIP_TOO_SOON: lazy_gettext(
        "A player has %(seconds)s seconds to move before they can be skipped."
    ),
    NotNow.SEAT_NOT_IDLE: lazy_gettext("A seat can only be freed after %(minutes)s idle minutes."),
    NotNow.NOT_THE_HOST: lazy_gettext("Only the player who opened this table can close it."),
    NotNow.TABLE_IN_USE: lazy_gettext("Someone is seated. A table can be closed once it is empty."),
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
    # A sentence about a rule names its field too, for whoever sent it in a link.
    BadRules.NO_SUCH_TABLE: _no_such_table,
    BadRules.NO_SUCH_VALUE: _no_such_value,
    BadRules.DEALT_WITHOUT_A_SHOE: lazy_gettext(
        "An endless deck is never reshuffled. Set dealt to 0, or choose a number of decks."
    ),
    BadRules.DAS_WITHOUT_DOUBLING: lazy_gettext(
        "Double after a split (das) needs a table where you can double. Turn it off, or allow that."
    ),
    BadRules.DAS_WITHOUT_SPLITTING: lazy_gettext(
        "Double after a split (das) needs split_hands of 2 or more. Turn it off, or allow splits."
    ),
    BadRules.RESPLIT_WITHOUT_A_THIRD_HAND: lazy_gettext(
        "Resplitting aces (resplit_aces) needs split_hands of 3 or 4. "
        "Turn it off, or allow more hands."
    ),
    BadRules.SURRENDER_WITHOUT_PEEK: lazy_gettext(
        "There is no surrender unless the dealer checks for blackjack (peek). "
        "Turn surrender off, or the check on."
    ),
    BadCards.TOO_LONG: lazy_gettext(
        "That is too many cards, or too much text. Type only cards, such as 10,6."
    ),
    BadCards.NOT_A_CARD: lazy_gettext("“%(typed)s” is not a card. Use A, 2 to 10, J, Q or K."),
    BadCards.A_OR_ACE: lazy_gettext(
        "“A” could be the word or an ace here. Leave it out, or write “ace”."
    ),
    BadCards.NO_SUCH_TOTAL: lazy_gettext(
        "No hand is %(typed)s. Hard totals run from 4 to 21, soft ones from 12."
    ),
    BadQuestion.TOO_FEW_CARDS: lazy_gettext(
        "A hand has at least two cards, such as 10,6, or a total: hard 9."
    ),
    BadQuestion.TOO_MANY_CARDS: lazy_gettext(
        "That is too many cards. No hand holds more than %(most)s."
    ),
    BadQuestion.BUST: lazy_gettext("That hand is bust at %(total)s, over 21, so it has no move."),
    BadQuestion.NOT_ONE_UPCARD: lazy_gettext("The dealer shows one card: A, 2 to 10, J, Q or K."),
    BadQuestion.TWO_UPCARDS: lazy_gettext(
        "Your cards already name another card for the dealer. Keep only one."
    ),
    BadQuestion.NOT_IN_THE_SHOE: lazy_gettext(
        "Too many cards count as %(rank)s: this table has only %(most)s."
    ),
    BadQuestion.TOO_FEW_LEFT: lazy_gettext(
        "That leaves too few cards to finish the round. Take some out."
    ),
    BadQuestion.ONLY_BLACKJACK_LEFT: lazy_gettext(
        "With those cards gone the dealer must have blackjack, so there is no move to make."
    ),
}

FIELDS: dict[type[Enum], str] = {BadStake: "amount", BadCount: "count"}
