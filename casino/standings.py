"""How results add up on a board, and the places that they earn."""

from collections.abc import Sequence
from typing import NamedTuple


class Leaderboard(NamedTuple):
    name: str
    games_to_rank: int
    decimals: int  # scores are compared as they are shown, so those that look equal share a place
    ranks_by_mean: bool  # the lowest mean leads; otherwise the highest total does


class Entry(NamedTuple):
    """What one finished round or game adds to a board."""

    player: int
    board: Leaderboard
    points: float


class SeasonSum(NamedTuple):
    games: int = 0
    total: float = 0

    def including(self, points: float) -> "SeasonSum":
        return SeasonSum(self.games + 1, self.total + points)

    def score_on(self, board: Leaderboard) -> float:
        return round(self.total / self.games if board.ranks_by_mean else self.total, board.decimals)


def places(scores: Sequence[object]) -> list[int]:
    """The place of each score, given best first. Equal scores share one: 1, 2, 2, 4."""
    return [scores.index(score) + 1 for score in scores]
