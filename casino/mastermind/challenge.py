"""Codes that several players try once each: a friend's challenge, or a daily code."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from casino.mastermind import solo
from casino.mastermind.codes import check_secret
from casino.mastermind.feedback import Answer
from casino.mastermind.game import Game
from casino.mastermind.rules import PRESETS, Code, Rules
from casino.mastermind.solo import Solo, SoloChange
from casino.names import Player
from casino.refusal import BadInput, IllegalMove

MOST_FOR_A_SETTER = 20
DAILY_VARIANTS = ("classic", "standard", "super")
DAILY_PREFIX = "daily-"
FIRST_DAY = date(2025, 1, 1)  # the day of daily code number 1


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


class Attempt(NamedTuple):
    player: Player
    state: State
    answers: tuple[Answer, ...]  # never the colours: a winning row is the secret
    place: int | None = None  # only wins have one, and equal wins share it


class Daily(NamedTuple):
    day: date
    variant: str = "classic"

    @property
    def id(self) -> str:
        """The classic code's id names no variant, because stored ones do not."""
        suffix = "" if self.variant == "classic" else f"-{self.variant}"
        return f"{DAILY_PREFIX}{self.day.isoformat()}{suffix}"

    @property
    def number(self) -> int:
        return (self.day - FIRST_DAY).days + 1

    @property
    def rules(self) -> Rules:
        return PRESETS[self.variant]


def daily_for(day: date, rules: Rules) -> Daily:
    if rules.name is None or rules.name not in DAILY_VARIANTS:
        raise BadInput(BadDaily.NO_SUCH_VARIANT)
    return Daily(day, rules.name)


def daily_of(challenge_id: str | None) -> Daily | None:
    """The daily code that has this id. A friend's challenge gives None."""
    if not challenge_id or not challenge_id.startswith(DAILY_PREFIX):
        return None
    year, month, day, *variant = challenge_id.removeprefix(DAILY_PREFIX).split("-")
    return Daily(date(int(year), int(month), int(day)), *variant)


def is_set_by_a_friend(game: Game) -> bool:
    return game.challenge is not None and daily_of(game.challenge) is None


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
    return solo.start(sitting, Game(challenge.rules, challenge.secret, challenge.id))


def check_may_delete(challenge: Challenge, player: int) -> None:
    if player != challenge.setter:
        raise IllegalMove(Illegal.NOT_THE_SETTER)
