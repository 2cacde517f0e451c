"""Why each lesson's rule holds, and what its words mean.

A lesson shows the reason for each move that its rule has at the learner's table. None names the
dealer's cards exactly, unless they are the same at every table.
"""

from casino.blackjack.odds import RowName, Section
from casino.blackjack.rules import Move
from casino.blackjack.training.syllabus import Subject
from casino.web.core.words import lazy_gettext

_DOUBLE_A_WEAK_DEALER = lazy_gettext(
    "From a low card the dealer often goes over 21, while one card cannot take you over. "
    "That puts you ahead, so a second bet pays."
)
_NO_RISK = lazy_gettext("No card can take these hands over 21, so a draw can only help.")

REASONS = {
    Subject.WEAK_DEALER: {
        Move.STAND: lazy_gettext(
            "The dealer must draw until reaching 17, and from a low card goes over 21 about four "
            "times in ten. If you go over first, you lose even then. So leave the risk to the "
            "dealer."
        ),
    },
    Subject.STRONG_DEALER: {
        Move.HIT: lazy_gettext(
            "From a high card the dealer ends on 17 to 21 at least seven times in ten, and each "
            "of those beats you. You will lose most of these hands either way, but drawing loses "
            "fewer."
        ),
    },
    Subject.TWELVE: {
        Move.STAND: lazy_gettext(
            "Standing on 12 wins only if the dealer goes over 21, and these are the cards from "
            "which that happens most."
        ),
        Move.HIT: lazy_gettext(
            "Against the rest a draw is the smaller risk: only a card worth 10 takes 12 over 21."
        ),
    },
    Subject.TEN_AND_ELEVEN: {
        Move.DOUBLE: lazy_gettext(
            "Four cards in 13 are worth 10, and any of them gives you 20 or 21. You win these "
            "hands more often than you lose them, so this is the time to bet more."
        ),
        Move.HIT: lazy_gettext(
            "Against the dealer's best cards that lead shrinks or is gone. A hit costs nothing, "
            "and lets you draw again."
        ),
    },
    Subject.LOW_HANDS: {Move.DOUBLE: _DOUBLE_A_WEAK_DEALER, Move.HIT: _NO_RISK},
    Subject.HIGH_HANDS: {
        Move.STAND: lazy_gettext(
            "Most cards would take a hard 17 or more over 21, so drawing loses more even when "
            "you are behind. A soft 19 or 20 is already a strong hand."
        ),
    },
    Subject.SOFT_HANDS: {
        Move.DOUBLE: _DOUBLE_A_WEAK_DEALER,
        Move.HIT: lazy_gettext(
            "Never stand on soft 17 or less: it wins only if the dealer goes over 21. "
            "A draw is safe, because your ace can drop to 1."
        ),
    },
    Subject.SOFT_18: {
        Move.DOUBLE: _DOUBLE_A_WEAK_DEALER,
        Move.HIT: lazy_gettext(
            "18 feels good, but it is behind the dealer's best cards. A draw is safe, because "
            "your ace can drop to 1."
        ),
        Move.STAND: lazy_gettext(
            "Against the rest 18 holds its own, and only an ace, 2 or 3 would improve it."
        ),
    },
    Subject.ACES_AND_EIGHTS: {
        Move.SPLIT: lazy_gettext(
            "Two aces make a poor 12, but each alone starts from 11. Two 8s make 16, the worst "
            "total, but each alone often grows into 18."
        ),
    },
    Subject.SMALL_PAIRS: {
        Move.SPLIT: lazy_gettext(
            "These pairs make poor totals. Against a weak card it pays to start again with two "
            "hands, since both can win when the dealer goes over 21."
        ),
        Move.HIT: lazy_gettext(
            "Elsewhere a split only turns one weak hand into two, with twice the money at risk."
        ),
    },
    Subject.NINES: {
        Move.SPLIT: lazy_gettext(
            "18 is only a middling hand. A lone 9 often grows into 19, and you have two of them."
        ),
        Move.STAND: lazy_gettext(
            "Against the dealer's best cards each 9 would start behind, so do not add a bet."
        ),
    },
    Subject.SURRENDER: {
        Move.SURRENDER: lazy_gettext(
            "These hands win only about one time in four, so playing them out costs more than "
            "half your bet on average. Every other hand is worth playing."
        ),
    },
    Subject.INSURANCE: {
        Move.DECLINE: lazy_gettext(
            "It pays 2 to 1, so it must win one time in three to break even, but only tens and "
            "pictures win it: four cards in 13. A good hand of your own does not change that. "
            "“Even money” on a blackjack is the same bet."
        ),
    },
}
PAIRS_KEPT_TOGETHER = {
    RowName(Section.PAIRS, "5,5"): lazy_gettext(
        "Never split 5s: they are a good 10 together, and two poor hands apart."
    ),
    RowName(Section.PAIRS, "10,10"): lazy_gettext("Never split tens: 20 is too good to break up."),
}
AGAINST = lazy_gettext("You play against the card that the dealer shows. J, Q and K count 10.")
# A lesson shows the first of these that it has.
KINDS_OF_HAND = {
    Section.SOFT: lazy_gettext(
        "A hand is soft while an ace in it counts 11: ace and 6 is soft 17. Any other is hard."
    ),
    Section.HARD: lazy_gettext(
        "A rule that does not say “soft” is for hands with no ace that counts 11."
    ),
}
PAIRS_ARE_APART = lazy_gettext("Pairs have rules of their own.")
MEANINGS = {
    Move.HIT: lazy_gettext("To hit is to take another card."),
    Move.STAND: lazy_gettext("To stand is to take no more cards."),
    Move.DOUBLE: lazy_gettext("To double is to add a second bet and take exactly one more card."),
    Move.SPLIT: lazy_gettext(
        "To split is to play a pair as two hands, with a second bet on the new one."
    ),
    Move.SURRENDER: lazy_gettext("To surrender is to give up the hand and get half your bet back."),
    Move.DECLINE: lazy_gettext(
        "Insurance is a side bet, offered when the dealer shows an ace, that the dealer has "
        "blackjack."
    ),
}
