"""Guests and teams as pages show them, and their places for the whole night."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from math import inf
from typing import NamedTuple, Protocol, TypeVar

from casino.night import teams
from casino.night.badges import badge_of
from casino.night.standings import overall_points, places_by_most
from casino.night.state import Asked, Award, Guest, Guests, Night, Placing, Presence, Result, Title

PODIUM_PLACES = 3


class Person(NamedTuple):
    id: int
    name: str | None  # None for a guest who was removed
    team: int | None = None
    badge: int | None = None

    @property
    def label(self) -> str:
        """For markup and exports, which are the same in every language."""
        return self.name or "Removed guest"


class Earlier(NamedTuple):
    """Where a row stood before the latest round or event."""

    row: int  # from 0
    place: int
    score: float


@dataclass(frozen=True)
class Total:
    """A guest's points for the night."""

    person: Person
    place: int
    score: int
    earlier: Earlier
    title: Title | None  # once the night is finished
    called_at: float


@dataclass(frozen=True)
class TeamTotal:
    team: int
    place: int
    score: float
    earlier: Earlier
    members: tuple[Person, ...]

    @property
    def key(self) -> str:
        return teams.KEYS[self.team]


@dataclass(frozen=True)
class Finisher:
    person: Person
    placing: Placing

    @property
    def place(self) -> int:
        return self.placing.place

    @property
    def score(self) -> int:
        return self.placing.score


class GivenAward(NamedTuple):
    key: str
    people: tuple[Person, ...]
    facts: dict[str, int | float | str]


@dataclass(frozen=True)
class ResultView:
    event: int
    kind: str
    finishers: tuple[Finisher, ...]  # best first
    summary: object
    awards: tuple[GivenAward, ...] | None  # None while the coach is at work on them
    questions: tuple[Asked, ...]

    @property
    def podium(self) -> tuple[tuple[Finisher, ...], ...]:
        return podium_of([one for one in self.finishers if one.placing.has_scored])

    @property
    def team_points(self) -> dict[int, float]:
        points = teams.points_from(one.placing for one in self.finishers)
        return {team: float(points[team]) for team in sorted(points, key=lambda t: -points[t])}


class _Placed(Protocol):
    @property
    def place(self) -> int: ...


Placed = TypeVar("Placed", bound=_Placed)


def podium_of(rows: Sequence[Placed]) -> tuple[tuple[Placed, ...], ...]:
    """Its steps from the top. Those who share a place share a step."""
    steps = groupby(rows, key=lambda row: row.place)
    return tuple(tuple(step) for place, step in steps if place <= PODIUM_PLACES)


def person_of(guest: Guest) -> Person:
    name = None if guest.presence is Presence.REMOVED else guest.name
    return Person(guest.id, name, guest.team, badge_of(guest))


def earlier_rows(scores: Mapping[int, float]) -> dict[int, Earlier]:
    places = places_by_most(scores)
    return {key: Earlier(row, places[key], scores[key]) for row, key in enumerate(places)}


def view_result(result: Result, guests: Guests) -> ResultView:
    return view_results([result], guests)[0]


def view_results(
    results: Iterable[Result], guests: Guests, places: float = inf
) -> tuple[ResultView, ...]:
    """The first `places` of each. A result has no names, so a row has its guest's present one."""
    people = {guest.id: person_of(guest) for guest in guests}
    # A row goes by the guest who has it now, as a claim may have moved it.
    moved = {
        (row.event, row.guest): people[guest.id]
        for guest in guests
        for row in guest.placings
        if row.guest != guest.id
    }
    # A guest's own copy of a row names the team that it now counts for.
    copies = {(row.event, row.guest): row for guest in guests for row in guest.placings}

    def view(result: Result) -> ResultView:
        def person(guest: int) -> Person:
            return moved.get((result.event, guest)) or people.get(guest) or Person(guest, None)

        rows = takewhile(lambda row: row.place <= places, result.placings)
        finishers = tuple(
            Finisher(person(row.guest), copies.get((row.event, row.guest), row)) for row in rows
        )
        awards = None if result.awards is None else tuple(_given(result.awards, person))
        return ResultView(
            result.event, result.kind, finishers, result.summary, awards, result.questions
        )

    return tuple(map(view, results))


def _given(awards: Iterable[Award], person: Callable[[int], Person]) -> Iterator[GivenAward]:
    """A guest who was removed gets none."""
    for key, winners, facts in awards:
        people = tuple(one for one in map(person, winners) if one.name)
        if people or not winners:
            yield GivenAward(key, people, facts)


def view_totals(night: Night, guests: Guests) -> tuple[Total, ...]:
    points = overall_points(guests)
    places = places_by_most(points)
    earlier = earlier_rows(overall_points(guests, before_event=night.played))
    rows = (
        Total(
            person_of(guest),
            places[guest.id],
            points[guest.id],
            earlier[guest.id],
            guest.title,
            guest.called_at,
        )
        for guest in guests
        if guest.id in points
    )
    return tuple(sorted(rows, key=lambda row: row.place))


def view_teams(night: Night, guests: Guests) -> tuple[TeamTotal, ...]:
    placings = [placing for guest in guests for placing in guest.placings] if night.teams else []
    earlier = (placing for placing in placings if placing.event != night.played)
    ranked = teams.ranked(night, guests)
    return team_rows(
        teams.shown_points(ranked, placings), teams.shown_points(ranked, earlier), guests
    )


def team_rows(
    points: Mapping[int, float], earlier_points: Mapping[int, float], guests: Guests = ()
) -> tuple[TeamTotal, ...]:
    places, earlier = places_by_most(points), earlier_rows(earlier_points)
    rows = (
        TeamTotal(
            team,
            places[team],
            points[team],
            earlier[team],
            tuple(person_of(guest) for guest in guests if guest.team == team and guest.holds_name),
        )
        for team in points
    )
    return tuple(sorted(rows, key=lambda row: row.place))
