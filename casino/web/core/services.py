"""What one running app shares between its requests, and a request's way to the database."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from flask import Flask, current_app

from casino.chance import Chance
from casino.store.connection import Connection, Database
from casino.web.core.addresses import Addresses
from casino.web.core.limits import RateLimits
from casino.web.core.running_clock import RunningClock
from casino.web.core.visit import visit
from casino.web.core.work_queue import BulkQueue, WorkQueue


@dataclass
class Sweeps:
    """When housekeeping last ran, in the running time, and the lock held while it does."""

    last_at: float = 0.0
    lock: threading.Lock = field(default_factory=threading.Lock)


@dataclass(frozen=True)
class Services:
    public_url: str | None
    addresses: Addresses
    database: Database
    chance: Chance
    clock: Callable[[], float]
    running_clock: RunningClock
    sweeps: Sweeps = field(default_factory=Sweeps)
    work_queue: WorkQueue = field(default_factory=WorkQueue)
    bulk_queue: BulkQueue = field(default_factory=BulkQueue)
    rate_limits: RateLimits = field(default_factory=RateLimits)


def services_of(app: Flask) -> Services:
    found: Services = app.extensions["casino"]
    return found


def services() -> Services:
    return services_of(current_app)


def get_db() -> Connection:
    """The open transaction during a move, and the database itself for a page's reads."""
    return visit().transaction or services().database
