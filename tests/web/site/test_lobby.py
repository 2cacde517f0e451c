"""The lobby, and the frame that every page shares."""

import pytest
from werkzeug.exceptions import ServiceUnavailable

from tests.support.player import Player


def links_in(page, selector):
    return [link["href"] for link in page.soup.select(f"{selector} a")]


def test_the_two_games_come_first_and_then_a_games_night(player):
    lobby = player.get("/")
    assert [door["href"] for door in lobby.soup.select(".door")] == ["/blackjack", "/mastermind"]
    doorways = [doorway["id"] for doorway in lobby.soup.select(".doorway")]
    assert doorways == ["blackjack", "mastermind", "together"]
    assert lobby.words("form[action='/nights'] button") == "Start a games night"
    assert links_in(lobby, ":is(#blackjack, #mastermind)") == ["/blackjack", "/mastermind"]


def test_every_page_has_the_same_menu(player):
    lobby = player.get("/")
    menu = links_in(lobby, "#menu")
    assert {"/blackjack/chart", "/mastermind/puzzles", "/daily"} <= set(menu)
    assert links_in(player.get("/learn"), "#menu") == menu
    for game in ("/blackjack", "/mastermind", player.open_table()):
        assert links_in(player.get(game), ".map-after-game") == menu


def test_every_link_leads_to_a_page(player):
    links = {link for link in links_in(player.get("/"), "body") if link.startswith("/")}
    assert "/devices" in links
    assert {player.get(link).status for link in links} == {200}


def test_an_open_night_is_offered_to_its_own_guests_only(player, app):
    host = Player(app)
    night = host.post("/nights").response.location
    before = player.get("/")
    assert not before.soup.select("#my-night")

    player.move(f"{night}/join", name="Ann")
    after = player.get("/")
    assert after.soup.select_one("#my-night")["href"] == night
    assert after.one("data-etag") != before.one("data-etag")

    host.move(f"{night}/finish")
    assert not player.get("/").soup.select("#my-night")
    assert "/nights" in links_in(player.get("/"), "main")


@pytest.mark.own_app
def test_only_a_passing_error_offers_to_try_again(player, app):
    @app.get("/busy")
    def busy():
        raise ServiceUnavailable

    retry = player.get("/busy", step="2").soup.select_one("#error a")
    assert (retry.get_text(), retry["href"]) == ("Try again", "/busy?step=2")
    assert "Try again" not in player.get("/nowhere").words()


def test_a_phone_is_told_to_leave_codes_ranks_and_names_alone(player):
    field = player.get("/mastermind").soup.select_one("input[name=guess]")
    assert (field["autocorrect"], field["autocapitalize"]) == ("off", "none")
    assert {rank["translate"] for rank in player.get("/").soup.select(".card b")} == {"no"}

    table = player.open_table()
    names = player.move(f"{table}/sit", amount="100", name="ليلى").soup.select(".person bdi")
    assert {(name.get_text(), name["translate"]) for name in names} == {("ليلى", "no")}
