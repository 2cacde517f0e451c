"""Each player's standing on each board, for the present season."""

from collections.abc import Sequence
from typing import NamedTuple

from casino.names import Player
from casino.standings import Entry, Leaderboard, SeasonSum, places
from casino.store import settings
from casino.store.connection import Connection

_RANKED = "FROM standings JOIN players ON id = player WHERE board = :board AND games >= :fewest"


class Ranked(NamedTuple):
    place: int
    player: Player
    games: int
    score: float


def add(db: Connection, entries: Sequence[Entry]) -> None:
    """The caller has locked these players' rows, and has one entry for each at most."""
    if not entries:
        return
    sql = "SELECT player, board, games, total FROM standings WHERE player IN :players"
    rows = db.rows(sql, players=[entry.player for entry in entries])
    before = {(player, board): SeasonSum(games, total) for player, board, games, total in rows}
    changes = []
    for player, board, points in entries:
        after = before.get((player, board.name), SeasonSum()).including(points)
        score = after.score_on(board)
        changes.append({"player": player, "board": board.name, "score": score, **after._asdict()})
    db.run_for_each(
        "INSERT INTO standings (player, board, games, total, score)"
        " VALUES (:player, :board, :games, :total, :score)"
        " ON CONFLICT (player, board) DO UPDATE SET games = :games, total = :total, score = :score",
        changes,
    )


def leaders(db: Connection, board: Leaderboard, most: int) -> list[Ranked]:
    order = "ASC" if board.ranks_by_mean else "DESC"
    rows = db.rows(
        f"SELECT player, name, games, score {_RANKED}"
        f" ORDER BY score {order}, games {order} LIMIT :most",
        board=board.name,
        fewest=board.games_to_rank,
        most=most,
    )
    scores = [score for *_, score in rows]
    return [
        Ranked(place, Player(player, name), games, score)
        for place, (player, name, games, score) in zip(places(scores), rows, strict=True)
    ]


def of_player(db: Connection, board: Leaderboard, player: int) -> Ranked | None:
    """Wherever they are on the board, if they are ranked at all."""
    sql = f"SELECT name, games, score {_RANKED} AND player = :player"
    row = db.row(sql, board=board.name, fewest=board.games_to_rank, player=player)
    if row is None:
        return None
    name, games, score = row
    ahead = db.value(
        "SELECT count(*) FROM standings WHERE board = :board AND games >= :fewest"
        f" AND score {'<' if board.ranks_by_mean else '>'} :score",
        board=board.name,
        fewest=board.games_to_rank,
        score=score,
    )
    return Ranked(ahead + 1, Player(player, name), games, score)


def erase(db: Connection, player: int) -> None:
    db.run("DELETE FROM standings WHERE player = :player", player=player)


def start_season(db: Connection, now: float) -> None:
    """Empty every board. The players' own records stay."""
    db.run("DELETE FROM standings")
    settings.put(db, "season_started_at", str(int(now)))


def season_started_at(db: Connection) -> int | None:
    """None during the first season."""
    started_at = settings.get(db, "season_started_at")
    return int(started_at) if started_at else None
