"""What a shared table holds, and the reasons for which it refuses a move."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from casino.blackjack.round import Round
from casino.blackjack.rules import Rules
from casino.blackjack.solo import Farewell
from casino.blackjack.transcript import Transcript, result_for

CHAIRS = 5
SKIP_AFTER = 30  # seconds
IDLE_AFTER = 10 * 60
ABANDONED_AFTER = 60 * 60


@dataclass(frozen=True)
class Chair:
    player: int
    turn: int  # changes only with this player's own moves
    active_at: float
    brought: int
    stack: int  # not at stake
    bet: int = 0  # placed for the next deal
    last_bet: int = 0
    rounds: int = 0
    leaving: bool = False  # stands whatever it holds, and is freed once that is settled
    was_freed: bool = False  # by someone else
    earlier_round: Transcript | None = None  # its last round, if the others have since played on
    bought_in_after: int = 0  # how many rounds the table had dealt by then

    def is_idle(self, now: float) -> bool:
        return not self.leaving and now - self.active_at >= IDLE_AFTER


class Dealt(NamedTuple):
    chair: int
    player: int


class Departure(NamedTuple):
    player: int
    farewell: Farewell
    last_round: Transcript | None = None
    was_freed: bool = False


@dataclass(frozen=True)
class Table:
    rules: Rules
    host: int
    active_at: float
    version: int = 0  # counts every change
    chairs: tuple[Chair | None, ...] = (None,) * CHAIRS
    rounds: int = 0  # dealt so far
    round: Round | None = None
    dealt_to: tuple[Dealt, ...] = ()  # one for each seat of the round
    waiting_since: float = 0  # for the active seat
    departures: tuple[Departure, ...] = ()  # the latest few, for their goodbyes
    is_closed: bool = False  # it is kept for a while, for those goodbyes

    @property
    def live_round(self) -> Round | None:
        return self.round if self.round and self.round.is_live else None

    @property
    def occupied(self) -> dict[int, Chair]:
        return {number: chair for number, chair in enumerate(self.chairs) if chair}

    @property
    def awaited(self) -> Dealt | None:
        """Whose move it is."""
        spot = self.round.active if self.round else None
        return self.dealt_to[spot.seat] if spot else None

    @property
    def players(self) -> set[int]:
        """Everyone whom the table's page may name."""
        seated = {chair.player for chair in self.occupied.values()}
        return seated | {dealt.player for dealt in self.dealt_to} | {self.host}

    def departure_of(self, player: int) -> Departure | None:
        return next((gone for gone in reversed(self.departures) if gone.player == player), None)

    def chair_number(self, player: int) -> int | None:
        return next((n for n, chair in self.occupied.items() if chair.player == player), None)

    def seat_number(self, chair: int, player: int) -> int | None:
        dealt = Dealt(chair, player)
        return self.dealt_to.index(dealt) if dealt in self.dealt_to else None

    def has_moved_on(self, player: int) -> bool:
        """Whether they were in the round on the table, and have since sat down with new chips."""
        number = self.chair_number(player)
        was_dealt_in = any(dealt.player == player for dealt in self.dealt_to)
        return (
            was_dealt_in
            and number is not None
            and self.occupied[number].bought_in_after == self.rounds
        )

    def last_round_of(self, number: int) -> Transcript | None:
        """The latest settled round that this chair's player was in, until they play another."""
        chair = self.occupied[number]
        seat = self.seat_number(number, chair.player)
        if self.round is None or self.round.is_live or seat is None or not chair.rounds:
            return chair.earlier_round
        return result_for(chair.player, self.round, seat).transcript

    def turn_of(self, player: int) -> int:
        number = self.chair_number(player)
        return 0 if number is None else self.occupied[number].turn

    def seconds_to_skip(self, now: float) -> float | None:
        """How long the awaited player has before others may skip them."""
        return max(0, self.waiting_since + SKIP_AFTER - now) if self.live_round else None


class BadSeat(Enum):
    NO_SUCH_SEAT = auto()


class NotNow(Enum):
    NOT_SEATED = auto()
    TABLE_FULL = auto()
    TABLE_CLOSED = auto()
    STILL_LEAVING = auto()
    ALREADY_BET = auto()
    NO_BET_TO_TAKE_BACK = auto()
    BET_BEFORE_DEALING = auto()
    SKIP_YOURSELF = auto()
    SKIP_TOO_SOON = auto()
    SEAT_NOT_IDLE = auto()
    NOT_THE_HOST = auto()
    TABLE_IN_USE = auto()
