"""The engines get their time, chance and storage from the caller, and from nowhere else."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "casino"
IMPURE_PARTS = ("web", "store", "server", "cli", "chance", "worker")
ENGINES = [
    path
    for path in sorted(PACKAGE.rglob("*.py"))
    if path.relative_to(PACKAGE).parts[0].removesuffix(".py") not in IMPURE_PARTS
]
FORBIDDEN_MODULES = {
    *("flask", "werkzeug", "jinja2", "sqlalchemy", "sqlite3", "alembic"),
    *("time", "secrets", "uuid", "os", "socket", "subprocess"),
    *(f"casino.{part}" for part in IMPURE_PARTS),
}
# Of `random`, an engine may only name the type of the source that it is handed.
ALLOWED_FROM_RANDOM = {"random.Random"}
CLOCKS_AND_DICE = {"now", "today", "utcnow", "default_rng", "SystemRandom"}


def impurities(source):
    found = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names=names):
                found += [name.name for name in names if is_forbidden(name.name)]
            case ast.ImportFrom(module=module, names=names):
                found += filter(is_forbidden, (f"{module}.{name.name}" for name in names))
            case ast.Call(func=ast.Attribute(attr=name)) if name in CLOCKS_AND_DICE:
                found.append(name)
            case ast.Call(func=ast.Name(id="Random"), args=[]):
                found.append("an unseeded Random")
            case ast.Attribute(value=ast.Name(id="np"), attr="random"):
                found.append("np.random")
    return found


def is_forbidden(name):
    if name.partition(".")[0] == "random":
        return name not in ALLOWED_FROM_RANDOM
    return any(name == module or name.startswith(f"{module}.") for module in FORBIDDEN_MODULES)


def test_no_engine_reaches_for_a_clock_global_chance_flask_or_sql():
    assert {"round.py", "game.py", "money.py"} <= {path.name for path in ENGINES}
    found = {path.relative_to(PACKAGE): impurities(path.read_text("utf-8")) for path in ENGINES}
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize(
    "source",
    [
        "import time",
        "from time import monotonic",
        "import random",
        "from random import shuffle",
        "def deal():\n    from flask import session",
        "from casino.store import tables",
        "from casino import web",
        "date.today()",
        "np.random.rand()",
        "Random()",
    ],
)
def test_the_check_notices(source):
    assert impurities(source)
