"""The kinds of event. docs/architecture.md has the recipe for another."""

from casino.night.kind import EventKind
from casino.night.reasons import Illegal
from casino.night.state import Night
from casino.refusal import IllegalMove

KINDS: dict[str, EventKind] = {}


def register(kind: EventKind) -> None:
    """Its name is also that of its module here, of its pages, and of its templates' folder."""
    KINDS[kind.name] = kind


def kind_of(night: Night) -> EventKind:
    """Of the present or last event."""
    if night.kind is None:
        raise IllegalMove(Illegal.NO_EVENT)
    return KINDS[night.kind]
