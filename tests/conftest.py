import gc
import shutil
from collections import defaultdict

import pytest
from jinja2 import FileSystemBytecodeCache
from sqlalchemy import make_url
from threadpoolctl import threadpool_limits

from casino.store.connection import Database
from casino.web.blackjack import charts, table_help
from casino.web.core import language, progress
from casino.web.core.services import services_of
from casino.web.factory import attach_data, build_app
from casino.web.nights import awards
from tests.support.databases import KINDS, empty_database, is_sqlite, sqlite_file
from tests.support.player import Player
from tests.support.stacked import Clock, StackedChance

pytest_plugins = ["tests.support.selection", "tests.support.template_coverage"]


@pytest.fixture(autouse=True, scope="session")
def _one_thread_for_sums():
    """As in the server. Idle BLAS threads spin, and would starve the other test process."""
    threadpool_limits(1)


@pytest.fixture(autouse=True, scope="session")
def _less_collecting():
    """Parsed pages are full of cycles, and each collection would walk all that is imported."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _no_settings_from_the_shell(monkeypatch):
    for name in ("HOST", "PORT", "DATABASE", "PUBLIC_URL", "ADMIN_KEY"):
        monkeypatch.delenv(f"CASINO_{name}", raising=False)


@pytest.fixture(autouse=True)
def _no_hurry_for_the_coach(monkeypatch):
    """What the coach says must not depend on how busy the machine is."""
    for wait in ("WAIT_FOR_A_HINT", "WAIT_AFTER_A_MOVE"):
        monkeypatch.setattr(table_help, wait, 60)
    monkeypatch.setattr(progress, "WAIT_FOR_A_PAGE", 60)
    monkeypatch.setattr(awards, "LONGEST_WAIT", 60)
    monkeypatch.setattr(charts, "WAIT_FOR_A_SUMMARY", 60)


@pytest.fixture(params=KINDS)
def database_url(request, tmp_path):
    """PostgreSQL's is a copy of a migrated one, as SQLite's is once an app starts on it."""
    options = ""
    if request.param == "postgresql":
        options = f"TEMPLATE {request.getfixturevalue('migrated_on_postgresql')}"
    with empty_database(request.param, tmp_path, options) as url:
        yield url


@pytest.fixture(scope="session")
def migrated_on_postgresql():
    with empty_database("postgresql", None) as url:
        Database(url).close()
        yield make_url(url).database


@pytest.fixture
def chance():
    return StackedChance()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """Copying a new SQLite database is much quicker than migrating one for each test."""
    path = tmp_path_factory.mktemp("migrated") / "casino.db"
    Database(f"sqlite:///{path}").close()
    return path


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture(scope="session")
def build(compiled_templates):
    def build_():
        app = build_app()
        app.jinja_env.bytecode_cache = compiled_templates
        app.jinja_env.add_extension("tests.support.template_coverage.MarkBranches")
        return app

    return build_


@pytest.fixture(scope="session")
def shared_apps(build):
    """Building an app takes longer than most tests, so each test's nth app is the same one."""
    return defaultdict(build)


@pytest.fixture
def start_app(request, database_url, chance, clock, migrated_file, build, shared_apps):
    """Call it again for a restart, or for a second server on the same database, or on another.

    A test that adds a route or a hook, or alters the app itself, is marked `own_app`.
    """
    started = []

    def start(url=database_url, **options):
        if is_sqlite(url) and not sqlite_file(url).exists():
            shutil.copy(migrated_file, sqlite_file(url))
        is_shared = not request.node.get_closest_marker("own_app")
        app = shared_apps[language.CATALOGUES, len(started)] if is_shared else build()
        attach_data(app, url, **{"chance": chance, "clock": clock} | options)
        started.append(app)
        return app

    yield start
    for app in started:
        services_of(app).database.close()


@pytest.fixture
def app(start_app):
    return start_app()


@pytest.fixture
def player(app):
    return Player(app)


@pytest.fixture
def sql(app):
    """Run one statement on the app's database, and give its rows."""

    def run(statement, **values):
        with services_of(app).database.writing() as transaction:
            return transaction.rows(statement, **values)

    return run
