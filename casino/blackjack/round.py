"""One round, from the deal to the settlement, for one seat or several."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from casino.blackjack.cards import ACE, VALUE, Card, is_blackjack, total
from casino.blackjack.hand import Hand, Seat, outcome_of, payment
from casino.blackjack.legal import Illegal, has_a_choice, insurance_cost, objection
from casino.blackjack.rules import Move, Rules, dealer_hits
from casino.blackjack.shoe import Shoe
from casino.refusal import IllegalMove


class Phase(StrEnum):
    BUY_IN = "buy-in"
    BET = "bet"
    INSURANCE = "insurance"
    PLAY = "play"
    SETTLED = "settled"


class Wager(NamedTuple):
    bankroll: int  # before the bet leaves it
    bet: int


class Action(NamedTuple):
    seat: int
    move: Move
    forced: bool = False  # made for an absent player


class Spot(NamedTuple):
    seat: int
    hand: int


@dataclass(frozen=True)
class Round:
    rules: Rules
    shoe: Shoe
    drawn: int  # how many of the shoe's cards are on the table
    wagers: tuple[Wager, ...]
    seats: tuple[Seat, ...]
    dealer: tuple[Card, ...]
    phase: Phase
    actions: tuple[Action, ...] = ()
    dealer_waits: bool = False  # for `finish`, because other rounds share the dealer's hand

    @property
    def is_live(self) -> bool:
        return self.phase is not Phase.SETTLED

    @property
    def cards_left(self) -> tuple[Card, ...]:
        """What stays in the shoe for the next round: nothing, where each starts afresh."""
        if not self.rules.dealt:
            return ()
        return self.shoe.cards[self.drawn : sum(self.shoe.counts)]

    @property
    def active(self) -> Spot | None:
        """Whose move it is."""
        for seat_number, seat in enumerate(self.seats):
            if self.phase is Phase.INSURANCE:
                if seat.insurance is None and seat.bankroll >= insurance_cost(seat):
                    return Spot(seat_number, 0)
                continue
            for hand_number, hand in enumerate(seat.hands):
                if not hand.finished:
                    return Spot(seat_number, hand_number)
        return None


def deal(rules: Rules, shoe: Shoe, wagers: Sequence[Wager], *, dealer_waits: bool = False) -> Round:
    """Take the stakes, then deal one card to each seat and the dealer, twice."""
    lap = len(wagers) + 1
    pairs = [(shoe.cards[place], shoe.cards[lap + place]) for place in range(lap)]
    dealer = pairs.pop()
    seats = tuple(
        Seat(bankroll - bet, bet, (Hand(cards, bet, finished=is_blackjack(cards)),))
        for (bankroll, bet), cards in zip(wagers, pairs, strict=True)
    )
    insurable = Move.INSURE in rules.moves and VALUE[dealer[0]] == ACE
    phase = Phase.INSURANCE if insurable else Phase.PLAY
    dealt = Round(rules, shoe, 2 * lap, tuple(wagers), seats, dealer, phase)
    return _advance(replace(dealt, dealer_waits=dealer_waits))


def play(round_: Round, action: Action) -> Round:
    spot = round_.active
    if spot is None:
        raise IllegalMove(Illegal.NO_ROUND)
    if spot.seat != action.seat:
        raise IllegalMove(Illegal.NOT_YOUR_TURN)
    seat = round_.seats[spot.seat]
    insuring = round_.phase is Phase.INSURANCE
    rules = round_.rules
    if reason := objection(rules, seat, seat.hands[spot.hand], insuring, action.move):
        raise IllegalMove(reason, move=action.move, most=rules.split_hands, double=rules.double)
    round_ = replace(round_, actions=(*round_.actions, action))
    return _advance(_apply(round_, spot, action.move))


def play_for_absent(round_: Round, seat: int) -> Round:
    """Decline the seat's insurance, or stand every hand that it has left."""
    if round_.phase is Phase.INSURANCE:
        return play(round_, Action(seat, Move.DECLINE, forced=True))
    while (spot := round_.active) and spot.seat == seat:
        round_ = play(round_, Action(seat, Move.STAND, forced=True))
    return round_


def finish(round_: Round) -> Round:
    """The dealer draws and pays, once no hand has a move left."""
    if round_.active or not round_.is_live:
        raise IllegalMove(Illegal.ROUND_LIVE if round_.is_live else Illegal.NO_ROUND)
    round_ = _dealer_draws(round_)
    seats = tuple(_pay(round_.rules, seat, round_.dealer) for seat in round_.seats)
    return replace(round_, seats=seats, phase=Phase.SETTLED)


def _apply(round_: Round, spot: Spot, move: Move) -> Round:
    seat = round_.seats[spot.seat]
    hand = seat.hands[spot.hand]
    match move:
        case Move.HIT:
            return _draw(round_, spot)
        case Move.STAND:
            return _with_hands(round_, spot, replace(hand, finished=True))
        case Move.SURRENDER:
            return _with_hands(round_, spot, replace(hand, finished=True, surrendered=True))
        case Move.DOUBLE:
            doubled = replace(hand, stake=2 * hand.stake, finished=True)
            return _draw(_with_hands(round_, spot, doubled), spot)
        case Move.SPLIT:
            halves = (Hand((card,), hand.stake, from_split=True) for card in hand.cards)
            return _with_hands(round_, spot, *halves)
        case Move.INSURE | Move.DECLINE:
            cost = insurance_cost(seat) if move is Move.INSURE else 0
            answered = replace(seat, bankroll=seat.bankroll - cost, insurance=cost)
            return _with_seat(round_, spot.seat, answered)


def _advance(round_: Round) -> Round:
    """Do everything that needs no decision."""
    if round_.phase is Phase.INSURANCE:
        if round_.active:
            return round_
        round_ = replace(round_, phase=Phase.PLAY)
    if round_.rules.peek and is_blackjack(round_.dealer):
        round_ = replace(round_, seats=tuple(map(_without_moves, round_.seats)))
    while spot := round_.active:
        if len(round_.seats[spot.seat].hands[spot.hand].cards) > 1:
            return round_
        round_ = _draw(round_, spot)  # a split hand gets its second card when its turn comes
    return round_ if round_.dealer_waits else finish(round_)


def _without_moves(seat: Seat) -> Seat:
    return replace(seat, hands=tuple(replace(hand, finished=True) for hand in seat.hands))


def _draw(round_: Round, spot: Spot) -> Round:
    seat = round_.seats[spot.seat]
    hand = seat.hands[spot.hand]
    hand = replace(hand, cards=(*hand.cards, round_.shoe.cards[round_.drawn]))
    finished = hand.finished or not has_a_choice(round_.rules, seat, hand)
    round_ = replace(round_, drawn=round_.drawn + 1)
    return _with_hands(round_, spot, replace(hand, finished=finished))


def _dealer_draws(round_: Round) -> Round:
    if not any(hand.awaits_dealer for seat in round_.seats for hand in seat.hands):
        return round_
    dealer, drawn = round_.dealer, round_.drawn
    while dealer_hits(total(dealer), round_.rules.soft17):
        dealer, drawn = (*dealer, round_.shoe.cards[drawn]), drawn + 1
    return replace(round_, dealer=dealer, drawn=drawn)


def _pay(rules: Rules, seat: Seat, dealer: tuple[Card, ...]) -> Seat:
    hands = []
    for hand in seat.hands:
        outcome = outcome_of(hand, dealer)
        paid = payment(rules, outcome, hand.stake)
        hands.append(replace(hand, outcome=outcome, paid=paid))
    insurance_paid = 3 * seat.insurance if seat.insurance and is_blackjack(dealer) else 0
    bankroll = seat.bankroll + insurance_paid + sum(hand.paid for hand in hands)
    return replace(seat, bankroll=bankroll, hands=tuple(hands), insurance_paid=insurance_paid)


def _with_hands(round_: Round, spot: Spot, *hands: Hand) -> Round:
    """Put `hands` in the place of the hand at `spot`. Any added stake leaves the bankroll."""
    seat = round_.seats[spot.seat]
    added = sum(hand.stake for hand in hands) - seat.hands[spot.hand].stake
    all_hands = seat.hands[: spot.hand] + hands + seat.hands[spot.hand + 1 :]
    changed = replace(seat, bankroll=seat.bankroll - added, hands=all_hands)
    return _with_seat(round_, spot.seat, changed)


def _with_seat(round_: Round, number: int, seat: Seat) -> Round:
    return replace(round_, seats=(*round_.seats[:number], seat, *round_.seats[number + 1 :]))
