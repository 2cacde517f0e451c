"""The `casino` command: it serves, or lets the admin in, or writes or restores a backup."""

import argparse
import gc
import os
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import date
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from flask import Flask

from casino.server import awake
from casino.server.serve import DEFAULT_PORT, CannotListen, Server, listen, serve
from casino.server.terminal import has_a_display, invitation, is_watched, own_command, say
from casino.store import admin, backups, restoring, settings
from casino.store.connection import Database
from casino.store.opening import CannotOpen, default_url, sqlite_path, sqlite_url
from casino.store.outages import Unavailable
from casino.web import create_app
from casino.web.core import clock
from casino.web.core.addresses import (
    FRESH_SECONDS,
    http_url,
    is_every_interface,
    is_loopback,
    parse_public_url,
)
from casino.web.core.services import services_of

# Closing the terminal sends SIGHUP, or on Windows SIGBREAK.
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_LOOK_AT_THE_DATE_EVERY = 5 * 60  # seconds


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(10_000)  # By default one page sets off several collections.
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except (CannotListen, CannotOpen, Unavailable, ValueError) as problem:
        print(f"casino: {problem}", file=sys.stderr)
        if isinstance(problem, backups.Damaged) and problem.backup:
            command = _command(options, "restore", problem.backup)
            print(f"To restore it, run:\n  {command}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 0 if options.run is _serve else 1
    return 0


def _serve(options: argparse.Namespace) -> None:
    if is_watched() and _go_to_first_server(options):
        return
    listener = listen(options.host, _port(options.port))
    app = create_app(
        options.database, options.public_url, listening_on=options.host, admin_key=options.admin_key
    )
    port = listener.getsockname()[1]
    server = Server(app)
    with ExitStack() as while_serving:
        _stop_on_signals(server)
        urls = services_of(app).addresses.urls(port)
        _welcome(app, options, port, urls)
        has_guests = bool(urls) or not is_loopback(options.host)
        if has_guests and not options.allow_sleep:
            while_serving.enter_context(awake.machine())
        chores = [partial(clock.keep_pulse, app), partial(_announce_addresses, app, port, urls)]
        if not options.allow_sleep:
            chores.append(partial(awake.hold_display, server.streams.has_a_screen))
        database = services_of(app).database
        if database.is_sqlite:
            chores.append(partial(_keep_backups, database))
        chores.append(partial(_open_browser, options, database))
        while_serving.enter_context(_in_the_background(chores))
        serve(server, listener)
    services_of(app).bulk_queue.close()
    database.close()
    say("", "Casino has stopped. Every game is saved.")


def _go_to_first_server(options: argparse.Namespace) -> bool:
    """Whether one is serving this data already. Naming another port asks for a second one."""
    url = _database_url(options)
    if not ((path := sqlite_path(url)) and backups.is_in_use(path)):
        return False
    with closing(Database(url)) as database:
        first = urlsplit(settings.get(database, "own_address") or "")
        if not first.port or _port(options.port) not in (None, 0, first.port):
            return False
        try:  # It may be a backup, and not a server, that has the file open.
            socket.create_connection((first.hostname, first.port), timeout=5).close()
        except OSError:
            return False
        say(f"Casino is already open at {first.geturl()}")
        _open_browser(options, database)
    return True


def _open_browser(options: argparse.Namespace, database: Database, *_: object) -> None:
    """Some browsers do not return until they are closed, so a server does this as a chore."""
    if options.no_browser or not (is_watched() and has_a_display()):
        return
    with suppress(Unavailable, webbrowser.Error):  # The terminal shows the address anyway.
        webbrowser.open(f"{_admin_link(database)}&then=home")


def _admin_link(database: Database) -> str:
    with database.writing() as transaction:
        key = admin.make_link_key(transaction, time.time())
        address = settings.get(transaction, "admin_address")
    address = address or parse_public_url(
        os.environ.get("CASINO_PUBLIC_URL") or "localhost", DEFAULT_PORT
    )
    return f"{address}/admin?key={key}"


def _keep_backups(database: Database, stopped: threading.Event) -> None:
    """At the start, and then once a day. After a failure it keeps trying."""
    path, done_on = Path(database.location), None
    while not stopped.is_set():
        if done_on != (today := date.today()):
            failure = ""
            try:
                if backups.has_changed(path):
                    backups.add(path, time.time())
                done_on = today
            except backups.CannotCopy as error:
                failure = str(error)
            with suppress(Unavailable):
                if failure != (settings.get(database, "backup_failure") or ""):
                    with database.writing() as transaction:
                        settings.put(transaction, "backup_failure", failure)  # for the admin page
        stopped.wait(_LOOK_AT_THE_DATE_EVERY)


def _print_admin_link(options: argparse.Namespace) -> None:
    """Only the link goes to the standard output, so that a script can open it."""
    url = _database_url(options)
    if (path := sqlite_path(url)) and not path.is_file():
        raise CannotOpen(f"there is no database at {path}; start Casino, or give its --database")
    with closing(Database(url)) as database:
        link = _admin_link(database)
    print("This link signs one browser in, once, within ten minutes:", file=sys.stderr)
    say(link)


def _back_up(options: argparse.Namespace) -> None:
    database = _sqlite_database(options)
    backups.back_up(database, options.file.expanduser())
    say(f"Backed up {database} to {options.file}.")


def _restore(options: argparse.Namespace) -> None:
    database = _sqlite_database(options)
    if options.file is None:
        found = [f"  {one.path}" for one in backups.listed(database)]
        say(*(["Name the backup to restore. Newest first:", *found] if found else ["No backups."]))
        return
    kept = restoring.restore(options.file.expanduser(), database)
    say(f"Restored {options.file} to {database}. Admins must sign in again.")
    if kept:
        say(f"The file that it replaced is kept as {kept}.")


def _sqlite_database(options: argparse.Namespace) -> Path:
    if path := sqlite_path(_database_url(options)):
        return path
    raise ValueError("the data is in PostgreSQL; back it up with pg_dump, restore with pg_restore")


def _database_url(options: argparse.Namespace) -> str:
    """An empty flag is a shell variable that was never set, and must not mean the default."""
    if options.database is not None:
        return str(options.database)
    return os.environ.get("CASINO_DATABASE") or default_url()


def _command(options: argparse.Namespace, *words: object) -> str:
    """One that works on the same data from any folder. PostgreSQL's URL may hold a password."""
    url = _database_url(options)
    if url == default_url():
        return own_command(*words)
    path = sqlite_path(url)
    return own_command(*words, "--database", sqlite_url(path) if path else "URL")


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
    database = "sqlite:///PATH or postgresql://... (CASINO_DATABASE; default: your data folder)"
    parser.add_argument("--database", help=database)
    parser.add_argument(
        "--public-url",
        help="the address that guests use (CASINO_PUBLIC_URL; default: this machine's LAN address)",
    )
    parser.add_argument(
        "--admin-key",
        help="a lasting key to /admin (CASINO_ADMIN_KEY; default: only links that work once)",
    )
    parser.add_argument(
        "--allow-sleep",
        action="store_true",
        default=os.environ.get("CASINO_ALLOW_SLEEP", "").lower() in ("1", "yes", "true"),
        help="let this machine sleep while it serves the network (CASINO_ALLOW_SLEEP=yes)",
    )
    parser.add_argument(
        "--no-browser", action="store_true", help="do not open the browser on starting"
    )
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title="commands, in place of serving")
    for name, run, purpose in (
        ("admin", _print_admin_link, "print a link that signs one browser in as the admin, once"),
        ("backup", _back_up, "write a backup to FILE, even while Casino runs"),
        ("restore", _restore, "put the backup FILE in place of the data, or list the backups"),
    ):
        command = commands.add_parser(name, help=purpose, description=purpose)
        command.set_defaults(run=run)
        # A default here would override a --database that came before the command's name.
        command.add_argument("--database", default=argparse.SUPPRESS, help=database)
        if name != "admin":
            how_many = "?" if name == "restore" else None
            command.add_argument("file", type=Path, metavar="FILE", nargs=how_many)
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
            signal.signal(each, server.stop)


def _welcome(app: Flask, options: argparse.Namespace, port: int, urls: Sequence[str]) -> None:
    """This may be on the television, so nothing in it signs anyone in."""
    services, host = services_of(app), options.host
    here = http_url("localhost" if is_every_interface(host) else host, port)
    # Behind HTTPS the cookies are Secure, so the admin comes through the proxy like everyone else.
    admin_address = urls[0] if urls and urls[0].startswith("https:") else here
    with suppress(Unavailable), services.database.writing() as transaction:
        settings.put(transaction, "admin_address", admin_address)  # for the `admin` command
        settings.put(transaction, "own_address", here)  # for a second start
    lines = ["", "Casino is open.", "", f"  On this machine:  {here}"]
    lines += invitation(services.addresses, urls)
    lines += [f"  Admin page:       run `{_command(options, 'admin')}`"]
    lines += [f"  Data is kept in:  {services.database.location}"]
    if not is_loopback(host):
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
