"""Challenges and daily codes, and each player's one attempt at them."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from casino.mastermind.challenge import DAILY_PREFIX, Attempt, Challenge, Daily, State, daily_of
from casino.mastermind.feedback import History
from casino.mastermind.rules import Rules
from casino.names import Player
from casino.store import topics
from casino.store.codec import decode, encode
from casino.store.connection import Connection, Row

_UNFINISHED = 99  # guesses, so that an attempt under way sorts after every finished one
_ATTEMPTS = (
    "SELECT player, name, state, data FROM attempts JOIN players ON id = player"
    " WHERE challenge = :challenge"
)


class Summary(NamedTuple):
    id: str
    rules: Rules
    set_at: int
    attempts: int


def create(db: Connection, challenge: Challenge, now: float) -> None:
    """Where the id is taken, as by the day's first player, the code already there stands."""
    db.run(
        "INSERT INTO challenges (id, setter, rules, secret, given, set_at)"
        " VALUES (:id, :setter, :rules, :secret, :given, :now) ON CONFLICT (id) DO NOTHING",
        id=challenge.id,
        setter=challenge.setter,
        rules=encode(challenge.rules),
        secret=challenge.secret,
        given=encode(challenge.given),
        now=int(now),
    )


def load(db: Connection, challenge_id: str) -> Challenge | None:
    """A damaged challenge counts as missing."""
    sql = "SELECT setter, rules, secret, given, deleted_at FROM challenges WHERE id = :id"
    row = db.locked_row(sql, id=challenge_id)
    if row is None:
        return None
    setter, stored_rules, secret, stored_rows, deleted_at = row
    rules, given = decode(Rules, stored_rules), decode(History, stored_rows)
    if not rules or given is None or len(secret) != rules.pegs or set(secret) - set(rules.letters):
        return None
    return Challenge(challenge_id, setter, rules, secret, deleted_at is not None, given)


def delete(db: Connection, challenge_id: str, now: float) -> None:
    """The row stays, marked as deleted, if anyone has a result in it."""
    db.announce(topics.challenge(challenge_id))
    db.run("UPDATE challenges SET deleted_at = :now WHERE id = :id", id=challenge_id, now=int(now))
    db.run(
        "DELETE FROM challenges"
        " WHERE id = :id AND NOT EXISTS (SELECT 1 FROM attempts WHERE challenge = :id)",
        id=challenge_id,
    )


def set_by(db: Connection, setter: int) -> list[Summary]:
    rows = db.rows(
        "SELECT id, rules, set_at,"
        " (SELECT count(*) FROM attempts WHERE challenge = id AND state <> 'erased')"
        " FROM challenges WHERE setter = :setter AND deleted_at IS NULL ORDER BY set_at DESC",
        setter=setter,
    )
    return [
        Summary(key, rules, set_at, tries)
        for key, stored_rules, set_at, tries in rows
        if (rules := decode(Rules, stored_rules))
    ]


def states_of(db: Connection, player: int, dailies: Iterable[Daily]) -> dict[Daily, State]:
    """How the player's try stands at each of these that they have begun."""
    by_id = {daily.id: daily for daily in dailies}
    rows = db.rows(
        "SELECT challenge, state FROM attempts WHERE player = :player AND challenge IN :ids",
        player=player,
        ids=list(by_id),
    )
    return {by_id[key]: State(state) for key, state in rows if state in tuple(State)}


def days_won(db: Connection, player: int) -> set[date]:
    """The days on which the player cracked any of that day's codes, or solved its puzzle."""
    rows = db.rows(
        "SELECT challenge FROM attempts"
        " WHERE player = :player AND state = 'won' AND challenge LIKE :daily",
        player=player,
        daily=f"{DAILY_PREFIX}%",
    )
    return {daily.day for (key,) in rows if (daily := daily_of(key)) and not daily.is_late}


def begin_attempt(db: Connection, challenge_id: str, player: int, now: float) -> None:
    db.announce(topics.challenge(challenge_id))
    db.run(
        "INSERT INTO attempts (challenge, player, state, guesses, changed_at, data)"
        " VALUES (:challenge, :player, 'play', :guesses, :now, '[]')",
        challenge=challenge_id,
        player=player,
        guesses=_UNFINISHED,
        now=int(now),
    )


def finish_attempt(
    db: Connection, challenge_id: str, player: int, rows: History, guesses: int, now: float
) -> None:
    """Attempts are ranked by `guesses`, which for a loss is more than any win takes."""
    db.announce(topics.challenge(challenge_id))
    db.run(
        "UPDATE attempts SET state = :state, guesses = :guesses, changed_at = :now, data = :data"
        " WHERE challenge = :challenge AND player = :player",
        challenge=challenge_id,
        player=player,
        state="won" if rows and rows[-1].is_win else "lost",
        guesses=guesses,
        now=int(now),
        data=encode(rows),
    )


def erase_attempts(db: Connection, player: int) -> None:
    in_lock_order = "SELECT challenge FROM attempts WHERE player = :player ORDER BY challenge"
    db.announce(*(topics.challenge(key) for (key,) in db.locked_rows(in_lock_order, player=player)))
    db.run(
        "UPDATE attempts SET state = 'erased', guesses = :guesses, data = '[]'"
        " WHERE player = :player AND state <> 'play'",
        player=player,
        guesses=_UNFINISHED,
    )


def attempt_of(db: Connection, challenge_id: str, player: int) -> Attempt | None:
    row = db.row(f"{_ATTEMPTS} AND player = :player", challenge=challenge_id, player=player)
    return _attempt(row) if row else None


def best_attempts(db: Connection, challenge_id: str, most: int) -> list[Attempt]:
    rows = db.rows(
        f"{_ATTEMPTS} AND state <> 'erased' ORDER BY guesses, changed_at, player LIMIT :most",
        challenge=challenge_id,
        most=most,
    )
    return [_attempt(row) for row in rows]


def count_shorter(db: Connection, challenge_id: str, guesses: int) -> int:
    """How many attempts took fewer guesses than this."""
    sql = "SELECT count(*) FROM attempts WHERE challenge = :challenge AND guesses < :guesses"
    count: int = db.value(sql, challenge=challenge_id, guesses=guesses)
    return count


def _attempt(row: Row) -> Attempt:
    player, name, state, data = row
    rows = decode(History, data)
    if rows is None or state not in tuple(State):  # damaged, but the try was still used
        return Attempt(Player(player, name), State.ERASED, ())
    answers = tuple(played.answer for played in rows)
    return Attempt(Player(player, name), State(state), answers)
