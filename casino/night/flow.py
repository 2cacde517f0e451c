"""The course of a night: which event runs, a guest's move in it, and what follows a window.

`guests` always means everyone who has ever joined, in the order in which they came.
"""

from dataclasses import replace

from casino.night import finale, teams
from casino.night.events import kind_of
from casino.night.kind import Chance, EventKind
from casino.night.reasons import Illegal
from casino.night.standings import overall_places, placings_of
from casino.night.state import (
    BRIEFING,
    MOST_EVENTS,
    Attendance,
    Change,
    Guest,
    Guests,
    Night,
    Presence,
    Result,
    updated,
)
from casino.night.windows import (
    awaiting,
    check_not_finished,
    open_window,
    with_window,
    without_window,
)
from casino.refusal import IllegalMove

SECONDS = range(5, 601)
ROUNDS = range(1, 51)
LONGEST_BRIEFING = 60  # seconds


def check_may_start(night: Night) -> None:
    check_not_finished(night)
    if night.window:
        raise IllegalMove(Illegal.EVENT_UNDER_WAY)
    if night.played >= MOST_EVENTS:
        raise IllegalMove(Illegal.TOO_MANY_EVENTS, most=MOST_EVENTS)


def start(
    night: Night,
    guests: Guests,
    kind: EventKind,
    state: object,
    chance: Chance,
    now: float,
    *,
    briefing: bool = False,
) -> Change:
    check_may_start(night)
    if not any(guest.is_seated for guest in guests):
        raise IllegalMove(Illegal.NO_GUESTS)
    if kind.has_betting and not night.has_betting:
        raise IllegalMove(Illegal.NO_BETTING)
    night = replace(
        night,
        kind=kind.name,
        state=state,
        event=night.played + 1,
        started=night.started + 1,
        # An event that left no result gives its number to this one, in which nothing was traded.
        agreements=tuple(
            one._replace(events=tuple(event for event in one.events if event <= night.played))
            for one in night.agreements
        ),
        revealed_at=None,
    )
    guests = tuple(map(_for_a_new_event, guests))
    if not briefing:
        return _begin(night, guests, chance, now)
    night = replace(night, briefed=tuple(dict.fromkeys((*night.briefed, kind.name))))
    return _followed_up(Change(with_window(night, BRIEFING, LONGEST_BRIEFING, now)), guests, now)


def get_ready(night: Night, guest: Guest) -> Change:
    if not night.is_briefing:
        raise IllegalMove(Illegal.NO_BRIEFING)
    return _one_changed(night, night, guest, replace(guest, is_ready=True, misses=0))


def check_may_move(night: Night, guest: Guest, kinds: tuple[str, ...]) -> str:
    """`kinds` are those that have the move which the guest has sent. This gives the one in play."""
    open_window(night)
    if night.is_briefing:
        raise IllegalMove(Illegal.BRIEFING)
    if night.kind is None or night.kind not in kinds or guest.part is None:
        raise IllegalMove(Illegal.NOT_IN_THIS_EVENT)
    if night.is_paused:
        raise IllegalMove(Illegal.PAUSED)
    return night.kind


def moved(night: Night, guest: Guest, state: object, part: object) -> Change:
    """A guest's own move has left the event in `state`, and them with `part`."""
    after = replace(guest, part=part, turn=guest.turn + 1, took_part=True, has_moved=True, misses=0)
    return _one_changed(night, replace(night, state=state), guest, after)


def come_in(night: Night, guest: Guest) -> Change:
    """A guest who is new, or back, is dealt in. Any part that they had is as they left it."""
    here = replace(guest, presence=Presence.HERE, misses=0)
    if night.is_in_play and guest.part is None:
        here = replace(here, part=kind_of(night).enter(night.state), came_late=True)
    if is_awaited(night, here) and not is_awaited(night, guest):
        night = awaiting(night, night.waiting + 1)
    return Change(night, (here,))


def regroup(night: Night, guests: Guests) -> Change:
    """Someone has gone or come back, and `guests` says so already."""
    check_not_finished(night)
    night = replace(night, regroupings=night.regroupings + 1)
    if night.is_in_play:
        change = kind_of(night).regroup(night, with_a_part(guests))
        night, guests = change.night, updated(guests, change.guests)
    return Change(_recounted(night, guests), tuple(map(teams.with_their_points, guests)))


def close_window(night: Night, guests: Guests, chance: Chance, now: float) -> Change:
    """Not even the host can close it on a move that may be on its way."""
    window = open_window(night)
    if window.is_in_grace(now):
        return Change(night)
    if window.kind == BRIEFING:
        # Nobody has missed a briefing that the host cut short.
        if night.is_overdue(now):
            idle = (guest for guest in guests if has_to_act(night, guest))
            guests = updated(guests, tuple(replace(one, misses=one.misses + 1) for one in idle))
        return _begin(night, guests, chance, now)
    if window.closes_early:
        guests = tuple(_after_a_window(night, guest) for guest in guests)
    change = kind_of(night).close_window(night, with_a_part(guests), chance, now)
    return _followed_up(change, guests, now)


def end_event(night: Night, guests: Guests, chance: Chance, now: float) -> Change:
    if open_window(night).kind == BRIEFING:
        return Change(replace(without_window(night), kind=None, state=None), guests)
    guests = tuple(_after_a_window(night, guest) if guest.has_moved else guest for guest in guests)
    return _followed_up(kind_of(night).end(night, with_a_part(guests), chance, now), guests, now)


def finish(night: Night, guests: Guests, chance: Chance, now: float) -> Change:
    check_not_finished(night)
    ended = end_event(night, guests, chance, now) if night.window else Change(night, guests)
    night = replace(ended.night, turn=ended.night.turn + 1, finished=True, finished_at=now)
    places = overall_places(ended.guests)
    guests = tuple(replace(guest, final_place=places.get(guest.id)) for guest in ended.guests)
    night, guests = finale.arranged(night, guests)
    return ended._replace(night=night, guests=guests)


def has_to_act(night: Night, guest: Guest) -> bool:
    if not (night.window and guest.is_here):
        return False
    if night.is_briefing:
        return not guest.is_ready
    return guest.part is not None and kind_of(night).has_to_act(night, guest.part)


def is_awaited(night: Night, guest: Guest) -> bool:
    return has_to_act(night, guest) and not guest.is_away


def with_a_part(guests: Guests) -> Guests:
    return tuple(guest for guest in guests if guest.part is not None)


def _for_a_new_event(guest: Guest) -> Guest:
    guest = replace(guest, part=None, took_part=False, came_late=False, is_ready=False)
    return replace(guest, has_moved=False, attendance=Attendance())


def _after_a_window(night: Night, guest: Guest) -> Guest:
    """One who has left misses it too. One who had nothing to do in it neither plays nor misses."""
    played, missed = guest.attendance
    if guest.has_moved:
        return replace(guest, has_moved=False, attendance=Attendance(played + 1, missed))
    if has_to_act(night, guest) or (guest.part is not None and not guest.is_here):
        return replace(guest, misses=guest.misses + 1, attendance=Attendance(played, missed + 1))
    return guest


def _recounted(night: Night, guests: Guests) -> Night:
    """With everyone away the clock still runs, or a deserted event would play out in an instant."""
    if any(guest.is_here and not guest.is_away for guest in guests):
        return awaiting(night, sum(is_awaited(night, guest) for guest in guests))
    return replace(night, waiting=0)


def _begin(night: Night, guests: Guests, chance: Chance, now: float) -> Change:
    kind = kind_of(night)
    guests = tuple(
        replace(guest, part=kind.enter(night.state)) if guest.is_here else guest for guest in guests
    )
    return _followed_up(kind.begin(night, with_a_part(guests), chance, now), guests, now)


def _one_changed(before: Night, after: Night, guest: Guest, changed: Guest) -> Change:
    count = before.waiting + is_awaited(after, changed) - is_awaited(before, guest)
    return Change(awaiting(after, count), (changed,))


def _followed_up(change: Change, guests: Guests, now: float) -> Change:
    """Count whom a new window waits for, or fix the result of an event that is over."""
    night, guests = change.night, updated(guests, change.guests)
    if night.window:
        return Change(_recounted(night, guests), guests, change.plays)

    night, kind, playing = replace(night, ended_at=now), kind_of(night), with_a_part(guests)
    placings = placings_of(night, guests, kind.scores(night, playing))
    if not placings:
        return Change(night, guests, change.plays)
    awards = None if kind.play_type else ()
    summary, questions = kind.summary(night, playing), kind.questions(night, playing)
    result = Result(night.event, kind.name, placings, summary, awards, questions)
    rows = {placing.guest: placing for placing in placings}
    guests = tuple(
        replace(guest, placings=(*guest.placings, rows[guest.id]))
        if guest.id in rows
        else _rested_if_idle(guest)
        for guest in guests
    )
    kinds = night.kinds_played | {night.event: kind.name}
    night = replace(night, played=night.event, kinds_played=kinds)
    return Change(night, guests, change.plays, result)


def _rested_if_idle(guest: Guest) -> Guest:
    sat_it_all_out = guest.is_here and not guest.took_part and not guest.came_late
    return replace(guest, presence=Presence.RESTING) if sat_it_all_out else guest
