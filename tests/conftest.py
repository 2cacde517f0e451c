import shutil

import pytest
from jinja2 import FileSystemBytecodeCache
from threadpoolctl import threadpool_limits

from casino.store.connection import Database
from casino.web import create_app, progress
from casino.web.blackjack import count_charts, table_help
from casino.web.nights import awards
from casino.web.services import services_of
from tests.support.databases import KINDS, empty_database, is_sqlite, sqlite_file
from tests.support.player import Player
from tests.support.stacked import Clock, StackedChance

pytest_plugins = ["tests.support.selection", "tests.support.template_coverage"]


@pytest.fixture(autouse=True, scope="session")
def _one_thread_for_sums():
    """As in the server. Idle BLAS threads spin, and would starve the other test process."""
    threadpool_limits(1)


@pytest.fixture(autouse=True)
def _no_settings_from_the_shell(monkeypatch):
    for name in ("HOST", "PORT", "DATABASE", "PUBLIC_URL", "ADMIN_KEY"):
        monkeypatch.delenv(f"CASINO_{name}", raising=False)


@pytest.fixture(autouse=True)
def _a_patient_table(monkeypatch):
    """What the coach says must not depend on how busy the machine is."""
    for wait in ("WAIT_FOR_A_HINT", "WAIT_AFTER_A_MOVE"):
        monkeypatch.setattr(table_help, wait, 60)
    monkeypatch.setattr(progress, "PATIENCE_OF_A_PAGE", 60)
    monkeypatch.setattr(awards, "LONGEST_WAIT", 60)
    monkeypatch.setattr(count_charts, "WAIT_FOR_A_SUMMARY", 60)


@pytest.fixture(params=KINDS)
def database_url(request, tmp_path):
    with empty_database(request.param, tmp_path) as url:
        yield url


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


@pytest.fixture
def start_app(database_url, chance, clock, migrated_file, compiled_templates):
    """Call it again for a restart, or for a second server on the same database."""
    started = []

    def start(**options):
        if is_sqlite(database_url) and not sqlite_file(database_url).exists():
            shutil.copy(migrated_file, sqlite_file(database_url))
        started.append(create_app(database_url, **{"chance": chance, "clock": clock} | options))
        started[-1].jinja_env.bytecode_cache = compiled_templates
        started[-1].jinja_env.add_extension("tests.support.template_coverage.MarkBranches")
        return started[-1]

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
