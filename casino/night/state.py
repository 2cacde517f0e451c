"""A night and its guests. Times are seconds on the running clock, and events count from 1."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

MOST_GUESTS = 200
MOST_EVENTS = 30
MISSES_UNTIL_AWAY = 2
GRACE = 1.0  # seconds after a deadline in which a move that was on its way still counts
NO_CLOCK = 24 * 60 * 60  # seconds for a window that shows no clock: more than a night can idle
BRIEFING = "briefing"  # the one kind of window that is the night's own

State = TypeVar("State", default=Any)  # what a kind of event keeps for the whole event
Part = TypeVar("Part", default=Any)  # what it keeps for each guest
Summary = TypeVar("Summary", default=Any)  # what it adds to its result


@dataclass(frozen=True)
class Window:
    """A time in which the guests act, or watch."""

    kind: str
    seconds: int
    deadline: float
    paused_at: float | None = None
    shown_at: float | None = None  # when every page shows it, if that is later than it opened
    closes_early: bool = True  # once there is nobody left to wait for
    is_complete: bool = False  # the last awaited guest has acted or gone

    @property
    def is_paused(self) -> bool:
        return self.paused_at is not None

    @property
    def has_clock(self) -> bool:
        return self.seconds < NO_CLOCK

    @property
    def closes_at(self) -> float:
        """A window that is only for watching has no move to wait for."""
        return self.deadline + (GRACE if self.closes_early else 0)

    def until_deadline(self, now: float) -> float:
        return max(0.0, self.deadline - (now if self.paused_at is None else self.paused_at))

    def left(self, now: float) -> float:
        """On its clock, which starts when it is shown."""
        return min(self.until_deadline(now), self.seconds)

    def taken(self, now: float) -> float:
        """How long its clock has run. A move in the grace counts as made at the deadline."""
        return self.seconds - self.left(now)

    def is_in_grace(self, now: float) -> bool:
        return not self.is_paused and not self.is_complete and self.deadline <= now < self.closes_at


class Planned(NamedTuple):
    """An event still to come, as the fields of the form that would start it."""

    kind: str
    fields: dict[str, str]


class Claim(NamedTuple):
    """One player says that another's seat is really their own."""

    player: int
    holder: int


class Agreement(NamedTuple):
    """A claim that the host has agreed to, with what it takes to undo it."""

    player: int
    holder: int
    names: tuple[str, str]  # that each of the two had
    presence: "Presence"  # that the holder had
    events: tuple[int, ...]  # in which they traded results


@dataclass(frozen=True)
class Night(Generic[State]):
    hosts: tuple[int, ...]
    state: State  # of the present or last event, and None before the first
    kind: str | None = None  # likewise
    event: int = 0  # its number, which the next event reuses if nobody took part in it
    started: int = 0  # how many events have started
    played: int = 0  # how many have left a result
    turn: int = 0  # goes up whenever a window opens or closes
    window: Window | None = None  # None between events
    waiting: int = 0  # how many guests the window still waits for
    revealed_at: float | None = None  # when the latest result came out
    ended_at: float | None = None  # when the last event did
    finished: bool = False
    finished_at: float = 0
    crowned_at: float = 0  # when the finale comes to the winner
    doubled: int = 0  # the number of a programme's last event, once it has started
    kinds_played: dict[int, str] = field(default_factory=dict)  # by event
    latest_guest: int = 0  # the highest id that has been given out
    former_hosts: tuple[int, ...] = ()
    is_closed_to_newcomers: bool = False
    title: str = ""
    teams: int = 0
    has_betting: bool = True
    programme: tuple[Planned, ...] | None = None  # what is still to come, if there is a programme
    briefed: tuple[str, ...] = ()  # the kinds that have been explained
    asked: tuple[str, ...] = ()  # the questions that have come up, so that none comes twice
    sequel: str | None = None  # the id of the night to which the guests went on
    claims: tuple[Claim, ...] = ()  # that wait for the host's word
    agreements: tuple[Agreement, ...] = ()
    regroupings: int = 0  # counts the changes of seat or team, which may move points

    def is_open_for(self, kind: str) -> bool:
        return self.window is not None and self.window.kind == kind

    @property
    def is_briefing(self) -> bool:
        return self.is_open_for(BRIEFING)

    @property
    def is_in_play(self) -> bool:
        return self.window is not None and not self.is_briefing

    @property
    def is_paused(self) -> bool:
        return self.window is not None and self.window.is_paused

    @property
    def has_result(self) -> bool:
        """Whether the last event is over, and somebody took part in it."""
        return self.window is None and self.played == self.event > 0

    @property
    def weight(self) -> int:
        """How many times the points of the present or last event count."""
        return 2 if self.event == self.doubled > 0 else 1

    def is_overdue(self, now: float) -> bool:
        return self.window is not None and not self.is_paused and now >= self.window.closes_at


class Placing(NamedTuple):
    """A row of an event's result."""

    event: int
    guest: int
    place: int
    points: int
    score: int  # in the event's own unit, such as cents or guesses
    has_scored: bool = True  # False for one who broke no code, or got no answer right
    team: int | None = None
    seconds: float | None = None  # in an event where the time parts equal scores
    missed_most: bool = False  # of the event, and so comes after all who did not
    guesses: int | None = None  # in an event where their number parts equal scores

    @property
    def shown_place(self) -> int | None:
        """Where nobody scored, nobody is first."""
        return self.place if self.has_scored or self.place > 1 else None


class Presence(StrEnum):
    HERE = "here"
    RESTING = "resting"  # sat out a whole event, and is left out until they tap again
    LEFT = "left"
    REMOVED = "removed"
    MERGED = "merged"  # what is left of a seat that the host gave to a claimant


class Attendance(NamedTuple):
    """The windows of one event that have closed since a guest came to it."""

    played: int = 0
    missed: int = 0

    @property
    def has_kept_up(self) -> bool:
        return self.played >= max(self.missed, 1)


class Title(NamedTuple):
    """Something true and kind about a guest's night."""

    key: str
    kind: str = ""  # of the event that earned it
    times: int = 0


@dataclass(frozen=True)
class Guest(Generic[Part]):
    """One seat at the night. Its id stays the same when it passes to another player."""

    id: int
    player: int
    name: str
    part: Part  # in the present or last event, and None for one who has not been dealt in
    presence: Presence = Presence.HERE
    turn: int = 0  # counts the guest's own moves
    took_part: bool = False  # has made a move in that event
    came_late: bool = False  # to that event
    is_ready: bool = False  # in its briefing
    team: int | None = None
    badge: int | None = None
    placings: tuple[Placing, ...] = ()  # the guest's rows of the results, for their own page
    final_place: int | None = None  # in the whole night, once it is finished
    title: Title | None = None  # likewise
    called_at: float = 0  # when the finale shows both
    has_moved: bool = False  # in the open window
    misses: int = 0  # windows in a row, in any event, since their last tap
    attendance: Attendance = field(default_factory=Attendance)
    wanted_name: str = ""  # which was taken, until they say whether that guest is them
    barred_names: tuple[str, ...] = ()  # that a host took from them

    @property
    def is_here(self) -> bool:
        return self.presence is Presence.HERE

    @property
    def is_away(self) -> bool:
        """They have a seat, but nobody waits for them until they tap."""
        return self.is_seated and (not self.is_here or self.misses >= MISSES_UNTIL_AWAY)

    @property
    def is_seated(self) -> bool:
        return self.presence in (Presence.HERE, Presence.RESTING)

    @property
    def is_in_the_running(self) -> bool:
        """Whether they count in the event under way. One who has played and left still does."""
        return self.is_here or (self.presence is Presence.LEFT and self.took_part)

    @property
    def holds_name(self) -> bool:
        """Whether a page may show their name, so that nobody else can have it."""
        has_rows = self.took_part or bool(self.placings)
        return self.is_seated or (self.presence is Presence.LEFT and has_rows)

    @property
    def points(self) -> int:
        return sum(placing.points for placing in self.placings)

    def placing_in(self, event: int) -> Placing | None:
        return next((placing for placing in self.placings if placing.event == event), None)


Guests = tuple[Guest[Part], ...]


class Award(NamedTuple):
    key: str
    guests: tuple[int, ...]  # more than one if they tie, and none if it is not named
    facts: dict[str, int | float | str]  # what the event's own words need to say why


class Asked(NamedTuple):
    """A question or a puzzle, in a notation that is the same in every language."""

    question: str
    solution: str
    answers: dict[int, tuple[str, float]]  # by guest: what they chose, and in how many seconds


@dataclass(frozen=True)
class Result(Generic[Summary]):
    """How an event ended. It is stored once, and every page reads it."""

    event: int
    kind: str
    placings: tuple[Placing, ...]  # best first
    summary: Summary
    awards: tuple[Award, ...] | None = None  # None until the coach has gone over every play
    questions: tuple[Asked, ...] = ()


class Play(NamedTuple):
    """A round or a game that a guest has finished."""

    guest: int
    played: Any  # kept for the awards
    net: int = 0
    for_record: Any = None  # handed to the web side of the kind, which puts it on the record


class Change(NamedTuple):
    """The night after a step, the guests whom the step changed, and what it brought to an end."""

    night: Night
    guests: Guests = ()
    plays: tuple[Play, ...] = ()
    result: Result | None = None


def updated(guests: Guests, changed: Guests) -> Guests:
    """`guests` in their order, with `changed` in their places, and any new ones last."""
    return tuple(({guest.id: guest for guest in (*guests, *changed)}).values())


def with_parts(guests: Guests[Part], parts: dict[int, Part]) -> Guests[Part]:
    """`parts` is by guest, and may leave some out."""
    return tuple(replace(guest, part=parts.get(guest.id, guest.part)) for guest in guests)


def without_part(guest: Guest) -> Guest:
    return replace(guest, part=None)


def turn_of(night: Night, guest: Guest | None) -> int:
    """A form goes stale by the guest's own move or by a new window, never by a neighbour's move."""
    return night.turn + (guest.turn if guest else 0)
