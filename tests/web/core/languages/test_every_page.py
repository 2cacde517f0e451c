"""Every state of the tour, and a walk, in a pseudo-language that shows up unmarked text."""

import json

import pytest

from casino.web.core import language
from tests.browser.tour import PARTS, tours_of
from tests.support import pseudo_language
from tests.support.databases import connect, empty_database
from tests.walker.walker import ADMIN_KEY, Walker

TOURS = {f"{part}-{tour.__name__}": tour for part in PARTS for tour in tours_of(part)}


@pytest.fixture
def database_url(tmp_path):
    with empty_database("sqlite", tmp_path) as url:
        yield url


@pytest.fixture(scope="session")
def catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    pseudo_language.write_catalogue(folder)
    return folder


@pytest.fixture
def app(start_app, catalogues, monkeypatch):
    monkeypatch.setattr(language, "CATALOGUES", catalogues)
    return start_app(admin_key=ADMIN_KEY)


@pytest.fixture
def unmarked_in(database_url):
    def find(html):
        with connect(database_url) as connection:
            names = [name for (name,) in connection.execute("SELECT name FROM players") if name]
            nights = [json.loads(data) for (data,) in connection.execute("SELECT data FROM nights")]
        titles = [night["title"] for night in nights if night.get("title")]
        return pseudo_language.unmarked_text(html, names + titles)

    return find


@pytest.mark.parametrize("tour", TOURS.values(), ids=TOURS)
def test_every_state_is_marked_for_translation(player, chance, clock, unmarked_in, tour):
    unmarked = set()
    for state in tour(player, chance, clock):
        client = (state.viewer or player).client
        options = {"headers": {"Accept-Language": pseudo_language.TAG}, "follow_redirects": True}
        answer = client.get(state.path, **options)
        assert answer.headers["Content-Language"] == pseudo_language.TAG
        unmarked |= unmarked_in(answer.text)
    assert not unmarked, "\n".join(sorted(unmarked))


def test_all_that_a_walk_meets_is_marked(app, database_url, clock, unmarked_in):
    unmarked = set()

    def inspect(page):
        if page.response.headers["Content-Language"] == pseudo_language.TAG:
            unmarked.update(unmarked_in(page.response.text))

    Walker(app, database_url, clock, 4, inspect, pseudo_language.TAG).walk(400)
    assert not unmarked, "\n".join(sorted(unmarked))
