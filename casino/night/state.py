"""A night and its guests. Times are seconds on the running clock, and money is cents."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from casino.blackjack.cards import Card
from casino.blackjack.round import Round
from casino.blackjack.rules import Rules as TableRules
from casino.blackjack.transcript import RoundResult
from casino.mastermind.game import Game
from casino.mastermind.rules import Code
from casino.mastermind.rules import Rules as CodeRules
from casino.money import DOLLAR
from casino.night.reasons import Illegal
from casino.refusal import IllegalMove

MOST_GUESTS = 200
MOST_EVENTS = 30
STARTING_STACK = 1000 * DOLLAR
SMALLEST_BET = 10 * DOLLAR
LARGEST_BET = 500 * DOLLAR
MISSES_UNTIL_AWAY = 2


class EventKind(StrEnum):
    BLACKJACK = "blackjack"
    RACE = "mastermind"


class WindowKind(StrEnum):
    BETS = "bets"
    MOVES = "moves"
    GUESSES = "guesses"  # a code race is one long window


@dataclass(frozen=True)
class Window:
    """A time in which the guests act."""

    kind: WindowKind
    seconds: int
    deadline: float
    paused_at: float | None = None

    @property
    def is_paused(self) -> bool:
        return self.paused_at is not None

    def left(self, now: float) -> float:
        return max(0.0, self.deadline - (now if self.paused_at is None else self.paused_at))


@dataclass(frozen=True)
class BlackjackEvent:
    rules: TableRules
    rounds: int
    seconds: int  # for each window
    dealt: int = 0  # rounds dealt so far
    # In the window for moves, the dealer's two cards and those to draw from. After it, the hand.
    dealer: tuple[Card, ...] = ()
    smallest_stack: int = STARTING_STACK  # what a late guest starts with
    ranked: int = 0  # how many guests have a place


class Breaker(NamedTuple):
    """A guest who has broken the code."""

    player: int
    guesses: int
    seconds: float


@dataclass(frozen=True)
class Race:
    rules: CodeRules
    secret: Code
    breakers: tuple[Breaker, ...] = ()  # best first

    def place_of(self, player: int) -> int:
        """All who have not broken the code share the place after the last who has."""
        players = [breaker.player for breaker in self.breakers]
        return 1 + (players.index(player) if player in players else len(players))


@dataclass(frozen=True)
class Night:
    host: int
    turn: int = 0  # goes up whenever a window opens or closes
    events: tuple[EventKind, ...] = ()  # the last is the present one, or has just ended
    blackjack: BlackjackEvent | None = None  # the last event is either this or the race
    race: Race | None = None
    window: Window | None = None  # None between events
    waiting: int = 0  # how many guests the window still waits for
    revealed_at: float | None = None  # when the latest result came out
    finished: bool = False

    def is_open_for(self, kind: WindowKind) -> bool:
        return self.window is not None and self.window.kind is kind

    @property
    def is_playing_hands(self) -> bool:
        """While it is, the hole card is secret."""
        return self.is_open_for(WindowKind.MOVES)

    def is_overdue(self, now: float) -> bool:
        return self.window is not None and not self.window.is_paused and now >= self.window.deadline


@dataclass(frozen=True)
class Stack:
    """A guest's part in a blackjack event."""

    chips: int  # as of the last settlement, so it tells nothing of a hidden bet
    bet: int = 0  # placed and not yet dealt
    round: Round | None = None  # the guest's latest, in which theirs is the only seat
    round_number: int = 0
    misses: int = 0  # windows in a row
    place: int | None = None
    earlier_place: int | None = None  # before the last settlement

    @property
    def can_bet(self) -> bool:
        return self.chips >= SMALLEST_BET

    @property
    def largest_bet(self) -> int:
        return min(LARGEST_BET, self.chips // DOLLAR * DOLLAR)

    @property
    def is_away(self) -> bool:
        return self.misses >= MISSES_UNTIL_AWAY


class Board(NamedTuple):
    """A guest's part in a code race."""

    event: int
    game: Game


class Placing(NamedTuple):
    """How a guest did in an event. Events are numbered from 1."""

    event: int
    place: int
    points: int
    score: int | None  # cents; or guesses, and None for a code that was not broken


@dataclass(frozen=True)
class Guest:
    player: int
    name: str
    turn: int = 0  # counts the guest's own moves
    stack: Stack | None = None
    board: Board | None = None
    placings: tuple[Placing, ...] = ()
    final_place: int | None = None  # in the whole night, once it is finished
    removed: bool = False

    @property
    def points(self) -> int:
        return sum(placing.points for placing in self.placings)

    def placing_in(self, event: int) -> Placing | None:
        return next((placing for placing in self.placings if placing.event == event), None)


Guests = tuple[Guest, ...]


class Change(NamedTuple):
    """The night after a step, the guests that the step took, and whatever it brought to an end."""

    night: Night
    guests: Guests = ()
    rounds: tuple[RoundResult, ...] = ()
    games: tuple[tuple[int, Game], ...] = ()  # each with its player


def turn_of(night: Night, guest: Guest | None) -> int:
    """A form goes stale by the guest's own move or by a new window, never by a neighbour's move."""
    return night.turn + (guest.turn if guest else 0)


def with_window(night: Night, kind: WindowKind, seconds: int, now: float) -> Night:
    """A pause carries over into the new window."""
    paused_at = now if night.window and night.window.is_paused else None
    window = Window(kind, seconds, now + seconds, paused_at)
    return replace(night, turn=night.turn + 1, window=window, waiting=0)


def without_window(night: Night) -> Night:
    return replace(night, turn=night.turn + 1, window=None, waiting=0)


def waiting_for_more(night: Night, more: int) -> Night:
    """`more` is negative when the window has fewer guests to wait for."""
    return replace(night, waiting=night.waiting + more)


def check_not_paused(night: Night) -> None:
    if night.window and night.window.is_paused:
        raise IllegalMove(Illegal.PAUSED)
