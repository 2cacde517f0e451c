"""The listening socket."""

import errno
import socket
import sys

from casino.web.network import is_every_interface

DEFAULT_PORT = 8000
PORTS_TO_TRY = 100


class CannotListen(Exception):
    """The message is one line, for the person hosting."""


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on `port`, or with none named, on the first free one from the default up."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TO_TRY) if port is None else [port]
    for candidate in ports:
        if is_every_interface(host) and _is_taken_on_loopback(candidate):
            continue
        try:
            return _bind(host, candidate)
        except (OSError, TypeError) as error:  # A host name that cannot be encoded is a TypeError.
            if not _means_taken(error):
                cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
                raise CannotListen(f"cannot listen on {host} port {candidate}: {cause}") from error
    raise CannotListen(f"port {ports[0]} is already in use; choose another with --port")


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    takes_ipv4_too = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=family, dualstack_ipv6=takes_ipv4_too)


def _is_taken_on_loopback(port: int) -> bool:
    """Whether another program would answer at localhost.

    macOS and Windows let us listen on every interface although it holds that port.
    """
    for host in ("127.0.0.1", "::1"):
        try:
            _bind(host, port).close()
        except OSError as error:
            if _means_taken(error):
                return True
    return False


def _means_taken(error: Exception) -> bool:
    """Windows has no privileged ports. There, access is denied to one that is reserved or held."""
    code = getattr(error, "errno", None)
    return code == errno.EADDRINUSE or (sys.platform == "win32" and code == errno.EACCES)
