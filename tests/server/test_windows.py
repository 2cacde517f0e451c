"""A host's evening on Windows' own Python, under Wine. `source .ci/wine` sets that up."""

import os
import signal
import subprocess
from contextlib import closing

import pytest

from tests.support.databases import connect
from tests.support.party import Party
from tests.support.server import APP, HUNG_AFTER, HttpPlayer, Server, wait_for
from tests.support.stream import Stream

PYTHON = os.environ.get("CASINO_TEST_WINDOWS_PYTHON")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not PYTHON, reason="source .ci/wine first")]


def test_it_starts_plays_both_games_and_a_night_backs_up_and_stops_on_ctrl_c(tmp_path):
    database, backup = f"sqlite:///Z:{tmp_path}/Zoë's data/casino.db", tmp_path / "backup.db"
    server = Server(database)
    server.command = [PYTHON, APP, *server.flags]
    with server:
        player = HttpPlayer(server)
        assert player.blackjack("buy-in", amount="100").bankroll == 10000
        assert player.blackjack("bet", amount="10").soup.select("[data-dealer]")
        assert player.move("/mastermind/guess", guess="rrrr").soup.select("[data-guess=RRRR]")
        assert player.get("/learn/today").status == 200  # The worker makes this page's plan.

        party = Party(lambda: HttpPlayer(server))
        zoe, li = party.join("Zoë", "李")
        party.start("mastermind")
        zoe.guess("RRBB")
        li.guess("YYGG")
        party.host.move("end")
        party.host.move("finish")
        assert {name for name, *_ in party.standings()} == {"Zoë", "李"}

        command = [PYTHON, APP, "backup", f"Z:{backup}", "--database", database]
        subprocess.run(command, check=True, timeout=HUNG_AFTER)
        with connect(f"sqlite:///{backup}") as copy:
            assert copy.execute("SELECT count(*) FROM nights").fetchall() == [(1,)]

        with closing(Stream(server.port, "/live?topic=room")):
            server.process.send_signal(signal.SIGINT)  # Wine passes it on as Ctrl-C.
            assert server.process.wait(HUNG_AFTER) == 0
        wait_for(lambda: "Every game is saved." in server.output)
        assert "Traceback" not in server.output
