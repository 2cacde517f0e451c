"""The player's sitting at the board, in their session. Challenges put their games on it too."""

from flask import session

from casino.mastermind.challenge import is_set_by_a_friend
from casino.mastermind.solo import Solo, SoloChange
from casino.mastermind.totals import guesses_charged
from casino.store import challenges
from casino.web import identity
from casino.web.clock import now
from casino.web.db import get_db
from casino.web.record.results import record_games
from casino.web.session import from_session


def load() -> Solo:
    return from_session("mastermind", Solo)


def save(change: SoloChange) -> None:
    session["mastermind"] = change.solo
    if game := change.ended:
        db, player = get_db(), identity.ensure_player()
        if game.challenge:
            challenges.finish_attempt(
                db, game.challenge, player, game.rows, guesses_charged(game), now()
            )
        record_games(db, {player: game}, now(), ranked=not is_set_by_a_friend(game))
