"""Giving a seat back to someone who lost their browser, and joined again as a newcomer.

Nothing is merged or dropped. The two seats trade names and some results, and the one that is left
over is set aside. So the host can undo it, by having them trade back.
"""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from casino.night import flow, seats
from casino.night.events import kind_of
from casino.night.people import Person, person_of
from casino.night.reasons import BadField
from casino.night.standings import places_in_event
from casino.night.state import Agreement, Change, Claim, Guest, Guests, Night, Presence, updated
from casino.night.windows import check_not_finished
from casino.refusal import BadInput

# What a seat holds of the present or last event, which knows the seat by its id.
_PLAY = ("id", "part", "took_part", "came_late", "has_moved", "attendance")


class ShownClaim(NamedTuple):
    player: int
    guest: Person
    seat: Person


def answer(night: Night, guests: Guests, guest: Guest, *, is_theirs: bool) -> Change:
    """The guest says whether the seat with the name that they wanted is their own."""
    holder = seats.holder_of(guest.wanted_name, guest, guests)
    if is_theirs and holder:
        night = refuse(night, guest.player)
        night = replace(night, claims=(*night.claims, Claim(guest.player, holder.player)))
    return Change(night, (replace(guest, wanted_name=""),))


def refuse(night: Night, player: int) -> Night:
    check_not_finished(night)
    return replace(night, claims=tuple(claim for claim in night.claims if claim.player != player))


def agree(night: Night, guests: Guests, new: Guest, old: Guest) -> Change:
    """`new` gets the name of `old`, and the better result in each event."""
    check_not_finished(night)
    if new.id == old.id:
        raise BadInput(BadField.SAME_SEAT, field="seat")
    events = _better_for(old, new, night, guests)
    agreement = Agreement(new.player, old.player, (new.name, old.name), old.presence, events)
    night = replace(
        night,
        claims=tuple(claim for claim in night.claims if not {new.player, old.player} & {*claim}),
        agreements=(*night.agreements, agreement),
    )
    kept = replace(_traded(night, new, old, events), name=old.name)
    spare = replace(_traded(night, old, new, events), name=new.name, presence=Presence.MERGED)
    return _settled(night, guests, kept, spare)


def undo(night: Night, guests: Guests, player: int) -> Change:
    """Each has again what they had, and keeps whatever they have won in later events."""
    check_not_finished(night)
    by_player = {guest.player: guest for guest in guests}
    agreement = next((one for one in _undoable(night, guests) if one.player == player), None)
    if agreement is None:  # as after a second tap
        return Change(night)
    new, old = by_player[agreement.player], by_player[agreement.holder]
    (new_name, old_name), events = agreement.names, agreement.events
    presence = agreement.presence if old.presence is Presence.MERGED else old.presence
    others = tuple(one for one in night.agreements if one is not agreement)
    return _settled(
        replace(night, agreements=others),
        guests,
        replace(_traded(night, new, old, events), name=new_name),
        replace(_traded(night, old, new, events), name=old_name, presence=presence),
    )


def swap_players(night: Night, guests: Guests, one: int, other: int) -> Change:
    """Each gets the other's seat, if there is one, just as it is. Doing it again undoes it."""

    def swapped(player: int) -> int:
        return {one: other, other: one}.get(player, player)

    night = replace(
        night,
        claims=tuple(Claim(*map(swapped, claim)) for claim in night.claims),
        agreements=tuple(
            each._replace(player=swapped(each.player), holder=swapped(each.holder))
            for each in night.agreements
        ),
    )
    theirs = (guest for guest in guests if guest.player in (one, other))
    return Change(night, tuple(replace(guest, player=swapped(guest.player)) for guest in theirs))


def view_claims(night: Night, guests: Guests) -> tuple[ShownClaim, ...]:
    """Those that wait for the host's word, oldest first."""
    people = {guest.player: person_of(guest) for guest in guests if guest.holds_name}
    return tuple(
        ShownClaim(player, people[player], people[holder])
        for player, holder in night.claims
        if player in people and holder in people and not night.finished
    )


def view_agreements(night: Night, guests: Guests) -> dict[int, str]:
    """Those that the host can undo: by the player who got it, the name of the seat."""
    return {} if night.finished else {one.player: one.names[1] for one in _undoable(night, guests)}


def _undoable(night: Night, guests: Guests) -> list[Agreement]:
    """A seat that has changed hands twice goes back one step at a time."""
    latest = {player: one for one in night.agreements for player in (one.player, one.holder)}
    readable = {guest.player for guest in guests}
    return [
        one
        for one in night.agreements
        if all(latest[player] is one and player in readable for player in (one.player, one.holder))
    ]


def _better_for(old: Guest, new: Guest, night: Night, guests: Guests) -> tuple[int, ...]:
    """The events in which `old` did at least as well as `new`, with the one under way."""
    points = {row.event: row.points for row in new.placings}
    events = tuple(row.event for row in old.placings if row.points >= points.get(row.event, 0))
    if not night.is_in_play or old.part is None:
        return events
    scores = kind_of(night).scores(night, flow.with_a_part(guests))
    places = places_in_event(guests, {guest: score.merit for guest, score in scores.items()})
    better = min((old, new), key=lambda guest: (not guest.took_part, places.get(guest.id, inf)))
    return (*events, night.event) if better is old else events


def _traded(night: Night, guest: Guest, other: Guest, events: tuple[int, ...]) -> Guest:
    """`guest` with the badge and team of `other`, and with all that they have of those events."""
    own = (row for row in guest.placings if row.event not in events)
    taken = (row for row in other.placings if row.event in events)
    return replace(
        guest,
        **{field: getattr(other, field) for field in _PLAY if night.event in events},
        placings=tuple(sorted((*own, *taken))),
        badge=person_of(other).badge,
        team=guest.team if None in (guest.team, other.team) else other.team,
        turn=max(guest.turn, other.turn) + 1,
        wanted_name="",
    )


def _settled(night: Night, guests: Guests, *pair: Guest) -> Change:
    """Others may have taken a name or a badge meanwhile, and an event may have begun."""
    guests = updated(guests, pair)
    for guest in pair:
        settled = seats.fitted_in(night, guests, guest) if guest.holds_name else guest
        if settled.is_here:
            settled = replace(flow.come_in(night, settled).guests[0], misses=guest.misses)
        guests = updated(guests, (settled,))
    return flow.regroup(night, guests)
