"""Just enough HTTP to play. The client shares its cores with the server, so it must be light."""

import asyncio
import gzip
import re
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field
from secrets import token_hex
from typing import NamedTuple
from urllib.parse import urlencode

HOST = "127.0.0.1"
LONGEST_WAIT = 30  # seconds
CONNECTIONS_TO_A_HOST = 6  # in Chromium
_SENT_ONCE = re.compile(r'<div id="([\w-]+)" data-(?:sent-once|lasting|unchanged)')

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Failed(Exception):
    """The server gave no answer, or not the one expected."""


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes

    @property
    def text(self) -> str:
        return (
            gzip.decompress(self.body) if "content-encoding" in self.headers else self.body
        ).decode()


class Connections:
    """One device's connections to the server: opened as they are needed, and then kept alive."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.most_idle = CONNECTIONS_TO_A_HOST
        self._idle: list[Connection] = []
        self._places = asyncio.Semaphore(CONNECTIONS_TO_A_HOST)

    async def send(self, request: str) -> Answer:
        try:
            async with self._places, asyncio.timeout(LONGEST_WAIT):
                while self._idle:
                    try:
                        return await self._exchange(self._idle.pop(), request)
                    except (ConnectionError, EOFError):
                        continue  # The server had closed it, and so a browser tries another.
                return await self._exchange(await self._open(), request)
        except (OSError, EOFError) as error:
            raise Failed(repr(error)) from error

    async def events(self, url: str) -> AsyncIterator[bytes]:
        async with self._places:
            reader, writer = await self._open()
            try:
                writer.write(f"GET {url} HTTP/1.1\r\nHost: {HOST}\r\n\r\n".encode())
                if (status := (await _read_head(reader))[0]) != 200:
                    raise Failed(f"a stream answered {status}")
                async for line in reader:
                    if line.startswith(b"data: "):
                        yield line[6:].strip()
            finally:
                writer.close()

    def close(self, keeping: int = 0) -> None:
        while len(self._idle) > keeping:
            self._idle.pop(0)[1].close()

    async def _open(self) -> Connection:
        return await asyncio.open_connection(HOST, self.port)

    async def _exchange(self, connection: Connection, request: str) -> Answer:
        reader, writer = connection
        try:
            writer.write(request.encode())
            status, headers = await _read_head(reader)
            length = 0 if status == 304 else int(headers.get("content-length", 0))
            body = await reader.readexactly(length)
        except BaseException:
            writer.close()
            raise
        if headers.get("connection") == "close":
            writer.close()
        else:
            self._idle.append(connection)
            self.close(keeping=self.most_idle)
        return Answer(status, headers, body)


async def _read_head(reader: asyncio.StreamReader) -> tuple[int, dict[str, str]]:
    status_line, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
    pairs = (line.partition(": ") for line in lines)
    return int(status_line.split()[1]), {name.lower(): value for name, _, value in pairs}


@dataclass
class Browser:
    connections: Connections
    cookie: str = ""  # name=value
    has_script: bool = False  # it moves as the pages' own script does
    parts_held: Sequence[str] = ()
    tab: str = field(default_factory=token_hex)

    async def request(self, method: str, path: str, body: str = "", *extra_headers: str) -> Answer:
        if not self.has_script:
            return await self._send(method, path, body, *extra_headers)
        has = f"Casino-Has: {' '.join(self.parts_held)}"
        if method == "POST" and not path.endswith("/tick"):
            extra_headers += (f"Casino-Tab: {self.tab}",)
        answer = await self._send(method, path, body, "Casino-Script: 1", has, *extra_headers)
        self.parts_held = _SENT_ONCE.findall(answer.text) or self.parts_held
        return answer

    async def load(self, path: str) -> Answer:
        """As the browser itself asks for a page or a file."""
        answer = await self._send("GET", path, "", "Accept: text/html", "Accept-Encoding: gzip")
        if answer.status != 200:
            raise Failed(f"GET {path} answered {answer.status}")
        return answer

    async def get(self, path: str) -> str:
        answer = await self.request("GET", path)
        if answer.status != 200:
            raise Failed(f"GET {path} answered {answer.status}")
        return answer.text

    async def post(self, path: str, **fields: object) -> str:
        """Gives the path that the server redirects to."""
        answer = await self._send("POST", path, urlencode(fields))
        if answer.status != 303:
            raise Failed(f"POST {path} answered {answer.status}")
        return answer.headers["location"]

    async def move(self, path: str, **fields: object) -> str:
        """Gives the page that the move leads to."""
        if not self.has_script:
            return await self.get(await self.post(path, **fields))
        answer = await self.request("POST", path, urlencode(fields))
        if answer.status != 200 or not answer.body:
            raise Failed(f"POST {path} answered {answer.status} with no page")
        return answer.text

    async def _send(self, method: str, path: str, body: str, *extra_headers: str) -> Answer:
        host = f"{HOST}:{self.connections.port}"
        head = [f"{method} {path} HTTP/1.1", f"Host: {host}", *extra_headers]
        if self.cookie:
            head.append(f"Cookie: {self.cookie}")
        if method == "POST":
            head += [
                f"Origin: http://{host}",
                "Content-Type: application/x-www-form-urlencoded",
                f"Content-Length: {len(body)}",
            ]
        answer = await self.connections.send("\r\n".join([*head, "", body]))
        if (cookie := answer.headers.get("set-cookie", "")).startswith("casino_session"):
            self.cookie = cookie.partition(";")[0]
        return answer
