"""Why a blackjack move is right, in words that suit both before and after it is made."""

from collections.abc import Collection

from casino.blackjack.cards import ACE, TEN, total_of_values
from casino.blackjack.rationale import Rationale, rationale_for
from casino.blackjack.rules import Move, Rules
from casino.web.core.words import _, lazy_gettext

REASONS = {
    # Translators: In these reasons, total is the hand's total, up is the dealer's card ("7" or
    # "ace"), card is one card of a pair, and with_ten is the total plus 10.
    Rationale.HIT_CANNOT_BUST: lazy_gettext("No card can take %(total)s over 21."),
    Rationale.HIT_NOT_WORTH_DOUBLING: lazy_gettext(
        "One card beats the dealer's %(up)s too seldom to double, and a hit lets you draw again."
    ),
    Rationale.HIT_NOT_WORTH_SPLITTING: lazy_gettext(
        "A split would put a second bet on a weak %(card)s, and no card can take %(total)s over 21."
    ),
    Rationale.HIT_SPLIT_LOSES_TWICE: lazy_gettext(
        "The dealer's %(up)s usually beats %(total)s, and a split would only make two losing hands."
    ),
    Rationale.HIT_BLACKJACK_MAY_COME: lazy_gettext(
        "The dealer's %(up)s may still make a blackjack, which would take a second bet too."
    ),
    Rationale.HIT_ACE_MAKES_IT_SAFE: lazy_gettext(
        "%(total)s wins only if the dealer goes over 21, and a draw is safe: your ace can count 1."
    ),
    Rationale.HIT_SOFT_HAND_IS_BEHIND: lazy_gettext(
        "The dealer's %(up)s beats %(total)s too often, and a draw is safe: your ace can count 1."
    ),
    Rationale.HIT_SMALL_RISK: lazy_gettext(
        "Few cards take %(total)s over 21, and the dealer's %(up)s goes over too seldom to rely on."
    ),
    Rationale.HIT_DEALER_IS_AHEAD: lazy_gettext(
        "The dealer's %(up)s will probably beat %(total)s, so a draw is the smaller risk."
    ),
    Rationale.STAND_ON_21: lazy_gettext("Nothing is better than 21."),
    Rationale.STAND_STRONG_HAND: lazy_gettext(
        "%(total)s is a strong hand that few cards could improve."
    ),
    Rationale.STAND_TENS_TOO_GOOD: lazy_gettext(
        "20 is nearly the best hand, and most cards would turn a lone 10 into less."
    ),
    Rationale.STAND_NINES_BEAT_17: lazy_gettext(
        "The dealer's 7 most often ends on 17, which your 18 already beats."
    ),
    Rationale.STAND_NINES_START_BEHIND: lazy_gettext(
        "Each 9 would start behind the dealer's %(up)s, so a split only puts more money at risk."
    ),
    Rationale.STAND_NOT_WORTH_SPLITTING: lazy_gettext(
        "A split ace gets just one card, too little against the dealer's %(up)s for another bet."
    ),
    Rationale.STAND_SOFT_HAND_WILL_DO: lazy_gettext(
        "18 holds its own against the dealer's %(up)s, and only an ace, 2 or 3 would improve it."
    ),
    Rationale.STAND_DEALER_MAY_BUST: lazy_gettext(
        "The dealer must draw to that %(up)s and often goes over 21, so do not go over first."
    ),
    Rationale.STAND_TOO_RISKY: lazy_gettext("Too many cards would take %(total)s over 21."),
    Rationale.DOUBLE_GOOD_START: lazy_gettext(
        "A ten would make %(with_ten)s and you are ahead of the dealer's %(up)s, "
        "so a bigger bet pays."
    ),
    Rationale.DOUBLE_DEALER_MAY_BUST: lazy_gettext(
        "The dealer's %(up)s often goes over 21 and one card cannot take you over, "
        "so a bigger bet pays."
    ),
    Rationale.SPLIT_ACES: lazy_gettext(
        "Two aces make only 12, but each alone starts from 11, and any ten makes it 21."
    ),
    Rationale.SPLIT_EIGHTS: lazy_gettext(
        "16 is the worst total, while a lone 8 often grows into 18."
    ),
    Rationale.SPLIT_NINES: lazy_gettext(
        "The dealer's %(up)s often ties or beats 18, while a lone 9 often grows into 19."
    ),
    Rationale.SPLIT_DEALER_MAY_BUST: lazy_gettext(
        "The dealer's %(up)s often goes over 21, and then you win two bets instead of one."
    ),
    Rationale.SPLIT_FOR_ROOM: lazy_gettext(
        "A ten would turn %(total)s into an awkward %(with_ten)s, "
        "while a lone %(card)s has more room to draw."
    ),
    Rationale.SPLIT_TO_DRAW_SAFELY: lazy_gettext(
        "%(total)s needs a card and may go over 21, while a lone %(card)s can draw safely."
    ),
    Rationale.SURRENDER_MOSTLY_LOST: lazy_gettext(
        "%(total)s beats the dealer's %(up)s only about one time in four, "
        "so giving up half costs less."
    ),
    Rationale.INSURE_RICH_IN_TENS: lazy_gettext(
        "Insurance pays 2 to 1, and over a third of the unseen cards would win it."
    ),
    Rationale.DECLINE_TOO_SELDOM: lazy_gettext(
        "Insurance pays 2 to 1, but usually wins less than one time in three."
    ),
}


def reason(
    rules: Rules, hand: tuple[int, ...], upcard: int, move: Move, moves: Collection[Move]
) -> str:
    """Why `move` is the one to choose out of `moves`, with these card values in hand."""
    total = total_of_values(hand).points
    values = {
        "total": total,
        "with_ten": total + TEN,
        "up": value_name(upcard),
        "card": value_name(hand[0]),
    }
    return str(REASONS[rationale_for(rules, hand, upcard, move, moves)]) % values


def value_name(value: int) -> str:
    # Translators: The card, as in "the dealer's ace" and "against 10 and ace".
    return _("ace") if value == ACE else str(value)
