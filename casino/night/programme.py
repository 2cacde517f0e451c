"""A programme: the events to come, so that the host has only to press Next."""

from dataclasses import replace

from casino.night import flow
from casino.night.events import KINDS
from casino.night.reasons import BadField, Illegal
from casino.night.state import MOST_EVENTS, Night, Planned
from casino.night.windows import check_not_finished
from casino.refusal import BadInput, IllegalMove

_DUEL = Planned("duel", {})
_SHORT_DUEL = Planned("duel", {"rounds": "2"})
_RACE = Planned("mastermind", {"seconds": "150"})
_HARDER_RACE = Planned("mastermind", {"seconds": "210", "variant": "standard"})
_QUIZ = Planned("quiz", {})
_HARDER_QUIZ = Planned("quiz", {"table": "vegas"})
_SPRINT = Planned("puzzles", {"rounds": "4"})
_SHORT_SPRINT = Planned("puzzles", {"rounds": "3"})
_SHORT_BLACKJACK = Planned("blackjack", {"rounds": "4"})
_BLACKJACK = Planned("blackjack", {"rounds": "6"})
_FINALE = Planned("blackjack", {"rounds": "8"})

# Each opens with an event in which the guests play each other, and ends on one with luck in it.
WITH_BETTING = {
    15: (_SHORT_BLACKJACK, _SHORT_DUEL, _QUIZ, _BLACKJACK),
    30: (_BLACKJACK, _DUEL, _QUIZ, _RACE, _SHORT_SPRINT, _FINALE),
    45: (
        *(_BLACKJACK, _DUEL, _QUIZ, _RACE, _SHORT_SPRINT),
        *(_BLACKJACK, _HARDER_RACE, _HARDER_QUIZ, _SHORT_DUEL, _FINALE),
    ),
}
WITHOUT_BETTING = {
    15: (_SHORT_DUEL, _QUIZ, _SHORT_SPRINT, _RACE),
    30: (_DUEL, _SPRINT, _RACE, _QUIZ, _HARDER_RACE, _SHORT_DUEL),
    45: (
        *(_DUEL, _SPRINT, _QUIZ, _RACE, _SHORT_DUEL),
        *(_SHORT_SPRINT, _QUIZ, _HARDER_RACE, _DUEL),
    ),
}
MINUTES = tuple(WITH_BETTING)


def choose(night: Night, minutes: int, has_betting: bool) -> Night:
    flow.check_may_start(night)
    if minutes not in MINUTES:
        raise BadInput(BadField.MINUTES, field="minutes")
    events = (WITH_BETTING if has_betting else WITHOUT_BETTING)[minutes]
    # Where there is no room for them all, the finale is the one to keep.
    events = events[-(MOST_EVENTS - night.played) :]
    return replace(night, programme=events, has_betting=has_betting, briefed=())


def take_next(night: Night) -> tuple[Night, Planned | None]:
    """None when the programme has been played to its end. Its last event counts double."""
    if not night.programme or night.played >= MOST_EVENTS:
        return night, None
    event, rest = night.programme[0], night.programme[1:]
    return replace(night, programme=rest, doubled=0 if rest else night.played + 1), event


def add(night: Night, event: Planned) -> Night:
    """It comes next, so that the finale stays last."""
    events = night.programme or ()
    if night.played + bool(night.window) + len(events) >= MOST_EVENTS:
        raise IllegalMove(Illegal.TOO_MANY_EVENTS, most=MOST_EVENTS)
    return _with_events(night, (event, *events))


def event_to_come(night: Night, number: int) -> Planned:
    """They are numbered from 1."""
    if not (night.programme and 1 <= number <= len(night.programme)):
        raise BadInput(BadField.PLANNED_EVENT, field="event")
    return night.programme[number - 1]


def replace_event(night: Night, number: int, *events: Planned) -> Night:
    """With nothing in its place, the event is skipped."""
    event_to_come(night, number)
    to_come = night.programme or ()
    return _with_events(night, (*to_come[: number - 1], *events, *to_come[number:]))


def _with_events(night: Night, events: tuple[Planned, ...]) -> Night:
    check_not_finished(night)
    if not night.has_betting and any(KINDS[event.kind].has_betting for event in events):
        raise IllegalMove(Illegal.NO_BETTING)
    return replace(night, programme=events)
