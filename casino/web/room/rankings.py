"""A leaderboard as one visitor sees it."""

from collections.abc import Sequence
from typing import NamedTuple

from casino.names import Player
from casino.standings import Leaderboard, places
from casino.store import standings
from casino.store.connection import Connection
from casino.store.standings import Scored


class Ranked(NamedTuple):
    place: int
    player: Player
    games: int
    score: float


def ranking(db: Connection, board: Leaderboard, most: int, viewer: int) -> list[Ranked]:
    """The best `most`, and then the viewer's own row if it is further down."""
    leaders = standings.best_scores(db, board, most)
    ranked = _placed(board, leaders)
    may_be_lower = len(leaders) == most and all(row.player.id != viewer for row in leaders)
    if may_be_lower and (own := standings.score_of(db, board, viewer)):
        ranked += _placed(board, [own], ahead=standings.count_better(db, board, own.score))
    return ranked


def _placed(board: Leaderboard, rows: Sequence[Scored], ahead: int = 0) -> list[Ranked]:
    scores = {row: row.score if board.ranks_by_mean else -row.score for row in rows}
    return [Ranked(place, *row) for row, place in places(scores, ahead).items()]
