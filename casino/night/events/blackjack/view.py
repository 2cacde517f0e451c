"""What a phone and the screen may know. Neither holds the hole card or another's bet early."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from math import inf
from typing import NamedTuple

from casino.blackjack.cards import Card
from casino.blackjack.hand import Seat
from casino.blackjack.rules import Rules
from casino.blackjack.view import RoundView, view_round
from casino.night.events.blackjack import showdown
from casino.night.events.blackjack.state import BETS, MOVES, ONLY_SEAT, SMALLEST_BET, Stack
from casino.night.events.blackjack.table import AtTable
from casino.night.kind import Phase
from casino.night.people import Earlier, Person, person_of
from casino.night.standings import places_by_merit
from casino.night.state import Guest, Guests

MOST_FEATURED = 3


@dataclass(frozen=True)
class SeatView:
    rules: Rules
    bankroll: int  # what is not at stake
    bet: int  # placed and not yet dealt
    next_bet: int
    largest_bet: int
    round: RoundView | None
    round_number: int
    is_latest_round: bool  # a guest who left for a while keeps an older one
    has_next_round: bool
    may_bet: bool
    top_up: int  # what the house has added since the round
    may_bet_everything: bool
    place: int | None
    earlier_place: int | None
    ranked: int

    @property
    def net_by_ending(self) -> dict[int | str, int]:
        """Something to hope for while the others play. It is empty if no ending matters."""
        nets = showdown.net_by_ending(self.rules, self.round.seats[ONLY_SEAT]) if self.round else {}
        return nets if len(set(nets.values())) > 1 else {}

    @property
    def phase(self) -> Phase:
        if self.round is None:
            return Phase.BET if self.may_bet else Phase.WAIT
        if not self.round.is_live:
            return Phase.SETTLED
        return Phase.PLAY if self.round.active else Phase.WAIT


@dataclass(frozen=True)
class RowView:
    seat: Seat | None  # in the latest round, unless the finale is keeping it back
    earlier: Earlier | None  # before the round that has just been settled


class News(Enum):
    BLACKJACK = auto()
    BIGGEST_WIN = auto()
    NEW_LEADER = auto()


class CallOut(NamedTuple):
    news: News
    people: tuple[Person, ...]
    amount: int = 0


class Featured(NamedTuple):
    """A guest whose hand the screen shows as cards."""

    person: Person | None  # None for a hand that is shown only because it is still in play
    seat: Seat


@dataclass(frozen=True)
class Showdown:
    contenders: tuple[showdown.Contender, ...]
    moments: showdown.Moments


@dataclass(frozen=True)
class TableView:
    rules: Rules
    dealt: int
    dealer: tuple[Card, ...]  # face up only
    is_live: bool
    call_outs: tuple[CallOut, ...]
    featured: tuple[Featured, ...]
    is_finale: bool  # is being bet on or played
    finale: Showdown | None

    @property
    def fills_screen(self) -> bool:
        return self.finale is not None


def view_seat(night: AtTable, stack: Stack) -> SeatView:
    event = night.state
    is_latest = stack.round_number == event.dealt
    round_ = view_round(stack.round) if stack.round and not stack.bet else None
    if round_ and is_latest and not round_.is_live:
        round_ = replace(round_, dealer=event.dealer)  # with any draws for other guests' hands
    last_bet = stack.round.seats[ONLY_SEAT].bet if stack.round else SMALLEST_BET
    is_settled = round_ is not None and not round_.is_live
    bankroll = round_.seats[ONLY_SEAT].bankroll if round_ else stack.chips - stack.bet
    top_up = stack.chips - bankroll if is_settled else 0
    return SeatView(
        rules=event.rules,
        bankroll=bankroll + top_up,
        bet=stack.bet,
        next_bet=min(last_bet, stack.largest_bet(event)),
        largest_bet=stack.largest_bet(event),
        round=round_,
        round_number=stack.round_number,
        is_latest_round=is_latest,
        has_next_round=event.dealt < event.rounds,
        may_bet=night.is_open_for(BETS) and not stack.bet,
        top_up=top_up,
        may_bet_everything=event.is_betting_on_the_finale,
        place=stack.place,
        earlier_place=stack.earlier_place,
        ranked=event.ranked,
    )


def view_rows(night: AtTable, guests: Guests[Stack]) -> dict[int, RowView]:
    earlier = _before_the_round(night, guests)
    return {
        guest.id: RowView(
            seat=None if _is_keeping_hands_back(night) else guest.part.seat_in(night.state.dealt),
            earlier=earlier.get(guest.id),
        )
        for guest in guests
    }


def view_table(night: AtTable, guests: Guests[Stack]) -> TableView:
    event, is_live = night.state, night.is_open_for(MOVES)
    dealer = event.dealer[:1] if is_live else event.dealer
    running = tuple(guest for guest in guests if guest.is_in_the_running)
    is_kept_back = _is_keeping_hands_back(night)
    return TableView(
        event.rules,
        event.dealt,
        dealer,
        is_live,
        call_outs=() if is_kept_back else _call_outs(night, running, is_live),
        featured=() if is_kept_back else _featured(night, running),
        is_finale=is_kept_back or (event.is_betting_on_the_finale and not is_live),
        finale=_showdown(night, running),
    )


def _is_keeping_hands_back(night: AtTable) -> bool:
    """The finale's bets and cards stay face down until everyone has played."""
    return night.state.has_dealt_the_finale and night.is_open_for(MOVES)


def _showdown(night: AtTable, guests: Guests[Stack]) -> Showdown | None:
    if not night.state.contenders or night.revealed_at is None:
        return None
    moments = showdown.moments(night.state, night.revealed_at)
    return Showdown(showdown.contenders(night.state, guests)[: len(moments.bets)], moments)


def _featured(night: AtTable, guests: Guests[Stack]) -> tuple[Featured, ...]:
    """The leader and the largest bets. The last place goes to a hand that is still in play."""
    dealt_in = [
        (guest, seat) for guest in guests if (seat := guest.part.seat_in(night.state.dealt))
    ]
    is_live = night.is_open_for(MOVES)
    place = {one.id: one.part.place if is_live else one.part.earlier_place for one in guests}
    dealt_in.sort(key=lambda one: (place[one[0].id] != 1, -one[1].bet))
    shown = [Featured(person_of(guest), seat) for guest, seat in dealt_in[:MOST_FEATURED]]
    in_play = [at for at, (one, _seat) in enumerate(dealt_in) if _is_playing(one)]
    if in_play and in_play[0] >= MOST_FEATURED:
        shown[-1] = Featured(None, dealt_in[in_play[0]][1])
    return tuple(shown)


def _is_playing(guest: Guest[Stack]) -> bool:
    round_ = guest.part.round
    return guest.is_here and not guest.is_away and round_ is not None and round_.active is not None


def _before_the_round(night: AtTable, guests: Guests[Stack]) -> dict[int, Earlier]:
    if not night.state.dealt or night.is_open_for(MOVES):
        return {}
    merits = {}
    for guest in guests:
        if guest.is_in_the_running:
            seat = guest.part.seat_in(night.state.dealt)
            chips = seat.bankroll - seat.net if seat else guest.part.chips
            merits[guest.id] = (-(guest.part.earlier_place or inf), chips)
    places = places_by_merit(merits)
    return {one: Earlier(row, places[one], merits[one][1]) for row, one in enumerate(places)}


def _call_outs(night: AtTable, guests: Guests[Stack], is_live: bool) -> tuple[CallOut, ...]:
    seats = {
        person_of(guest): seat
        for guest in guests
        if guest.took_part and (seat := guest.part.seat_in(night.state.dealt))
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
