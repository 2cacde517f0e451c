"""One player's sitting at the board. Each move also hands back the game that it ended, if any."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from casino.mastermind.game import Game, Phase, give_up
from casino.mastermind.rules import Code


@dataclass(frozen=True)
class Notes:
    """What the player has pencilled in. None of it affects the game."""

    draft: tuple[str, ...] = ()  # the letter in each hole of the next row, or "" for none
    held: tuple[int, ...] = ()  # the holes, counted from 1, whose pegs carry to the next row
    crossed_out: str = ""
    certain: str = ""

    def after_playing(self, code: Code) -> "Notes":
        """The notes for the next row, which starts with the held pegs in it."""
        draft = (letter if hole in self.held else "" for hole, letter in enumerate(code, 1))
        return replace(self, draft=tuple(draft))


@dataclass(frozen=True)
class Farewell:
    played: int
    won: int
    given_up: Code | None  # the secret of a game left unfinished


@dataclass(frozen=True)
class Solo:
    turn: int = 0  # counts every move, so that a stale form can be told
    game: Game | None = None
    played: int = 0
    won: int = 0
    farewell: Farewell | None = None
    notes: Notes = field(default_factory=Notes)
    started_at: int = 0  # the turn that cleared the board, which tells one game from the next
    given_up: Code | None = None  # the secret of the game that this one has just replaced


class SoloChange(NamedTuple):
    solo: Solo
    ended: Game | None  # for the record


def advance(solo: Solo, game: Game, notes: Notes | None = None) -> SoloChange:
    """Put `game`, as a move has left it, on the board."""
    is_over = game.phase is not Phase.PLAY
    after = Solo(
        turn=solo.turn + 1,
        game=game,
        played=solo.played + is_over,
        won=solo.won + (game.phase is Phase.WON),
        notes=notes or solo.notes,
        started_at=solo.started_at,
    )
    return SoloChange(after, game if is_over else None)


def start(solo: Solo, game: Game) -> SoloChange:
    solo, forfeited = _forfeit(solo)
    given_up = forfeited.secret if forfeited else None
    turn = solo.turn + 1
    after = Solo(turn, game, solo.played, solo.won, started_at=turn, given_up=given_up)
    return SoloChange(after, forfeited)


def leave(solo: Solo) -> SoloChange:
    solo, forfeited = _forfeit(solo)
    farewell = Farewell(solo.played, solo.won, forfeited.secret if forfeited else None)
    turn = solo.turn + 1
    return SoloChange(Solo(turn, farewell=farewell, started_at=turn), forfeited)


def _forfeit(solo: Solo) -> SoloChange:
    if solo.game and solo.game.is_under_way:
        return SoloChange(replace(solo, played=solo.played + 1), give_up(solo.game))
    return SoloChange(solo, None)
