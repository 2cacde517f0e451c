"""The line that keeps one person from becoming two players."""

import pytest
from bs4 import BeautifulSoup
from flask import get_template_attribute

from tests.support.adapters import set_adapters

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)

LAPTOP, PHONE = "192.168.1.57", "192.168.1.80"
CHAT_APP = "Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 Chrome/126.0"


def links_offered(app, client, **headers):
    arrival = {"base_url": f"http://{LAPTOP}:8000", "environ_base": {"REMOTE_ADDR": client}}
    with app.test_request_context("/room", headers=headers, **arrival):
        app.preprocess_request()
        html = get_template_attribute("site/devices/parts.html", "already_playing")()
    return [link["href"] for link in BeautifulSoup(html, "html.parser").select("a")]


@pytest.fixture(autouse=True)
def _on_wifi(monkeypatch):
    set_adapters(monkeypatch, {"wlan0": LAPTOP})


def test_the_host_who_opens_their_own_invitation_is_led_back_to_localhost(app):
    assert links_offered(app, LAPTOP) == ["http://localhost:8000/room"]


def test_a_newcomer_is_offered_a_code_that_leads_back(app, start_app):
    assert links_offered(app, PHONE) == ["/devices?next=/room"]
    assert links_offered(start_app(listening_on=LAPTOP), LAPTOP) == ["/devices?next=/room"]


def test_a_player_is_offered_one_only_inside_a_chat_app(app, player):
    player.move("/mastermind/new")
    cookie = f"{app.config['SESSION_COOKIE_NAME']}={player.cookie}"
    assert links_offered(app, PHONE, Cookie=cookie) == []
    assert links_offered(app, PHONE, Cookie=cookie, User_Agent=CHAT_APP) == ["/devices?next=/room"]
