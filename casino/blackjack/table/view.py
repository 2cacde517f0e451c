"""A shared table as one player or watcher may see it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from casino.blackjack.hand import Hand
from casino.blackjack.legal import can_bet, largest_bet, repeat_bet
from casino.blackjack.round import Action, Phase
from casino.blackjack.rules import Move, Rules
from casino.blackjack.table.state import Departure, Table
from casino.blackjack.transcript import Transcript, replay
from casino.blackjack.view import RoundView, view_round


class ChairView(NamedTuple):
    number: int
    player: int
    seat: int | None  # in the round on show
    hands: tuple[Hand, ...]
    active_hand: int | None = None
    is_mine: bool = False
    sits_out: bool = False  # of a live round
    stack: int = 0
    bet: int = 0
    can_bet: bool = False
    largest_bet: int = 0
    next_bet: int = 0
    is_idle: bool = False
    has_left: bool = False

    @property
    def is_awaited(self) -> bool:
        return self.active_hand is not None


class PastRound(NamedTuple):
    """The viewer's own last round."""

    transcript: Transcript
    is_on_show: bool  # its cards are still on the felt

    @property
    def ending(self) -> RoundView:
        return replay(self.transcript)[-1]


@dataclass(frozen=True)
class TableView:
    rules: Rules
    phase: Phase
    turn: int
    rounds: int
    round: RoundView | None
    chairs: tuple[ChairView | None, ...]
    mine: ChairView | None
    awaited: ChairView | None
    has_free_chair: bool
    seconds_to_skip: float | None
    may_close: bool
    is_closed: bool
    departure: Departure | None  # the viewer's own, until they sit down again
    past_round: PastRound | None
    played_for_me: Move | None  # when the viewer was skipped, in their present or last round

    @cached_property
    def others(self) -> list[ChairView]:
        return [chair for chair in self.chairs if chair and not chair.is_mine]

    @property
    def is_waiting(self) -> bool:
        """Whether the viewer is seated, and it is someone else's move."""
        return bool(self.mine and not self.mine.has_left and self.awaited not in (None, self.mine))

    @property
    def may_skip(self) -> bool:
        return self.is_waiting and self.seconds_to_skip == 0


def view_table(table: Table, viewer: int, now: float) -> TableView:
    my_number = table.chair_number(viewer)
    # A settled round stays on show for each player until they bet or buy in again.
    has_bet = my_number is not None and table.occupied[my_number].bet > 0
    is_cleared = has_bet or table.has_moved_on(viewer)
    round_ = view_round(table.round) if table.round and not is_cleared else None
    chairs = tuple(
        _view_chair(table, number, round_, viewer, now) for number in range(len(table.chairs))
    )
    mine = None if my_number is None else chairs[my_number]
    awaited = next((chair for chair in chairs if chair and chair.is_awaited), None)
    departure = None if mine else table.departure_of(viewer)
    is_in_round = mine is not None and mine.seat is not None
    past = departure.last_round if departure else None
    if my_number is not None and not has_bet:
        past = table.last_round_of(my_number)
    played_for_me = _forced_move(past.actions, past.seat) if past else None
    if table.live_round and mine and mine.seat is not None:
        played_for_me = _forced_move(table.live_round.actions, mine.seat)
    return TableView(
        rules=table.rules,
        phase=round_.phase if round_ else Phase.BET,
        turn=table.turn_of(viewer),
        rounds=table.rounds,
        round=round_,
        chairs=chairs,
        mine=mine,
        awaited=awaited,
        has_free_chair=not all(table.chairs),
        seconds_to_skip=table.seconds_to_skip(now),
        may_close=viewer == table.host and not table.occupied and not table.is_closed,
        is_closed=table.is_closed,
        departure=departure,
        past_round=PastRound(past, is_on_show=is_in_round) if past else None,
        played_for_me=played_for_me if mine and not mine.has_left else None,
    )


def _forced_move(actions: tuple[Action, ...], seat: int) -> Move | None:
    forced = [action.move for action in actions if action.seat == seat and action.forced]
    return forced[-1] if forced else None


def _view_chair(
    table: Table, number: int, shown: RoundView | None, viewer: int, now: float
) -> ChairView | None:
    chair = table.chairs[number]
    if chair is None:
        for place, dealt in enumerate(table.dealt_to):
            # The cards outstay their player.
            if shown and dealt.chair == number and not table.has_moved_on(dealt.player):
                return ChairView(
                    number, dealt.player, place, shown.seats[place].hands, has_left=True
                )
        return None
    shows_cards = shown and not table.has_moved_on(chair.player)
    seat = table.seat_number(number, chair.player) if shows_cards else None
    active = shown.active if shown else None
    return ChairView(
        number=number,
        player=chair.player,
        seat=seat,
        hands=shown.seats[seat].hands if shown and seat is not None else (),
        active_hand=active.hand if active and active.seat == seat else None,
        is_mine=chair.player == viewer,
        sits_out=active is not None and seat is None,
        stack=chair.stack,
        bet=chair.bet,
        can_bet=can_bet(table.rules, chair.stack),
        largest_bet=largest_bet(table.rules, chair.stack),
        next_bet=repeat_bet(table.rules, chair.stack, chair.last_bet),
        is_idle=chair.is_idle(now),
        has_left=chair.leaving,
    )
