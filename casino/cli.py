"""The `casino` command: flags, the welcome in the terminal, and a clean stop."""

import argparse
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial

from flask import Flask

from casino.server import awake
from casino.server.ports import CannotListen, listen
from casino.server.serve import Server, serve
from casino.server.terminal import invitation, say
from casino.store.opening import CannotOpen
from casino.store.outages import Unavailable
from casino.web import clock, create_app, network
from casino.web.addresses import FRESH_SECONDS
from casino.web.admin.access import private_path
from casino.web.services import services_of

# Closing the terminal sends SIGHUP, or on Windows SIGBREAK.
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        listener = listen(options.host, _port(options.port))
        app = create_app(
            options.database,
            options.public_url,
            listening_on=options.host,
            admin_key=options.admin_key,
        )
        admin_path = private_path(app)
    except (CannotListen, CannotOpen, Unavailable, ValueError) as problem:
        print(f"casino: {problem}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 0

    port = listener.getsockname()[1]
    server = Server(app)
    with ExitStack() as while_serving:
        _stop_on_signals(server)
        urls = services_of(app).addresses.urls(port)
        _welcome(app, options.host, port, urls, admin_path)
        has_guests = bool(urls) or not network.is_loopback(options.host)
        if has_guests and not options.allow_sleep:
            while_serving.enter_context(awake.machine())
        chores = [partial(clock.keep_pulse, app), partial(_announce_addresses, app, port, urls)]
        if not options.allow_sleep:
            chores.append(partial(awake.hold_display, server.streams.has_a_screen))
        while_serving.enter_context(_in_the_background(chores))
        serve(server, listener)
    services_of(app).bulk_queue.close()
    services_of(app).database.close()
    say("", "Casino has stopped. Every game is saved.")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="casino", description="Blackjack and Mastermind for everyone on the local network."
    )
    parser.add_argument(
        "--host",
        default=os.environ.get("CASINO_HOST") or "0.0.0.0",
        help="the address to listen on (CASINO_HOST; default: every interface)",
    )
    parser.add_argument(
        "--port",
        default=os.environ.get("CASINO_PORT") or None,
        help="the port to listen on (CASINO_PORT; default: 8000, or the next free one)",
    )
    parser.add_argument(
        "--database",
        help="sqlite:///PATH or postgresql://... (CASINO_DATABASE; default: your data folder)",
    )
    parser.add_argument(
        "--public-url",
        help="the address that guests use (CASINO_PUBLIC_URL; default: this machine's LAN address)",
    )
    parser.add_argument(
        "--admin-key",
        help="the key to /admin (CASINO_ADMIN_KEY; default: one made on first start)",
    )
    parser.add_argument(
        "--allow-sleep",
        action="store_true",
        default=os.environ.get("CASINO_ALLOW_SLEEP", "").lower() in ("1", "yes", "true"),
        help="let this machine sleep while it serves the network (CASINO_ALLOW_SLEEP=yes)",
    )
    return parser


def _port(typed: str | None) -> int | None:
    if typed is None:
        return None
    if not (typed.isdecimal() and int(typed) <= 65535):
        raise ValueError(f"the port must be a number up to 65535, not {typed!r}")
    return int(typed)


def _stop_on_signals(server: Server) -> None:
    for each in (getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)):
        is_under_nohup = each.name == "SIGHUP" and signal.getsignal(each) == signal.SIG_IGN
        if not is_under_nohup:
            signal.signal(each, server.handle_exit)


def _welcome(app: Flask, host: str, port: int, urls: Sequence[str], admin_path: str) -> None:
    services = services_of(app)
    here = network.http_url("localhost" if network.is_every_interface(host) else host, port)
    # Behind HTTPS the cookies are Secure, so the admin comes through the proxy like everyone else.
    admin_base = urls[0] if urls and urls[0].startswith("https:") else here
    lines = ["", "Casino is open.", "", f"  On this machine:  {here}"]
    lines += invitation(services.addresses, urls)
    lines += [f"  For you alone:    {admin_base}{admin_path}"]
    lines += [f"  Data is kept in:  {services.database.location}"]
    if not network.is_loopback(host):
        lines += ["  To keep the game to this machine, start it with --host 127.0.0.1."]
    say(*lines, "  Press Ctrl-C to stop.", "")


def _announce_addresses(
    app: Flask, port: int, announced: Sequence[str], stopped: threading.Event
) -> None:
    addresses, best = services_of(app).addresses, announced[:1]
    while not stopped.wait(FRESH_SECONDS):
        urls = addresses.urls(port)
        if urls[:1] != best:
            best = urls[:1]
            say("The address for guests has changed.", "", *invitation(addresses, urls))


@contextmanager
def _in_the_background(chores: Sequence[Callable[[threading.Event], None]]) -> Iterator[None]:
    """Each runs on a thread of its own, until the event that it is given is set."""
    stopped = threading.Event()
    threads = [threading.Thread(target=chore, args=[stopped], daemon=True) for chore in chores]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stopped.set()
        for thread in threads:
            thread.join(timeout=1)
