"""What a player may know of a game. The secret is here only once the game is over."""

from dataclasses import dataclass
from typing import NamedTuple

from casino.mastermind.feedback import History, Row, first_broken_row, score
from casino.mastermind.game import Game, Phase
from casino.mastermind.rules import CLASSIC, Code, Rules


class BrokenRow(NamedTuple):
    number: int
    would_earn: Row  # if the wrong answer had been the secret


@dataclass(frozen=True)
class GameView:
    rules: Rules = CLASSIC
    phase: Phase = Phase.PLAY
    rows: History = ()
    challenge: str | None = None
    hinted_at: tuple[int, ...] = ()
    gave_up: bool = False
    was_stopped: bool = False
    is_under_way: bool = False
    revealed: Code | None = None
    given: int = 0
    guided: bool = False
    last_row: int = CLASSIC.rows

    @property
    def hint_step(self) -> int:
        """How many steps of the hint for the present row have been asked for."""
        return self.hinted_at.count(len(self.rows)) if self.phase is Phase.PLAY else 0

    @property
    def broken_row(self) -> BrokenRow | None:
        """After a wrong answer to a puzzle, the first row that it breaks."""
        if not self.given or len(self.rows) == self.given:
            return None
        answer = self.rows[-1].guess
        number = first_broken_row(self.rows[: self.given], answer)
        return BrokenRow(number, score(answer, self.rows[number - 1].guess)) if number else None


def view_game(game: Game | None) -> GameView:
    """Before the first game, an empty classic board."""
    if game is None:
        return GameView()
    return GameView(
        rules=game.rules,
        phase=game.phase,
        rows=game.rows,
        challenge=game.challenge,
        hinted_at=game.hinted_at,
        gave_up=game.gave_up,
        was_stopped=game.was_stopped,
        is_under_way=game.is_under_way,
        revealed=None if game.phase is Phase.PLAY else game.secret,
        given=game.given,
        guided=game.guided,
        last_row=game.last_row,
    )
