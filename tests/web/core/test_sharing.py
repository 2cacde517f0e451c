"""The address that pages offer to guests."""

import pytest

from casino.web.core.sharing import share
from tests.support.adapters import set_adapters
from tests.support.party import Party
from tests.support.player import Page, Player

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)

WIRED, WIRELESS = "http://10.0.0.5:8003", "http://192.168.1.57:8003"


@pytest.fixture(autouse=True)
def _two_networks(monkeypatch):
    set_adapters(monkeypatch, {"eth0": "10.0.0.5", "wlan0": "192.168.1.57"})


def lobby(app, url="http://localhost:8003", client="127.0.0.1"):
    return Page(app.test_client().get("/", base_url=url, environ_base={"REMOTE_ADDR": client}))


def test_the_lobby_offers_the_network_address_even_on_localhost(app):
    page = lobby(app)
    assert page.words("#share-url") == WIRELESS
    assert page.soup.select_one(".qr svg path")


def test_the_other_addresses_lead_to_the_same_page(app):
    with app.test_request_context(base_url="http://localhost:8003"):
        assert share("/room").others == (f"{WIRED}/room",)


def test_a_guest_passes_on_the_address_they_came_by_and_then_so_does_the_host(app):
    assert lobby(app, WIRED, client="10.0.0.99").words("#share-url") == WIRED
    assert lobby(app).words("#share-url") == WIRED


def test_the_host_is_offered_the_best_address_whichever_they_came_by(app):
    assert lobby(app, WIRED, client="10.0.0.5").words("#share-url") == WIRELESS


def test_a_change_of_network_is_noticed(app, monkeypatch):
    assert lobby(app).words("#share-url") == WIRELESS
    set_adapters(monkeypatch, {"wlan0": "172.20.10.2"})
    assert lobby(app).words("#share-url") == "http://172.20.10.2:8003"


def test_the_lobby_says_when_there_is_no_network(app, monkeypatch):
    set_adapters(monkeypatch, {})
    page = lobby(app)
    assert "No network was found" in page.words("#invite")
    assert not page.soup.select(".qr")


def test_the_lobby_says_when_it_is_kept_to_this_machine(start_app):
    assert "kept to this machine" in lobby(start_app(listening_on="127.0.0.1")).words("#invite")


def test_a_public_url_is_the_one_shared(start_app):
    player = Player(start_app(public_url="http://Casino.example:80/"))
    table = player.open_table()
    assert player.get(table).words("#share-url") == f"http://casino.example{table}"


def test_a_public_address_with_no_port_gets_the_servers_own(start_app):
    assert lobby(start_app(public_url="10.0.0.5")).words("#share-url") == WIRED


@pytest.mark.parametrize(
    ("adapters", "cause"), [({}, "No network was found"), ({"eth0": "172.28.5.9"}, "WSL2")]
)
def test_the_big_screen_says_why_phones_cannot_join(app, monkeypatch, adapters, cause):
    set_adapters(
        monkeypatch, adapters, kernel="5.15-microsoft-standard-WSL2" if adapters else "6.1"
    )
    assert cause in Party.at(app).screen.words("#invitation")


def test_the_big_screen_offers_a_second_address(app):
    assert "10.0.0.5" in Party.at(app).screen.words(".by-hand")
