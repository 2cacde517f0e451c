"""Why a hand or a set of rules is refused, in plain words: the cause, and how to put it right."""

from casino.blackjack.calculator import BadQuestion
from casino.blackjack.rules import CHOICES, MOST_DEALT, MOST_DECKS, PRESETS, BadRules
from casino.blackjack.typed_cards import BadCards
from casino.web.english import listed
from casino.web.problems import Sentences

_RANGES = {"decks": f"1 to {MOST_DECKS}, or endless", "dealt": f"a percent from 0 to {MOST_DEALT}"}


def _no_such_value(field: str, typed: str) -> str:
    allowed = _RANGES.get(field) or listed(CHOICES[field], "or")
    return f"“{typed}” is not a choice for {field}. Use {allowed}."


# A sentence about a rule names its field too, for whoever sent it in a link.
SENTENCES: Sentences = {
    BadRules.NO_SUCH_TABLE: f"Choose a table: {listed(PRESETS, 'or')}.",
    BadRules.NO_SUCH_VALUE: _no_such_value,
    BadRules.DEALT_WITHOUT_A_SHOE: (
        "An endless deck is never reshuffled. Set dealt to 0, or choose a number of decks."
    ),
    BadRules.DAS_WITHOUT_DOUBLING: (
        "Double after a split (das) needs a table where you can double. Turn it off, or allow that."
    ),
    BadRules.DAS_WITHOUT_SPLITTING: (
        "Double after a split (das) needs split_hands of 2 or more. Turn it off, or allow splits."
    ),
    BadRules.RESPLIT_WITHOUT_A_THIRD_HAND: (
        "Resplitting aces (resplit_aces) needs split_hands of 3 or 4. "
        "Turn it off, or allow more hands."
    ),
    BadRules.SURRENDER_WITHOUT_PEEK: (
        "There is no surrender unless the dealer checks for blackjack (peek). "
        "Turn surrender off, or the check on."
    ),
    BadCards.TOO_LONG: "That is too many cards, or too much text. Type only cards, such as 10,6.",
    BadCards.NOT_A_CARD: "“{typed}” is not a card. Use A, 2 to 10, J, Q or K.",
    BadCards.A_OR_ACE: "“A” could be the word or an ace here. Leave it out, or write “ace”.",
    BadCards.NO_SUCH_TOTAL: "No hand is {typed}. Hard totals run from 4 to 21, soft ones from 12.",
    BadQuestion.TOO_FEW_CARDS: "A hand has at least two cards, such as 10,6, or a total: hard 9.",
    BadQuestion.TOO_MANY_CARDS: "That is too many cards. No hand holds more than {most}.",
    BadQuestion.BUST: "That hand is bust at {total}, over 21, so it has no move.",
    BadQuestion.NOT_ONE_UPCARD: "The dealer shows one card: A, 2 to 10, J, Q or K.",
    BadQuestion.TWO_UPCARDS: "Your cards already name another card for the dealer. Keep only one.",
    BadQuestion.NOT_IN_THE_SHOE: "Too many cards count as {rank}: this table has only {most}.",
    BadQuestion.TOO_FEW_LEFT: "That leaves too few cards to finish the round. Take some out.",
    BadQuestion.ONLY_BLACKJACK_LEFT: (
        "With those cards gone the dealer must have blackjack, so there is no move to make."
    ),
}
