"""Opening a night."""

from werkzeug.exceptions import TooManyRequests

from casino.night.reasons import Illegal
from casino.night.state import Change
from casino.refusal import IllegalMove
from casino.store import nights
from casino.web import join_codes
from casino.web.clock import now, running_now
from casino.web.db import get_db
from casino.web.ids import new_id
from casino.web.services import services

NIGHTS_FOR_A_HOST = 3


def open_night(host: int, opening: Change) -> str:
    """Gives the new night's id."""
    db, night_id = get_db(), new_id()
    if nights.count_hosted(db, host) >= NIGHTS_FOR_A_HOST:
        raise IllegalMove(Illegal.TOO_MANY_NIGHTS, most=NIGHTS_FOR_A_HOST)
    services().rate_limits.count_new("nights")
    for code in join_codes.new_codes():
        if nights.create(db, night_id, code, opening.night, now(), running_now()):
            nights.save(db, night_id, opening.night, opening.guests, running_now())
            return night_id
    raise TooManyRequests  # nearly every code is in use
