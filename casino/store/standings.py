"""Each player's sum on each leaderboard, for the present season."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from casino.names import Player
from casino.standings import Leaderboard, SeasonSum
from casino.store import settings, topics
from casino.store.connection import Connection

_QUALIFIED = "board = :board AND games >= :fewest"
_SCORES = (
    "SELECT player, name, games, score FROM standings JOIN players ON id = player"
    f" WHERE {_QUALIFIED}"
)


class NewSum(NamedTuple):
    player: int
    board: str
    games: int
    total: float
    score: float


class Scored(NamedTuple):
    player: Player
    games: int
    score: float


def sums(db: Connection, players: Collection[int]) -> dict[tuple[int, str], SeasonSum]:
    """By player and the board's name."""
    sql = "SELECT player, board, games, total FROM standings WHERE player IN :players"
    rows = db.rows(sql, players=list(players))
    return {(player, board): SeasonSum(games, total) for player, board, games, total in rows}


def save(db: Connection, new: Sequence[NewSum]) -> None:
    """The caller has locked these players' rows."""
    db.run_for_each(
        "INSERT INTO standings (player, board, games, total, score)"
        " VALUES (:player, :board, :games, :total, :score)"
        " ON CONFLICT (player, board) DO UPDATE SET games = :games, total = :total, score = :score",
        [row._asdict() for row in new],
    )


def best_scores(db: Connection, board: Leaderboard, most: int) -> list[Scored]:
    order = "ASC" if board.ranks_by_mean else "DESC"
    rows = db.rows(
        f"{_SCORES} ORDER BY score {order}, games {order} LIMIT :most",
        board=board.name,
        fewest=board.games_to_rank,
        most=most,
    )
    return [Scored(Player(player, name), games, score) for player, name, games, score in rows]


def score_of(db: Connection, board: Leaderboard, player: int) -> Scored | None:
    """None until they have played enough to qualify."""
    sql = f"{_SCORES} AND player = :player"
    row = db.row(sql, board=board.name, fewest=board.games_to_rank, player=player)
    if row is None:
        return None
    _, name, games, score = row
    return Scored(Player(player, name), games, score)


def count_better(db: Connection, board: Leaderboard, score: float) -> int:
    beats = "<" if board.ranks_by_mean else ">"
    sql = f"SELECT count(*) FROM standings WHERE {_QUALIFIED} AND score {beats} :score"
    count: int = db.value(sql, board=board.name, fewest=board.games_to_rank, score=score)
    return count


def erase(db: Connection, player: int) -> None:
    db.announce(topics.ROOM)
    db.run("DELETE FROM standings WHERE player = :player", player=player)


def start_season(db: Connection, now: float) -> None:
    """Empty every board. The players' own records stay."""
    db.announce(topics.ROOM)
    db.run("DELETE FROM standings")
    settings.put(db, "season_started_at", str(int(now)))


def season_started_at(db: Connection) -> int | None:
    """None during the first season."""
    started_at = settings.get(db, "season_started_at")
    return int(started_at) if started_at else None
