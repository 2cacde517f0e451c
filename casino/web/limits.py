"""How much one player or address may create, or guess. docs/hosting.md states the same figures."""

from enum import Enum, auto

from flask import request
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

TABLES_FOR_A_PLAYER = 3
# A whole school may arrive from one address.
EACH_MINUTE = {"players": 5000, "tables": 1000, "challenges": 2000, "nights": 1000}
WRONG_TRIES_A_MINUTE = 10
_WRONG_TRIES = RateLimitItemPerMinute(WRONG_TRIES_A_MINUTE)


class OverLimit(Enum):
    TABLES = auto()


class TooManyWrongTries(TooManyRequests):
    """Even the right secret is turned away now, or the guessing could go on."""


class RateLimits:
    """Counted for each address, in this process."""

    def __init__(self) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def count_new(self, things: str) -> None:
        limit = RateLimitItemPerMinute(EACH_MINUTE[things])
        if not self._limiter.hit(limit, things, _address()):
            raise TooManyRequests(retry_after=60)

    def check_tries(self, secret: str) -> None:
        """Call this before looking at a try. `secret` names the kind that is being guessed."""
        if not self._limiter.test(_WRONG_TRIES, secret, _address()):
            raise TooManyWrongTries(retry_after=60)

    def count_wrong_try(self, secret: str) -> None:
        self._limiter.hit(_WRONG_TRIES, secret, _address())


def _address() -> str:
    return request.remote_addr or ""
