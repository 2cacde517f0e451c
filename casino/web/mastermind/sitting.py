"""The player's sitting at the board, in their session. Challenges put their games on it too."""

from typing import Literal

from flask import session

from casino.mastermind.challenge import daily_of, is_ranked
from casino.mastermind.solo import Solo, SoloChange
from casino.mastermind.totals import guesses_charged
from casino.store import challenges
from casino.web.core import identity
from casino.web.core.clock import now
from casino.web.core.record import record_games
from casino.web.core.services import get_db
from casino.web.core.session import from_session

Forfeit = Literal["game", "challenge", "daily"]


def load() -> Solo:
    return from_session("mastermind", Solo)


def save(change: SoloChange) -> None:
    session["mastermind"] = change.solo
    if game := change.ended:
        db, player = get_db(), identity.ensure_player()
        if game.challenge:
            played = game.rows[game.given :]
            challenges.finish_attempt(
                db, game.challenge, player, played, guesses_charged(game), now()
            )
        record_games(db, {player: game}, now(), ranked=is_ranked(game))


def at_stake(solo: Solo) -> Forfeit | None:
    """What starting another game now would count as a loss."""
    if solo.game is None or not solo.game.is_under_way:
        return None
    if solo.game.challenge is None:
        return "game"
    return "daily" if daily_of(solo.game.challenge) else "challenge"
