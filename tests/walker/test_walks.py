"""No step gives a 5xx, no page is a dead end, and money is conserved."""

from dataclasses import replace

import pytest

from casino.blackjack import solo
from tests.support.databases import empty_database
from tests.walker.walker import ADMIN_KEY, Walker


@pytest.fixture
def database_url(tmp_path):
    with empty_database("sqlite", tmp_path) as url:
        yield url


@pytest.fixture
def app(start_app):
    return start_app(admin_key=ADMIN_KEY)


@pytest.fixture
def walker(app, database_url, clock):
    return Walker(app, database_url, clock, seed=0)


def test_a_short_walk(walker):
    walker.walk(400)
    assert len(walker.reached) > 40


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_long_walk_reaches_every_part(app, database_url, clock, seed):
    walker = Walker(app, database_url, clock, seed)
    walker.walk(2500)
    parts = {endpoint.partition(".")[0] for endpoint in walker.reached if endpoint}
    assert parts >= {name.partition(".")[0] for name in app.blueprints}


@pytest.mark.parametrize(
    ("view", "fault"), [(lambda: 1 / 0, "failed with 500"), (lambda: "<main>", "is a dead end")]
)
@pytest.mark.own_app
def test_it_notices_a_broken_page(app, walker, view, fault):
    app.view_functions["blackjack.show"] = view
    with pytest.raises(AssertionError, match=fault):
        walker.walk(400)


def test_it_notices_a_lost_chip(walker, monkeypatch):
    buy_in = solo.buy_in

    def one_cent_short(*arguments):
        seated = buy_in(*arguments)
        return replace(seated, bankroll=seated.bankroll - 1)

    monkeypatch.setattr(solo, "buy_in", one_cent_short)
    walker.bookmarks = ["/blackjack"]
    with pytest.raises(AssertionError, match="chips moved by -1"):
        walker.walk(1000)
