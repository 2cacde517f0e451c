"""The QR code in the terminal, and the command that it names."""

import io
import re
import sys

import pytest
import segno

from casino.server.terminal import own_command, qr_code

URL = "http://192.168.1.20:8000"
IS_DARK = {"16": 1, "231": 0}
HALVES_INKED = {" ": (0, 0), "▀": (1, 0), "▄": (0, 1), "█": (1, 1)}


def as_seen(line):
    """The darkness of each cell's top and bottom. A cell left to the theme's colours fails."""
    colours, cells = {}, []
    for layer, colour, character in re.findall(r"\x1b\[([34])8;5;(\d+)m|(.)", line.strip()[:-4]):
        if layer:
            colours[layer] = IS_DARK[colour]
        else:
            cells.append([colours["3" if inked else "4"] for inked in HALVES_INKED[character]])
    return [list(half) for half in zip(*cells, strict=True)]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_code_is_black_on_white_whatever_the_theme(monkeypatch, encoding):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    lines = [as_seen(line) for line in qr_code(URL)]
    if encoding == "utf-8":
        seen = [half for line in lines for half in line][:-1]
    else:
        seen = [top[::2] for top, _ in lines]
    assert seen == [list(row) for row in segno.make_qr(URL).matrix_iter(border=2)]


def test_the_command_can_be_typed_in_any_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "executable", "/opt/python")
    for started_as, command in {
        "app.py": f"/opt/python {tmp_path}/app.py admin",
        "my games/app.py": f"/opt/python '{tmp_path}/my games/app.py' admin",
        "/usr/bin/casino": "casino admin",
    }.items():
        monkeypatch.setattr(sys, "argv", [started_as])
        assert own_command("admin") == command
