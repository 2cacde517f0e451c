"""What the big screen may show. It never holds a secret, a bet or an answer before its time."""

from dataclasses import dataclass

from casino.night import flow
from casino.night.events import kind_of
from casino.night.people import (
    Person,
    ResultView,
    TeamTotal,
    Total,
    person_of,
    podium_of,
    view_result,
    view_teams,
    view_totals,
)
from casino.night.standings import places_by_merit
from casino.night.state import Guests, Night, Result
from casino.night.view import NightView, view_night


@dataclass(frozen=True)
class Standing:
    """A guest's row in the present or last event."""

    person: Person
    place: int
    score: int
    has_scored: bool
    detail: object  # from the kind's `view_rows`
    points: int | None = None  # once the event is over
    has_to_act: bool = False
    is_away: bool = False


@dataclass(frozen=True)
class ScreenView:
    night: NightView
    guests: tuple[Person, ...]  # who are here, in the order in which they came
    yet_to_act: tuple[Person, ...]  # whom the window waits for, in a briefing too
    stage: object  # the kind's `view_stage`, and None in a lobby or a briefing
    standings: tuple[Standing, ...]
    result: ResultView | None  # of the event that has just ended, if anyone took part in it
    overall: tuple[Total, ...]  # these two are left empty during an event
    teams: tuple[TeamTotal, ...]

    @property
    def overall_podium(self) -> tuple[tuple[Total, ...], ...]:
        return podium_of(self.overall)

    @property
    def team_podium(self) -> tuple[tuple[TeamTotal, ...], ...]:
        return podium_of([team for team in self.teams if team.score])


def view_screen(night: Night, guests: Guests, result: Result | None) -> ScreenView:
    """`result` is the stored one of the event that has just ended."""
    has_stage = night.kind is not None and not night.is_briefing
    shown = view_result(result, guests) if result else None
    standings: tuple[Standing, ...] = ()
    if night.is_in_play:
        standings = _standings_so_far(night, flow.with_a_part(guests))
    elif shown and has_stage:
        standings = _final_standings(night, flow.with_a_part(guests), shown)
    return ScreenView(
        night=view_night(night),
        guests=tuple(person_of(guest) for guest in guests if guest.is_here),
        yet_to_act=tuple(person_of(guest) for guest in guests if flow.is_awaited(night, guest)),
        stage=kind_of(night).view_stage(night, flow.with_a_part(guests)) if has_stage else None,
        standings=standings,
        result=shown,
        overall=() if night.is_in_play else view_totals(night, guests),
        teams=() if night.is_in_play else view_teams(night, guests),
    )


def _standings_so_far(night: Night, guests: Guests) -> tuple[Standing, ...]:
    kind = kind_of(night)
    running = {guest.id: guest for guest in guests if guest.is_in_the_running}
    scores = {one: score for one, score in kind.scores(night, guests).items() if one in running}
    places = places_by_merit({guest: score.merit for guest, score in scores.items()})
    details = kind.view_rows(night, guests)
    rows = (
        Standing(
            person_of(running[guest]),
            places[guest],
            score.value,
            score.has_scored,
            details.get(guest),
            has_to_act=flow.has_to_act(night, running[guest]),
            is_away=not running[guest].is_here or flow.is_away(night, running[guest]),
        )
        for guest, score in scores.items()
    )
    return tuple(sorted(rows, key=lambda row: row.place))


def _final_standings(night: Night, guests: Guests, result: ResultView) -> tuple[Standing, ...]:
    details = kind_of(night).view_rows(night, guests)
    return tuple(
        Standing(
            one.person,
            one.place,
            one.score,
            one.placing.has_scored,
            details.get(one.placing.guest),
            one.placing.points,
        )
        for one in result.finishers
    )
