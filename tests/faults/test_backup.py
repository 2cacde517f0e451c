"""Runs the very commands that docs/server.md gives."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.databases import contents, is_sqlite, postgresql_programs
from tests.support.server import APP, HttpPlayer

pytestmark = pytest.mark.slow

SERVER_PAGE = Path(__file__).parents[2] / "docs" / "server.md"


def follow(heading, database_url, folder):
    page = SERVER_PAGE.read_text(encoding="utf-8")
    commands = re.search(rf"### {heading}\n.*?```sh\n(.*?)```", page, re.DOTALL)[1]
    settings = {"CASINO_DATABASE": database_url}
    programs = [Path(sys.executable).parent]
    if is_sqlite(database_url):
        commands = commands.replace("app.py", shlex.quote(str(APP)))
    else:
        programs.append(postgresql_programs())
    settings["PATH"] = os.pathsep.join([*map(str, programs), os.environ["PATH"]])
    subprocess.run(["sh", "-ec", commands], cwd=folder, env=os.environ | settings, check=True)


@pytest.mark.skipif(sys.platform == "win32", reason="the commands are for a POSIX shell")
def test_a_backup_of_a_running_server_is_restored(server, database_url, tmp_path_factory):
    kind = "SQLite" if is_sqlite(database_url) else "PostgreSQL"
    folder = tmp_path_factory.mktemp("backups")
    player = HttpPlayer(server)
    player.blackjack("buy-in", amount="100")
    player.guess("RRRR")
    table = player.open_table()
    player.move(f"{table}/sit", amount="7")

    follow(f"Back up {kind}", database_url, folder)
    backed_up = contents(database_url)
    player.blackjack("bet", amount="10")
    player.move("/mastermind/give-up")
    HttpPlayer(server).move("/daily/play")
    if is_sqlite(database_url):
        with pytest.raises(subprocess.CalledProcessError):
            follow("Restore SQLite", database_url, folder)
    server.kill()  # which leaves SQLite's log behind, to be replayed over a careless restore
    follow(f"Restore {kind}", database_url, folder)
    server.start()

    assert contents(database_url) == backed_up
    assert player.get("/blackjack").bankroll == 10000
    assert player.get(table).bankroll == 700
    assert player.guess("BBBB").all("data-guess") == ["RRRR", "BBBB"]
    assert HttpPlayer(server).blackjack("buy-in", amount="5").bankroll == 500


def test_the_admin_command_lets_one_browser_into_a_running_server(server, database_url):
    command = [sys.executable, APP, "admin", "--database", database_url]
    link = subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    path = link.removeprefix(server.url)
    assert [HttpPlayer(server).get(path).status for _ in range(2)] == [303, 403]
    assert "key=" not in server.output
