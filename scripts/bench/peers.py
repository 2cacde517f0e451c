"""What Casino is compared with: bare Flask, and a counter on two stock Flask-Session backends.

Each is served by uvicorn through a2wsgi: python -m scripts.bench.peers NAME FOLDER
"""

import socket
import sys
from pathlib import Path
from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from cachelib import FileSystemCache
from flask import Flask, Response, session
from flask_session import Session
from flask_sqlalchemy import SQLAlchemy

from casino.server.serve import listen
from scripts.bench.client import HOST

PAGE_BYTES = 5 * 1024


def page(turn: int) -> str:
    return f'<input type="hidden" name="turn" value="{turn}">'.ljust(PAGE_BYTES)


def to_page() -> Response:
    return Response(status=303, headers={"Location": "/"})


def bare(_: Path) -> Flask:
    app = Flask(__name__)
    app.add_url_rule("/", "show", lambda: page(0))
    app.add_url_rule("/count", "count", to_page, methods=["POST"])
    return app


def on_files(folder: Path) -> Flask:
    app = Flask(__name__)
    cache = FileSystemCache(str(folder / "sessions"))
    app.config.update(SESSION_TYPE="cachelib", SESSION_CACHELIB=cache)
    return with_counter(app)


def on_sqlalchemy(folder: Path) -> Flask:
    app = Flask(__name__)
    app.config["SQLALCHEMY_DATABASE_URI"] = f"sqlite:///{folder / 'sessions.db'}"
    app.config.update(SESSION_TYPE="sqlalchemy", SESSION_SQLALCHEMY=SQLAlchemy(app))
    return with_counter(app)


def with_counter(app: Flask) -> Flask:
    Session(app)  # type: ignore[no-untyped-call]

    @app.get("/")
    def show() -> str:
        return page(session.get("turn", 0))

    @app.post("/count")
    def count() -> Response:
        session["turn"] = session.get("turn", 0) + 1
        return to_page()

    return app


BARE = "bare Flask"
STOCK_BACKENDS = {"Flask-Session, files": on_files, "Flask-Session, SQLAlchemy": on_sqlalchemy}
PEERS = {BARE: bare, **STOCK_BACKENDS}


def main() -> None:
    name, folder = sys.argv[1:]
    listener = listen(HOST, 0)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    app: Any = PEERS[name](Path(folder))
    print(f"http://{HOST}:{listener.getsockname()[1]}", flush=True)
    uvicorn.Server(uvicorn.Config(WSGIMiddleware(app), log_level="error")).run([listener])


if __name__ == "__main__":
    main()
