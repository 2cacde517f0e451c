"""The command as a process: how it stops, and how it does without a terminal."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from tests.support.server import HUNG_AFTER, HttpPlayer, Server, wait_for

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals"),
]


@pytest.fixture
def database(tmp_path):
    return f"sqlite:///{tmp_path}/new folder/casino.db"


@pytest.fixture
def heeding_sighup():
    """If the tests themselves run under nohup, a server would inherit its deafness."""
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    yield
    signal.signal(signal.SIGHUP, before)


@pytest.mark.usefixtures("heeding_sighup")
@pytest.mark.parametrize("stop", ["SIGHUP", "SIGINT", "SIGTERM"])
def test_it_serves_until_it_is_told_to_stop(database, tmp_path, stop):
    with Server(database, "--public-url", "casino.example:8000") as running:
        page = HttpPlayer(running).blackjack("buy-in", amount="100")
        assert (page.bankroll, page.response.headers["Server"]) == (10000, "casino")
        for _ in range(2):
            running.process.send_signal(getattr(signal, stop))
        assert running.process.wait(HUNG_AFTER) == 0
        assert "On the network:   http://casino.example:8000" in running.output
        assert f"Data is kept in:  {tmp_path}/new folder/casino.db" in running.output
        assert running.output.endswith("Casino has stopped. Every game is saved.\n")
        assert "Traceback" not in running.output
    left = {path.name for path in (tmp_path / "new folder").iterdir()}
    assert left == {"casino.db", "casino.db-lock", "casino.db-backups"}


STUCK = """
import runpy, signal, sys, threading
from flask import request_started
from casino.server import serve

def stop_and_stick(_):
    signal.raise_signal(signal.SIGINT)
    threading.Event().wait()

serve.LONGEST_STOP = 1
request_started.connect(stop_and_stick)
del sys.argv[:2]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def test_a_request_that_is_stuck_cannot_hold_up_the_stop_for_ever(database):
    with Server(database, launcher=[sys.executable, "-c", STUCK]) as running:
        with pytest.raises(ConnectionError):
            HttpPlayer(running).get("/healthz")
        assert running.process.wait(HUNG_AFTER) == 1
        assert "without waiting any longer" in running.output


def test_under_nohup_it_outlives_the_terminal(database):
    with Server(database, launcher=["nohup"]) as running:
        running.process.send_signal(signal.SIGHUP)
        assert HttpPlayer(running).blackjack("buy-in", amount="100").bankroll == 10000
        assert running.process.poll() is None


def port_of(process):
    assert process.poll() is None
    with suppress(StopIteration):
        return next(each.laddr.port for each in psutil.Process(process.pid).net_connections())


@pytest.mark.parametrize("launcher", [[], ["sh", "-c", 'exec "$@" >&-', "sh"]])
def test_it_serves_and_stops_cleanly_with_nowhere_to_print(database, launcher):
    """Its output is a pipe that nobody holds open, or is closed outright."""
    reader, writer = os.pipe()
    os.close(reader)
    server = Server(database, launcher=launcher)
    with subprocess.Popen(server.command, stdout=writer, stderr=subprocess.PIPE) as process:
        os.close(writer)
        try:
            server.port = wait_for(lambda: port_of(process))
            assert HttpPlayer(server).get("/healthz").status == 200
        finally:
            process.terminate()
        assert (process.wait(HUNG_AFTER), process.stderr.read()) == (0, b"")
