"""What a guest's page and the host's may know. A phone sees only the guests whom it follows."""

from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from casino.night.claims import ShownClaim, view_agreements, view_claims
from casino.night.events import kind_of
from casino.night.finale import BEFORE_THE_FIRST_CALL
from casino.night.kind import Phase, Progress
from casino.night.people import Person, person_of
from casino.night.reveal import AFTER_THE_SCREEN, FOR_A_SCENE, Ceremony, Reveal, ceremony_from
from casino.night.state import (
    Guest,
    Guests,
    Night,
    Placing,
    Planned,
    Presence,
    Title,
    Window,
    turn_of,
)


@dataclass(frozen=True)
class NightView:
    """What anyone may know, on any of a night's pages."""

    title: str
    kind: str | None  # of the present or last event
    rules: object  # the kind's `view_rules`
    event: int  # its number among the results
    started: int  # differs for every event, so it serves in the ids of elements
    played: int
    progress: Progress | None
    window: Window | None  # None between events
    is_briefing: bool
    reveal: Reveal | None
    finished: bool
    counts_double: bool  # the present or last event
    totals_at: float  # when the screen has shown everyone's points for the night
    teams: int
    has_betting: bool
    is_closed_to_newcomers: bool
    programme: tuple[str, ...] | None  # the kinds that are still to come
    briefed: tuple[str, ...]  # the kinds that have been explained
    sequel: str | None

    @property
    def is_paused(self) -> bool:
        return self.window is not None and self.window.is_paused

    @property
    def shown_at(self) -> float | None:
        """Until then, every page holds back what the open window has dealt."""
        return self.window.shown_at if self.window else None

    @property
    def reveal_on_phones(self) -> Reveal | None:
        return self.reveal.on_phones if self.reveal else None

    @property
    def hides_totals(self) -> bool:
        """From the start of a programme's last event until the finale."""
        return self.totals_at == inf

    @property
    def is_double_next(self) -> bool:
        return self.window is None and len(self.programme or ()) == 1


@dataclass(frozen=True)
class GuestView:
    night: NightView
    phase: Phase
    turn: int
    person: Person | None = None  # None for someone who has no seat now
    presence: Presence | None = None  # None for someone who has never joined
    own: object = None  # the kind's `view_own`
    followed: object = None  # and its `view_followed`
    is_ready: bool = False
    is_away: bool = False
    placing: Placing | None = None  # in the event that has just ended
    points: int = 0
    final_place: int | None = None
    title: Title | None = None
    called_at: float = 0  # when the finale has shown both
    wanted_name: str = ""  # they are asked whether the guest who has it is them
    is_claiming: bool = False


def view_night(night: Night) -> NightView:
    kind = kind_of(night) if night.kind else None
    return NightView(
        title=night.title,
        kind=night.kind,
        rules=kind.view_rules(night.state) if kind else None,
        event=night.event,
        started=night.started,
        played=night.played,
        progress=kind.progress(night) if kind and not night.is_briefing else None,
        window=night.window and replace(night.window, is_complete=False),
        is_briefing=night.is_briefing,
        reveal=_reveal_of(night),
        finished=night.finished,
        counts_double=night.weight > 1,
        totals_at=_shown_at(night).totals,
        teams=night.teams,
        has_betting=night.has_betting,
        is_closed_to_newcomers=night.is_closed_to_newcomers,
        programme=None if night.programme is None else tuple(one.kind for one in night.programme),
        briefed=night.briefed,
        sequel=night.sequel,
    )


def view_guest(night: Night, guest: Guest | None, followed: Guests = ()) -> GuestView:
    idle = Phase.OVER if night.finished else Phase.LOBBY
    view = GuestView(view_night(night), idle, turn_of(night, guest))
    if guest is None or not (guest.is_seated or (night.finished and guest.holds_name)):
        return replace(view, presence=guest.presence if guest else None)

    view = replace(
        view,
        person=person_of(guest),
        presence=guest.presence,
        is_away=guest.is_away,
        placing=guest.placing_in(night.event),
        points=guest.points,
        final_place=guest.final_place,
        title=guest.title,
        called_at=guest.called_at + AFTER_THE_SCREEN,
        wanted_name=guest.wanted_name,
        is_claiming=any(claim.player == guest.player for claim in night.claims),
    )
    if night.is_briefing:
        return replace(view, phase=Phase.BRIEFING, is_ready=guest.is_ready)
    if guest.part is None:
        return view
    phase, own = kind_of(night).view_own(night, guest)
    view = replace(view, followed=kind_of(night).view_followed(night, guest, followed))
    return replace(view, own=own, phase=phase if night.window else Phase.OVER)


def _reveal_of(night: Night) -> Reveal | None:
    if night.finished:
        begun = night.finished_at + BEFORE_THE_FIRST_CALL
        return Reveal((), begun, night.crowned_at, night.crowned_at)
    return _reveal_of_the_event(night)


def _reveal_of_the_event(night: Night) -> Reveal | None:
    return None if night.revealed_at is None else kind_of(night).reveal(night, night.revealed_at)


def ceremony_of(night: Night, has_awards: bool) -> Ceremony | None:
    """It follows an event."""
    if night.window or not night.kind:
        return None
    reveal = _reveal_of_the_event(night)
    return ceremony_from(max(reveal.podium if reveal else 0, night.ended_at or 0), has_awards)


class _Moments(NamedTuple):
    """When the screen has shown the latest event's places, its awards, and the night's totals."""

    places: float
    awards: float
    totals: float


def _shown_at(night: Night) -> _Moments:
    """Whatever would give the winner away waits for the end of the finale."""
    has_awards = night.has_result and bool(kind_of(night).play_type)
    ceremony = ceremony_of(night, has_awards) if night.has_result else None
    moments = (ceremony.podium, ceremony.awards, ceremony.totals_move) if ceremony else (0, 0, 0)
    shown = _Moments(*(moment + AFTER_THE_SCREEN for moment in moments))
    if not night.finished:
        return _Moments(inf, inf, inf) if night.doubled else shown
    end = night.crowned_at + FOR_A_SCENE * bool(night.teams) + AFTER_THE_SCREEN
    was_cut_short = shown.totals > night.finished_at
    return _Moments(end, end, end) if night.doubled or was_cut_short else shown._replace(totals=end)


class Shown(NamedTuple):
    """How much of the results the big screen has shown. No other page or file may hold more."""

    events: int  # the places of this many
    awards: int  # and the awards of this many
    totals: bool
    more_at: float  # when it will have shown more, unless that waits for the host


def shown_so_far(night: Night, now: float) -> Shown:
    moments = _shown_at(night)
    earlier = (night.doubled or night.played) - 1
    return Shown(
        events=night.played if now >= moments.places else earlier,
        awards=night.played if now >= moments.awards else earlier,
        totals=now >= moments.totals,
        more_at=min((moment for moment in moments if moment > now), default=inf),
    )


class Listed(NamedTuple):
    person: Person
    is_absent: bool
    has_left: bool


@dataclass(frozen=True)
class HostView:
    night: NightView
    guests: tuple[Listed, ...]
    to_come: tuple[Planned, ...]
    claims: tuple[ShownClaim, ...]
    agreements: dict[int, str]

    @property
    def seated(self) -> int:
        return sum(not guest.has_left for guest in self.guests)

    @property
    def absent(self) -> int:
        return sum(guest.is_absent for guest in self.guests)


def view_host(night: Night, guests: Guests) -> HostView:
    listed = (
        Listed(person_of(guest), guest.is_away, not guest.is_seated)
        for guest in guests
        if guest.holds_name
    )
    return HostView(
        view_night(night),
        tuple(listed),
        night.programme or (),
        view_claims(night, guests),
        view_agreements(night, guests),
    )
