"""What the host's page lists. It holds nothing of the play, so a guest's move leaves it alone."""

from dataclasses import dataclass
from typing import NamedTuple

from casino.night.claims import ShownClaim, view_agreements, view_claims
from casino.night.people import Person, person_of
from casino.night.state import Guests, Night, Planned
from casino.night.view import NightView, view_night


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
