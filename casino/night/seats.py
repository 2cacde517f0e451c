"""Who is in the night: joining, leaving, names and hosts."""

import re
from dataclasses import replace
from itertools import count

from casino.names import likeness
from casino.night import badges, flow, teams
from casino.night.reasons import BadField, Illegal
from casino.night.state import MOST_GUESTS, Change, Guest, Guests, Night, Presence, updated
from casino.night.windows import check_not_finished
from casino.refusal import BadInput, IllegalMove


def check_may_join(night: Night, guests: Guests, earlier: Guest | None) -> None:
    """`earlier` is the seat that this person had, if they left or were removed."""
    check_not_finished(night)
    if night.is_closed_to_newcomers and not (earlier and earlier.presence is Presence.LEFT):
        raise IllegalMove(Illegal.CLOSED_TO_NEWCOMERS)
    if sum(guest.is_seated for guest in guests) >= MOST_GUESTS:
        raise IllegalMove(Illegal.FULL, most=MOST_GUESTS)


def join(night: Night, guests: Guests, player: int, name: str, earlier: Guest | None) -> Change:
    check_may_join(night, guests, earlier)
    guest = earlier or Guest(night.latest_guest + 1, player, name, None, Presence.LEFT)
    if guest.presence is Presence.REMOVED:
        guest = replace(guest, barred_names=(*guest.barred_names, guest.name))
    guest = fitted_in(night, guests, _choosing(name, guest, guests))
    change = flow.come_in(replace(night, latest_guest=max(night.latest_guest, guest.id)), guest)
    return flow.regroup(change.night, updated(guests, change.guests)) if earlier else change


def fitted_in(night: Night, guests: Guests, guest: Guest) -> Guest:
    """With a team, and with a name and a badge that nobody else has."""
    return replace(
        guest,
        name=_numbered_if_taken(guest.name, guest, guests),
        team=teams.smallest(night, guests) if guest.team is None else guest.team,
        badge=badges.for_newcomer(guest, guests),
    )


def choose_name(night: Night, guests: Guests, guest: Guest, name: str) -> Change:
    return Change(night, (_choosing(name, guest, guests),))


def rename(night: Night, guests: Guests, guest: Guest, name: str) -> Change:
    """The host's choice. The guest cannot go back to the name that it replaces."""
    name = _numbered_if_taken(name, guest, guests)
    barred = tuple(
        one for one in (*guest.barred_names, guest.name) if likeness(one) != likeness(name)
    )
    return Change(night, (replace(guest, name=name, wanted_name="", barred_names=barred),))


def holder_of(name: str, guest: Guest, guests: Guests) -> Guest | None:
    """The other guest who has that name."""
    wanted, others = likeness(name), (one for one in guests if one.id != guest.id)
    return next((one for one in others if one.holds_name and likeness(one.name) == wanted), None)


def goes_by(guest: Guest, name: str) -> bool:
    """Whether that is their name, with or without a number."""
    return bool(re.fullmatch(rf"{re.escape(likeness(name))}( \d+)?", likeness(guest.name)))


def leave(night: Night, guests: Guests, *leaving: Guest) -> Change:
    gone = tuple(replace(guest, presence=Presence.LEFT) for guest in leaving)
    return flow.regroup(night, updated(guests, gone))


def remove(night: Night, guests: Guests, guest: Guest) -> Change:
    """The guest keeps their points and their part, in case they come back under another name."""
    return flow.regroup(night, updated(guests, (replace(guest, presence=Presence.REMOVED),)))


def add_host(night: Night, player: int) -> Night:
    former = tuple(host for host in night.former_hosts if host != player)
    return replace(night, hosts=tuple(dict.fromkeys((*night.hosts, player))), former_hosts=former)


def remove_host(night: Night, player: int) -> Night:
    return replace(night, hosts=tuple(host for host in night.hosts if host != player))


def take_over(night: Night, player: int) -> Night:
    return add_host(replace(night, hosts=(), former_hosts=night.former_hosts + night.hosts), player)


def sequel_to(night: Night, guests: Guests) -> Change:
    """A new night with the same hosts, guests and teams, and no points."""
    again = Night(
        night.hosts,
        None,
        latest_guest=night.latest_guest,
        title=night.title,
        teams=night.teams,
        has_betting=night.has_betting,
        briefed=night.briefed,
    )
    seated = (
        Guest(
            guest.id,
            guest.player,
            guest.name,
            None,
            guest.presence,
            team=guest.team,
            badge=guest.badge,
            barred_names=guest.barred_names,
        )
        for guest in guests
        if guest.is_seated
    )
    return Change(again, tuple(seated))


def _choosing(name: str, guest: Guest, guests: Guests) -> Guest:
    """One who asks for a name that is taken may be its owner, back in another browser."""
    given = _numbered_if_taken(name, guest, guests)
    if {likeness(name), likeness(given)} & set(map(likeness, guest.barred_names)):
        raise BadInput(BadField.NAME_WAS_REMOVED, field="name")
    return replace(guest, name=given, wanted_name=name if holder_of(name, guest, guests) else "")


def _numbered_if_taken(name: str, guest: Guest, guests: Guests) -> str:
    """A second Sam becomes "Sam 2", so that everyone can tell them apart."""
    taken = {
        likeness(other.name)
        for other in guests
        if other.id != guest.id
        and (other.holds_name or (other.presence is Presence.MERGED and other.placings))
    }
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(one for one in numbered if likeness(one) not in taken)
