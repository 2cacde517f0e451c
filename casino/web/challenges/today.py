"""Today's codes in brief, for the lobby, the room and the board."""

from datetime import date
from typing import NamedTuple

from casino.mastermind.challenge import DAILY_VARIANTS, Attempt, Daily, State, streak
from casino.store import challenges
from casino.web.challenges.ranking import ranked_attempts
from casino.web.clock import now
from casino.web.db import get_db
from casino.web.identity import NOBODY, my_id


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
