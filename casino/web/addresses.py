"""The URLs that a running server offers to guests."""

import time
from enum import Enum, auto

from casino.web import network

# Listing the adapters is slow, but laptops change networks, so the list is kept only briefly.
FRESH_SECONDS = 3


class Unreachable(Enum):
    """Why there is no URL to offer."""

    KEPT_TO_THIS_MACHINE = auto()
    BEHIND_WSL = auto()
    NO_NETWORK = auto()


class Addresses:
    def __init__(self, listening_on: str, public_url: str | None = None) -> None:
        """`public_url` is as typed, because a missing port may stand for the server's own."""
        self._listening_on = listening_on
        self._public_url = public_url
        self._own: list[str] = []
        self._stale_at = float("-inf")
        self._used_by_guests: frozenset[str] = frozenset()

    @property
    def is_named(self) -> bool:
        """Whether whoever runs the server has said which URL guests use."""
        return bool(self._public_url)

    @property
    def listens_everywhere(self) -> bool:
        return network.is_every_interface(self._listening_on)

    def urls(self, port: int | str) -> list[str]:
        """Where other devices may reach this server, likeliest first."""
        if self._public_url:
            return [network.parse_public_url(self._public_url, port)]
        if network.is_loopback(self._listening_on):
            return []
        if not self.listens_everywhere:
            return [network.http_url(self._listening_on, port)]
        hosts = sorted(self._own_addresses(), key=lambda host: host not in self._used_by_guests)
        return [network.http_url(host, port) for host in hosts]

    def why_unreachable(self) -> Unreachable:
        if network.is_loopback(self._listening_on):
            return Unreachable.KEPT_TO_THIS_MACHINE
        return Unreachable.BEHIND_WSL if network.is_behind_wsl() else Unreachable.NO_NETWORK

    def note_arrival(self, host: str, client: str) -> None:
        """Remember that a device at `client` reached this server by asking for `host`.

        A client can claim any host, so only this machine's own addresses are believed.
        """
        if host in self._used_by_guests or self.is_this_machine(client):
            return
        if host in self._own_addresses():
            self._used_by_guests |= {host}

    def is_this_machine(self, address: str) -> bool:
        return network.is_loopback(address) or address in self._own_addresses()

    def _own_addresses(self) -> list[str]:
        if time.monotonic() >= self._stale_at:
            self._own = network.lan_addresses()
            self._stale_at = time.monotonic() + FRESH_SECONDS
            # An address that goes and comes back may be on another network, so it is proved anew.
            self._used_by_guests &= frozenset(self._own)
        return self._own
