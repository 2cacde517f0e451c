"""What a kind of event has to supply. The night does the rest.

The night keeps the count of who is awaited, the turns, the pause, the briefing, who took part,
who is away, and the places and points. Wherever a method takes `guests`, they are all who have a
part in the event, in the order in which they came, including any who have since gone.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Protocol

from casino.blackjack.cards import Card
from casino.blackjack.rules import Rules as TableRules
from casino.blackjack.shoe import Shoe
from casino.mastermind.rules import Code
from casino.mastermind.rules import Rules as CodeRules
from casino.night.reveal import Reveal
from casino.night.state import Asked, Award, Change, Guest, Guests, Night, Part, Play, State


class Chance(Protocol):
    """The part of `casino.chance` that an event may draw on."""

    source: Random

    def shoe(self, rules: TableRules, left: tuple[Card, ...], seats: int) -> Shoe: ...
    def secret(self, rules: CodeRules) -> Code: ...


class Phase(StrEnum):
    """What a guest's page is for."""

    LOBBY = "lobby"
    BRIEFING = "briefing"
    BET = "bet"
    SET = "set"
    PLAY = "play"
    WAIT = "wait"
    SETTLED = "settled"
    WON = "won"
    LOST = "lost"
    OVER = "over"


class Score(NamedTuple):
    value: int  # as it is shown: cents, guesses or right answers
    merit: tuple[float, ...]  # the highest wins, and equal merits share a place
    has_scored: bool = True  # without it, nobody stands on the podium
    seconds: float | None = None  # if the time parts equal values
    guesses: int | None = None  # if their number does


def as_shown(seconds: float) -> float:
    """Times are compared as they are shown, so those that look equal share a place."""
    return round(seconds, 1)


class Progress(NamedTuple):
    number: int  # of the round, question or puzzle that is on
    out_of: int


class EventKind(ABC, Generic[State, Part]):
    name: ClassVar[str]  # the value of the field `game`
    has_betting: ClassVar[bool] = False
    # What is stored is read back as these types.
    state_type: ClassVar[Any]
    part_type: ClassVar[Any]
    play_type: ClassVar[Any] = None  # of `Play.played`, if the event has awards
    summary_type: ClassVar[Any] = None

    @abstractmethod
    def enter(self, state: State) -> Part:
        """A guest's part at the start, or when they come late."""

    @abstractmethod
    def begin(
        self, night: Night[State], guests: Guests[Part], chance: Chance, now: float
    ) -> Change:
        """Open the first window."""

    @abstractmethod
    def close_window(
        self, night: Night[State], guests: Guests[Part], chance: Chance, now: float
    ) -> Change:
        """Open the next window, or end the event by leaving the night without one."""

    @abstractmethod
    def end(self, night: Night[State], guests: Guests[Part], chance: Chance, now: float) -> Change:
        """End the event now, as the host has asked."""

    def regroup(self, night: Night[State], guests: Guests[Part]) -> Change:
        """Someone has gone or come back. This is for an event that keeps places as it goes."""
        return Change(night)

    @abstractmethod
    def has_to_act(self, night: Night[State], part: Part) -> bool:
        """In the open window."""

    @abstractmethod
    def scores(self, night: Night[State], guests: Guests[Part]) -> Mapping[int, Score]:
        """By guest: the standings so far, and at the end the result. Equals keep this order."""

    def summary(self, night: Night[State], guests: Guests[Part]) -> object:
        """Whatever else the results page should keep of an event that has just ended."""
        return None

    def questions(self, night: Night[State], guests: Guests[Part]) -> tuple[Asked, ...]:
        """What an event that has just ended asked, and everyone's answers, for the export."""
        return ()

    def report_on(self, plays: Sequence[Play]) -> object:
        """The coach's word on one guest's plays. It may be slow, as it never runs during a move."""
        return None

    def awards(self, reports: Mapping[int, Any]) -> tuple[Award, ...]:
        return ()

    def progress(self, night: Night[State]) -> Progress | None:
        return None

    def reveal(self, night: Night[State], revealed_at: float) -> Reveal | None:
        """When each part of the latest result is shown."""
        return None

    def follows(self, night: Night[State], part: Part) -> Collection[int]:
        """The one or two other guests, such as a rival, whose moves this guest's phone shows."""
        return ()

    # The views below go to templates, so their types must have no room for a secret.

    def view_rules(self, state: State) -> object:
        """What the briefing may say of this event."""
        return None

    @abstractmethod
    def view_own(self, night: Night[State], guest: Guest[Part]) -> tuple[Phase, object]:
        """For one phone. It must not change when a neighbour moves."""

    def view_followed(
        self, night: Night[State], guest: Guest[Part], followed: Guests[Part]
    ) -> object:
        """What that phone shows of the guests whom it `follows`."""
        return None

    @abstractmethod
    def view_stage(self, night: Night[State], guests: Guests[Part]) -> object:
        """For the big screen."""

    def view_rows(self, night: Night[State], guests: Guests[Part]) -> Mapping[int, object]:
        """By guest: what their row of the screen's standings shows beside the score."""
        return {}
