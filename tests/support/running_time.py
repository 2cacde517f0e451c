"""The running time, which stops when a test's clock jumps by more than a few minutes."""

from casino.store import heartbeat
from casino.store.heartbeat import Heartbeat
from casino.web.core.clock import running_now
from casino.web.core.services import services_of


def running_time(app):
    with app.app_context():
        return running_now()


def let_time_pass(app, clock, seconds):
    """Move `clock` on as if the room had been alive throughout, however long that is."""
    later = running_time(app) + seconds
    clock.advance(seconds)
    with services_of(app).database.writing() as transaction:
        number = heartbeat.lock_latest(transaction).number + 1
        heartbeat.save(transaction, Heartbeat(number, clock(), later))
