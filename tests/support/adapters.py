"""Made-up network adapters."""

import socket
from types import SimpleNamespace

from casino.web.core import addresses


def adapter(address, *, up=True, flags="", netmask="255.255.255.0"):
    return SimpleNamespace(address=address, isup=up, flags=flags, netmask=netmask)


def set_adapters(monkeypatch, adapters, kernel="6.8.0-generic"):
    """`adapters` maps each name to an address, or to an `adapter`."""
    found = {"lo": adapter("127.0.0.1")}
    for name, given in adapters.items():
        found[name] = adapter(given) if isinstance(given, str) else given
    for each in found.values():
        each.family = socket.AF_INET6 if ":" in each.address else socket.AF_INET
    entries = {name: [each] for name, each in found.items()}
    monkeypatch.setattr(addresses.psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(addresses.psutil, "net_if_stats", lambda: found)
    monkeypatch.setattr(addresses.platform, "release", lambda: kernel)
    monkeypatch.setattr(addresses, "FRESH_SECONDS", 0)
