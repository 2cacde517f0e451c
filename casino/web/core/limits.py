"""How much one player or address may create, or guess. docs/server.md states the same figures."""

import re
from enum import Enum, auto

from flask import request
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from casino.web.core.addresses import is_loopback

TABLES_FOR_A_PLAYER = 3
# A whole school may arrive from one address.
EACH_MINUTE = {"players": 5000, "tables": 1000, "challenges": 2000, "nights": 1000, "claims": 60}
WRONG_TRIES_A_MINUTE = 10
_WRONG_TRIES = RateLimitItemPerMinute(WRONG_TRIES_A_MINUTE)
_ADDRESS_AND_PORT = re.compile(r"^([\d.]+):\d+$|^\[(.+)\]:\d+$")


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
    """Only a proxy on this machine is believed, and only for the address that it added last."""
    peer = request.remote_addr or ""
    forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
    if not (forwarded and is_loopback(peer)):
        return peer
    # Some proxies add the port, which is new with each connection.
    return _ADDRESS_AND_PORT.sub(r"\1\2", forwarded)
