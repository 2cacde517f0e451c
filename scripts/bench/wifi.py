"""A phone whose Wi-Fi fails: Chromium and the server, each in a network namespace of its own.

It takes Linux, root, iproute2 and nftables. The namespaces have no route to anything else, and no
name: each goes with its last process.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from scripts.bench import report
from scripts.bench.options import Options, Source
from scripts.bench.servers import database_url
from tests.support.browser import PHONE, find_chromium

# The host reaches the server at a second address, which the outages spare.
SERVER, FOR_THE_HOST, OF_THE_PHONE = "192.0.2.1", "192.0.2.2", "192.0.2.3"
OUTAGES = (2, 4, 8, 12, 20)  # seconds
LONGEST_WAIT = 15
_POST = """async ([path, fields]) => {
  const answer = await fetch(path, { method: "POST", body: new URLSearchParams(fields) });
  if (!answer.ok) throw new Error(`${path} answered ${answer.status}`);
  return answer.url;
}"""


def is_possible() -> bool:
    tools = ("unshare", "nsenter", "ip", "nft")
    return sys.platform == "linux" and os.geteuid() == 0 and all(map(shutil.which, tools))


@dataclass
class Namespace:
    holder: int  # the id of a process in it

    def command(self, *words: str) -> list[str]:
        return ["nsenter", "--net", "--target", str(self.holder), *words]

    def run(self, command: str, script: str = "") -> None:
        subprocess.run(self.command(*command.split()), input=script, text=True, check=True)

    def plug_in(self, *addresses: str) -> None:
        """An IPv6 address would come late, and Chromium would take it for a change of network."""
        self.run("ip link set wifi addrgenmode none")
        self.run("ip -batch -", "".join(f"address add {one}/24 dev wifi\n" for one in addresses))
        self.run("ip -batch -", "link set lo up\nlink set wifi up\n")

    def lose(self, percent: int) -> None:
        """Of the packets to and from the server's usual address."""
        chance = f"numgen random mod 100 < {percent}" if percent < 100 else ""
        rules = f"""flush ruleset
        table ip wifi {{
          chain heard {{ type filter hook input priority 0; ip saddr {SERVER} {chance} drop; }}
          chain sent {{ type filter hook output priority 0; ip daddr {SERVER} {chance} drop; }}
        }}
        """
        self.run("nft --file -", rules)


@dataclass
class Quiz:
    """A guest and a host who plays too, so that the guest's answer closes no question."""

    phone: Page
    host: Page
    path: str
    network: Namespace  # the phone's

    @classmethod
    def open(cls, browser: Browser, port: str, network: Namespace) -> "Quiz":
        host, phone = browser.new_page(), browser.new_page(**PHONE)
        host.goto(f"http://{FOR_THE_HOST}:{port}/")
        path = "/nights/" + host.evaluate(_POST, ["/nights", {}]).partition("/nights/")[2]
        quiz = cls(phone, host, path, network)
        phone.goto(f"http://{SERVER}:{port}{path}")
        phone.fill("#name", "Ada")
        phone.press("#name", "Enter")
        phone.wait_for_selector("#night-bar .token")
        quiz.host_moves("join", name="Host")
        quiz.host_moves("start", game="quiz", rounds="20", seconds="600")
        phone.wait_for_selector("[data-phase=play]")
        return quiz

    def host_moves(self, move: str, **fields: str) -> None:
        self.host.evaluate(_POST, [f"{self.path}/{move}", fields])

    def question_in_an_outage(self, seconds: float) -> float:
        """How long after the link's return the phone shows a question that opened meanwhile."""
        self.host_moves("next")
        self.phone.wait_for_selector("[data-phase=settled]")
        with self._outage(seconds):
            self.host_moves("next")
        return self._time_until(self.phone.locator("[data-phase=play]"))

    def tap_in_an_outage(self, seconds: float) -> float:
        """How long after the link's return the server has agreed to an answer given meanwhile."""
        self.host_moves("join")  # Nobody would wait for a host who had missed two questions.
        with self._outage(seconds):
            self.phone.locator("form[action$='/answer'] button").first.tap()
        return self._time_until(self.phone.locator("main:not([aria-busy]) [data-phase=wait]"))

    @contextmanager
    def _outage(self, seconds: float) -> Iterator[None]:
        self.phone.wait_for_timeout(1000)  # for the page to settle, and its buttons to be ready
        self.network.lose(100)
        ends_at = monotonic() + seconds
        yield
        self.phone.wait_for_timeout(1000 * max(0, ends_at - monotonic()))
        self.network.lose(0)

    def _time_until(self, shown: Locator) -> float:
        """Playwright's own waits look less and less often."""
        start = monotonic()
        while not shown.count():
            if monotonic() - start > LONGEST_WAIT:
                return inf
            self.phone.wait_for_timeout(25)
        return monotonic() - start


@contextmanager
def quiz_over_wifi(source: Source) -> Iterator[Quiz]:
    with _namespace() as laptop, _namespace() as phone, TemporaryDirectory() as folder:
        laptop.run(f"ip link add wifi type veth peer name wifi netns {phone.holder}")
        laptop.plug_in(SERVER, FOR_THE_HOST)
        phone.plug_in(OF_THE_PHONE)
        with _serving(source, laptop, folder) as port, _chromium(phone, folder) as browser:
            yield Quiz.open(browser, port, phone)


@contextmanager
def _namespace() -> Iterator[Namespace]:
    """Its holder ends when our pipe to it closes, even if we are killed."""
    command = ["unshare", "--net", "sh", "-c", "echo made; exec cat"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not (holder.stdout and holder.stdout.readline()):
            raise RuntimeError("this system gives no network namespace")
        yield Namespace(holder.pid)


@contextmanager
def _serving(source: Source, namespace: Namespace, folder: str) -> Iterator[str]:
    """Gives the port. The server listens on both of the namespace's addresses."""
    database = database_url(Path(folder))
    flags = ["--host", "0.0.0.0", "--port", "0", "--database", database, "--allow-sleep"]
    command = namespace.command(sys.executable, str(source.folder / "app.py"), *flags)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            addresses = (re.search(r"http://\S+:(\d+)", line) for line in server.stdout or ())
            yield next(filter(None, addresses))[1]
        finally:
            server.kill()


@contextmanager
def _chromium(namespace: Namespace, folder: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        launcher = Path(folder, "chromium")
        command = " ".join(namespace.command(find_chromium(playwright)))
        launcher.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        launcher.chmod(0o700)
        yield playwright.chromium.launch(executable_path=launcher, args=["--no-proxy-server"])


def main(options: Options) -> None:
    if not is_possible():
        print("Left out: it takes Linux, root, iproute2 and nftables")
        return
    print("From the link's return until the phone is up to date, in ms; inf is never")
    report.row("an outage of", *(f"{seconds} s" for seconds in OUTAGES))
    for source in options.sources:
        with quiz_over_wifi(source) as quiz:
            waits = [(quiz.question_in_an_outage(n), quiz.tap_in_an_outage(n)) for n in OUTAGES]
        for name, column in zip(("question", "tap"), zip(*waits, strict=True), strict=True):
            report.row(f"{name}, {source.name}", *map(report.ms, column))
