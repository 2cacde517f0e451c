"""What the page of a challenge or a daily code shows: the viewer's try, and everyone's results."""

from dataclasses import dataclass

from casino.mastermind.challenge import Attempt, daily_of, is_on_the_board
from casino.mastermind.rules import Rules
from casino.mastermind.view import GameView, view_game
from casino.names import Player
from casino.store import challenges
from casino.web import identity
from casino.web.challenges.ranking import ranked_attempts
from casino.web.db import get_db
from casino.web.mastermind import sitting

ATTEMPTS_LISTED = 100


@dataclass(frozen=True)
class Results:
    """It never holds the secret, not even for the setter, who shows this page to friends."""

    challenge_id: str
    me: Player
    rules: Rules
    own: Attempt | None
    is_on_my_board: bool
    warning: str | None  # what starting this code would cost
    attempts: list[Attempt]


def results_of(challenge_id: str, rules: Rules) -> Results:
    me, solo = identity.me(), sitting.load()
    return Results(
        challenge_id=challenge_id,
        me=me,
        rules=rules,
        own=challenges.attempt_of(get_db(), challenge_id, me.id),
        is_on_my_board=is_on_the_board(challenge_id, solo),
        warning=_forfeit_warning(view_game(solo.game)),
        attempts=ranked_attempts(get_db(), challenge_id, ATTEMPTS_LISTED, me.id),
    )


def _forfeit_warning(on_board: GameView) -> str | None:
    if not on_board.is_under_way:
        return None
    if daily_of(on_board.challenge):
        return (
            "You are in the middle of a daily code."
            " Starting this one ends the day's one try at that, as a loss."
        )
    if on_board.challenge:
        return (
            "You are in the middle of another challenge."
            " Starting this one ends your one try at that, as a loss."
        )
    return "You have a game under way. Starting this one counts that as a loss."
