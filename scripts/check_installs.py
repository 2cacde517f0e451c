"""Installs Casino outside the checkout, from a wheel and from git, and plays both games on each."""

import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        build = [sys.executable, "-m", "build", "--outdir", scratch, str(ROOT)]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        (wheel,) = Path(scratch).glob("*.whl")
        for name, source in (("wheel", str(wheel)), ("git", f"git+{ROOT.as_uri()}")):
            home = Path(scratch, name)
            venv.create(home, with_pip=True)
            pip = [str(home / "bin/pip"), "install", "--quiet", "--disable-pip-version-check"]
            subprocess.run([*pip, source], check=True)
            _serve_and_play(home)
            print(f"Installed from {name}: both games play.")


def _serve_and_play(home: Path) -> None:
    flags = ["--host", "127.0.0.1", "--port", "0", "--database", "sqlite:///casino.db"]
    command = [str(home / "bin/casino"), *flags]
    with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as server:
        try:
            announced = (re.search(r"http://\S+", line) for line in server.stdout or ())
            _play(next(found[0] for found in announced if found))
        finally:
            server.terminate()
            server.communicate()


def _play(url: str) -> None:
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def expect(wanted: bytes, path: str, **fields: str) -> bytes:
        body: bytes = browser.open(url + path, urlencode(fields).encode() or None, 30).read()
        if wanted not in body:
            raise SystemExit(f"{path} lacks {wanted!r}")
        return body

    expect(b'data-bankroll="10000"', "/blackjack/buy-in", amount="100")
    expect(b"data-dealer", "/blackjack/bet", amount="10")
    expect(b'data-guess="RRRR"', "/mastermind/guess", guess="rrrr")
    ending = expect(b"data-secret", "/mastermind/give-up", turn="1").decode()
    expect(b"GIF89a", re.findall(r'src="(\S+\.gif)"', ending)[0])
    expect(b"--felt", re.findall(r'href="(\S+/casino\.css)"', ending)[0])
    expect(b'data-best="RROY"', "/mastermind/solver")
    expect(b"Hard totals", "/blackjack/chart")


if __name__ == "__main__":
    main()
