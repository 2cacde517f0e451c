"""The last round: who can still win, and what each needs from the dealer."""

from dataclasses import dataclass
from typing import NamedTuple

from casino.blackjack.cards import ACE, VALUE, Card, is_blackjack
from casino.blackjack.hand import Seat, outcome_of, payment
from casino.blackjack.rules import Rules
from casino.night.events.blackjack.state import BlackjackEvent, Stack
from casino.night.people import Person, person_of
from casino.night.reveal import BEFORE_THE_FIRST_STEP
from casino.night.standings import places_in_event
from casino.night.state import Guests

MOST_CONTENDERS = 4
FOR_A_BET = 1.5  # seconds
FOR_THE_HANDS = 5.0
BUST, BLACKJACK = "bust", "blackjack"
# A hand for each way in which the dealer can end. Only the total, and a blackjack, matter.
_ENDINGS: dict[int | str, tuple[Card, ...]] = {
    17: ("10S", "7S"),
    18: ("10S", "8S"),
    19: ("10S", "9S"),
    20: ("10S", "KS"),
    21: ("10S", "5S", "6S"),
    BUST: ("10S", "6S", "KS"),
    BLACKJACK: ("AS", "KS"),
}


@dataclass(frozen=True)
class Contender:
    person: Person
    chips: int  # before the round
    seat: Seat
    wins_if: tuple[int | str, ...]  # the dealer's endings that leave them first, alone or not
    is_sure_to_win: bool


class Moments(NamedTuple):
    bets: tuple[float, ...]  # when each contender's is turned over
    hands: float
    dealer: float  # from here on it is like any other round


def contenders(event: BlackjackEvent, guests: Guests[Stack]) -> tuple[Contender, ...]:
    """Of a settled round: those who could have won, and then the richest. The leader is last."""
    running = tuple(guest for guest in guests if guest.took_part and guest.is_in_the_running)
    endings = _possible_endings(event)
    places = {
        ending: places_in_event(
            running, {guest.id: (_chips_after(event, guest.part, dealer),) for guest in running}
        )
        for ending, dealer in endings.items()
    }
    found = []
    for guest in running:
        if seat := guest.part.seat_in(event.dealt):
            wins_if = tuple(one for one in endings if places[one][guest.id] == 1)
            before = seat.bankroll - seat.net
            found.append(
                Contender(person_of(guest), before, seat, wins_if, len(wins_if) == len(endings))
            )
    shown = sorted(found, key=lambda one: (not one.wins_if, -one.chips))[:MOST_CONTENDERS]
    return tuple(sorted(shown, key=lambda one: one.chips))


def net_by_ending(rules: Rules, seat: Seat) -> dict[int | str, int]:
    """What a seat wins at each total that the dealer can draw to."""
    return {one: _net(rules, seat, hand) for one, hand in _ENDINGS.items() if one != BLACKJACK}


def _possible_endings(event: BlackjackEvent) -> dict[int | str, tuple[Card, ...]]:
    """A dealer who has peeked is known to have a blackjack, or known to have none."""
    if event.rules.peek and is_blackjack(event.dealer):
        return {BLACKJACK: event.dealer}
    may_have_blackjack = not event.rules.peek and VALUE[event.dealer[0]] in (ACE, 10)
    return {one: hand for one, hand in _ENDINGS.items() if one != BLACKJACK or may_have_blackjack}


def _chips_after(event: BlackjackEvent, stack: Stack, dealer: tuple[Card, ...]) -> int:
    seat = stack.seat_in(event.dealt)
    return stack.chips + (_net(event.rules, seat, dealer) - seat.net if seat else 0)


def _net(rules: Rules, seat: Seat, dealer: tuple[Card, ...]) -> int:
    return sum(
        payment(rules, outcome_of(hand, dealer), hand.stake) - hand.stake for hand in seat.hands
    )


def moments(event: BlackjackEvent, revealed_at: float) -> Moments:
    first = revealed_at + BEFORE_THE_FIRST_STEP
    hands = first + event.contenders * FOR_A_BET
    bets = tuple(first + turn * FOR_A_BET for turn in range(event.contenders))
    return Moments(bets, hands, hands + FOR_THE_HANDS if bets else revealed_at)
