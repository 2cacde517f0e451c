"""The attempts at a challenge or a daily code, with their places."""

from collections.abc import Sequence

from casino.mastermind.challenge import Attempt, State
from casino.names import tell_apart
from casino.standings import places
from casino.store import challenges
from casino.store.connection import Connection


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
