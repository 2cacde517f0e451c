"""Flask with no session, template or database, served by uvicorn, to compare Casino with."""

import socket
from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from flask import Flask

from casino.server.serve import listen
from scripts.bench.client import HOST

PAGE_BYTES = 5 * 1024


def bare_app() -> Flask:
    page = '<input type="hidden" name="turn" value="0">'.ljust(PAGE_BYTES)
    app = Flask(__name__)
    app.add_url_rule("/", "show", lambda: page)
    app.add_url_rule("/count", "count", lambda: ("", 303, {"Location": "/"}), methods=["POST"])
    return app


def main() -> None:
    listener = listen(HOST, 0)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    app: Any = bare_app()
    print(f"http://{HOST}:{listener.getsockname()[1]}", flush=True)
    uvicorn.Server(uvicorn.Config(WSGIMiddleware(app), log_level="error")).run([listener])


if __name__ == "__main__":
    main()
