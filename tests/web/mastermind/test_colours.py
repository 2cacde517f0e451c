"""Colours outside English: numbers on the pegs, and names that can be typed."""

import pytest
from babel.messages import Catalog

from casino.web.core import language
from scripts.translations import compiled

NAMES = {"red": "rojo", "orange": "naranja", "yellow": "amarillo", "green": "verde", "blue": "azul"}


@pytest.fixture
def app(start_app, tmp_path, monkeypatch):
    catalogue = Catalog("it", fuzzy=False)
    for english, name in NAMES.items():
        catalogue.add(english, name)
    catalogue.add("red", "roja colorado", context="other ways to type the colour")
    catalogue.add("and", "y", context="between typed colours")
    file = tmp_path / "languages" / "it" / "LC_MESSAGES" / "messages.mo"
    file.parent.mkdir(parents=True)
    file.write_bytes(compiled(catalogue))
    monkeypatch.setattr(language, "CATALOGUES", tmp_path / "languages")
    return start_app()


@pytest.fixture
def guest(player, chance):
    chance.secrets.append("BGYO")
    player.client.set_cookie(language.COOKIE, "it")
    return player


def test_pegs_and_their_keys_are_numbers_and_the_data_stays_in_letters(guest):
    page = guest.guess("ROYG")
    assert (page.one("data-guess"), page.words("[data-guess] .peg")) == ("ROYG", "1 2 3 4")
    assert page.all("data-key", page.soup.select_one("#palette")) == list("123456")
    assert page.all("data-colour") == list("ROYGBP")
    assert "rojo (1)" in page.words("#rules")


@pytest.mark.parametrize(
    "typed", ["rojo, naranja, amarillo y verde", "colorado nar ama ver", "1234", "royg"]
)
def test_a_code_is_typed_in_the_pages_language_or_as_ever(guest, typed):
    assert guest.guess(typed).one("data-guess") == "ROYG"
    assert guest.get("/mastermind/solver", history=f"{typed}:1:2").one("data-guess") == "ROYG"


def test_the_rows_that_the_solver_shows_as_text_are_typed_back(guest):
    page = guest.get("/mastermind/solver", history="ROYG:1:2 RRBB:0:1")
    shown = page.soup.select_one("#typing #history")["value"]
    assert shown == "1234:1:2 1155:0:1"
    assert guest.get("/mastermind/solver", history=shown).all("data-guess") == ["ROYG", "RRBB"]
