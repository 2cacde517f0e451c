"""One game: a secret and the guesses at it."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import ClassVar

from casino.mastermind.codes import check_secret
from casino.mastermind.feedback import History, first_broken_row, score
from casino.mastermind.rules import Code, Rules
from casino.refusal import BadInput, IllegalMove

HINT_STEPS = 2  # first a fact, then a guess


class Phase(StrEnum):
    PLAY = "play"
    WON = "won"
    LOST = "lost"


class Illegal(Enum):
    NO_GAME = auto()
    GAME_OVER = auto()
    NO_HINTS = auto()


class BadGuess(Enum):
    RULED_OUT = auto()


@dataclass(frozen=True)
class Game:
    GAME: ClassVar[str] = "mastermind"

    rules: Rules
    secret: Code
    challenge: str | None = None  # the id of the challenge or daily code that set the secret
    rows: History = ()
    hinted_at: tuple[int, ...] = ()  # how many rows there were at each step of each hint
    gave_up: bool = False
    given: int = 0  # in a puzzle, how many of the rows came with the board
    guided: bool = False  # a beginner's game, in which each row brings a hint unasked
    was_stopped: bool = False  # by the end of a race

    @property
    def last_row(self) -> int:
        """How many rows the board holds. A puzzle has room for one guess."""
        return self.given + 1 if self.given else self.rules.rows

    @property
    def phase(self) -> Phase:
        if self.rows and self.rows[-1].is_win:
            return Phase.WON
        if self.gave_up or self.was_stopped or len(self.rows) >= self.last_row:
            return Phase.LOST
        return Phase.PLAY

    @property
    def is_under_way(self) -> bool:
        """Whether walking away is a loss. An untouched board or a puzzle can be swapped freely."""
        return self.phase is Phase.PLAY and bool(len(self.rows) > self.given or self.challenge)


def puzzle(rules: Rules, secret: Code, rows: History) -> Game:
    """Hard mode is left off: it would refuse each wrong answer, so nobody could lose."""
    return Game(replace(rules, hard=False), secret, rows=rows, given=len(rows))


def guess(game: Game, code: Code) -> Game:
    check_in_play(game)
    if game.rules.hard:
        _check_could_be_secret(game, code)
    game = replace(game, rows=(*game.rows, score(game.secret, code)))
    return take_hint(game) if game.guided and game.phase is Phase.PLAY else game


def give_up(game: Game) -> Game:
    check_in_play(game)
    return replace(game, gave_up=True)


def take_hint(game: Game) -> Game:
    """Go one step further with the hint for the present row."""
    check_in_play(game)
    if game.challenge:
        raise IllegalMove(Illegal.NO_HINTS)
    if game.hinted_at.count(len(game.rows)) >= HINT_STEPS:
        return game
    return replace(game, hinted_at=(*game.hinted_at, len(game.rows)))


def skip_guide(game: Game) -> Game:
    check_in_play(game)
    return replace(game, guided=False)


def check_in_play(game: Game) -> None:
    if game.phase is not Phase.PLAY:
        raise IllegalMove(Illegal.GAME_OVER)


def _check_could_be_secret(game: Game, code: Code) -> None:
    if number := first_broken_row(game.rows, code):
        would_earn = score(code, game.rows[number - 1].guess)
        raise BadInput(
            BadGuess.RULED_OUT, row=number, black=would_earn.black, white=would_earn.white
        )
    check_secret(game.rules, code)
