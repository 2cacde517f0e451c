"""A decision as the player sees it."""

from dataclasses import dataclass, replace
from operator import add, sub

import numpy as np
from numpy.typing import NDArray

from casino.blackjack.cards import (
    ACE,
    BEST_TOTAL,
    DECK,
    TEN,
    VALUE,
    Counts,
    counts_of,
    points_in,
    values_of,
)
from casino.blackjack.rules import DEALER_STANDS_ON, Move, Rules
from casino.blackjack.view import RoundView

# The hole card that makes a blackjack under each upcard that can have one.
BLACKJACK_HOLE = {ACE: TEN, TEN: ACE}
Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Position:
    """Without discards, the unseen cards must be enough to end the round."""

    rules: Rules
    hand: tuple[int, ...]  # values, with an ace as 1
    upcard: int
    unseen: Counts  # for an endless deck, only the proportions
    moves: tuple[Move, ...]
    hands: int = 1  # how many the seat holds now
    spare_bets: int = 8  # how many further stakes the bankroll covers
    discards: Counts | None = None  # where play goes on from, if the unseen cards may run out

    @property
    def depletes(self) -> bool:
        """Whether a card that is dealt leaves one fewer of its value."""
        return self.rules.decks is not None

    @property
    def is_blackjack(self) -> bool:
        return self.hands == 1 and sorted(self.hand) == [ACE, TEN]

    @property
    def clear_chance(self) -> float:
        """The chance, before the check, that the dealer has no blackjack."""
        hole = BLACKJACK_HOLE.get(self.upcard)
        return 1 - self.unseen[hole - 1] / sum(self.unseen) if hole else 1.0

    @property
    def play_chance(self) -> float:
        """The chance that the dealer's check lets play begin. Without a peek it always does."""
        return self.clear_chance if self.rules.peek else 1.0

    @property
    def may_run_dry(self) -> bool:
        """Whether this hand and the dealer's could need more cards than are unseen."""
        players_points = BEST_TOTAL - sum(self.hand)
        dealers_points = max(DEALER_STANDS_ON - 1 - self.upcard, TEN)  # the hole card at least
        splits = Move.SPLIT in self.moves
        second_hand = BEST_TOTAL + 2 * TEN if splits else 0  # and a card that busts the first
        most_needed = players_points + dealers_points + second_hand
        return self.depletes and points_in(self.unseen) <= most_needed


def position_in(view: RoundView) -> Position:
    """The decision that the round is waiting for."""
    if view.active is None:
        raise ValueError("no hand has a move to advise on")
    rules, seat = view.rules, view.seats[view.active.seat]
    position = Position(
        rules=rules,
        hand=values_of(seat.hands[view.active.hand].cards),
        upcard=VALUE[view.dealer[0]],
        unseen=view.unseen,
        moves=view.moves,
        hands=len(seat.hands),
        spare_bets=seat.bankroll // seat.bet,
    )
    if min(view.unseen) >= 0 and any(view.unseen):
        if not position.may_run_dry:
            return position
        discards = tuple(map(sub, rules.full_counts, view.shoe_counts))
        if not replace(position, unseen=discards).may_run_dry:
            return replace(position, discards=discards)

    # The shoe is used up, or the discards may be too. Any card that is not face up can come next.
    position = replace(position, unseen=rules.left_in(rules.full_counts, values_of(view.face_up)))
    while min(position.unseen) < 0 or position.may_run_dry or not position.clear_chance:
        position = replace(position, unseen=tuple(map(add, position.unseen, counts_of(DECK))))
    return position
