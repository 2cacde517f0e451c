"""What one running app shares between its requests."""

from collections.abc import Callable
from dataclasses import dataclass, field

from flask import Flask, current_app

from casino.chance import Chance
from casino.store.connection import Database
from casino.web.addresses import Addresses
from casino.web.limits import RateLimits
from casino.web.work_queue import BulkQueue, WorkQueue


@dataclass(frozen=True)
class Services:
    public_url: str | None
    addresses: Addresses
    database: Database
    chance: Chance
    clock: Callable[[], float]
    work_queue: WorkQueue = field(default_factory=WorkQueue)
    bulk_queue: BulkQueue = field(default_factory=BulkQueue)
    rate_limits: RateLimits = field(default_factory=RateLimits)


def services_of(app: Flask) -> Services:
    found: Services = app.extensions["casino"]
    return found


def services() -> Services:
    return services_of(current_app)
