"""Real server processes on loopback, each stopped when its block ends."""

import asyncio
import re
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractContextManager, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from scripts.bench.client import HOST, Browser, Connections
from scripts.bench.options import ROOT, THIS, Source

SAMPLE_MEMORY_EVERY = 0.25  # seconds
_ADDRESS = re.compile(rf"http://{re.escape(HOST)}:(\d+)")


@dataclass
class Server:
    process: psutil.Process
    port: int
    devices: list[Connections] = field(default_factory=list)
    peak_memory: int = 0  # bytes, with those of the coach's processes

    def browser(self, cookie: str = "", has_script: bool = False) -> Browser:
        """With connections of its own."""
        self.devices.append(Connections(self.port))
        return Browser(self.devices[-1], cookie, has_script)

    def cpu_seconds(self) -> float:
        """Without the coach's processes."""
        times = self.process.cpu_times()
        return times.user + times.system

    @asynccontextmanager
    async def watching_memory(self) -> AsyncIterator[None]:
        async def watch() -> None:
            while True:
                with suppress(psutil.NoSuchProcess):
                    family = [self.process, *self.process.children()]
                    memory = sum(process.memory_info().rss for process in family)
                    self.peak_memory = max(self.peak_memory, memory)
                await asyncio.sleep(SAMPLE_MEMORY_EVERY)

        self.peak_memory = 0
        watching = asyncio.create_task(watch())
        try:
            yield
        finally:
            watching.cancel()


def database_url(folder: Path) -> str:
    return f"sqlite:///{folder / 'casino.db'}"


def casino(database: str, source: Source = THIS) -> AbstractContextManager[Server]:
    flags = ["--host", HOST, "--port", "0", "--database", database, "--allow-sleep"]
    return _running(str(source.folder / "app.py"), *flags)


@contextmanager
def fresh_casino(source: Source) -> Iterator[Server]:
    with TemporaryDirectory() as folder, casino(database_url(Path(folder)), source) as server:
        yield server


def bare_flask() -> AbstractContextManager[Server]:
    return _running("-m", "scripts.bench.bare_flask")


@contextmanager
def _running(*arguments: str) -> Iterator[Server]:
    command = [sys.executable, *arguments]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as child:
        try:
            address = next(filter(None, map(_ADDRESS.search, child.stdout or ())), None)
            if address is None:
                raise RuntimeError(f"{' '.join(arguments)} did not start")
            server = Server(psutil.Process(child.pid), int(address[1]))
            yield server
            for connections in server.devices:
                connections.close()
        finally:
            child.kill()
