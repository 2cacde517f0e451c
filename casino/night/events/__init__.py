"""The kinds of event. docs/architecture.md has the recipe for another."""

from importlib import import_module

from casino.night.kind import EventKind
from casino.night.reasons import Illegal
from casino.night.state import Night, Play
from casino.refusal import IllegalMove

# Each is found under this name here, in casino/web/nights/events and in templates/nights/events.
FOLDERS = (
    "blackjack",
    "race",
    "quiz",
    "sprint",
)

BY_FOLDER: dict[str, EventKind] = {one: import_module(f"{__name__}.{one}").KIND for one in FOLDERS}
KINDS = {kind.name: kind for kind in BY_FOLDER.values()}


def kind_of(night: Night) -> EventKind:
    """Of the present or last event."""
    if night.kind is None:
        raise IllegalMove(Illegal.NO_EVENT)
    return KINDS[night.kind]


def report_on(kind: str, plays: tuple[Play, ...]) -> object:
    """A plain function, so that it can be handed to another process."""
    return KINDS[kind].report_on(plays)
