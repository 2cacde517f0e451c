"""What the big screen may show. It never holds a secret, a bet or an answer before its time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from casino.night import finale, flow, teams
from casino.night.events import kind_of
from casino.night.people import (
    Earlier,
    Person,
    ResultView,
    TeamTotal,
    Total,
    person_of,
    podium_of,
    team_rows,
    view_result,
    view_teams,
    view_totals,
)
from casino.night.reveal import Ceremony
from casino.night.standings import places_in_event, points_for
from casino.night.state import Guests, Night, Placing, Result
from casino.night.view import NightView, ceremony_of, view_night

ROWS = 12  # of the standings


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
    took_part: bool = True
    team: int | None = None  # the one that they play this event for

    @property
    def earlier(self) -> Earlier | None:
        """Where the row stood before the latest result, if this kind of event says."""
        return getattr(self.detail, "earlier", None)


@dataclass(frozen=True)
class ScreenView:
    night: NightView
    guests: tuple[Person, ...]  # who are here, in the order in which they came
    yet_to_act: tuple[Person, ...]  # whom the window waits for, in a briefing too
    stage: object  # the kind's `view_stage`, and None in a lobby or a briefing
    standings: tuple[Standing, ...]
    result: ResultView | None  # of the event that has just ended, if anyone took part in it
    overall: tuple[Total, ...]  # left empty during an event, and while they are hidden
    teams: tuple[TeamTotal, ...]  # during an event, as if it were the only one and ended now
    event_teams: tuple[TeamTotal, ...]  # in the event that has just ended
    ceremony: Ceremony | None
    called: tuple[finale.Called, ...]  # once the night is finished, from last to first

    @property
    def leads_with_teams(self) -> bool:
        """Most of a crowd would never see their own row, but all can see their team's."""
        return (
            bool(self.night.teams)
            and max(len(self.guests), len(self.standings), len(self.overall)) > ROWS
        )

    @property
    def event_team_podium(self) -> tuple[tuple[TeamTotal, ...], ...]:
        return podium_of([team for team in self.event_teams if team.score])

    @property
    def overall_podium(self) -> tuple[tuple[Total, ...], ...]:
        return podium_of(self.overall)

    @property
    def roll_call(self) -> list[finale.Page]:
        return finale.roll_call(self.called)

    @property
    def team_podium(self) -> tuple[tuple[TeamTotal, ...], ...]:
        return podium_of([team for team in self.teams if team.score])


def view_screen(night: Night, guests: Guests, result: Result | None) -> ScreenView:
    """`result` is the stored one of the event that has just ended."""
    has_stage = night.kind is not None and not night.is_briefing
    shown = view_result(result, guests) if result else None
    view = view_night(night)
    has_totals = not (night.is_in_play or view.hides_totals)
    standings: tuple[Standing, ...] = ()
    if night.is_in_play:
        standings = _standings_so_far(night, flow.with_a_part(guests))
    elif shown and has_stage:
        standings = _final_standings(night, flow.with_a_part(guests), shown)
    in_this_event = _teams_in(night, guests, standings)
    team_totals = view_teams(night, guests) if has_totals else ()
    return ScreenView(
        night=view,
        guests=tuple(person_of(guest) for guest in guests if guest.is_here),
        yet_to_act=tuple(person_of(guest) for guest in guests if flow.is_awaited(night, guest)),
        stage=kind_of(night).view_stage(night, flow.with_a_part(guests)) if has_stage else None,
        standings=standings,
        result=shown,
        overall=view_totals(night, guests) if has_totals else (),
        teams=in_this_event if night.is_in_play else team_totals,
        event_teams=in_this_event if shown else (),
        ceremony=ceremony_of(night, has_awards=shown is not None and shown.awards != ()),
        called=tuple(finale.last_to_first(guests)) if night.finished else (),
    )


def _teams_in(night: Night, guests: Guests, standings: Sequence[Standing]) -> tuple[TeamTotal, ...]:
    """By this event alone, with each guest on the points that their place would earn now."""
    ranked = teams.ranked(night, guests)

    def means(place_of: Callable[[Standing], int]) -> dict[int, float]:
        played = [row for row in standings if row.took_part]
        points = points_for({row.person.id: place_of(row) for row in played}, night.weight)
        return teams.shown_points(
            ranked,
            (
                Placing(0, row.person.id, 0, points[row.person.id], 0, team=row.team)
                for row in played
            ),
        )

    if not ranked:
        return ()
    return team_rows(means(lambda row: row.place), means(lambda row: (row.earlier or row).place))


def _standings_so_far(night: Night, guests: Guests) -> tuple[Standing, ...]:
    kind = kind_of(night)
    running = {guest.id: guest for guest in guests if guest.is_in_the_running}
    scores = {one: score for one, score in kind.scores(night, guests).items() if one in running}
    places = places_in_event(guests, {guest: score.merit for guest, score in scores.items()})
    details = kind.view_rows(night, guests)
    rows = (
        Standing(
            person_of(running[guest]),
            places[guest],
            score.value,
            score.has_scored,
            details.get(guest),
            has_to_act=flow.has_to_act(night, running[guest]),
            is_away=not running[guest].is_here or running[guest].is_away,
            took_part=running[guest].took_part,
            team=running[guest].team,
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
            team=one.placing.team,
        )
        for one in result.finishers
    )
