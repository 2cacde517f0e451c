"""Imports run one way: server, web, store, engines. The store only keeps values."""

import ast
import inspect
import re
from collections import defaultdict
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "casino"
LAYERS = {"cli": 4, "server": 3, "web": 2, "store": 1}  # everything else is an engine, at 0
# What each room of the web layer may import from the others.
ROOMS = {
    "core": set(),
    "blackjack": {"core"},
    "mastermind": {"core"},
    "learn": {"core", "blackjack"},
    "nights": {"core", "blackjack", "mastermind", "learn"},
    "site": {"core", "blackjack", "mastermind", "learn", "nights"},
}
STORE = sorted((PACKAGE / "store").glob("*.py"))
# The only functions of an engine that the store may call. They read an id, and compare names.
READERS = {"daily_of", "likeness", "tell_apart"}
SUMS_AND_RANKS = re.compile(r"\b(sum|avg|rank|dense_rank|row_number|including|score_on)\(", re.I)


def imports(path):
    """The full name of everything that a file takes from the package."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.Import(names=names):
                yield from (name.name for name in names if name.name.startswith("casino."))
            case ast.ImportFrom(module=module, names=names) if module.split(".")[0] == "casino":
                yield from (f"{module}.{name.name}" for name in names)


def layer(name):
    return LAYERS.get(name.split(".")[1], 0)


def test_nothing_imports_from_a_layer_above_it():
    upwards = [
        (module, name)
        for path in PACKAGE.rglob("*.py")
        for module in [".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)]
        for name in imports(path)
        if layer(name) > layer(module)
    ]
    assert upwards == []
    assert "casino.web.create_app" in imports(PACKAGE / "cli.py")


def imports_between(folder):
    """For each package in the folder, the others there that it imports."""
    prefix = ".".join(folder.relative_to(PACKAGE.parent).parts) + "."
    packages = {path.parent.name for path in folder.glob("*/__init__.py")}
    found = defaultdict(set)
    for package in packages:
        names = {name for path in (folder / package).rglob("*.py") for name in imports(path)}
        inside = {name.removeprefix(prefix).partition(".")[0] for name in names}
        found[package] = inside & packages - {package}
    return found


def test_each_room_imports_only_the_rooms_that_it_may():
    found = imports_between(PACKAGE / "web")
    assert found.keys() == ROOMS.keys()
    assert {room: found[room] - ROOMS[room] for room in ROOMS} == {room: set() for room in ROOMS}


def test_no_packages_import_each_other():
    """The sorter raises on a cycle."""
    for graph in (ROOMS, imports_between(PACKAGE)):
        assert set(TopologicalSorter(graph).static_order()) == graph.keys()


def test_templates_and_tests_have_the_same_rooms():
    for folder in ("templates", "tests/web"):
        found = {path.name for path in (PACKAGE.parent / folder).glob("[a-z]*/") if path.is_dir()}
        assert found == ROOMS.keys()


def test_the_source_imports_by_ordinary_statements():
    assert not [
        path for path in PACKAGE.rglob("*.py") if "import_module" in path.read_text("utf-8")
    ]


def test_the_store_takes_types_from_the_engines_and_no_work():
    def is_work(name):
        module, _, member = name.rpartition(".")
        found = getattr(import_module(module), member, None)
        return found is None or inspect.ismodule(found) or inspect.isfunction(found)

    taken = {name for path in STORE for name in imports(path) if layer(name) == 0}
    assert {name.rpartition(".")[2] for name in filter(is_work, taken)} <= READERS


def test_the_store_neither_adds_up_nor_ranks():
    found = {path.name for path in STORE if SUMS_AND_RANKS.search(path.read_text("utf-8"))}
    assert found <= {"announcements.py"}  # which counts signals, and no player's result
