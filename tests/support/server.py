"""The real server on loopback, as a thread or a process, and a player who reaches it by HTTP."""

import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from pathlib import Path
from threading import Barrier, Thread
from urllib.parse import urlencode

from werkzeug import Response

from casino.server import serve
from tests.support.player import Page, Player

APP = Path(__file__).parents[2] / "app.py"
HUNG_AFTER = 60  # seconds


def wait_for(condition):
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + HUNG_AFTER
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


def at_once(calls):
    """Start each call on its own thread at the same moment, and give their results."""
    calls = list(calls)
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


@contextmanager
def on_a_thread(app, listener=None):
    """Serve `app` on loopback with the server that users get, and give its port."""
    listener = listener or serve.listen("127.0.0.1", 0)
    port, server = listener.getsockname()[1], serve.Server(app)
    thread = Thread(target=server.run, args=[listener], daemon=True)
    thread.start()
    try:
        yield port
    finally:
        server.stop()
        thread.join(HUNG_AFTER)
        assert not thread.is_alive()


class Server:
    """`with Server(url) as server:` starts it, and kills it at the end if it is still running."""

    def __init__(self, database_url, *flags, launcher=()):
        self.flags = ["--host", "127.0.0.1", "--port", "0", "--database", database_url, *flags]
        self.command = [*launcher, sys.executable, str(APP), "--allow-sleep", *self.flags]
        self.process = self.port = None
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "output")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    def launch(self):
        """Start the process without waiting for it."""
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=subprocess.STDOUT)

    def start(self):
        """Also after a stop or a kill. The port is new each time, and players follow it."""
        self.launch()
        try:
            self.port = wait_for(self._announced_port)
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self):
        """Ask it to stop, and give its exit status."""
        self.process.terminate()
        return self.process.wait(HUNG_AFTER)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that it has printed since its latest start."""
        return self._log.read_text(errors="replace")

    def _announced_port(self):
        assert self.process.poll() is None, self.output
        found = re.search(r"http://127\.0\.0\.1:(\d+)\s.*Ctrl-C", self.output, re.DOTALL)
        return found and int(found[1])


class Answer(Response):
    @property
    def text(self):
        return self.get_data(as_text=True)


class HttpPlayer(Player):
    """Each request has its own connection, so threads may share one player."""

    cookie = None  # with its name, as the header has it

    def __init__(self, server, cookie=None):
        self.server = server
        self.cookie = cookie

    def get(self, path, **query):
        return self.request("GET", f"{path}?{urlencode(query)}" if query else path)

    def post(self, path, **fields):
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.request("POST", path, urlencode(fields), form)

    def request(self, method, path, body=None, headers=None):
        sent = {"Cookie": self.cookie} if self.cookie else {}
        with closing(HTTPConnection("127.0.0.1", self.server.port, HUNG_AFTER)) as connection:
            connection.request(method, path, body, sent | (headers or {}))
            answer = connection.getresponse()
            response = Answer(answer.read(), answer.status, answer.getheaders())
        for header in response.headers.getlist("Set-Cookie"):
            for name, cookie in SimpleCookie(header).items():
                if name.startswith("casino_session"):
                    self.cookie = f"{name}={cookie.value}"
        return Page(response)

    def second_tab(self, server=None):
        return HttpPlayer(server or self.server, self.cookie)
