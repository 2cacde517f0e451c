"""Why a move is right, as one of the few ideas that a strategy chart rests on.

The move comes first, from the computed chart, and the idea is chosen to fit it. So a reason can
never argue for another move, whatever the rules. The web layer owns the wording.
"""

from collections.abc import Collection
from enum import Enum, auto

from casino.blackjack.cards import ACE, BEST_TOTAL, TEN, Total, total_of_values
from casino.blackjack.rules import DEALER_STANDS_ON, Move, Rules

WEAK_UPCARDS = range(2, 7)
DOUBLING_TOTALS = range(9, 12)  # one card makes most of these a good hand
HIGHEST_SAFE_TOTAL = BEST_TOTAL - TEN
LOWEST_STRONG_TOTAL = 19


class Rationale(Enum):
    HIT_CANNOT_BUST = auto()
    HIT_NOT_WORTH_DOUBLING = auto()
    HIT_NOT_WORTH_SPLITTING = auto()
    HIT_SPLIT_LOSES_TWICE = auto()
    HIT_BLACKJACK_MAY_COME = auto()
    HIT_ACE_MAKES_IT_SAFE = auto()
    HIT_SOFT_HAND_IS_BEHIND = auto()
    HIT_SMALL_RISK = auto()
    HIT_DEALER_IS_AHEAD = auto()
    STAND_ON_21 = auto()
    STAND_STRONG_HAND = auto()
    STAND_TENS_TOO_GOOD = auto()
    STAND_NINES_BEAT_17 = auto()
    STAND_NINES_START_BEHIND = auto()
    STAND_NOT_WORTH_SPLITTING = auto()
    STAND_SOFT_HAND_WILL_DO = auto()
    STAND_DEALER_MAY_BUST = auto()
    STAND_TOO_RISKY = auto()
    DOUBLE_GOOD_START = auto()
    DOUBLE_DEALER_MAY_BUST = auto()
    SPLIT_ACES = auto()
    SPLIT_EIGHTS = auto()
    SPLIT_NINES = auto()
    SPLIT_DEALER_MAY_BUST = auto()
    SPLIT_FOR_ROOM = auto()
    SPLIT_TO_DRAW_SAFELY = auto()
    SURRENDER_MOSTLY_LOST = auto()
    INSURE_RICH_IN_TENS = auto()
    DECLINE_TOO_SELDOM = auto()


def rationale_for(
    rules: Rules, hand: tuple[int, ...], upcard: int, move: Move, moves: Collection[Move]
) -> Rationale:
    """The idea behind choosing `move` out of `moves`, with these card values in hand."""
    total = total_of_values(hand)
    match move:
        case Move.HIT:
            return _to_hit(rules, total, upcard, moves)
        case Move.STAND:
            return _to_stand(total, upcard, moves)
        case Move.DOUBLE:
            if upcard in WEAK_UPCARDS and total.points not in DOUBLING_TOTALS:
                return Rationale.DOUBLE_DEALER_MAY_BUST
            return Rationale.DOUBLE_GOOD_START
        case Move.SPLIT:
            return _to_split(hand[0], upcard)
        case Move.SURRENDER:
            return Rationale.SURRENDER_MOSTLY_LOST
        case Move.INSURE:
            return Rationale.INSURE_RICH_IN_TENS
        case Move.DECLINE:
            return Rationale.DECLINE_TOO_SELDOM


def _to_hit(rules: Rules, total: Total, upcard: int, moves: Collection[Move]) -> Rationale:
    points, soft = total
    blackjack_may_come = not rules.peek and upcard in (ACE, TEN)
    could_double = Move.DOUBLE in moves and points in DOUBLING_TOTALS
    # Aces and eights are the pairs that players learn always to split.
    could_split = Move.SPLIT in moves and (soft or points == 16)
    if blackjack_may_come and (could_split or (could_double and points == HIGHEST_SAFE_TOTAL)):
        return Rationale.HIT_BLACKJACK_MAY_COME
    if soft and points > DEALER_STANDS_ON:
        return Rationale.HIT_SOFT_HAND_IS_BEHIND
    if soft:
        return Rationale.HIT_ACE_MAKES_IT_SAFE
    if could_double:
        return Rationale.HIT_NOT_WORTH_DOUBLING
    if points <= HIGHEST_SAFE_TOTAL:
        can_split = Move.SPLIT in moves
        return Rationale.HIT_NOT_WORTH_SPLITTING if can_split else Rationale.HIT_CANNOT_BUST
    if upcard in WEAK_UPCARDS and points <= 13:
        return Rationale.HIT_SMALL_RISK
    if Move.SPLIT in moves:
        return Rationale.HIT_SPLIT_LOSES_TWICE
    return Rationale.HIT_DEALER_IS_AHEAD


def _to_stand(total: Total, upcard: int, moves: Collection[Move]) -> Rationale:
    points, soft = total
    if points == BEST_TOTAL:
        return Rationale.STAND_ON_21
    if Move.HIT not in moves:  # a split ace has drawn another ace
        return Rationale.STAND_NOT_WORTH_SPLITTING
    if Move.SPLIT in moves and points == 2 * TEN:
        return Rationale.STAND_TENS_TOO_GOOD
    if Move.SPLIT in moves and points == 2 * 9:
        return Rationale.STAND_NINES_BEAT_17 if upcard == 7 else Rationale.STAND_NINES_START_BEHIND
    if points >= LOWEST_STRONG_TOTAL:
        return Rationale.STAND_STRONG_HAND
    if soft:
        return Rationale.STAND_SOFT_HAND_WILL_DO
    if upcard in WEAK_UPCARDS and points < DEALER_STANDS_ON:
        return Rationale.STAND_DEALER_MAY_BUST
    return Rationale.STAND_TOO_RISKY


def _to_split(value: int, upcard: int) -> Rationale:
    if value == ACE:
        return Rationale.SPLIT_ACES
    if value == 8:
        return Rationale.SPLIT_EIGHTS
    if upcard in WEAK_UPCARDS:
        return Rationale.SPLIT_DEALER_MAY_BUST
    if value == 9:
        return Rationale.SPLIT_NINES
    if 2 * value > HIGHEST_SAFE_TOTAL:
        return Rationale.SPLIT_TO_DRAW_SAFELY
    return Rationale.SPLIT_FOR_ROOM
