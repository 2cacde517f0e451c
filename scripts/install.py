"""Installs what Casino needs into .venv, for the two launchers and for `make`.

It runs before anything is installed, and on Pythons that are too old, so it keeps to the standard
library and to old syntax. `--suits` and `--is-done` only answer, by their exit status. Any other
flag is handed to pip.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
REQUIREMENTS = ROOT / "requirements.txt"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "installed"  # It holds the requirements that were installed.
UNFINISHED = VENV / "unfinished"
LOCK = VENV / "lock"
OLDEST_PYTHON = (3, 11)
LONGEST_INSTALL = 60 * 60  # seconds


def main(flags: "list[str]") -> "bool | str":
    """Gives the exit status, or the message to exit with."""
    suits = sys.version_info >= OLDEST_PYTHON and sys.maxsize > 2**32
    if flags == ["--suits"]:
        return not suits
    if flags == ["--is-done"]:
        return not is_done()
    if not suits:
        return "Casino needs a 64-bit Python, 3.11 or newer: make PYTHON=python3.11"
    try:
        VENV.mkdir(exist_ok=True)
        # A second double-click waits here. SQLite has the one lock that works on every system.
        with closing(sqlite3.connect(LOCK, LONGEST_INSTALL)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            install(flags)
    except subprocess.CalledProcessError:
        return (
            "\nCasino could not be installed, for the reason above. It needs the internet this"
            " once.\nCheck the connection and start it again."
        )
    except (OSError, sqlite3.Error) as error:
        return f"Casino cannot write in {ROOT} ({error}). Move it to a folder of your own."
    except KeyboardInterrupt:
        return "\nThe install was stopped. The next start will finish it."
    return False


def is_done() -> bool:
    return INSTALLED.is_file() and INSTALLED.read_bytes() == REQUIREMENTS.read_bytes()


def install(pip_flags: "list[str]") -> None:
    if UNFINISHED.exists() or not python_runs():
        empty_venv()  # Half a library would pass for a whole one.
    if not is_done():
        print("Installing what Casino needs. This happens once, and takes a minute or two.")
        sys.stdout.flush()
        UNFINISHED.touch()
        INSTALLED.unlink(missing_ok=True)
        if not PYTHON.exists():
            subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
        pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", *pip_flags]
        subprocess.run([*pip, "-r", REQUIREMENTS], check=True)
        UNFINISHED.unlink()
    INSTALLED.write_bytes(REQUIREMENTS.read_bytes())  # `make` goes by the date of this.


def python_runs() -> bool:
    """It stops when the Python that it was made from is removed, or on another machine."""
    try:
        return subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode == 0
    except OSError:
        return False


def empty_venv() -> None:
    INSTALLED.unlink(missing_ok=True)
    for entry in VENV.iterdir():
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        elif entry != UNFINISHED and not entry.name.startswith(LOCK.name):
            entry.unlink()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
