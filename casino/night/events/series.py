"""What the quiz and the puzzle sprint share: a series of questions, with one reply each.

A question is open until everyone has replied or time is up. Then its answer is shown for a while,
and the next one opens. Nothing that a page is given depends on a reply to the open question being
right, so not even the standings give it away.
"""

from abc import abstractmethod
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import ClassVar, Generic, NamedTuple, TypeVar

from casino.night.kind import Chance, EventKind, Phase, Progress, Score, as_shown
from casino.night.reveal import Reveal, step_by_step
from casino.night.state import Asked, Change, Guest, Guests, Night
from casino.night.windows import open_window, with_window, without_window
from casino.refusal import IllegalMove

REPLIES, SHOWING = "replies", "showing"  # the kinds of window
FOR_AN_ANSWER_CUT_SHORT = 5.0  # seconds before the podium

Item = TypeVar("Item")  # a question with its answer


class TooLate(Enum):
    ALREADY_REPLIED = auto()
    CLOSED = auto()


@dataclass(frozen=True)
class Series(Generic[Item]):
    items: tuple[Item, ...]
    seconds: int  # for each
    asked: int = 0
    closed: int = 0
    is_cut_short: bool = False  # the host ended it while a question was open

    @property
    def latest(self) -> Item:
        return self.items[self.asked - 1]

    @property
    def is_open(self) -> bool:
        return self.closed < self.asked


class Reply(NamedTuple):
    number: int  # of the question, from 1
    choice: str
    is_right: bool
    milliseconds: int

    @property
    def seconds(self) -> float:
        return as_shown(self.milliseconds / 1000)


@dataclass(frozen=True)
class Sheet:
    """One guest's replies."""

    replies: tuple[Reply, ...] = ()

    def reply_to(self, number: int) -> Reply | None:
        return next((reply for reply in self.replies if reply.number == number), None)


class Marks(NamedTuple):
    """How a guest has done on the questions that have closed."""

    right: int
    milliseconds: int  # taken over those that were right
    was_right: bool | None  # on the latest, or None if they gave no reply or it is still open

    @property
    def seconds(self) -> float:
        return as_shown(self.milliseconds / 1000)

    @property
    def score(self) -> Score:
        seconds = self.seconds if self.right else None
        return Score(self.right, (self.right, -self.seconds), self.right > 0, seconds)


def marks_of(series: Series[Item], sheet: Sheet) -> Marks:
    right = [one for one in sheet.replies if one.is_right and one.number <= series.closed]
    latest = None if series.is_open else sheet.reply_to(series.asked)
    return Marks(len(right), sum(one.milliseconds for one in right), latest and latest.is_right)


def check_may_reply(series: Series[Item], sheet: Sheet) -> None:
    if not series.is_open:
        raise IllegalMove(TooLate.CLOSED)
    if sheet.reply_to(series.asked):
        raise IllegalMove(TooLate.ALREADY_REPLIED)


def with_reply(
    night: Night[Series[Item]], sheet: Sheet, choice: str, is_right: bool, now: float
) -> Sheet:
    taken = round(1000 * open_window(night).taken(now))
    return Sheet((*sheet.replies, Reply(night.state.asked, choice, is_right, taken)))


def replies_to(number: int, guests: Guests[Sheet]) -> list[tuple[Guest[Sheet], Reply]]:
    """Of the guests who still count, quickest first."""
    replies = ((guest, guest.part.reply_to(number)) for guest in guests if guest.is_in_the_running)
    given = [(guest, reply) for guest, reply in replies if reply]
    return sorted(given, key=lambda pair: pair[1].milliseconds)


def phase_of(series: Series[Item], sheet: Sheet) -> Phase:
    if not series.is_open:
        return Phase.SETTLED
    return Phase.WAIT if sheet.reply_to(series.asked) else Phase.PLAY


class SeriesKind(EventKind[Series[Item], Sheet]):
    """A kind adds its questions, its move and its views."""

    part_type = Sheet
    seconds_to_show: ClassVar[int]  # each answer
    seconds_for_a_step: ClassVar[float]  # of its uncovering

    @abstractmethod
    def written(self, item: Item) -> tuple[str, str]:
        """The question and its solution, as the export gives them."""

    def steps_to_uncover(self, item: Item) -> int:
        return 1

    def enter(self, state: Series[Item]) -> Sheet:
        return Sheet()

    def begin(
        self, night: Night[Series[Item]], guests: Guests[Sheet], chance: Chance, now: float
    ) -> Change:
        series = replace(night.state, asked=night.state.asked + 1)
        night = replace(night, state=series, revealed_at=None)
        return Change(with_window(night, REPLIES, series.seconds, now, crowd=len(guests)))

    def close_window(
        self, night: Night[Series[Item]], guests: Guests[Sheet], chance: Chance, now: float
    ) -> Change:
        series = night.state
        if series.is_open:
            night = replace(night, state=replace(series, closed=series.asked), revealed_at=now)
            return Change(
                with_window(night, SHOWING, self.seconds_to_show, now, closes_early=False)
            )
        go_on = self.begin if series.asked < len(series.items) else self.end
        return go_on(night, guests, chance, now)

    def end(
        self, night: Night[Series[Item]], guests: Guests[Sheet], chance: Chance, now: float
    ) -> Change:
        series = replace(night.state, closed=night.state.asked, is_cut_short=night.state.is_open)
        return Change(replace(without_window(night), state=series, revealed_at=now))

    def has_to_act(self, night: Night[Series[Item]], part: Sheet) -> bool:
        return phase_of(night.state, part) is Phase.PLAY

    def scores(self, night: Night[Series[Item]], guests: Guests[Sheet]) -> dict[int, Score]:
        return {guest: marks.score for guest, marks in self.view_rows(night, guests).items()}

    def questions(self, night: Night[Series[Item]], guests: Guests[Sheet]) -> tuple[Asked, ...]:
        return tuple(
            Asked(
                *self.written(item),
                {guest.id: (one.choice, one.seconds) for guest, one in replies_to(number, guests)},
            )
            for number, item in enumerate(night.state.items[: night.state.closed], 1)
        )

    def progress(self, night: Night[Series[Item]]) -> Progress:
        return Progress(night.state.asked, len(night.state.items))

    def reveal(self, night: Night[Series[Item]], revealed_at: float) -> Reveal:
        steps = self.steps_to_uncover(night.state.latest)
        if night.window is None and not night.state.is_cut_short:  # The answer has had its turn.
            return Reveal((revealed_at,) * steps, revealed_at, revealed_at, revealed_at)
        return step_by_step(revealed_at, steps, self.seconds_for_a_step, FOR_AN_ANSWER_CUT_SHORT)

    def view_rows(self, night: Night[Series[Item]], guests: Guests[Sheet]) -> dict[int, Marks]:
        return {guest.id: marks_of(night.state, guest.part) for guest in guests}
