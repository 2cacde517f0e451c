"""What a player may know of a round. There is no room here for the hole card or the shoe."""

from dataclasses import dataclass

from casino.blackjack.cards import (
    ACE,
    TEN,
    VALUE,
    Card,
    Counts,
    Total,
    is_blackjack,
    total,
    values_of,
)
from casino.blackjack.hand import Seat
from casino.blackjack.legal import Illegal, insurance_cost, legal, objection
from casino.blackjack.round import Action, Phase, Round, Spot
from casino.blackjack.rules import Move, Rules
from casino.blackjack.shoe import needs_shuffle


@dataclass(frozen=True)
class RoundView:
    rules: Rules
    phase: Phase
    dealer: tuple[Card, ...]  # face up only
    seats: tuple[Seat, ...]
    active: Spot | None
    moves: tuple[Move, ...]  # open to the active hand
    shoe_counts: Counts  # before the deal, as anyone who watched since the shuffle can count them
    shuffled: bool
    last_action: Action | None
    cards_in_shoe: int

    @property
    def is_live(self) -> bool:
        return self.phase is not Phase.SETTLED

    @property
    def dealer_total(self) -> Total:
        return total(self.dealer)

    @property
    def dealer_checked(self) -> bool:
        could_be_blackjack = VALUE[self.dealer[0]] in (ACE, TEN)
        return self.rules.peek and could_be_blackjack and self.phase is not Phase.INSURANCE

    @property
    def shuffle_is_next(self) -> bool:
        return not self.is_live and needs_shuffle(self.rules, self.cards_in_shoe)

    @property
    def face_up(self) -> tuple[Card, ...]:
        held = (card for seat in self.seats for hand in seat.hands for card in hand.cards)
        return (*self.dealer, *held)

    @property
    def unseen(self) -> Counts:
        """The shoe and the hole card together."""
        return self.rules.left_in(self.shoe_counts, values_of(self.face_up))

    def out_of_reach(self, number: int) -> list[Move]:
        """The moves that seat `number` would have been offered just now, if it had the chips."""
        seat = self.seats[number]
        moves = [Move.INSURE] if self._missed_insurance(seat) else []
        if self.phase is Phase.PLAY and self.active and self.active.seat == number:
            hand = seat.hands[self.active.hand]
            for move in (Move.DOUBLE, Move.SPLIT):
                if objection(self.rules, seat, hand, False, move) is Illegal.CANNOT_COVER:
                    moves.append(move)
        return moves

    def _missed_insurance(self, seat: Seat) -> bool:
        """It is worth saying until the seat's first move, or if the dealer did have blackjack."""
        if not self.rules.insurance or VALUE[self.dealer[0]] != ACE or seat.insurance is not None:
            return False
        if self.phase is Phase.INSURANCE:
            return seat.bankroll < insurance_cost(seat)
        is_untouched = len(seat.hands) == 1 and len(seat.hands[0].cards) == 2
        return is_untouched if self.is_live else is_blackjack(self.dealer)


def view_round(round_: Round) -> RoundView:
    active = round_.active
    moves: tuple[Move, ...] = ()
    if active:
        seat = round_.seats[active.seat]
        moves = legal(round_.rules, seat, seat.hands[active.hand], round_.phase is Phase.INSURANCE)
    return RoundView(
        rules=round_.rules,
        phase=round_.phase,
        dealer=round_.dealer[:1] if round_.is_live else round_.dealer,
        seats=round_.seats,
        active=active,
        moves=moves,
        shoe_counts=round_.shoe.counts,
        shuffled=round_.shoe.shuffled,
        last_action=round_.actions[-1] if round_.actions else None,
        cards_in_shoe=max(0, sum(round_.shoe.counts) - round_.drawn),
    )
