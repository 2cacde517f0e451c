"""Codes that several players try once each: a friend's challenge, or a daily code."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import Enum, StrEnum, auto
from random import Random
from typing import NamedTuple

from casino.mastermind import solo
from casino.mastermind.codes import check_secret
from casino.mastermind.feedback import Answer, History
from casino.mastermind.game import Game
from casino.mastermind.puzzles import make_graded_puzzle
from casino.mastermind.rules import (
    CLASSIC,
    EASY,
    PRESETS,
    STANDARD,
    SUPER,
    Code,
    Rules,
    parse_rules,
)
from casino.mastermind.solo import Solo, SoloChange
from casino.names import Player
from casino.refusal import BadInput, IllegalMove

MOST_FOR_A_SETTER = 20
PUZZLE = "puzzle"
DAILY_VARIANTS = ("classic", "standard", "super", PUZZLE)
DAILY_PREFIX = "daily-"
FIRST_DAY = date(2025, 1, 1)  # the day of daily code number 1
_LATE = "-late"
# From Monday to Sunday: the puzzle's size, and the effort that its proof takes.
PUZZLE_WEEK = (
    (EASY, range(5)),
    (CLASSIC, range(5, 6)),
    (CLASSIC, range(6, 8)),
    (STANDARD, range(8, 10)),
    (STANDARD, range(10, 13)),
    (replace(STANDARD, colours=8), range(13, 17)),
    (SUPER, range(17, 27)),
)


class Illegal(Enum):
    OWN_CHALLENGE = auto()
    ALREADY_TRIED = auto()
    NOT_THE_SETTER = auto()
    TOO_MANY = auto()


class BadDaily(Enum):
    NO_SUCH_VARIANT = auto()


class State(StrEnum):
    PLAY = "play"
    WON = "won"
    LOST = "lost"
    ERASED = "erased"  # with its player's record; the attempt stays, because the try was used


@dataclass(frozen=True)
class Challenge:
    id: str
    setter: int | None  # None for a daily code
    rules: Rules
    secret: Code
    is_deleted: bool = False  # it is then kept only for those who have tried it
    given: History = ()  # the rows of a puzzle


class Attempt(NamedTuple):
    player: Player
    state: State
    answers: tuple[Answer, ...]  # never the colours: a winning row is the secret
    place: int | None = None  # only wins have one, and equal wins share it


class Daily(NamedTuple):
    """A day's code or puzzle. Late tries are at a copy, so they stay out of its results."""

    day: date
    variant: str = "classic"
    is_late: bool = False

    @property
    def id(self) -> str:
        """The classic code's id names no variant, because stored ones do not."""
        suffix = "" if self.variant == "classic" else f"-{self.variant}"
        return f"{DAILY_PREFIX}{self.day.isoformat()}{suffix}{_LATE if self.is_late else ''}"

    @property
    def number(self) -> int:
        return (self.day - FIRST_DAY).days + 1

    @property
    def is_puzzle(self) -> bool:
        return self.variant == PUZZLE

    @property
    def rules(self) -> Rules:
        return PUZZLE_WEEK[self.day.weekday()][0] if self.is_puzzle else PRESETS[self.variant]

    @property
    def played_late(self) -> "Daily":
        return self._replace(is_late=True)


def parse_daily(day: date, fields: Mapping[str, str]) -> Daily:
    is_puzzle = fields.get("variant", "").strip().lower() == PUZZLE
    variant = PUZZLE if is_puzzle else parse_rules(fields).name
    if variant is None or variant not in DAILY_VARIANTS:
        raise BadInput(BadDaily.NO_SUCH_VARIANT)
    return Daily(day, variant)


def daily_of(challenge_id: str | None) -> Daily | None:
    """The daily code that has this id. A friend's challenge gives None."""
    if not challenge_id or not challenge_id.startswith(DAILY_PREFIX):
        return None
    name = challenge_id.removeprefix(DAILY_PREFIX).removesuffix(_LATE)
    year, month, day, variant, *_ = *name.split("-"), "classic"
    return Daily(date(int(year), int(month), int(day)), variant, challenge_id.endswith(_LATE))


def daily_puzzle(daily: Daily, chance: Random) -> Challenge:
    rules, efforts = PUZZLE_WEEK[daily.day.weekday()]
    secret, rows = make_graded_puzzle(rules, efforts, chance)
    return Challenge(daily.id, None, rules, secret, given=rows)


def is_ranked(game: Game) -> bool:
    """Not if a friend chose the secret, or if its day is past, when others may have told it."""
    daily = daily_of(game.challenge)
    return not daily.is_late if daily else game.challenge is None


def streak(days_won: Collection[date], today: date) -> int:
    """Days running on which a daily code was cracked. It is not broken until today is over."""
    last = today if today in days_won else today - timedelta(days=1)
    days = 0
    while last - timedelta(days=days) in days_won:
        days += 1
    return days


def set_code(
    challenge_id: str, setter: int, rules: Rules, secret: Code, already_set: int
) -> Challenge:
    check_secret(rules, secret)
    if already_set >= MOST_FOR_A_SETTER:
        raise IllegalMove(Illegal.TOO_MANY, most=MOST_FOR_A_SETTER)
    return Challenge(challenge_id, setter, rules, secret)


def is_on_the_board(challenge_id: str, sitting: Solo) -> bool:
    game = sitting.game
    return game is not None and game.challenge == challenge_id and game.is_under_way


def begin(challenge: Challenge, player: int, has_tried: bool, sitting: Solo) -> SoloChange:
    """Put the challenge on the player's board, which forfeits any game under way there."""
    if player == challenge.setter:
        raise IllegalMove(Illegal.OWN_CHALLENGE)
    if has_tried:
        raise IllegalMove(Illegal.ALREADY_TRIED)
    rows = challenge.given
    game = Game(challenge.rules, challenge.secret, challenge.id, rows, given=len(rows))
    return solo.start(sitting, game)


def check_may_delete(challenge: Challenge, player: int) -> None:
    if player != challenge.setter:
        raise IllegalMove(Illegal.NOT_THE_SETTER)
