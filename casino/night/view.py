"""What a guest's page and the host's may know. A phone sees only the guests whom it follows."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from casino.night.claims import ShownClaim, view_agreements, view_claims
from casino.night.events import kind_of
from casino.night.kind import Phase, Progress
from casino.night.people import Person, person_of
from casino.night.reveal import Reveal, of_the_final_podium
from casino.night.state import Guest, Guests, Night, Placing, Planned, Presence, Window, turn_of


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

    def is_holding_back(self, event: int, now: float) -> bool:
        """Whether the screen has yet to show how that event ended."""
        reveal = self.reveal_on_phones
        return reveal is not None and event == self.event and now < reveal.podium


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
    if night.revealed_at is None:
        return None
    if night.finished:
        return of_the_final_podium(night.revealed_at)
    return kind_of(night).reveal(night, night.revealed_at)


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
