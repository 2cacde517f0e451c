"""An open page, which loads, follows and taps as Chromium does with the pages' script."""

import asyncio
import html
import re
from collections.abc import Coroutine
from contextlib import suppress
from random import Random
from time import monotonic
from urllib.parse import urlencode, urljoin

from scripts.bench.client import Answer, Browser, Failed

POLL_PAUSE = 0.6  # seconds, as in static/js/poll.js
PAUSE_WITH_A_STREAM = 60
DOUBT_AFTER = 1  # as in static/js/page.js
RESEND_AFTER = 2  # as in static/js/deadlines.js
_FILE = re.compile(r'(?:href|src)="(/static/[^"#]+)')
_IMPORT = re.compile(r'(?:from|import) "(\./[\w-]+\.js)"')
_FORESEEN = re.compile(r'data-after="([^"]+)"\s+data-whole')
_PHASE = re.compile(r'data-phase="\w+"')
_NOSCRIPT = re.compile(r"<noscript>.*?</noscript>", re.DOTALL)
_chance = Random(0)
_imports_of: dict[str, list[str]] = {}


class Tab:
    def __init__(self, browser: Browser, path: str) -> None:
        self.browser, self.path = browser, path
        self.html = self.etag = ""
        self.shown_at = 0.0
        self.looks: list[tuple[float, float]] = []  # when sent, and when answered
        self.errors: list[object] = []
        self._files: set[str] = set()
        self._tasks: set[asyncio.Task[object]] = set()
        self._redrawn, self._is_due = asyncio.Event(), asyncio.Event()
        self._no_tap_under_way = asyncio.Event()
        self._no_tap_under_way.set()
        self._taps = 0
        self._is_told = self._is_looking = False
        self._timer: asyncio.TimerHandle | None = None
        self._deadline: asyncio.Task[object] | None = None

    def find(self, pattern: str) -> str:
        found = re.search(pattern, self.html)
        return found[1] if found else ""

    @property
    def phase(self) -> str:
        return self.find(r'data-phase="(\w+)"')

    @property
    def turn(self) -> str:
        return self.find(r'name="turn"\s+value="(\d+)"')

    async def load(self) -> None:
        """The page, and then its files and their imports, six at a time."""
        answer = await self.browser.load(self.path)
        await self._fetch_files(answer.text)
        self._show(answer)

    def follow(self) -> None:
        """From now on the page keeps itself up to date."""
        self._start(self._keep_looking())
        self._start(self._listen())
        self._look_later(_chance.uniform(0, POLL_PAUSE))

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def tap(self, action: str, **fields: object) -> int:
        """Gives the status, which is 200 too for a foreseen move that needed no page."""
        self._taps += 1
        self._no_tap_under_way.clear()
        names = {action, *(f"{action}?{name}={value}" for name, value in fields.items())}
        headers = ["Casino-Foreseen: 1"] if names & set(_FORESEEN.findall(self.html)) else []
        try:
            path = f"{self.path}/{action}"
            answer = await self._request("POST", path, urlencode(fields), *headers)
        finally:
            self._no_tap_under_way.set()
        if answer.status != 204:
            self._show(answer)
            return answer.status
        # As in static/js/foresee.js, the page waits, and keeps its ETag and its timers.
        self.html = _PHASE.sub('data-phase="wait"', self.html)
        return 200

    async def next_page(self) -> None:
        self._redrawn.clear()
        await self._redrawn.wait()

    async def _request(self, method: str, path: str, body: str, *headers: str) -> Answer:
        doubt = asyncio.get_running_loop().call_later(DOUBT_AFTER, self._probe_the_link)
        try:
            return await self.browser.request(method, path, body, *headers)
        finally:
            doubt.cancel()

    def _probe_the_link(self) -> None:
        """A compared commit may have no such script."""
        for path in self._files:
            if path.endswith("/link.js"):
                self._start(self.browser.load(path))

    def _start(self, work: Coroutine[object, object, object]) -> asyncio.Task[object]:
        async def noting_errors() -> None:
            try:
                await running
            except Failed as error:
                self.errors.append(error)

        running = asyncio.create_task(work)
        for task in (running, asyncio.create_task(noting_errors())):
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return running

    def _show(self, answer: Answer) -> None:
        # An error page has no ETag, so the next look fetches the page again.
        self.html, self.etag = answer.text, answer.headers.get("etag", '""')
        self.shown_at = monotonic()
        self._redrawn.set()
        if not self._files.issuperset(_files_in(self.html)):
            self._start(self._fetch_files(self.html))
        if self._deadline:
            self._deadline.cancel()
        if after := self.find(r'data-send-after="([\d.]+)'):
            spread = float(self.find(r'data-spread="([\d.]+)') or 0)
            self._deadline = self._start(self._tick(float(after) + _chance.uniform(0, spread)))
        self._look_later()

    async def _fetch_files(self, page: str) -> None:
        await asyncio.gather(*map(self._fetch_file, _files_in(page)))

    async def _fetch_file(self, path: str) -> None:
        if path in self._files:
            return
        self._files.add(path)
        answer = await self.browser.load(path)
        if path not in _imports_of:
            found = _IMPORT.findall(answer.text) if path.endswith(".js") else []
            _imports_of[path] = [urljoin(path, name) for name in found]
        await asyncio.gather(*map(self._fetch_file, _imports_of[path]))

    async def _listen(self) -> None:
        """The stream is opened again when a new page names another."""
        while url := self._stream_url():
            telling = self._start(self._hear(url))
            while self._stream_url() in (url, ""):
                await self.next_page()
            telling.cancel()

    def _stream_url(self) -> str:
        return html.unescape(self.find(r'data-stream="([^"]+)'))

    async def _hear(self, url: str) -> None:
        async for event in self.browser.connections.events(f"{url}&tab={self.browser.tab}"):
            self._is_told = True
            if event == b"look":
                self._is_due.set()
        raise Failed("a stream ended")

    async def _keep_looking(self) -> None:
        while True:
            await self._is_due.wait()
            await self._no_tap_under_way.wait()
            self._is_due.clear()
            self._is_looking = True
            try:
                await self._look()
            except Failed as error:
                self.errors.append(error)
            self._is_looking = False
            self._look_later()

    async def _look(self) -> None:
        sent, taps = monotonic(), self._taps
        known = f"If-None-Match: {self.etag}"
        answer = await self._request("GET", self.path, "", known, self._pace())
        if answer.status not in (200, 304):
            raise Failed(f"GET {self.path} answered {answer.status}")
        self.looks.append((sent, monotonic()))
        if taps != self._taps:
            if self._is_told:
                self._is_due.set()
        elif answer.body:
            self._show(answer)

    def _look_later(self, pause: float | None = None) -> None:
        if pause is None:
            pause = float(self.find(r'data-poll-seconds="?([\d.]+)') or POLL_PAUSE)
            changes_in = self.find(r'data-poll-after="([\d.]+)') or "inf"
            until_change = self.shown_at + float(changes_in) - monotonic()
            if self._is_told and until_change > 0:
                pause = min(until_change, PAUSE_WITH_A_STREAM)
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(pause, self._is_due.set)

    async def _tick(self, after: float) -> None:
        await asyncio.sleep(after)
        while True:
            if not self._is_looking:
                headers = ("Casino-Page: none", self._pace())
                with suppress(Failed):  # The next look reports it.
                    await self._request("POST", f"{self.path}/tick", "", *headers)
            await asyncio.sleep(RESEND_AFTER)

    def _pace(self) -> str:
        return "Casino-Pace: " + (self.find(r'data-pace="(\w+)') or "phone")


def _files_in(page: str) -> list[str]:
    return _FILE.findall(_NOSCRIPT.sub("", page))
