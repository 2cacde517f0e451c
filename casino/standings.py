"""How results add up on a leaderboard, and the places that they earn."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import NamedTuple, TypeVar

Who = TypeVar("Who")
Score = TypeVar("Score", int, float, tuple[float, ...])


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


def places(scores: Mapping[Who, Score], ahead: int = 0) -> dict[Who, int]:
    """Everyone's place, best first. The lowest score leads, and equal ones share: 1, 2, 2, 4.

    `ahead` counts any others, not given here, who did better than all of these.
    """
    in_order = sorted(scores.values())
    best_first = sorted(scores, key=scores.__getitem__)
    return {who: 1 + ahead + bisect_left(in_order, scores[who]) for who in best_first}
