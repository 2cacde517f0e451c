"""Who is in the night: joining, leaving, names, hosts, and one seat for each person."""

from dataclasses import replace
from itertools import count

from casino.names import likeness
from casino.night import badges, flow, teams
from casino.night.reasons import BadField, Illegal
from casino.night.state import MOST_GUESTS, Change, Guest, Guests, Night, Presence, updated
from casino.night.windows import check_not_finished
from casino.refusal import BadInput, IllegalMove

NO_PLAYER = 0  # holds a seat that has been given up


def check_may_join(night: Night, guests: Guests, earlier: Guest | None) -> None:
    """`earlier` is the seat that this person had, if they left or were removed."""
    check_not_finished(night)
    if night.is_closed_to_newcomers and not (earlier and earlier.presence is Presence.LEFT):
        raise IllegalMove(Illegal.CLOSED_TO_NEWCOMERS)
    if sum(guest.is_seated for guest in guests) >= MOST_GUESTS:
        raise IllegalMove(Illegal.FULL, most=MOST_GUESTS)


def join(night: Night, guests: Guests, player: int, name: str, earlier: Guest | None) -> Change:
    check_may_join(night, guests, earlier)
    if (
        earlier
        and earlier.presence is Presence.REMOVED
        and likeness(earlier.name) == likeness(name)
    ):
        raise BadInput(BadField.NAME_WAS_REMOVED, field="name")
    guest = earlier or Guest(night.latest_guest + 1, player, name, None, Presence.LEFT)
    team = teams.smallest(night, guests) if guest.team is None else guest.team
    guest = replace(guest, name=_numbered_if_taken(name, guest, guests), team=team)
    guest = replace(guest, badge=badges.for_newcomer(guest, guests))
    change = flow.come_in(replace(night, latest_guest=max(night.latest_guest, guest.id)), guest)
    return flow.regroup(change.night, updated(guests, change.guests)) if earlier else change


def rename(night: Night, guests: Guests, guest: Guest, name: str) -> Change:
    return Change(night, (replace(guest, name=_numbered_if_taken(name, guest, guests)),))


def leave(night: Night, guests: Guests, *leaving: Guest) -> Change:
    gone = tuple(replace(guest, presence=Presence.LEFT) for guest in leaving)
    return flow.regroup(night, updated(guests, gone))


def remove(night: Night, guests: Guests, guest: Guest) -> Change:
    """The guest keeps their points and their part, in case they come back under another name."""
    return flow.regroup(night, updated(guests, (replace(guest, presence=Presence.REMOVED),)))


def pass_on(night: Night, guest: Guest, player: int) -> Change:
    """The seat goes to a player who has none."""
    return Change(night, (replace(guest, player=player),))


def merge(night: Night, guests: Guests, old: Guest, new: Guest, player: int) -> Change:
    """Two seats were one person's. `player` gets one seat, with the old name and all the points.

    In an event that both seats played, the old one's row is the one that counts.
    """
    kept, spare = (new, old) if new.took_part and not old.took_part else (old, new)
    counted = {placing.event: placing for placing in (*new.placings, *old.placings)}
    left_over = tuple(placing for placing in new.placings if counted[placing.event] != placing)
    spare = replace(
        spare, player=NO_PLAYER, name=new.name, presence=Presence.MERGED, placings=left_over
    )
    guests = updated(guests, (spare,))
    name = new.name if old.presence is Presence.REMOVED else old.name
    kept = replace(
        kept,
        player=player,
        name=_numbered_if_taken(name, kept, guests),
        badge=badges.badge_of(old),
        turn=max(old.turn, new.turn) + 1,
        team=new.team if old.team is None else old.team,
        placings=tuple(sorted(counted.values())),
    )
    if old.is_seated or new.is_seated:
        night, (kept,), *_ = flow.come_in(night, kept)
    return flow.regroup(night, updated(guests, (kept,)))


def add_host(night: Night, player: int) -> Night:
    former = tuple(host for host in night.former_hosts if host != player)
    return replace(night, hosts=tuple(dict.fromkeys((*night.hosts, player))), former_hosts=former)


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
        )
        for guest in guests
        if guest.is_seated
    )
    return Change(again, tuple(seated))


def _numbered_if_taken(name: str, guest: Guest, guests: Guests) -> str:
    """A second Sam becomes "Sam 2", so that everyone can tell them apart."""
    taken = {likeness(other.name) for other in guests if other.holds_name and other.id != guest.id}
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(one for one in numbered if likeness(one) not in taken)
