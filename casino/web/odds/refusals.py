"""Why a hand or a set of rules is refused, in plain words: the cause, and how to put it right."""

from casino.blackjack.calculator import BadQuestion
from casino.blackjack.rules import CHOICES, MOST_DEALT, MOST_DECKS, PRESETS, BadRules
from casino.blackjack.typed_cards import BadCards
from casino.web.formats import one_of
from casino.web.problems import Sentences
from casino.web.words import _, lazy_gettext

_RANGES = {"decks": [f"1…{MOST_DECKS}", "endless"], "dealt": [f"0…{MOST_DEALT}"]}


def _no_such_table(**_details: object) -> str:
    return _("Choose a table: %(tables)s.", tables=one_of(PRESETS))


def _no_such_value(field: str, typed: str) -> str:
    return _(
        "“%(typed)s” is not a choice for %(field)s. Use %(values)s.",
        typed=typed,
        field=field,
        values=one_of(_RANGES.get(field) or CHOICES[field]),
    )


# A sentence about a rule names its field too, for whoever sent it in a link.
SENTENCES: Sentences = {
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
