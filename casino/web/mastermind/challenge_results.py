"""How a challenge or a daily code stands: the viewer's try, everyone's places, and the streak."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import NamedTuple

from casino.mastermind.challenge import (
    DAILY_VARIANTS,
    Attempt,
    Daily,
    State,
    is_on_the_board,
    streak,
)
from casino.mastermind.rules import Rules
from casino.names import Player, tell_apart
from casino.standings import places
from casino.store import challenges
from casino.store.connection import Connection
from casino.web.core import identity
from casino.web.core.clock import now
from casino.web.core.identity import NOBODY, my_id
from casino.web.core.services import get_db
from casino.web.mastermind import sitting
from casino.web.mastermind.sitting import Forfeit

ATTEMPTS_LISTED = 100


def ranked_attempts(db: Connection, challenge_id: str, most: int, viewer: int) -> list[Attempt]:
    """The best `most`, and after them the viewer's own if it is not among those."""
    best = challenges.best_attempts(db, challenge_id, most)
    ranked = _placed(best)
    may_be_lower = len(best) == most and all(attempt.player.id != viewer for attempt in best)
    if may_be_lower and (own := challenges.attempt_of(db, challenge_id, viewer)):
        ranked += _placed([own], challenges.count_shorter(db, challenge_id, len(own.answers)))
    shown = [attempt for attempt in ranked if attempt.state is not State.ERASED]
    players = tell_apart(attempt.player for attempt in shown)
    return [attempt._replace(player=players[attempt.player.id]) for attempt in shown]


def _placed(attempts: Sequence[Attempt], ahead: int = 0) -> list[Attempt]:
    wins = {attempt: len(attempt.answers) for attempt in attempts if attempt.state is State.WON}
    place_of = places(wins, ahead)
    return [attempt._replace(place=place_of.get(attempt)) for attempt in attempts]


@dataclass(frozen=True)
class Results:
    """It never holds the secret, not even for the setter, who shows this page to friends."""

    challenge_id: str  # of the viewer's own try
    me: Player
    rules: Rules
    own: Attempt | None
    is_on_my_board: bool
    would_forfeit: Forfeit | None  # what starting this code would cost
    attempts: list[Attempt]


def results_of(challenge_id: str, rules: Rules, own_id: str | None = None) -> Results:
    """`own_id` is where the viewer's try is kept, if that is apart from everyone's results."""
    me, solo, own_id = identity.me(), sitting.load(), own_id or challenge_id
    return Results(
        challenge_id=own_id,
        me=me,
        rules=rules,
        own=challenges.attempt_of(get_db(), own_id, me.id),
        is_on_my_board=is_on_the_board(own_id, solo),
        would_forfeit=sitting.at_stake(solo),
        attempts=ranked_attempts(get_db(), challenge_id, ATTEMPTS_LISTED, me.id),
    )


class Standing(NamedTuple):
    """How a finished try compares with all the finished tries at that daily."""

    place: int | None  # A miss has none, and nor has a puzzle, which is only solved or not.
    solved: int
    players: int


def my_standing(daily: Daily) -> Standing | None:
    """A late try, or one that has been erased, is not in the day's results."""
    own = challenges.attempt_of(get_db(), daily.id, my_id())
    if daily.is_late or own is None or own.state is State.ERASED:
        return None
    shorter_than = partial(challenges.count_shorter, get_db(), daily.id)
    has_place = own.state is State.WON and not daily.is_puzzle
    a_miss = daily.rules.rows + 1  # the guesses that it is charged
    return Standing(
        place=shorter_than(len(own.answers)) + 1 if has_place else None,
        solved=shorter_than(a_miss),
        players=shorter_than(a_miss + 1),
    )


class MyDay(NamedTuple):
    states: dict[Daily, State | None]  # None for one that is not yet begun
    streak: int


def today() -> date:
    """The day changes at the server's midnight."""
    return date.fromtimestamp(now())


def dailies_of(day: date) -> list[Daily]:
    return [Daily(day, variant) for variant in DAILY_VARIANTS]


def my_day() -> MyDay:
    return MyDay(my_states(dailies_of(today())), my_streak())


def my_states(dailies: list[Daily]) -> dict[Daily, State | None]:
    """How the visitor's try stands at each, whether it was made on the day or later."""
    both = [*dailies, *(daily.played_late for daily in dailies)]
    begun = challenges.states_of(get_db(), my_id(), both) if my_id() != NOBODY else {}
    return {daily: begun.get(daily) or begun.get(daily.played_late) for daily in dailies}


def my_streak() -> int:
    return streak(challenges.days_won(get_db(), my_id()), today()) if my_id() != NOBODY else 0


def todays_results(most: int) -> dict[Daily, list[Attempt]]:
    """The best tries at each of today's codes that anyone has begun."""
    return {
        daily: attempts
        for daily in dailies_of(today())
        if (attempts := ranked_attempts(get_db(), daily.id, most, viewer=my_id()))
    }
