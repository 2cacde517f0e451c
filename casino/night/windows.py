"""Opening, pausing and closing the night's one window."""

from dataclasses import replace

from casino.night.reasons import Illegal
from casino.night.state import Night, State, Window
from casino.refusal import IllegalMove

# Each phone fetches a deal for itself, so the last of a crowd gets it well after the first.
LEAD_FOR_A_GUEST = 0.015  # seconds
LONGEST_LEAD = 0.85
FEWEST_FOR_A_LEAD = 6


def with_window(
    night: Night[State],
    kind: str,
    seconds: int,
    now: float,
    *,
    crowd: int = 0,
    closes_early: bool = True,
) -> Night[State]:
    """A window that deals something to a `crowd` is shown, and timed, from a moment shortly ahead.

    A pause carries over into the new window.
    """
    lead = lead_for(crowd)
    window = Window(
        kind,
        seconds,
        deadline=now + lead + seconds,
        paused_at=now if night.is_paused else None,
        shown_at=now + lead if lead else None,
        closes_early=closes_early,
    )
    return replace(night, turn=night.turn + 1, window=window, waiting=0)


def without_window(night: Night[State]) -> Night[State]:
    """This is how an event says that it is over."""
    return replace(night, turn=night.turn + 1, window=None, waiting=0)


def lead_for(crowd: int) -> float:
    return min(LONGEST_LEAD, crowd * LEAD_FOR_A_GUEST) if crowd >= FEWEST_FOR_A_LEAD else 0


def awaiting(night: Night, count: int) -> Night:
    """The night after a guest has acted, come or gone, which leaves `count` to wait for."""
    window = night.window and replace(night.window, is_complete=count <= 0)
    return replace(night, window=window, waiting=count)


def is_due_to_close(night: Night) -> bool:
    window = night.window
    return bool(window and window.is_complete and window.closes_early and not window.is_paused)


def pause(night: Night, now: float) -> Night:
    window = open_window(night)
    return night if window.is_paused else replace(night, window=replace(window, paused_at=now))


def resume(night: Night, now: float) -> Night:
    window = open_window(night)
    if not window.is_paused:
        return night
    return replace(night, window=replace(window, deadline=now + window.left(now), paused_at=None))


def open_window(night: Night) -> Window:
    check_not_finished(night)
    if night.window is None:
        raise IllegalMove(Illegal.NO_EVENT)
    return night.window


def check_not_finished(night: Night) -> None:
    if night.finished:
        raise IllegalMove(Illegal.FINISHED)
