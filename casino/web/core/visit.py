"""What is known about the request in hand. It is the only thing that Casino keeps on `g`."""

from dataclasses import dataclass, field
from typing import NamedTuple

from flask import g

from casino.blackjack.table.state import Table
from casino.store.connection import Transaction
from casino.store.devices import Device
from casino.store.sessions import StoredSession


class Problem(NamedTuple):
    """Why a move was refused, as its page says it."""

    message: str
    field: str | None  # None where the move itself is the problem


NO_PROBLEM = Problem("", "")
NO_DEVICE = Device("")


@dataclass(slots=True)
class Visit:
    device: Device = NO_DEVICE
    device_on_arrival: Device | None = None  # None if the request has no need to know who asks
    stored_session: StoredSession = field(default_factory=lambda: StoredSession(None))
    transaction: Transaction | None = None  # while a move is being played
    has_committed: bool = False
    is_stale: bool = False  # the move came too late, and played nothing
    problem: Problem = NO_PROBLEM
    live_attributes: dict[str, str | None] | None = None  # None unless the page is a live one
    waits_until: float | None = None  # for the coach, on the monotonic clock
    shared_table: Table | None = None  # read once for a move's turn, its handler and its page


def visit() -> Visit:
    found: Visit = g.get("visit") or g.setdefault("visit", Visit())
    return found
