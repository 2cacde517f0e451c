"""The port that Casino takes."""

import errno
import socket
import sys
from types import SimpleNamespace

import pytest

from casino.server import serve


def with_ports(monkeypatch, failures):
    """Pretend to listen. `failures` maps a (host, port) to the error that it gives."""

    def create_server(address, **_):
        if address in failures:
            raise failures[address]
        return SimpleNamespace(getsockname=lambda: address, close=lambda: None)

    monkeypatch.setattr(socket, "create_server", create_server)


def test_with_no_port_named_the_next_free_one_is_taken(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(serve, "DEFAULT_PORT", taken.getsockname()[1])
        with serve.listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] > serve.DEFAULT_PORT


@pytest.mark.parametrize("loopback", ["127.0.0.1", "::1"])
def test_a_port_that_another_program_holds_on_loopback_is_passed_over(monkeypatch, loopback):
    with_ports(monkeypatch, {(loopback, 8000): OSError(errno.EADDRINUSE, "In use")})
    assert serve.listen("0.0.0.0", None).getsockname() == ("0.0.0.0", 8001)
    with pytest.raises(serve.CannotListen, match="port 8000 is already in use"):
        serve.listen("0.0.0.0", 8000)


def test_a_port_that_windows_reserves_is_passed_over(monkeypatch):
    """`socket.create_server` raises the error anew, with its errno and without its winerror."""
    with_ports(monkeypatch, {("0.0.0.0", 8000): OSError(errno.EACCES, "Access is forbidden")})
    monkeypatch.setattr(sys, "platform", "win32")
    assert serve.listen("0.0.0.0", None).getsockname() == ("0.0.0.0", 8001)
    monkeypatch.setattr(sys, "platform", "linux")
    with pytest.raises(serve.CannotListen, match="port 8000: Access is forbidden"):
        serve.listen("0.0.0.0", None)


def test_a_machine_without_ipv6_keeps_the_default_port(monkeypatch):
    with_ports(monkeypatch, {("::1", 8000): OSError(errno.EADDRNOTAVAIL, "No such address")})
    assert serve.listen("0.0.0.0", None).getsockname() == ("0.0.0.0", 8000)
