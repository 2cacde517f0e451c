"""What a kind of event has to supply for the web: its settings, its moves and its words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from enum import Enum
from typing import Any, ClassVar, NamedTuple

from casino.night.kind import EventKind, Phase, Progress
from casino.night.people import GivenAward
from casino.night.state import Guest, Night, Placing
from casino.night.view import GuestView
from casino.store.connection import Connection
from casino.web.core import formats
from casino.web.core.problems import Sentences
from casino.web.core.words import Text, _, ngettext

# Reads the request's fields and plays the move. It gives the event's state and the guest's part.
# The night has checked that this event is in play and not paused, and that the guest is in it.
GuestMove = Callable[[Night, Guest], tuple[Any, Any]]


class Settings(NamedTuple):
    """From the host's form, or from the programme."""

    rounds: int
    seconds: int
    fields: Mapping[str, str]
    has_betting: bool  # of the night
    asked: tuple[str, ...]  # earlier in the night


class AwardWords(NamedTuple):
    title: str
    reason: str
    deed: str = ""  # stands in the place of the names, for an award that has none


class EventPages(ABC):
    """Templates find one as `night_events[kind]`."""

    kind: ClassVar[type[EventKind]]
    title: ClassVar[Text]
    blurb: ClassVar[Text]  # one short sentence, for the host
    usual_seconds: ClassVar[int]
    seconds_label: ClassVar[Text]
    usual_rounds: ClassVar[int] = 1
    rounds_label: ClassVar[Text | None] = None  # None if the host cannot choose how many
    closers: ClassVar[Mapping[str, Text]]  # by kind of window, the host's button that closes it
    moves: ClassVar[Mapping[str, GuestMove]]  # by the end of the address; kinds may share one
    sentences: ClassVar[Sentences] = {}
    refused_fields: ClassVar[Mapping[type[Enum], str]] = {}
    scripts: ClassVar[tuple[str, ...]] = ()  # that a guest's page needs
    game_class: ClassVar[str] = ""  # the CSS class of a guest's game
    has_lobby_button: ClassVar[bool] = True  # every kind has one after the first event
    fills_screen: ClassVar[bool] = False  # its stage takes the place of the standings too

    def template(self, name: str) -> str:
        """Each kind has `briefing`, `options`, `phone`, `row`, `stage`, and maybe `summary`."""
        return f"nights/events/{self.kind.name}/{name}.html"

    @abstractmethod
    def set_up(self, settings: Settings) -> object:
        """The event's first state. It may refuse a field, and may be slow: no lock is held."""

    def on_start(self, settings: Settings) -> None:  # noqa: B027
        """For anything to be saved with the start, such as a choice in the host's session."""

    @abstractmethod
    def score(self, placing: Placing) -> str:
        """In words, such as "7 right"."""

    def remark(self, placing: Placing) -> str:
        """What decided the place, besides the score."""
        if placing.missed_most:
            # Translators: a guest was absent for most of an event, and so is placed last.
            return _("Missed over half")
        if placing.guesses:
            return ngettext("%(num)s guess", "%(num)s guesses", placing.guesses)
        return "" if placing.seconds is None else self.time_taken(placing.seconds)

    def time_taken(self, seconds: float) -> str:
        # Translators: seconds, as in "3.2 s".
        return _("%(seconds)s s", seconds=formats.number(seconds, 1))

    def exported_score(self, placing: Placing) -> float | Decimal | None:
        """As a plain number, for a spreadsheet."""
        return placing.score

    def progress(self, progress: Progress) -> str:
        return _("Round %(number)s of %(rounds)s", number=progress.number, rounds=progress.out_of)

    def award(self, award: GivenAward) -> AwardWords:
        """Needed only by a kind that gives awards."""
        raise NotImplementedError

    def announcement(self, view: GuestView) -> str:
        """For a screen reader. A result is not in it: reveal.js reads that out when it is shown."""
        return ""

    def is_choosing(self, view: GuestView) -> bool:
        """Whether a refresh of the whole page would get in the guest's way."""
        return view.phase in (Phase.PLAY, Phase.BET, Phase.SET)

    def record(self, db: Connection, finished: Sequence[Any], now: float) -> None:
        """Put each `Play.for_record` on its player's record. Needed only by a kind with plays."""
        raise NotImplementedError


def best(award: GivenAward) -> AwardWords:
    return AwardWords(
        _("Best player"),
        ngettext(
            "%(right)s of %(num)s move was right.",
            "%(right)s of %(num)s moves were right.",
            int(award.facts["decisions"]),
            right=award.facts["right"],
        ),
    )


def luckiest(reason: str) -> AwardWords:
    return AwardWords(_("Luckiest"), reason)


def mistake(deed: str, reason: str = "") -> AwardWords:
    return AwardWords(_("Costliest mistake"), reason, deed)


PAGES: dict[str, EventPages] = {}


def register(pages: EventPages) -> None:
    PAGES[pages.kind.name] = pages
