"""Finished rounds and games, numbered from 1 for each player, and their running totals."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from casino.store import topics
from casino.store.codec import decode, encode
from casino.store.connection import Connection
from casino.totals import Totals

LARGEST_NUMBER = 2**31 - 1
_LARGEST_CENTS = 2**63 - 1
_OF_PLAYER = "FROM results WHERE player = :player AND game = :game"


class Recordable(Protocol):
    """A finished round or game of any kind, as a frozen dataclass."""

    GAME: ClassVar[str]  # the name that it is stored under


Played = TypeVar("Played", bound=Recordable)


class NewResult(NamedTuple):
    player: int
    played: Recordable
    net: int = 0
    running_net: int = 0  # of this and every earlier round


@dataclass(frozen=True)
class Result(Generic[Played]):
    number: int
    finished_at: int
    net: int  # 0 in a game without stakes
    played: Played


def add(db: Connection, results: Sequence[NewResult], now: float) -> None:
    """Numbered from the results themselves: wrong totals must not stop a table from settling."""
    db.run_for_each(
        "INSERT INTO results (player, game, number, finished_at, net, running_net, data)"
        f" VALUES (:player, :game, 1 + coalesce((SELECT max(number) {_OF_PLAYER}), 0),"
        " :finished_at, :net, :running_net, :data)",
        [
            {
                "player": result.player,
                "game": result.played.GAME,
                "finished_at": int(now),
                "net": _within_a_column(result.net),
                "running_net": _within_a_column(result.running_net),
                "data": encode(result.played),
            }
            for result in results
        ],
    )


def latest(
    db: Connection, player: int, kind: type[Played], most: int, last: int = LARGEST_NUMBER
) -> list[Result[Played]]:
    """Up to `most` results, newest first, from number `last` down. Damaged ones are left out."""
    rows = db.rows(
        f"SELECT number, finished_at, net, data {_OF_PLAYER} AND number <= :last"
        " ORDER BY number DESC LIMIT :most",
        player=player,
        game=kind.GAME,
        last=last,
        most=most,
    )
    return [
        Result(number, finished_at, net, played)
        for number, finished_at, net, data in rows
        if (played := decode(kind, data))
    ]


def find(
    db: Connection, player: int, kind: type[Played], number: int | None
) -> Result[Played] | None:
    """With no number, the latest."""
    found = latest(db, player, kind, most=1, last=LARGEST_NUMBER if number is None else number)
    return found[0] if found and number in (None, found[0].number) else None


def number_of(db: Connection, player: int, played: Recordable) -> int | None:
    """The number of this very round or game, if it is among the player's last hundred."""
    row = db.row(
        f"SELECT number {_OF_PLAYER} AND data = :data"
        f" AND number > (SELECT max(number) {_OF_PLAYER}) - 100 ORDER BY number DESC LIMIT 1",
        player=player,
        game=played.GAME,
        data=encode(played),
    )
    return row[0] if row else None


def number_of_try(db: Connection, player: int, challenge_id: str) -> int | None:
    """The number of the player's finished game at this challenge or daily code."""
    sql = f"SELECT max(number) {_OF_PLAYER} AND data LIKE :quoted"
    number: int | None = db.value(
        sql, player=player, game="mastermind", quoted=f'%"{challenge_id}"%'
    )
    return number


def every_net(db: Connection, player: int) -> list[int]:
    return [net for (net,) in db.rows(f"SELECT net {_OF_PLAYER}", player=player, game="blackjack")]


def running_nets(db: Connection, player: int, numbers: Sequence[int]) -> list[tuple[int, int]]:
    """Each of these rounds' numbers, in order, with the player's net result up to it."""
    rows = db.rows(
        f"SELECT number, running_net {_OF_PLAYER} AND number IN :numbers ORDER BY number",
        player=player,
        game="blackjack",
        numbers=list(numbers),
    )
    return [(number, running_net) for number, running_net in rows]


def erase(db: Connection, player: int) -> None:
    db.run("DELETE FROM results WHERE player = :player", player=player)


def load_totals(db: Connection, players: Collection[int]) -> dict[int, Totals | None]:
    """Unreadable totals are None, and a player who has been deleted is left out."""
    sql = "SELECT id, totals FROM players WHERE id IN :ids ORDER BY id"
    return {player: decode(Totals, data) for player, data in db.locked_rows(sql, ids=list(players))}


def save_totals(db: Connection, totals: Mapping[int, Totals], played_at: float | None) -> None:
    db.announce(topics.ROOM)
    when = None if played_at is None else int(played_at)
    db.run_for_each(
        "UPDATE players SET totals = :totals, played_at = :when WHERE id = :id",
        [{"id": player, "totals": encode(sums), "when": when} for player, sums in totals.items()],
    )


def _within_a_column(cents: int) -> int:
    """A stored round may be too large to fit, and must still settle. Its transcript is exact."""
    return max(-_LARGEST_CENTS, min(cents, _LARGEST_CENTS))
