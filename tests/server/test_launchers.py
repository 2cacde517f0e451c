"""The launchers, each on a copy with a stand-in for the app, and the documented systemd unit."""

import os
import pty
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.support.server import APP, Server

ROOT = APP.parent
COMMAND, BAT = "Start Casino.command", "Start Casino.bat"
WINDOWS_PYTHON = os.environ.get("CASINO_TEST_WINDOWS_PYTHON")
INSTALLING = "Installing what Casino needs"
pytestmark = pytest.mark.slow


@pytest.fixture
def folder(tmp_path):
    """Its one requirement is a file, so that installing needs no network."""
    folder = tmp_path / "Zoë's jeux (été)"
    (folder / "scripts").mkdir(parents=True)
    for name in (COMMAND, BAT, "Makefile", "scripts/install.py"):
        shutil.copy(ROOT / name, folder / name)
    with ZipFile(folder / "chips-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("chips.py", "")
        wheel.writestr(
            "chips-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: chips\nVersion: 1"
        )
        wheel.writestr("chips-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr("chips-1.dist-info/RECORD", "")
    (folder / "requirements.txt").write_text("--no-index\n--find-links .\nchips==1\n")
    (folder / "app.py").write_text(
        "import chips, sys\nprint('started', sys.argv[1:])\nsys.exit('--fail' in sys.argv)"
    )
    return folder


def run(*command, **options):
    options = {"stdin": subprocess.DEVNULL, "stderr": subprocess.STDOUT} | options
    done = subprocess.run(command, stdout=subprocess.PIPE, errors="replace", **options)
    return done.returncode, done.stdout


def test_it_installs_once_mends_an_unfinished_install_and_shares_it_with_make(folder):
    wheel = next(folder.glob("*.whl")).rename(folder / "out of reach")
    status, said = run(folder / COMMAND)
    assert (status, "Check the connection" in said, "started" in said) == (1, True, False)
    half_installed = next(folder.glob(".venv/lib/*/site-packages")) / "chips-1.dist-info"
    half_installed.mkdir()
    (half_installed / "METADATA").write_text("Metadata-Version: 2.1\nName: chips\nVersion: 1")

    wheel = wheel.rename(folder / "chips-1-py3-none-any.whl")
    status, said = run(folder / COMMAND)
    assert (status, INSTALLING in said, "Successfully installed" in said) == (0, True, True)
    wheel.unlink()
    assert run(folder / COMMAND, "two words") == (0, "started ['two words']\n")
    assert run("make", "--silent", "run", "ARGS=one", cwd=folder) == (0, "started ['one']\n")


def test_with_no_python_it_says_where_to_get_one_and_keeps_its_window_open(folder, tmp_path):
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"\n")
    status, said = run(folder / COMMAND, env={"PATH": str(tmp_path)}, stdin=terminal)
    os.close(keyboard)
    os.close(terminal)
    assert (status, "python.org/downloads" in said, "Press Enter" in said) == (1, True, True)


@pytest.mark.skipif(not WINDOWS_PYTHON, reason="source .ci/wine first")
def test_the_bat_installs_once_and_waits_after_an_error(folder):
    def double_click(*flags):
        script = "import subprocess, sys; sys.exit(subprocess.call(['cmd', '/c', *sys.argv[1:]]))"
        return run(WINDOWS_PYTHON, "-c", script, "call", BAT, *flags, cwd=folder)

    assert b"\n" not in (folder / BAT).read_bytes().replace(b"\r\n", b"")
    status, said = double_click("--port", "0")
    assert (status, INSTALLING in said, "started ['--port', '0']" in said) == (0, True, True), said
    status, said = double_click("--fail")
    assert (status, INSTALLING in said, "any key" in said) == (1, False, True), said


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_the_documented_unit_is_sound_and_its_command_serves(tmp_path):
    page = (ROOT / "docs" / "server.md").read_text(encoding="utf-8")
    unit = re.search(r"```ini\n(.*?)```", page, re.DOTALL)[1]
    unit = unit.replace("/opt/casino/.venv/bin/python", sys.executable)
    unit = unit.replace("/opt/casino", str(ROOT)).replace("/var/lib/casino", str(tmp_path))
    Path(tmp_path, "casino.service").write_text(unit)
    status, said = run("systemd-analyze", "verify", tmp_path / "casino.service")
    assert (status, "casino.service" in said) == (0, False), said

    server = Server(re.search("CASINO_DATABASE=(.*)", unit)[1])
    server.command = [*re.search("ExecStart=(.*)", unit)[1].split(), *server.flags]
    with server:
        assert server.stop() == 0
    assert (tmp_path / "casino.db").exists()
