"""A blackjack event and a guest's part in it. Money is cents."""

from dataclasses import dataclass
from enum import Enum, auto

from casino.blackjack.cards import Card
from casino.blackjack.hand import Seat
from casino.blackjack.round import Round
from casino.blackjack.rules import Rules
from casino.money import DOLLAR

STARTING_STACK = 1000 * DOLLAR
SMALLEST_BET = 10 * DOLLAR
LARGEST_BET = 500 * DOLLAR
ONLY_SEAT = 0

# The two kinds of window. While the second is open, the hole card is secret.
BETS = "bets"
MOVES = "moves"


class BadBet(Enum):
    OUTSIDE_LIMITS = auto()
    UNDER_MINIMUM = auto()
    NOT_WHOLE_DOLLARS = auto()
    OVER_STACK = auto()


class Illegal(Enum):
    NOT_TIME_TO_BET = auto()
    ALREADY_BET = auto()
    NO_HAND_TO_PLAY = auto()


@dataclass(frozen=True)
class BlackjackEvent:
    """Nobody is left without a bet, and the last round, the finale, has no limit."""

    rules: Rules
    rounds: int
    seconds: int  # for each window
    dealt: int = 0  # rounds dealt so far
    # In the window for moves, the dealer's two cards and those to draw from. After it, the hand.
    dealer: tuple[Card, ...] = ()
    smallest_stack: int = STARTING_STACK  # what a late guest starts with
    ranked: int = 0  # how many guests have a place
    contenders: int = 0  # how many hands the screen turns over before the dealer's last cards

    @property
    def is_betting_on_the_finale(self) -> bool:
        return self.dealt + 1 == self.rounds

    @property
    def has_dealt_the_finale(self) -> bool:
        return self.dealt == self.rounds


@dataclass(frozen=True)
class Stack:
    chips: int  # as of the last settlement, so it tells nothing of a hidden bet
    bet: int = 0  # placed and not yet dealt
    round: Round | None = None  # the guest's latest, in which theirs is the only seat
    round_number: int = 0
    played_round: bool = False  # they chose its bet, or made a move in it
    place: int | None = None
    earlier_place: int | None = None  # before the last settlement

    def largest_bet(self, event: BlackjackEvent) -> int:
        whole_dollars = self.chips // DOLLAR * DOLLAR
        return whole_dollars if event.is_betting_on_the_finale else min(LARGEST_BET, whole_dollars)

    def seat_in(self, round_number: int) -> Seat | None:
        """None if they were not dealt into that round."""
        is_latest = self.round_number == round_number
        return self.round.seats[ONLY_SEAT] if self.round and is_latest else None
