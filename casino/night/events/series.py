"""What the quiz and the puzzle sprint share: a series of questions, with one reply each.

A question is open until everyone has replied or time is up. Then its answer is uncovered step by
step, and the next one opens. Nothing that a page is given depends on a reply to the open question
being right, so not even the standings give it away.
"""

from abc import abstractmethod
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import accumulate
from math import ceil
from typing import ClassVar, Generic, NamedTuple, TypeVar

from casino.night.kind import Chance, EventKind, Phase, Progress, Score, as_shown
from casino.night.reveal import BEFORE_THE_FIRST_STEP, BEFORE_THE_ROWS_MOVE, Reveal
from casino.night.state import NO_CLOCK, Asked, Change, Guest, Guests, Night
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
    seconds: int  # for each, or NO_CLOCK
    asked: int = 0
    closed: int = 0
    is_cut_short: bool = False  # the host ended it while a question was open

    @property
    def latest(self) -> Item:
        return self.items[self.asked - 1]

    @property
    def is_open(self) -> bool:
        return self.closed < self.asked

    @property
    def has_clock(self) -> bool:
        """Without one, time breaks no tie, and each answer stays until the host goes on."""
        return self.seconds < NO_CLOCK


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
    seconds: float | None  # taken over those that were right, if any were and there is a clock
    was_right: bool | None  # on the latest, or None if they gave no reply or it is still open
    replied_in: int | None  # milliseconds, to the latest, whether or not it has closed

    @property
    def score(self) -> Score:
        return Score(self.right, (self.right, -(self.seconds or 0)), self.right > 0, self.seconds)


def marks_of(series: Series[Item], sheet: Sheet) -> Marks:
    right = [one for one in sheet.replies if one.is_right and one.number <= series.closed]
    seconds = as_shown(sum(one.milliseconds for one in right) / 1000)
    latest = sheet.reply_to(series.asked)
    return Marks(
        right=len(right),
        seconds=seconds if right and series.has_clock else None,
        was_right=latest.is_right if latest and not series.is_open else None,
        replied_in=latest.milliseconds if latest else None,
    )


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
    seconds_to_read: ClassVar[int]  # each answer, once all of it has been uncovered

    @abstractmethod
    def written(self, item: Item) -> tuple[str, str]:
        """The question and its solution, as the export gives them."""

    @abstractmethod
    def pauses(self, item: Item) -> tuple[float, ...]:
        """The seconds after each step of uncovering its answer. The result follows the last."""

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
            seconds = ceil(sum(self.pauses(series.latest))) + self.seconds_to_read
            seconds = seconds if series.has_clock else NO_CLOCK
            return Change(with_window(night, SHOWING, seconds, now, closes_early=False))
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
        pauses = self.pauses(night.state.latest)
        if night.window is None and not night.state.is_cut_short:  # The answer has had its turn.
            return Reveal((revealed_at,) * len(pauses), revealed_at, revealed_at, revealed_at)
        *steps, result = accumulate(pauses, initial=revealed_at + BEFORE_THE_FIRST_STEP)
        return Reveal(
            tuple(steps), result, result + BEFORE_THE_ROWS_MOVE, result + FOR_AN_ANSWER_CUT_SHORT
        )

    def view_rows(self, night: Night[Series[Item]], guests: Guests[Sheet]) -> dict[int, Marks]:
        return {guest.id: marks_of(night.state, guest.part) for guest in guests}
