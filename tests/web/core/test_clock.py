"""The running time passes only while the server is there."""

import pytest

from casino.store import connection, heartbeat
from casino.store.connection import Database
from casino.web.core.running_clock import RunningClock
from casino.web.core.services import services_of
from tests.store.saved_casino import restore
from tests.support.player import Player
from tests.support.running_time import running_time
from tests.support.stacked import Clock

HOUR, DAY = 3600, 86400


def move(app):
    Player(app).move("/mastermind/new")


def latest_heartbeat(app):
    return heartbeat.latest(services_of(app).database)


@pytest.mark.parametrize(
    ("jump", "counted"),
    [(0.1, 0.1), (31, 31), (600, 600), (2 * HOUR, 0), (400 * DAY, 0), (-5, 0), (-DAY, 0)],
)
def test_only_a_short_step_forward_counts_and_time_goes_on_from_there(app, clock, jump, counted):
    start = running_time(app)
    clock.advance(jump)
    assert running_time(app) - start == pytest.approx(counted, abs=1e-3)
    clock.advance(30)
    assert running_time(app) - start == pytest.approx(counted + 30, abs=1e-3)


def test_a_restart_resumes_from_the_last_move(app, start_app, clock):
    clock.advance(20)
    move(app)
    last_move = running_time(app)
    clock.advance(300)
    restarted = start_app()
    clock.advance(7)
    assert running_time(restarted) == last_move + 7


def test_servers_agree_although_one_was_started_late_and_one_saw_nothing(app, start_app, clock):
    clock.advance(40)
    late = start_app()
    start = running_time(app)
    assert running_time(late) == start
    for step in (500, 500, 2 * HOUR, 500, -DAY, 500):
        clock.advance(step)
        move(app)
    clock.advance(9)
    assert running_time(app) == running_time(late) == start + 2009


def test_a_page_and_a_refused_move_write_no_heartbeat(app, player, clock):
    table = player.open_table()
    before = latest_heartbeat(app)
    for step in (100, 2 * HOUR, -DAY):
        clock.advance(step)
        assert player.get(table).status == 200
        assert player.post("/blackjack/hit").status == 409
    assert latest_heartbeat(app) == before


def test_moves_write_at_most_one_heartbeat_a_second(app, clock):
    before = latest_heartbeat(app).number
    for _ in range(8):
        clock.advance(0.25)
        move(app)
    assert latest_heartbeat(app).number == before + 2


def test_with_a_pulse_a_quiet_spell_counts_and_a_frozen_minute_does_not(app, clock):
    start, running_clock = running_time(app), services_of(app).running_clock
    for step in (1, 0.5, 0.5, 60, 0.5):
        clock.advance(step)
        running_clock.pulse()
    assert running_time(app) == start + 2.5


@pytest.mark.parametrize("recovery", ["move", "pulse"])
def test_time_in_which_no_move_could_be_saved_does_not_count(app, clock, monkeypatch, recovery):
    def refuse(borrowed, statement, *values):
        if statement == "COMMIT":
            driver = services_of(app).database.engine.dialect.loaded_dbapi
            raise driver.OperationalError("the disk is full")
        return run(borrowed, statement, *values)

    clock.advance(5)
    move(app)
    last_move, run = running_time(app), connection._execute
    with monkeypatch.context() as full_disk:
        full_disk.setattr(connection, "_execute", refuse)
        for _ in range(3):
            clock.advance(15)
            assert Player(app).post("/mastermind/new").status == 503
    clock.advance(15)
    if recovery == "move":
        move(app)
    else:
        services_of(app).running_clock.pulse()
    clock.advance(1)
    assert running_time(app) == last_move + 1


class Machine:
    """Two servers on a machine whose wall clock and awake clock can part."""

    def __init__(self, database):
        self.database, self.wall, self.awake = database, Clock(), Clock()
        self.servers = [RunningClock(database, self.wall, self.awake) for _ in range(2)]
        self.start = heartbeat.latest(database).running

    def run_for(self, seconds):
        self.wall.advance(seconds)
        self.awake.advance(seconds)

    def times(self):
        return [server.read(self.database) - self.start for server in self.servers]


@pytest.fixture
def machine(database_url):
    database = Database(database_url)
    yield Machine(database)
    database.close()


def test_even_a_short_sleep_does_not_count(machine):
    machine.run_for(10)
    machine.servers[0].beat_if_due()
    machine.wall.advance(120)
    machine.run_for(5)
    assert machine.times() == [15, 15]


def test_time_goes_on_through_a_setting_back_of_the_wall_clock(machine):
    machine.run_for(10)
    machine.wall.advance(-HOUR)
    machine.run_for(25)
    assert machine.times() == [35, 35]
    machine.servers[0].beat_if_due()
    machine.run_for(5)
    assert machine.times() == [40, 40]


def test_polls_in_quick_succession_do_not_ask_the_database(machine):
    machine.run_for(0.125)
    assert machine.servers[0].read(db=None) == machine.start + 0.125


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_an_upgrade_resumes_from_the_last_move_of_the_first_release(database_url, start_app, clock):
    restore(database_url, clock, "format_1")
    last_played = clock()
    clock.advance(500 * DAY)
    assert abs(running_time(start_app()) - last_played) < HOUR
