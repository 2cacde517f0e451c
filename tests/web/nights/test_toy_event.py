"""A new kind of event is new files and one line."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

TOY = Path(__file__).with_name("toy_event")
PROJECT = Path(__file__).parents[3]


def test_a_toy_event_is_played_to_the_podium(tmp_path):
    for folder in ("casino", "templates", "static", "tests/support"):
        shutil.copytree(PROJECT / folder, tmp_path / folder)
    new_files = [path.relative_to(TOY) for path in TOY.rglob("*") if path.is_file()]
    assert not any((tmp_path / path).exists() for path in new_files)
    shutil.copytree(TOY, tmp_path, dirs_exist_ok=True)
    the_list = tmp_path / "casino/web/nights/events/__init__.py"
    with_one_line = the_list.read_text("utf-8").replace(" blackjack, ", " blackjack, dice, ")
    the_list.write_text(with_one_line, "utf-8")

    played = subprocess.run(
        [sys.executable, "play.py"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert played.stdout.strip() == "1st", played.stderr
