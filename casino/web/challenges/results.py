"""What the page of a challenge or a daily code shows: the viewer's try, and everyone's results."""

from dataclasses import dataclass

from casino.mastermind.challenge import Attempt, is_on_the_board
from casino.mastermind.rules import Rules
from casino.names import Player
from casino.store import challenges
from casino.web import identity
from casino.web.challenges.ranking import ranked_attempts
from casino.web.db import get_db
from casino.web.mastermind import sitting
from casino.web.mastermind.sitting import Forfeit

ATTEMPTS_LISTED = 100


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
