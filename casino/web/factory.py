"""Puts the app together."""

import os
import time
from collections.abc import Callable
from pathlib import Path

from flask import Flask

from casino.chance import Chance
from casino.store.connection import Database
from casino.store.opening import default_url
from casino.web.blackjack import shared_table, solo_table, tools
from casino.web.core import (
    clock,
    errors,
    identity,
    language,
    problems,
    progress,
    refusals,
    security,
    session,
    sharing,
    static_files,
    templating,
)
from casino.web.core.addresses import Addresses, parse_public_url
from casino.web.core.ids import IdConverter
from casino.web.core.running_clock import RunningClock
from casino.web.core.services import Services
from casino.web.learn import routes as learn
from casino.web.mastermind import board, challenges, code_breaker
from casino.web.nights import routes as nights
from casino.web.site import admin, devices, housekeeping, languages, lobby, record, room

BLUEPRINTS = (
    solo_table.blueprint,
    shared_table.blueprint,
    tools.blueprint,
    board.blueprint,
    challenges.blueprint,
    code_breaker.blueprint,
    learn.blueprint,
    nights.blueprint,
    lobby.blueprint,
    room.blueprint,
    record.blueprint,
    devices.blueprint,
    admin.blueprint,
    languages.blueprint,
)

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the templates and static files inside the package; a checkout, beside it.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent


def create_app(
    database: str | None = None,
    public_url: str | None = None,
    *,
    listening_on: str = "0.0.0.0",
    admin_key: str | None = None,
    chance: Chance | None = None,
    clock: Callable[[], float] = time.time,
) -> Flask:
    """`database`, `public_url` and `admin_key` default to their CASINO_ variables.

    `listening_on` only decides which address the pages offer to guests. `chance` and `clock`
    are for tests, which stack the deck and move time on.
    """
    app = build_app()
    attach_data(
        app,
        database or os.environ.get("CASINO_DATABASE") or default_url(),
        public_url,
        listening_on=listening_on,
        admin_key=admin_key,
        chance=chance,
        clock=clock,
    )
    return app


def build_app() -> Flask:
    """The routes, templates and hooks, which are the same for every database."""
    app = Flask(
        "casino",
        template_folder=_ROOT / "templates",
        static_folder=_ROOT / "static",
        static_url_path=static_files.url_path_for(_ROOT / "static"),
    )
    app.url_map.converters["id"] = IdConverter
    problems.add_sentences(refusals.SENTENCES, refusals.FIELDS)
    for feature in (
        templating,
        language,
        static_files,
        security,
        session,
        errors,
        progress,
        sharing,
        clock,
        housekeeping,
    ):
        feature.install(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app


def attach_data(
    app: Flask,
    database_url: str,
    public_url: str | None = None,
    *,
    listening_on: str = "0.0.0.0",
    admin_key: str | None = None,
    chance: Chance | None = None,
    clock: Callable[[], float] = time.time,
) -> None:
    """Give a built app all of its state. Building is slow, so tests attach to one many times."""
    public_url = public_url or os.environ.get("CASINO_PUBLIC_URL")
    origin = parse_public_url(public_url) if public_url else None
    database = Database(database_url)
    app.config["ADMIN_KEY"] = admin_key or os.environ.get("CASINO_ADMIN_KEY") or None
    app.extensions["casino"] = Services(
        public_url=origin,
        addresses=Addresses(listening_on, public_url),
        database=database,
        chance=chance or Chance(),
        clock=clock,
        running_clock=RunningClock.following(clock, database),
    )
    identity.read_cookie_settings(app)
