"""The moves that run a night. Each of its pages has them, so a tap leads back to where it was."""

from collections.abc import Callable
from functools import partial

from flask import abort

from casino.night import flow, windows
from casino.night.reasons import Illegal
from casino.night.state import Change, Night
from casino.refusal import IllegalMove
from casino.web.clock import running_now
from casino.web.moves import Moves
from casino.web.nights import seating, starting
from casino.web.nights.playing import LockedNight, night_move
from casino.web.services import services

# Where starting or ending something leads, given the night's id.
Onward = Callable[[str], str]
_LEAD_ONWARD = ("start", "programme", "end", "finish", "again")


def add_to(moves: Moves, onward: Onward | None = None) -> None:
    moves.at("/tick")(night_move(tick))
    for path, control in _HOSTS_CONTROLS.items():
        move = night_move(partial(_as_host, path, control, onward))
        moves.at(f"/{path}", name=path.replace("-", "_"))(move)
    for path, (starting_control, starter) in _STARTING_CONTROLS.items():
        moves.at(f"/{path}", name=path, prepare=partial(starting.set_up_early, starter))(
            partial(_starting, path, partial(starting_control, starter), onward)
        )


def check_is_host(night: Night, player: int) -> None:
    if player in night.former_hosts:
        raise IllegalMove(Illegal.NO_LONGER_HOST)
    if player not in night.hosts:
        abort(403)


def tick(locked: LockedNight) -> None:
    """Anyone may send this when a clock runs out. Like every move, it closes an overdue window."""


def end_event(locked: LockedNight) -> None:
    locked.save(flow.end_event(locked.night, locked.everyone(), services().chance, running_now()))


def pause(locked: LockedNight) -> None:
    locked.save(Change(windows.pause(locked.night, running_now())))


def resume(locked: LockedNight) -> None:
    locked.save_and_move_on(Change(windows.resume(locked.night, running_now())))


def _as_host(
    path: str, control: Callable[[LockedNight], None], onward: Onward | None, locked: LockedNight
) -> str | None:
    check_is_host(locked.night, locked.player)
    was_between_events = locked.night.window is None
    control(locked)
    leads_onward = path in _LEAD_ONWARD or (path == "next" and was_between_events)
    return onward(locked.id) if onward and leads_onward else None


def _starting(
    path: str,
    control: Callable[[starting.SetUp | None, LockedNight], None],
    onward: Onward | None,
    early: starting.SetUp | None,
    night_id: str,
) -> str | None:
    return night_move(partial(_as_host, path, partial(control, early), onward))(night_id)


_STARTING_CONTROLS = {
    "start": (starting.start, starting.single_event),
    "programme": (starting.start, starting.first_of_a_programme),
    "next": (starting.go_on, starting.next_in_the_programme),
}
_HOSTS_CONTROLS: dict[str, Callable[[LockedNight], None]] = {
    "end": end_event,
    "pause": pause,
    "resume": resume,
    "finish": LockedNight.finish,
    "add-event": starting.add_event,
    "skip-event": starting.skip_event,
    "change-event": starting.change_event,
    "rename": seating.rename,
    "remove": seating.remove,
    "clear-absent": seating.clear_absent,
    "give-seat": seating.give_seat,
    "door": seating.set_door,
    "title": seating.set_title,
    "teams": seating.deal_teams,
    "team": seating.move_to_team,
    "again": seating.play_again,
}
