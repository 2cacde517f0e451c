"""The URLs that a running server offers to guests, read from this machine's adapters."""

import platform
import re
import socket
import time
from enum import Enum, auto
from functools import lru_cache
from ipaddress import IPv4Address, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil

# Adapters are told apart by their names, in lower case.
_INSIDE_THIS_MACHINE = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "cni", "podman"),
    *("vmware", "virtualbox", "loopback", "flannel", "incus"),
)
_TUNNEL_PREFIXES = ("tun", "utun", "tap", "wg", "ppp", "zt", "feth", "ipsec", "bridge")
_TUNNEL_WORDS = (
    *("vpn", "virtual", "tunnel", "wireguard", "wintun", "tailscale", "zerotier", "hamachi"),
    *("nordlynx", "proton", "mullvad", "warp"),
)
_WIRELESS_PREFIXES = ("wl", "wi-fi", "wifi")

_USUAL_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[\w.:-]+")
# Listing the adapters is slow, but laptops change networks, so the list is kept only briefly.
FRESH_SECONDS = 3


class _Rank(NamedTuple):
    """Sorts the address that a phone in the room is likeliest to reach first."""

    is_tunnel: bool
    is_public: bool
    is_wired: bool
    is_unlike_a_home_router: bool
    address: IPv4Address


def lan_addresses() -> list[str]:
    """The addresses that another device might reach, likeliest first."""
    if is_behind_wsl():
        return []
    links = psutil.net_if_stats()
    ranks = []
    for name, entries in psutil.net_if_addrs().items():
        link = links.get(name)
        # An unplugged adapter may keep its address. An alias has no link state of its own.
        if (link and not link.isup) or _is_inside_this_machine(name.lower()):
            continue
        is_point_to_point = link is not None and "pointopoint" in link.flags
        for entry in entries:
            if entry.family == socket.AF_INET:
                is_tunnel = is_point_to_point or entry.netmask == "255.255.255.255"
                ranks.append(_rank(name.lower(), IPv4Address(entry.address), is_tunnel))
    addresses = dict.fromkeys(rank.address for rank in sorted(ranks))
    return [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]


def is_behind_wsl() -> bool:
    """Whether this is WSL2 on its default network, which only the Windows around it can reach."""
    is_wsl2 = "microsoft-standard" in platform.release().lower()
    # Mirrored networking shares Windows's own addresses, and adds this adapter.
    return is_wsl2 and "loopback0" not in psutil.net_if_addrs()


def _is_inside_this_machine(name: str) -> bool:
    """Whether the adapter leads only to containers or virtual machines."""
    if name.startswith("vethernet"):  # Hyper-V also moves the real network onto one of these.
        return "wsl" in name or "default switch" in name
    return name.startswith(_INSIDE_THIS_MACHINE)


def _rank(name: str, address: IPv4Address, is_tunnel: bool) -> _Rank:
    has_a_tunnels_name = name.startswith(_TUNNEL_PREFIXES) or any(
        word in name for word in _TUNNEL_WORDS
    )
    return _Rank(
        is_tunnel=is_tunnel or has_a_tunnels_name,
        is_public=not address.is_private,
        is_wired=not name.startswith(_WIRELESS_PREFIXES),
        is_unlike_a_home_router=not str(address).startswith("192.168."),
        address=address,
    )


@lru_cache(maxsize=64)
def is_loopback(host: str) -> bool:
    try:
        # A socket that takes both kinds of address gives IPv4 ones with this prefix.
        return ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_every_interface(host: str) -> bool:
    return host in ("", "0.0.0.0", "::")


def http_url(host: str, port: int | str) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def parse_public_url(typed: str, own_port: int | str = 80) -> str:
    """Give `scheme://host[:port]`, as a browser would put it in an Origin header.

    The scheme is http unless typed. Without a port, an address that leads straight to this machine
    means `own_port`, while a full URL with a domain name means a proxy on the usual port.
    """
    problem = ValueError(
        f"the public URL must look like 192.168.1.57:8000 or https://casino.example, not {typed!r}"
    )
    text = typed.strip().lower()
    has_scheme = "://" in text
    try:
        url = urlsplit(text if has_scheme else f"http://{text}")
        port = url.port
    except ValueError:
        raise problem from None
    host = url.hostname or ""
    has_extras = url.path.strip("/") or url.query or url.fragment or "@" in url.netloc
    if url.scheme not in _USUAL_PORTS or not _HOST.fullmatch(host) or has_extras or port == 0:
        raise problem
    if port is None and url.scheme == "http" and not (has_scheme and _is_domain_name(host)):
        port = int(own_port)
    origin = f"{url.scheme}://[{host}]" if ":" in host else f"{url.scheme}://{host}"
    return origin if port in (None, _USUAL_PORTS[url.scheme]) else f"{origin}:{port}"


def _is_domain_name(host: str) -> bool:
    """False for an IP address, and for a name that only the local network knows."""
    _, dot, ending = host.rpartition(".")
    return bool(dot) and not ending.isdecimal() and ending not in ("local", "lan", "home")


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
        return is_every_interface(self._listening_on)

    @property
    def has_been_reached(self) -> bool:
        """Whether another device has come by an address that this machine still has."""
        return bool(self._used_by_guests)

    def urls(self, port: int | str) -> list[str]:
        """Where other devices may reach this server, likeliest first."""
        if self._public_url:
            return [parse_public_url(self._public_url, port)]
        if is_loopback(self._listening_on):
            return []
        if not self.listens_everywhere:
            return [http_url(self._listening_on, port)]
        hosts = sorted(self._own_addresses(), key=lambda host: host not in self._used_by_guests)
        return [http_url(host, port) for host in hosts]

    def why_unreachable(self) -> Unreachable:
        if is_loopback(self._listening_on):
            return Unreachable.KEPT_TO_THIS_MACHINE
        return Unreachable.BEHIND_WSL if is_behind_wsl() else Unreachable.NO_NETWORK

    def note_arrival(self, host: str, client: str) -> None:
        """Remember that a device at `client` reached this server by asking for `host`.

        A client can claim any host, so only this machine's own addresses are believed.
        """
        if host in self._used_by_guests or self.is_this_machine(client):
            return
        if host in self._own_addresses():
            self._used_by_guests |= {host}

    def is_this_machine(self, address: str) -> bool:
        return is_loopback(address) or address in self._own_addresses()

    def _own_addresses(self) -> list[str]:
        if time.monotonic() >= self._stale_at:
            self._own = lan_addresses()
            self._stale_at = time.monotonic() + FRESH_SECONDS
            # An address that goes and comes back may be on another network, so it is proved anew.
            self._used_by_guests &= frozenset(self._own)
        return self._own
