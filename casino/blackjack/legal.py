"""Which amounts and moves the rules allow. The buttons, the checks and the coach all ask here."""

from enum import Enum, auto

from casino.blackjack.cards import BEST_TOTAL, VALUE
from casino.blackjack.hand import Hand, Seat
from casino.blackjack.rules import LARGEST_BET, LARGEST_BUY_IN, Move, Rules
from casino.refusal import BadInput

INSURANCE_ANSWERS = (Move.INSURE, Move.DECLINE)


class BadStake(Enum):
    BUY_IN_TOO_LARGE = auto()
    BUY_IN_TOO_SMALL = auto()
    OVER_BANKROLL = auto()
    OVER_TABLE_LIMIT = auto()
    NOT_WHOLE_DOLLARS = auto()


class Illegal(Enum):
    NOT_BOUGHT_IN = auto()
    ALREADY_BOUGHT_IN = auto()
    ROUND_LIVE = auto()
    NO_ROUND = auto()
    NOT_YOUR_TURN = auto()
    NOT_AT_THIS_TABLE = auto()
    INSURANCE_FIRST = auto()
    NO_INSURANCE_NOW = auto()
    NOT_TWO_CARDS = auto()
    NOT_A_PAIR = auto()
    TOO_MANY_HANDS = auto()
    NOT_A_TOTAL_TO_DOUBLE = auto()
    NO_DOUBLE_AFTER_SPLIT = auto()
    SPLIT_ACE_TAKES_ONE_CARD = auto()
    SURRENDER_TOO_LATE = auto()
    CANNOT_COVER = auto()


def check_buy_in(rules: Rules, amount: int) -> None:
    if amount > LARGEST_BUY_IN:
        raise BadInput(BadStake.BUY_IN_TOO_LARGE, amount=LARGEST_BUY_IN)
    if amount < rules.bet_step:
        raise BadInput(BadStake.BUY_IN_TOO_SMALL, amount=rules.bet_step)


def check_bet(rules: Rules, bankroll: int, amount: int) -> None:
    if amount > LARGEST_BET and bankroll > LARGEST_BET:
        raise BadInput(BadStake.OVER_TABLE_LIMIT, amount=LARGEST_BET)
    if amount > bankroll:
        raise BadInput(BadStake.OVER_BANKROLL, amount=bankroll)
    if amount < rules.bet_step or amount % rules.bet_step:
        raise BadInput(BadStake.NOT_WHOLE_DOLLARS)


def can_bet(rules: Rules, bankroll: int) -> bool:
    return bankroll >= rules.bet_step


def largest_bet(rules: Rules, bankroll: int) -> int:
    """0 if the bankroll covers no bet."""
    return min(bankroll, LARGEST_BET) // rules.bet_step * rules.bet_step


def repeat_bet(rules: Rules, bankroll: int, last_bet: int) -> int:
    """The last bet, cut down to what the table and the bankroll allow; 0 if there is none."""
    return largest_bet(rules, min(last_bet, bankroll))


def insurance_cost(seat: Seat) -> int:
    return seat.bet // 2


def legal(rules: Rules, seat: Seat, hand: Hand, insuring: bool = False) -> tuple[Move, ...]:
    """The moves open to the hand whose turn it is."""
    return tuple(move for move in Move if objection(rules, seat, hand, insuring, move) is None)


def objection(rules: Rules, seat: Seat, hand: Hand, insuring: bool, move: Move) -> Illegal | None:
    if move not in rules.moves:
        return Illegal.NOT_AT_THIS_TABLE
    if insuring != (move in INSURANCE_ANSWERS):
        return Illegal.INSURANCE_FIRST if insuring else Illegal.NO_INSURANCE_NOW
    if move is Move.SURRENDER and (hand.from_split or len(hand.cards) != 2):
        return Illegal.SURRENDER_TOO_LATE
    if move in (Move.HIT, Move.DOUBLE) and hand.is_split_ace:
        return Illegal.SPLIT_ACE_TAKES_ONE_CARD
    if move in (Move.DOUBLE, Move.SPLIT):
        return _objection_to_second_stake(rules, seat, hand, move)
    return None


def has_a_choice(rules: Rules, seat: Seat, hand: Hand) -> bool:
    """Whether a hand that has just taken a card is asked for a move, or stands by itself."""
    if hand.is_split_ace:
        return rules.resplit_aces and Move.SPLIT in legal(rules, seat, hand)
    return hand.total.points < BEST_TOTAL


def _objection_to_second_stake(rules: Rules, seat: Seat, hand: Hand, move: Move) -> Illegal | None:
    if len(hand.cards) != 2:
        return Illegal.NOT_TWO_CARDS
    if move is Move.DOUBLE and hand.from_split and not rules.das:
        return Illegal.NO_DOUBLE_AFTER_SPLIT
    if move is Move.DOUBLE and not rules.may_double_on(hand.total):
        return Illegal.NOT_A_TOTAL_TO_DOUBLE
    if move is Move.SPLIT and VALUE[hand.cards[0]] != VALUE[hand.cards[1]]:
        return Illegal.NOT_A_PAIR
    if move is Move.SPLIT and len(seat.hands) >= rules.split_hands:
        return Illegal.TOO_MANY_HANDS
    return Illegal.CANNOT_COVER if seat.bankroll < hand.stake else None
