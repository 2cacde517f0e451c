"""A live page's event stream, as a browser would hold it."""

import select
import socket
from contextlib import closing, contextmanager
from time import monotonic

from tests.support.server import HUNG_AFTER


class Stream:
    def __init__(self, port, url):
        self._socket = socket.create_connection(("127.0.0.1", port), HUNG_AFTER)
        self._socket.sendall(f"GET {url} HTTP/1.1\r\nHost: casino\r\n\r\n".encode())
        self._lines = self._socket.makefile("rb", buffering=0)
        self.status = int(self._lines.readline().split()[1])

    def next_event(self):
        """The next that is more than a sign of life."""
        deadline = monotonic() + HUNG_AFTER
        while (event := self.next_of_any_kind()) == "here":
            assert monotonic() < deadline, "the stream has no news"
        return event

    def next_of_any_kind(self):
        """None once the stream has ended."""
        for line in self._lines:
            if line.startswith(b"data: "):
                self._lines.read(1), self._lines.readline()  # the end of the event and of its chunk
                return line.split()[1].decode()
            if line == b"0\r\n":
                break
        return None

    def is_quiet(self, seconds=0.4):
        """Reads up to the first news, if any comes."""
        while select.select([self._socket], [], [], seconds)[0]:
            if self.next_of_any_kind() != "here":
                return False
        return True

    def close(self):
        self._lines.close()
        self._socket.close()


@contextmanager
def stream_of(player, path):
    """The stream of that page, once its opening looks have passed."""
    with closing(Stream(player.server.port, player.get(path).one("data-stream"))) as stream:
        assert (stream.status, stream.next_event()) == (200, "look")
        while not stream.is_quiet():
            pass
        yield stream
