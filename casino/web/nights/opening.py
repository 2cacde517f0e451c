"""Opening a night, under four letters. They stand on a TV, so none may read as rude."""

import secrets
from collections.abc import Iterator
from itertools import islice

from werkzeug.exceptions import TooManyRequests

from casino.night.reasons import Illegal
from casino.night.state import Change
from casino.refusal import IllegalMove
from casino.store import nights
from casino.typed_text import folded
from casino.web.core.clock import now, running_now
from casino.web.core.ids import new_id
from casino.web.core.services import get_db, services

NIGHTS_FOR_A_HOST = 3
CODE_LENGTH = 4
# People read words into bare consonants too. Most rude ones need F, K, N, X or a V for a U.
LETTERS = "BCDGHJLMPQRSTWZ"
_CODES_TRIED = 20
_SOUND_ALIKE = str.maketrans("QZ", "CS")
# What the other letters can still suggest, in English and its neighbours.
_RUDE_PAIRS = "BJ BS CC CM DC DM DP GC HM JP JS JW PD PH PS PT RP SS TS TW WG WP"
_RUDE_TRIPLES = (
    "BCH BDS BGR BLC BST BTC BTH CCS CHG CLT CRP CTM DGS GPS HDP HRS HTL LSB LSD MRD PRC "
    "RTD SCM SCR SHG SHT SLG SLT SMD SPC SPM STD THC TRD WHR"
)
_RUDE = (*_RUDE_PAIRS.split(), *_RUDE_TRIPLES.split())


def new_codes() -> Iterator[str]:
    """A few to try, as some may be in use."""
    return islice(filter(is_fit_to_show, _any_codes()), _CODES_TRIED)


def is_fit_to_show(code: str) -> bool:
    """A rude run of letters still reads as one with a stray letter inside it."""
    heard = code.translate(_SOUND_ALIKE)
    one_left_out = [heard[:at] + heard[at + 1 :] for at in range(len(heard))]
    is_rude = any(run in heard or run in one_left_out for run in _RUDE)
    return not is_rude and len(set(code)) == len(code) and set(code) <= set(LETTERS)


def parse_code(typed: str) -> str:
    """Only its letters matter. Any letter is taken, as stored nights have others."""
    return "".join(filter(str.isalnum, folded(typed))).upper()


def _any_codes() -> Iterator[str]:
    while True:
        yield "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))


def open_night(host: int, opening: Change) -> str:
    """Gives the new night's id."""
    db, night_id = get_db(), new_id()
    if nights.count_hosted(db, host) >= NIGHTS_FOR_A_HOST:
        raise IllegalMove(Illegal.TOO_MANY_NIGHTS, most=NIGHTS_FOR_A_HOST)
    services().rate_limits.count_new("nights")
    for code in new_codes():
        if nights.create(db, night_id, code, opening.night, now(), running_now()):
            nights.save(db, night_id, opening.night, opening.guests, running_now())
            return night_id
    raise TooManyRequests  # nearly every code is in use
