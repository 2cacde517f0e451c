"""The command: its flags, its welcome and its one-line errors."""

import errno
import re
import socket
import sys
import time
from contextlib import contextmanager
from threading import Event
from types import SimpleNamespace

import pytest

from casino import cli
from casino.server import awake, terminal
from casino.store.opening import default_url, sqlite_path
from tests.support.adapters import set_adapters
from tests.support.player import Player
from tests.support.server import on_a_thread, wait_for


@pytest.fixture
def database(tmp_path):
    return f"sqlite:///{tmp_path}/new folder/casino.db"


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def refusal(capsys, *flags):
    assert cli.main(["--host", "127.0.0.1", *flags]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    return line


@pytest.fixture
def run(monkeypatch, database):
    """Run the command with no server behind it. `run.kept_awake` says how it found the machine."""

    @contextmanager
    def running(**_):
        run.is_awake = True
        yield
        run.is_awake = False

    def run(*flags, while_serving=lambda: None):
        def serve(*_):
            run.kept_awake = run.is_awake
            while_serving()

        monkeypatch.setattr(cli, "serve", serve)
        return cli.main(["--database", database, *flags])

    run.is_awake = False
    listener = SimpleNamespace(getsockname=lambda: ("", 8000))
    monkeypatch.setattr(cli, "listen", lambda *_: listener)
    monkeypatch.setattr(awake.keep, "running", running)
    monkeypatch.setattr(cli.signal, "signal", lambda *_: None)
    monkeypatch.delenv("CASINO_ALLOW_SLEEP", raising=False)
    set_adapters(monkeypatch, {"wlan0": "192.168.1.20", "wg0": "10.5.0.2"})
    return run


def test_the_welcome_on_a_network(run, capsys):
    assert run("--admin-key", "open sesame") == 0
    shown = capsys.readouterr().out
    for expected in (
        "On this machine:  http://localhost:8000",
        "On the network:   http://192.168.1.20:8000",
        "If that fails:    http://10.5.0.2:8000",
        " admin --database 'sqlite:///",
        "█▀",
        "--host 127.0.0.1",
    ):
        assert expected in shown
    assert "sesame" not in shown
    assert "key=" not in shown


@pytest.mark.parametrize(
    ("kernel", "expected"), [("6.8", "No network was found"), ("5.15-microsoft-standard", "WSL2")]
)
def test_the_welcome_with_no_way_in_for_guests(run, capsys, monkeypatch, kernel, expected):
    set_adapters(monkeypatch, {}, kernel)
    run()
    assert expected in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "address"),
    [
        (("--host", "127.0.0.1"), "http://127.0.0.1:8000"),
        (("--public-url", "laptop.local"), "http://localhost:8000"),
        (("--public-url", "https://casino.example"), "https://casino.example"),
    ],
)
def test_the_admins_link_leads_to_the_server(run, capsys, database, flags, address):
    run(*flags)
    capsys.readouterr()
    assert cli.main(["admin", "--database", database]) == 0
    assert re.fullmatch(rf"{address}/admin\?key=\w{{32}}\n", capsys.readouterr().out)


def test_a_change_of_address_is_announced(run, capsys, monkeypatch):
    def move_to_a_hotspot():
        set_adapters(monkeypatch, {"wlan0": "172.20.10.2"})
        wait_for(lambda: "http://172.20.10.2:8000" in capsys.readouterr().out)

    monkeypatch.setattr(cli, "FRESH_SECONDS", 0.01)
    assert run(while_serving=move_to_a_hotspot) == 0


@pytest.mark.parametrize(
    ("flags", "kept_awake"),
    [((), True), (("--allow-sleep",), False), (("--host", "127.0.0.1"), False)],
)
def test_the_machine_is_kept_awake_only_while_it_serves_the_network(run, flags, kept_awake):
    run(*flags)
    assert (run.kept_awake, run.is_awake) == (kept_awake, False)


def test_the_display_is_held_only_while_a_big_screen_is_open(monkeypatch):
    screens, held, stopped = iter([False, True, True, False]), [], Event()

    @contextmanager
    def presenting(**_):
        held.append(True)
        yield
        held.append(False)
        stopped.set()

    monkeypatch.setattr(awake, "_LOOK_EVERY", 0)
    monkeypatch.setattr(awake.keep, "presenting", presenting)
    awake.hold_display(lambda: next(screens), stopped)
    assert (held, list(screens)) == ([True, False], [])


def test_failing_to_keep_it_awake_is_one_line(run, capsys, monkeypatch):
    monkeypatch.setattr(awake.keep, "running", lambda **_: 1 / 0)
    assert (run(), run.kept_awake) == (0, False)
    shown = capsys.readouterr()
    assert (shown.out.count("could not be kept awake"), shown.err) == (1, "")


def test_a_busy_port_is_one_line(capsys, monkeypatch, busy_port):
    expected = f"casino: port {busy_port} is already in use; choose another with --port"
    assert refusal(capsys, "--port", str(busy_port)) == expected
    monkeypatch.setenv("CASINO_PORT", str(busy_port))
    assert refusal(capsys) == expected


def test_an_address_that_cannot_be_listened_on_is_one_line(capsys, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EADDRNOTAVAIL, "No such address (while attempting to bind)")

    monkeypatch.setattr(socket, "create_server", refuse)
    assert refusal(capsys, "--port", "80").endswith("port 80: No such address")


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--database", "casino.db", "not a URL"),
        ("--database", "mysql://user@host/name", "not supported"),
        ("--database", "sqlite://", "needs a file"),
        ("--database", f"sqlite:///{__file__}/casino.db", "cannot make the folder"),
        ("--public-url", "ftp://casino.example", "must look like"),
        ("--public-url", "https://casino.example/games", "must look like"),
        ("--port", "eighty", "must be a number"),
        ("--port", "70000", "must be a number"),
    ],
)
def test_a_bad_flag_is_one_line(capsys, database, flag, value, cause):
    assert cause in refusal(capsys, "--port", "0", "--database", database, flag, value)


def test_a_file_that_is_no_database_is_left_alone(capsys, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("shopping list\n" * 100)
    assert "not a database" in refusal(capsys, "--port", "0", "--database", f"sqlite:///{notes}")
    assert notes.read_text() == "shopping list\n" * 100


def test_the_default_database_is_in_the_users_data_folder(monkeypatch, tmp_path):
    monkeypatch.setattr("casino.store.opening.user_data_path", lambda name, **_: tmp_path / name)
    assert sqlite_path(default_url()) == tmp_path / "casino" / "casino.db"


@pytest.fixture
def opened(monkeypatch):
    """The links that a browser is asked to open, for a person at a desktop's terminal."""
    links = []
    monkeypatch.setattr(cli, "is_watched", lambda: True)
    monkeypatch.setattr(cli, "has_a_display", lambda: True)
    monkeypatch.setattr(cli.webbrowser, "open", links.append)
    return links


def test_a_start_at_a_terminal_opens_the_browser(run, opened, capsys):
    run(while_serving=lambda: wait_for(lambda: opened))
    assert re.fullmatch(r"http://localhost:8000/admin\?key=\w{32}&then=home", *opened)
    assert "key=" not in capsys.readouterr().out


@pytest.mark.parametrize("lacking", ["is_watched", "has_a_display", None])
def test_no_browser_opens_where_none_is_wanted(run, opened, monkeypatch, lacking):
    if lacking:
        monkeypatch.setattr(cli, lacking, lambda: False)
    assert (run(*([] if lacking else ["--no-browser"])), opened) == (0, [])


@pytest.mark.parametrize(
    ("system", "variable", "has_one"),
    [
        ("linux", "TERM", False),
        ("linux", "WAYLAND_DISPLAY", True),
        ("darwin", "TERM", True),
        ("darwin", "SSH_CONNECTION", False),
    ],
)
def test_whether_there_is_a_display(monkeypatch, system, variable, has_one):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SSH_CONNECTION"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv(variable, "set")
    monkeypatch.setattr(sys, "platform", system)
    assert terminal.has_a_display() == has_one


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_second_start_leads_to_the_first(start_app, database_url, sql, opened, monkeypatch):
    def refuse_to_listen(*_):
        raise cli.CannotListen("this would be a second server")

    def start(port):
        return cli.main(["--host", "127.0.0.1", "--port", str(port), "--database", database_url])

    monkeypatch.setattr(cli, "listen", refuse_to_listen)
    app = start_app(clock=time.time)
    with on_a_thread(app) as port:
        here = f"http://127.0.0.1:{port}"
        sql("INSERT INTO settings VALUES ('own_address', :url), ('admin_address', :url)", url=here)
        assert [start(0), start(port), start(port - 1)] == [0, 0, 1]
    assert (start(0), len(opened)) == (1, 2)  # The file is still open, but nobody serves it.

    host, other, link = Player(app), Player(app), opened[0].removeprefix(here)
    assert host.get(link).response.location == "/"
    assert [len(one.get("/").soup.select("a[href='/admin']")) for one in (host, other)] == [1, 0]
    assert (host.get("/admin").status, other.get(link).status) == (200, 403)
