"""While a question or a puzzle is open, no page gives away an answer, a vote or who was right."""

import pytest

from tests.support.answers import REPLIES
from tests.support.party import Party
from tests.support.stacked import Clock, StackedChance

PAGES = ("", "/screen", "/host", "/results", "/results/1", "/results.csv")


@pytest.fixture
def database_url(tmp_path):
    """These tests name SQLite files of their own."""
    return f"sqlite:///{tmp_path}/casino.db"


@pytest.fixture
def play(tmp_path, monkeypatch, start_app):
    """Plays the same night each time, up to Ada's reply to the second question."""
    monkeypatch.setattr("casino.web.nights.opening.new_id", lambda: "0" * 12)
    monkeypatch.setattr("casino.web.nights.opening.new_codes", lambda: ["BCDG"])

    def play(game, is_right):
        url = f"sqlite:///{tmp_path}/{is_right}.db"
        app = start_app(url, chance=StackedChance(1), clock=Clock())
        party = Party.at(app)
        ada, bo, cy = party.join("Ada", "Bo", "Cy")
        party.start(game)
        action, field, right, wrong = REPLIES[game]
        bo.move(action, **{field: right(bo.page)})
        party.host.move("next")
        party.host.move("next")
        bo.move(action, **{field: wrong(bo.page)})
        ada.move(action, **{field: (right if is_right else wrong)(ada.page)})
        others = (bo, cy, party.host, party.television)
        seen = [one.player.get(party.path + page) for one in others for page in PAGES]
        own = ada.page
        return seen, own

    return play


@pytest.mark.parametrize("game", REPLIES)
def test_a_right_reply_and_a_wrong_one_look_the_same(play, game):
    def as_sent(pages):
        return [(page.response.text, page.response.headers.get("ETag")) for page in pages]

    (seen, own), (seen_otherwise, own_otherwise) = play(game, True), play(game, False)
    assert as_sent(seen) == as_sent(seen_otherwise)
    for page in (*seen, own):
        assert not page.soup.select("[data-votes], [data-grade], [data-secret], .is-right")

    # Her own page differs only where it repeats her choice.
    for page in (own, own_otherwise):
        page.soup.select_one("#word, #own-guess").decompose()
        page.soup.select_one("#status").decompose()
        del page.soup.main["data-etag"]
    assert str(own.soup) == str(own_otherwise.soup)
