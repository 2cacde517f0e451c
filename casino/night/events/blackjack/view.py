"""What a phone and the screen may know. Neither holds the hole card or another's bet early."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from casino.blackjack.cards import Card
from casino.blackjack.hand import Seat
from casino.blackjack.rules import Rules
from casino.blackjack.view import RoundView, view_round
from casino.night.events.blackjack.state import BETS, MOVES, ONLY_SEAT, SMALLEST_BET, Stack
from casino.night.events.blackjack.table import AtTable
from casino.night.kind import Phase
from casino.night.people import Earlier, Person, person_of
from casino.night.standings import places_by_merit
from casino.night.state import Guests


@dataclass(frozen=True)
class SeatView:
    rules: Rules
    bankroll: int  # what is not at stake
    bet: int  # placed and not yet dealt
    next_bet: int
    largest_bet: int
    round: RoundView | None
    round_number: int
    is_latest_round: bool  # a guest who has run out of chips keeps an older one
    has_next_round: bool
    may_bet: bool
    is_out: bool
    place: int | None
    earlier_place: int | None
    ranked: int

    @property
    def phase(self) -> Phase:
        if self.round is None:
            return Phase.BET if self.may_bet else Phase.WAIT
        if not self.round.is_live:
            return Phase.SETTLED
        return Phase.PLAY if self.round.active else Phase.WAIT


@dataclass(frozen=True)
class RowView:
    seat: Seat | None  # in the latest round
    has_acted: bool  # in the open window
    is_out: bool
    earlier: Earlier | None  # before the round that has just been settled


class News(Enum):
    BLACKJACK = auto()
    BIGGEST_WIN = auto()
    NEW_LEADER = auto()


class CallOut(NamedTuple):
    news: News
    people: tuple[Person, ...]
    amount: int = 0


@dataclass(frozen=True)
class TableView:
    rules: Rules
    dealt: int
    dealer: tuple[Card, ...]  # face up only
    is_live: bool
    call_outs: tuple[CallOut, ...]


def view_seat(night: AtTable, stack: Stack) -> SeatView:
    event = night.state
    is_latest = stack.round_number == event.dealt
    round_ = view_round(stack.round) if stack.round and not stack.bet else None
    if round_ and is_latest and not round_.is_live:
        round_ = replace(round_, dealer=event.dealer)  # with any draws for other guests' hands
    last_bet = stack.round.seats[ONLY_SEAT].bet if stack.round else SMALLEST_BET
    return SeatView(
        rules=event.rules,
        bankroll=round_.seats[ONLY_SEAT].bankroll if round_ else stack.chips - stack.bet,
        bet=stack.bet,
        next_bet=min(last_bet, stack.largest_bet),
        largest_bet=stack.largest_bet,
        round=round_,
        round_number=stack.round_number,
        is_latest_round=is_latest,
        has_next_round=event.dealt < event.rounds,
        may_bet=night.is_open_for(BETS) and stack.can_bet and not stack.bet,
        is_out=not stack.can_bet,
        place=stack.place,
        earlier_place=stack.earlier_place,
        ranked=event.ranked,
    )


def view_rows(night: AtTable, guests: Guests[Stack]) -> dict[int, RowView]:
    earlier = _before_the_round(night, guests)
    return {
        guest.id: RowView(
            seat=_latest_seat(night, guest.part),
            has_acted=_has_acted(guest.part),
            is_out=not guest.part.can_bet,
            earlier=earlier.get(guest.id),
        )
        for guest in guests
    }


def view_table(night: AtTable, guests: Guests[Stack]) -> TableView:
    event, is_live = night.state, night.is_open_for(MOVES)
    dealer = event.dealer[:1] if is_live else event.dealer
    running = tuple(guest for guest in guests if guest.is_in_the_running)
    return TableView(event.rules, event.dealt, dealer, is_live, _call_outs(night, running, is_live))


def _has_acted(stack: Stack) -> bool:
    return bool(stack.bet or (stack.round and stack.round.is_live and not stack.round.active))


def _latest_seat(night: AtTable, stack: Stack) -> Seat | None:
    is_latest = stack.round_number == night.state.dealt
    return stack.round.seats[ONLY_SEAT] if stack.round and is_latest else None


def _before_the_round(night: AtTable, guests: Guests[Stack]) -> dict[int, Earlier]:
    if not night.state.dealt or night.is_open_for(MOVES):
        return {}
    merits = {}
    for guest in guests:
        if guest.is_in_the_running:
            seat = _latest_seat(night, guest.part)
            chips = guest.part.chips - (seat.net if seat else 0)
            merits[guest.id] = (guest.part.earlier_place is not None, chips)
    places = places_by_merit(merits)
    in_order = enumerate(sorted(merits, key=places.__getitem__))
    return {guest: Earlier(row, places[guest], merits[guest][1]) for row, guest in in_order}


def _call_outs(night: AtTable, guests: Guests[Stack], is_live: bool) -> tuple[CallOut, ...]:
    seats = {
        person_of(guest): seat
        for guest in guests
        if guest.took_part and (seat := _latest_seat(night, guest.part))
    }
    blackjacks = tuple(person for person, seat in seats.items() if seat.hands[0].is_blackjack)
    call_outs = [CallOut(News.BLACKJACK, blackjacks)]
    if seats and not is_live:
        most = max(seat.net for seat in seats.values())
        winners = tuple(person for person, seat in seats.items() if seat.net == most > 0)
        call_outs.append(CallOut(News.BIGGEST_WIN, winners, most))
        leaders = tuple(person_of(guest) for guest in guests if guest.part.place == 1)
        old_leaders = tuple(person_of(guest) for guest in guests if guest.part.earlier_place == 1)
        if len(leaders) == 1 and leaders != old_leaders:
            call_outs.append(CallOut(News.NEW_LEADER, leaders))
    return tuple(call_out for call_out in call_outs if call_out.people)
