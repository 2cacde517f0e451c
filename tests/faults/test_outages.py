"""A real server whose database is locked, full, read-only or restarted."""

import os
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from casino.server.serve import THREADS
from casino.store.opening import LONGEST_WAIT
from tests.faults.cluster import Cluster
from tests.support.databases import connect, contents, is_sqlite, sqlite_file
from tests.support.server import HttpPlayer, Server, at_once, wait_for

pytestmark = pytest.mark.slow
CROWD = 5 * THREADS
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's process limits")


@pytest.fixture(scope="module")
def cluster():
    with Cluster() as cluster:
        yield cluster


def buy_in(server):
    player = HttpPlayer(server)
    player.blackjack("buy-in", amount="100")
    return player


def bet(player):
    return player.post("/blackjack/bet", amount="10", turn="1")


def assert_turned_away(*answers):
    for answer in answers:
        assert (answer.status, answer.response.headers["Retry-After"]) == (503, "5")
        assert not {"Set-Cookie", "Location"} & set(answer.response.headers.keys())
    assert "chips are safe" in answers[0].alert


def assert_resumes(player):
    wait_for(lambda: bet(player).status == 303)
    assert {bet(player).status for _ in range(THREADS)} == {303}
    assert player.get("/blackjack").turn == "2"
    assert "Traceback" not in player.server.output


def test_a_locked_database_turns_a_whole_queue_away_after_one_wait(server, database_url):
    player = buy_in(server)
    before = contents(database_url)
    with connect(database_url) as blocker:
        if is_sqlite(database_url):  # its readers are never blocked
            blocker.execute("BEGIN EXCLUSIVE")
            requests = [partial(bet, player)] * CROWD
        else:
            blocker.execute(f"BEGIN; LOCK {', '.join(before)}")
            requests = [partial(bet, player)] * THREADS + [partial(player.get, "/room")] * CROWD
        started = time.monotonic()
        answers = at_once(requests)
        waited = time.monotonic() - started
    assert_turned_away(*answers)
    assert waited < 4 * LONGEST_WAIT  # were each to wait in full, it would be five times or more
    assert contents(database_url) == before
    assert_resumes(player)


def test_a_short_lock_is_waited_out(server, database_url):
    player = buy_in(server)
    with connect(database_url) as blocker:
        blocker.execute("BEGIN IMMEDIATE" if is_sqlite(database_url) else "BEGIN; LOCK sessions")
        with ThreadPoolExecutor() as background:
            answer = background.submit(bet, player)
            time.sleep(0.5)
            assert not answer.done()
            blocker.execute("ROLLBACK")
    assert answer.result().status == 303


@on_linux
@on_sqlite
def test_a_sqlite_file_that_cannot_grow(server, database_url):
    """The kernel refuses the server's writes, as a full disk would. It is COMMIT that fails."""
    import resource

    player = buy_in(server)
    before = contents(database_url)
    limit = partial(resource.prlimit, server.process.pid, resource.RLIMIT_FSIZE)
    usual = limit()
    limit((4096, usual[1]))
    assert_turned_away(bet(player), HttpPlayer(server).post("/mastermind/new"), bet(player))
    assert contents(database_url) == before
    limit(usual)
    assert_resumes(player)


@on_linux
@on_sqlite
def test_a_read_only_sqlite_file(database_url):
    # Root ignores file modes, unless it gives that power up.
    is_root = os.geteuid() == 0
    if is_root and not shutil.which("setpriv"):
        pytest.skip("as root, this needs setpriv")
    launcher = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] if is_root else []

    def set_modes(mode):
        for path in sqlite_file(database_url).parent.iterdir():
            if path.is_file():
                path.chmod(mode)

    with Server(database_url, launcher=launcher) as server:
        player = buy_in(server)
        server.stop()
        before = contents(database_url)
        set_modes(0o444)
        server.start()
        assert_turned_away(bet(player))
        pages = at_once([partial(player.get, "/room")] * CROWD)  # these fill the pool
        assert {page.status for page in pages} == {200}
        assert contents(database_url) == before
        set_modes(0o644)
        assert_resumes(player)


def test_a_read_only_postgresql(cluster):
    def set_read_only(setting):
        admin.execute(f"ALTER SYSTEM SET default_transaction_read_only = {setting}")
        admin.execute("SELECT pg_reload_conf()")
        wait_for(lambda: admin.execute("SHOW transaction_read_only").fetchone() == (setting,))

    with Server(cluster.url) as server, connect(cluster.url) as admin:
        player = buy_in(server)
        before = contents(cluster.url)
        set_read_only("on")
        try:
            wait_for(lambda: player.post("/blackjack/hit").status == 503)  # a 409 until it hears
            assert_turned_away(bet(player), HttpPlayer(server).post("/mastermind/new"))
            assert player.get("/blackjack").bankroll == 10000
            assert contents(cluster.url) == before
        finally:
            set_read_only("off")
        assert_resumes(player)


def test_a_restarted_postgresql(cluster):
    with Server(cluster.url) as server:
        player = buy_in(server)
        sheet = player.get("/").soup.select_one("link[rel=stylesheet]")["href"]
        before = contents(cluster.url)
        cluster.crash()
        try:
            assert_turned_away(*at_once([partial(bet, player)] * CROWD))
            assert_turned_away(player.get("/blackjack"), player.get("/healthz"))
            assert player.get(sheet).status == 200
        finally:
            cluster.start()
        assert contents(cluster.url) == before
        assert_resumes(player)

        cluster.crash()
        cluster.start()
        assert player.post("/mastermind/new").status == 303  # one between moves goes unnoticed


@on_linux
def test_a_postgresql_that_cannot_write_its_log(cluster):
    """As on a full disk, it fails at COMMIT and then stays down until it is started again."""
    with Server(cluster.url) as server:
        player = buy_in(server)
        before = contents(cluster.url)
        with connect(cluster.url) as admin:
            workers = [pid for (pid,) in admin.execute("SELECT pid FROM pg_stat_activity")]
        for pid in [cluster.pid, *workers]:
            cluster.run("prlimit", f"--pid={pid}", "--fsize=4096", check=False)  # ours has ended
        try:
            assert_turned_away(bet(player), bet(player))
        finally:
            cluster.crash()
            cluster.start()
        assert contents(cluster.url) == before
        assert_resumes(player)
