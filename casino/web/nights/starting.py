"""The host's moves that start an event, singly or from a programme."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from flask import session

from casino.night import flow, programme
from casino.night.events import KINDS
from casino.night.state import Change, Night, Planned, turn_of
from casino.store import night_results
from casino.web.core import forms
from casino.web.core.clock import running_now
from casino.web.core.identity import my_id
from casino.web.core.moves import answer_as_stale
from casino.web.core.services import services
from casino.web.nights import forms as night_forms
from casino.web.nights.events import PAGES
from casino.web.nights.pages import load
from casino.web.nights.playing import LockedNight

_LAST_FORMS = "event_forms"  # its key in the session
_FOR_ONE_START = ("turn", "briefing")


class Start(NamedTuple):
    """What a tap would start, worked out from the night as it stands."""

    night: Night
    event: Planned
    briefing: bool


class SetUp(NamedTuple):
    event: Planned
    state: object


Starter = Callable[[Night], Start | None]


def single_event(night: Night) -> Start:
    flow.check_may_start(night)
    event = Planned(night_forms.event_kind(), dict(forms.fields()))
    return Start(night, event, night_forms.choice("briefing", absent=False))


def remember_the_form() -> None:
    """The host's page offers these settings again. A quick start has none, and changes nothing."""
    if forms.word("seconds"):
        sent = {name: forms.field(name) for name in forms.fields() if name not in _FOR_ONE_START}
        session[_LAST_FORMS] = last_forms() | {night_forms.event_kind(): sent}


def last_forms() -> dict[str, dict[str, str]]:
    """By kind of event, the fields with which this host last started it."""
    return dict(session.get(_LAST_FORMS, {}))


def first_of_a_programme(night: Night) -> Start | None:
    has_betting = night_forms.choice("betting", absent=True)
    chosen = programme.choose(night, night_forms.whole_number("minutes"), has_betting)
    return next_in_the_programme(chosen)


def next_in_the_programme(night: Night) -> Start | None:
    """Each kind of event is explained the first time that it comes."""
    night, event = programme.take_next(night)
    return event and Start(night, event, briefing=event.kind not in night.briefed)


def set_up_early(starter: Starter, night_id: str) -> SetUp | None:
    """Choosing questions or puzzles is slow, so it is done before the night is locked."""
    stored = load(night_id)
    night = stored.night
    if my_id() not in night.hosts or night.window or night.finished:
        return None
    if forms.field("turn") not in ("", str(turn_of(night, stored.guest))):
        return None
    start = starter(night)
    return start and _set_up(start.night, start.event)


def start(starter: Starter, early: SetUp | None, locked: LockedNight) -> None:
    """A programme that has nothing left to start ends in the night's podium."""
    asked = starter(locked.night)
    if asked is None:
        locked.finish()
        return
    night, event, briefing = asked
    state = (early if early and early.event == event else _set_up(night, event)).state
    PAGES[event.kind].on_start(night_forms.settings(event, night))
    guests, kind, chance = locked.everyone(), KINDS[event.kind], services().chance
    locked.save(flow.start(night, guests, kind, state, chance, running_now(), briefing=briefing))
    # An event that left no result had the same number, and may have left plays.
    night_results.forget_plays(locked.db, locked.id, locked.night.event)


def go_on(early: SetUp | None, locked: LockedNight) -> None:
    """Close the open window or, between events, go on with the programme."""
    if locked.was_overdue:  # or one tap would close two windows
        return
    if locked.night.window or locked.night.programme is None or locked.night.finished:
        locked.close_window()
    else:
        start(next_in_the_programme, early, locked)


def add_event(locked: LockedNight) -> None:
    kind = night_forms.event_kind()
    locked.save(Change(programme.add(locked.night, _as_sent(locked.night, kind, {}))))


def skip_event(locked: LockedNight) -> None:
    if _is_the_list_that_was_shown(locked.night):
        number = night_forms.whole_number("event", absent=1)
        locked.save(Change(programme.replace_event(locked.night, number)))


def change_event(locked: LockedNight) -> None:
    """An event that keeps its kind keeps its other settings. Another kind starts from its own."""
    if _is_the_list_that_was_shown(locked.night):
        kind, number = night_forms.event_kind(), night_forms.whole_number("event", absent=1)
        old = programme.event_to_come(locked.night, number)
        event = _as_sent(locked.night, kind, old.fields) if kind == old.kind else Planned(kind, {})
        locked.save(Change(programme.replace_event(locked.night, number, event)))


def _is_the_list_that_was_shown(night: Night) -> bool:
    """A form names an event by its place in the list, so it says how long the list was."""
    if forms.field("to_come") in ("", str(len(night.programme or ()))):
        return True
    answer_as_stale()
    return False


def _as_sent(night: Night, kind: str, fields: Mapping[str, str]) -> Planned:
    sent = night_forms.settings(Planned(kind, dict(forms.fields())), night)
    chosen = {"rounds": str(sent.rounds), "seconds": str(sent.seconds)}
    return Planned(kind, {**fields, **{name: chosen[name] for name in chosen if forms.word(name)}})


def _set_up(night: Night, event: Planned) -> SetUp:
    return SetUp(event, PAGES[event.kind].set_up(night_forms.settings(event, night)))
