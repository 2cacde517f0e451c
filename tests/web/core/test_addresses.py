"""Which address guests are offered."""

import pytest

from casino.web.core.addresses import Addresses, Unreachable, lan_addresses, parse_public_url
from tests.support.adapters import adapter, set_adapters

HOTSPOT = "172.20.10.2"
WSL2 = "5.15.167.4-microsoft-standard-WSL2"
TWO_NETWORKS = {"eth0": "10.0.0.5", "wlan0": "192.168.1.57"}
WIRED, WIRELESS = "http://10.0.0.5:8000", "http://192.168.1.57:8000"


def test_an_unplugged_adapter_is_left_out(monkeypatch):
    set_adapters(monkeypatch, {"en5": adapter("192.168.0.23", up=False), "en0": "192.168.1.57"})
    assert lan_addresses() == ["192.168.1.57"]


@pytest.mark.parametrize(
    "name",
    ["nordlynx", "proton0", "ztks5abcde", "ZeroTier One [8056c2e21c]", "ppp0", "utun4", "wg0"],
)
def test_a_vpn_comes_after_a_hotspot(monkeypatch, name):
    set_adapters(monkeypatch, {name: "192.168.191.4", "en0": HOTSPOT})
    assert lan_addresses() == [HOTSPOT, "192.168.191.4"]


@pytest.mark.parametrize("sign", [{"flags": "up,pointopoint"}, {"netmask": "255.255.255.255"}])
def test_a_vpn_of_any_name_is_known_by_its_link(monkeypatch, sign):
    set_adapters(monkeypatch, {"office": adapter("10.5.0.2", **sign), "en0": HOTSPOT})
    assert lan_addresses() == [HOTSPOT, "10.5.0.2"]


def test_wifi_comes_before_a_virtual_adapter_that_windows_calls_ethernet(monkeypatch):
    set_adapters(monkeypatch, {"Ethernet 2": "192.168.56.1", "Wi-Fi": "10.0.0.7"})
    assert lan_addresses()[0] == "10.0.0.7"


def test_only_hyper_vs_external_switch_leads_anywhere(monkeypatch):
    switches = {"WSL": "172.28.0.1", "Default Switch": "172.19.0.1", "External": "10.0.0.7"}
    set_adapters(monkeypatch, {f"vEthernet ({name})": each for name, each in switches.items()})
    assert lan_addresses() == ["10.0.0.7"]


def test_no_address_that_a_phone_could_reach(monkeypatch):
    set_adapters(monkeypatch, {"docker0": "172.17.0.1", "eth0": "169.254.3.4", "en1": "fe80::1"})
    addresses = Addresses("0.0.0.0")
    assert (addresses.urls(8000), addresses.why_unreachable()) == ([], Unreachable.NO_NETWORK)


def test_wsl2_offers_its_address_only_when_it_mirrors_windows(monkeypatch):
    addresses = Addresses("0.0.0.0")
    set_adapters(monkeypatch, {"eth0": "172.28.5.9"}, kernel=WSL2)
    assert (addresses.urls(8000), addresses.why_unreachable()) == ([], Unreachable.BEHIND_WSL)
    set_adapters(monkeypatch, {"eth0": "10.0.0.5", "loopback0": "fe80::1"}, kernel=WSL2)
    assert addresses.urls(8000) == [WIRED]


def test_the_address_that_a_guest_arrived_by_comes_first_while_it_lasts(monkeypatch):
    set_adapters(monkeypatch, TWO_NETWORKS)
    addresses = Addresses("0.0.0.0")
    assert addresses.urls(8000) == [WIRELESS, WIRED]
    addresses.note_arrival("10.0.0.5", client="10.0.0.99")
    assert addresses.urls(8000) == [WIRED, WIRELESS]
    set_adapters(monkeypatch, {"wlan0": "192.168.1.57"})
    assert addresses.urls(8000) == [WIRELESS]
    set_adapters(monkeypatch, TWO_NETWORKS)
    assert addresses.urls(8000) == [WIRELESS, WIRED]


@pytest.mark.parametrize(
    ("host", "client"),
    [("10.0.0.5", "10.0.0.5"), ("10.0.0.5", "127.0.0.1"), ("elsewhere.example", "10.0.0.99")],
)
def test_the_hosts_own_visit_and_a_made_up_host_prove_nothing(monkeypatch, host, client):
    set_adapters(monkeypatch, TWO_NETWORKS)
    addresses = Addresses("0.0.0.0")
    addresses.note_arrival(host, client)
    assert addresses.urls(8000) == [WIRELESS, WIRED]


def test_only_the_address_listened_on_is_offered(monkeypatch):
    set_adapters(monkeypatch, TWO_NETWORKS)
    assert Addresses("10.0.0.5").urls(8000) == [WIRED]
    assert Addresses("127.0.0.1").urls(8000) == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("192.168.1.57:8000", "http://192.168.1.57:8000"),
        ("192.168.1.57", "http://192.168.1.57:8003"),
        ("http://192.168.1.57/", "http://192.168.1.57:8003"),
        ("http://192.168.1.57:80", "http://192.168.1.57"),
        ("http://Laptop.local", "http://laptop.local:8003"),
        ("http://laptop", "http://laptop:8003"),
        ("[fd00::7]", "http://[fd00::7]:8003"),
        ("casino.example", "http://casino.example:8003"),
        ("http://casino.example", "http://casino.example"),
        (" https://casino.example:443 ", "https://casino.example"),
        ("https://192.168.1.57", "https://192.168.1.57"),
    ],
)
def test_a_public_url_is_read_as_meant(typed, meant):
    assert Addresses("0.0.0.0", typed).urls(8003) == [meant]


@pytest.mark.parametrize(
    "typed",
    [
        "ftp://casino.example",
        "casino.example/games",
        "a b",
        "me@laptop",
        "laptop:x",
        ":8000",
        "a:0",
    ],
)
def test_any_other_public_url_is_refused(typed):
    with pytest.raises(ValueError, match="must look like"):
        parse_public_url(typed)
