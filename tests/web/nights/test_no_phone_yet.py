"""The big screen helps while no phone has connected."""

from tests.support.adapters import set_adapters
from tests.support.party import Party


def test_the_lobby_helps_from_half_a_minute_on_until_a_phone_connects(app, clock, monkeypatch):
    set_adapters(monkeypatch, {"wlan0": "192.168.1.20", "eth0": "10.0.0.2", "wg0": "10.5.0.2"})
    party = Party.at(app)
    clock.advance(28)
    assert party.screen.soup.select("#cannot-connect[data-from]")
    clock.advance(3)
    shown = party.screen.words("#cannot-connect:not([data-from])")
    assert all(help_ in shown for help_ in ("Wi-Fi", "firewall", "10.0.0.2", "10.5.0.2"))

    phone = {"base_url": "http://192.168.1.20", "environ_base": {"REMOTE_ADDR": "192.168.1.9"}}
    app.test_client().get(party.path, **phone)
    assert not party.screen.soup.select("#cannot-connect")


def test_a_host_who_joins_from_the_laptop_is_no_phone(app, monkeypatch):
    set_adapters(monkeypatch, {"wlan0": "192.168.1.20"})
    party = Party.at(app)
    party.host.move("join", name="Ada")
    assert party.screen.soup.select("#cannot-connect")
    party.join("Bo")
    assert not party.screen.soup.select("#cannot-connect")
