"""What the command tells whoever runs it."""

import io
import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import segno

from casino.web.core.addresses import Addresses, Unreachable

# These two of the 256 colours are white and black in every theme, unlike the first sixteen.
_WHITE, _BLACK = 231, 16
_PLAIN = "\x1b[0m"

_NO_GUESTS = {
    Unreachable.KEPT_TO_THIS_MACHINE: [
        "  Only this machine can play. Start without --host to let the network join."
    ],
    Unreachable.BEHIND_WSL: [
        "  Phones cannot reach WSL2's own network. Turn on its mirrored networking, or forward",
        "  the port from Windows and give Windows's address with --public-url.",
    ],
    Unreachable.NO_NETWORK: ["  No network was found, so only this machine can play for now."],
}


def say(*lines: str) -> None:
    """Print, if there is still a terminal to print to. The games go on without one."""
    if sys.stdout is None:
        return
    encoding = sys.stdout.encoding or "ascii"
    try:
        print("\n".join(lines).encode(encoding, "replace").decode(encoding), flush=True)
    except (OSError, ValueError):
        # Python flushes again as it exits, and would report the same failure.
        sys.stdout = None


def is_watched() -> bool:
    """Whether a person started this at a terminal, and not a service or a script."""
    return sys.stdout is not None and sys.stdout.isatty()


def has_a_display() -> bool:
    """Without one, `webbrowser` would fill the terminal with a browser of text."""
    if sys.platform in ("win32", "darwin"):
        return "SSH_CONNECTION" not in os.environ
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def own_command(*arguments: object) -> str:
    """What to type to run this program again. Only this Python is sure to have its libraries."""
    program = [sys.executable, str(Path(sys.argv[0]).absolute())]
    words = [*(program if sys.argv[0].endswith("app.py") else ["casino"]), *map(str, arguments)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def invitation(addresses: Addresses, urls: Sequence[str]) -> list[str]:
    """The lines that tell guests where to go, or say why they cannot come."""
    if not urls:
        return [*_NO_GUESTS[addresses.why_unreachable()], ""]
    best, *others = urls
    lines = [f"  On the network:   {best}"]
    lines += [f"  If that fails:    {url}" for url in others]
    return [*lines, "", *qr_code(best), ""]


def qr_code(url: str) -> list[str]:
    """Black on white whatever the terminal's theme, because many phones scan nothing else."""
    if sys.platform == "win32":
        os.system("")  # Running any command makes an older Windows console obey colour codes.
    code = segno.make_qr(url)
    if not ((sys.stdout and sys.stdout.encoding) or "").lower().startswith("utf"):
        squares = [f"\x1b[48;5;{colour}m  " for colour in (_WHITE, _BLACK)]
        rows = ["".join(squares[dark] for dark in row) for row in code.matrix_iter(border=2)]
        return [f"  {row}{_PLAIN}" for row in rows]
    drawn = io.StringIO()
    code.terminal(drawn, border=2, compact=True)  # Its blocks stand for the light squares.
    ink = f"\x1b[38;5;{_WHITE}m\x1b[48;5;{_BLACK}m"
    return [f"  {ink}{row}{_PLAIN}" for row in drawn.getvalue().splitlines()]
