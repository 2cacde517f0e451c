"""Which language a browser gets."""

import pytest

from tests.support.player import Page, Player


def page_for(player, accepted, path="/"):
    return Page(player.client.get(path, headers={"Accept-Language": accepted}))


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("", "en"),
        ("*", "en"),
        ("en-US,es;q=0.9", "en"),
        ("es-MX,en;q=0.5", "es"),
        ("zh-CN,zh;q=0.9,en;q=0.8", "zh-Hans"),
        ("nl,de-AT;q=0.7,fr;q=0.9", "fr"),
        ("de;q=0,sv", "en"),
        ("ar-EG", "ar"),
    ],
)
def test_the_browsers_language_decides(player, accepted, language):
    root = page_for(player, accepted).soup.html
    assert (root["lang"], root["dir"]) == (language, "rtl" if language == "ar" else "ltr")


@pytest.mark.parametrize("language", ["en", "es", "fr", "de", "zh-Hans", "ar"])
def test_a_choice_overrides_it_and_is_remembered(player, language):
    assert player.post("/language", language=language).status == 303
    assert page_for(player, "es,de").soup.html["lang"] == language


def test_each_device_of_one_player_has_its_own_language(player):
    player.blackjack("buy-in", amount="100")
    player.post("/language", language="de")
    assert player.second_tab().get("/").soup.html["lang"] == "en"


def test_an_unknown_language_is_refused_and_the_choice_stays(player):
    player.post("/language", language="de")
    refused = player.post("/language", language="klingon")
    assert (refused.status, refused.soup.html["lang"]) == (422, "de")
    assert "zh-Hans" in refused.alert


@pytest.mark.parametrize(
    ("referrer", "back"),
    [
        ("http://localhost/blackjack/chart?table=vegas", "/blackjack/chart?table=vegas"),
        ("http://localhost//elsewhere.test/", "/elsewhere.test/"),
        ("", "/"),
        ("http://[bad", "/"),
    ],
)
def test_choosing_leads_back_to_the_page(player, referrer, back):
    answer = player.client.post("/language", data={"language": "fr"}, headers={"Referer": referrer})
    assert answer.location == back


def test_a_live_page_changes_with_the_language(app):
    player = Player(app)
    asking = {"If-None-Match": player.get("/room").response.headers["ETag"]}
    assert player.client.get("/room", headers=asking).status_code == 304
    player.post("/language", language="es")
    assert player.client.get("/room", headers=asking).status_code == 200


def test_the_first_visitors_language_sticks_to_no_page(player):
    samples = [page_for(player, one).soup.html["data-money"] for one in ("de", "en", "fr")]
    assert [" ".join(one.split()) for one in samples] == ["1.234,56 $", "$1,234.56", "1 234,56 $"]
