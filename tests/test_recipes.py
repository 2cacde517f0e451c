"""The recipes in docs/architecture.md, followed as they are written."""

import re
import sys
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from textwrap import dedent

import pytest
from jinja2 import ChoiceLoader, FileSystemLoader

import casino.web
from casino.blackjack import rules
from casino.store import results
from casino.web import factory
from casino.web.core import problems
from casino.web.core.services import services_of
from tests.support.player import Player

GUIDE = (Path(__file__).parents[1] / "docs" / "architecture.md").read_text("utf-8")
# A block of code whose first line is a comment that names its file.
FILES = re.compile(r"```\w+\n( *\{?# (\S+/dice/\S+).*?)```", re.DOTALL)


@pytest.fixture
def dice_app(start_app, tmp_path, monkeypatch):
    for text, name in FILES.findall(GUIDE):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(dedent(text), "utf-8")
    for package, folder in ((casino, "casino"), (casino.web, "casino/web")):
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(tmp_path / folder)])
    blueprints = (*factory.BLUEPRINTS, import_module("casino.web.dice.routes").blueprint)
    monkeypatch.setattr(factory, "BLUEPRINTS", blueprints)
    app = start_app()
    app.jinja_loader = ChoiceLoader([app.jinja_loader, FileSystemLoader(tmp_path / "templates")])
    yield app
    del problems.SENTENCES[sys.modules["casino.dice.game"].Illegal.GAME_OVER]
    for name in [name for name in sys.modules if re.match(r"casino(\.web)?\.dice", name)]:
        del sys.modules[name]


@pytest.mark.own_app
def test_the_dice_game_plays_refuses_in_words_and_reaches_the_record(dice_app):
    player = Player(dice_app)
    for turn in range(3):
        page = player.move("/dice/roll", turn=turn)
    rolls = tuple(map(int, page.words("#rolls").split()))
    refused = player.post("/dice/roll")
    assert (refused.status, refused.words("#problem")) == (409, "You have had your three rolls.")

    database, dice = services_of(dice_app).database, sys.modules["casino.dice.game"].Dice
    (result,) = results.latest(database, 1, dice, most=10)
    assert (result.number, result.played, len(rolls)) == (1, dice(rolls), 3)
    player.move("/record/erase")
    assert results.latest(database, 1, dice, most=10) == []


def test_a_new_preset_is_offered_with_its_edge_and_can_be_played(player, monkeypatch):
    assert '"atlantic": replace(VEGAS, decks=8),' in GUIDE
    monkeypatch.setitem(rules.PRESETS, "atlantic", replace(rules.VEGAS, decks=8))
    assert "Atlantic" in player.get("/blackjack").words()
    assert re.search(r"edge 0\.3\d%", player.get("/blackjack/rules", table="atlantic").words())
    seated = player.move("/blackjack/buy-in", amount="100", table="atlantic")
    assert (seated.phase, "Atlantic" in seated.words()) == ("bet", True)
