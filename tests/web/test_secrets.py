"""Two states that differ only in their secrets give the same bytes."""

import pytest
from flask import template_rendered
from jinja2 import Undefined

from tests.support.player import Player
from tests.support.stacked import Clock, StackedChance

WORLDS = [{"hole": "2C", "code": "ROYG", "seed": 1}, {"hole": "9D", "code": "RGOY", "seed": 2}]


@pytest.fixture
def database_url(tmp_path):
    """These tests name SQLite files of their own."""
    return f"sqlite:///{tmp_path}/casino.db"


@pytest.fixture
def in_both_worlds(tmp_path, monkeypatch, start_app):
    for module in ("site.room", "mastermind.challenges"):
        monkeypatch.setattr(f"casino.web.{module}.new_id", lambda: "0123456789ab")

    def compare(story):
        told = []
        for world in WORLDS:
            chance = StackedChance(world["seed"])
            url = f"sqlite:///{tmp_path}/{world['seed']}.db"
            app = start_app(url, chance=chance, clock=Clock())
            pages = story(app, chance, world)
            told.append([(page.response.data, list(page.response.headers)) for page in pages])
        assert told[0] == told[1]

    return compare


@pytest.mark.parametrize("table", ["classic", "endless", "vegas"])
def test_the_hole_card_and_the_shoe(in_both_worlds, table):
    def story(app, chance, world):
        player = Player(app)
        player.blackjack("buy-in", amount="100", table=table)
        chance.stack("4S 4H", dealer=f"KS {world['hole']}", draws="3S")
        yield player.blackjack("bet", amount="10")
        yield player.get("/blackjack", hint=1)
        yield player.blackjack("hit")
        yield player.post("/blackjack/split")
        yield from (player.get(path) for path in ("/", "/record", "/room"))
        assert len(player.cookie) == 60  # an id, with no room for a state

    in_both_worlds(story)


def test_a_dealer_blackjack_while_insurance_is_on_offer(in_both_worlds):
    def story(app, chance, world):
        player = Player(app)
        player.blackjack("buy-in", amount="100", table="vegas")
        chance.stack("4S 4H", dealer="AS KS" if world["seed"] == 1 else "AS 5S")
        yield player.blackjack("bet", amount="10")
        yield player.get("/blackjack", hint=1)
        yield player.post("/blackjack/hit")

    in_both_worlds(story)


def test_the_secret(in_both_worlds):
    def story(app, chance, world):
        player = Player(app)
        chance.secrets.append(world["code"])
        yield player.move("/mastermind/new")
        yield player.guess("RBBP")
        yield player.move("/mastermind/hint")
        yield player.post("/mastermind/guess", guess="x")
        yield from (player.get(path) for path in ("/record", "/record/mastermind/last"))

    in_both_worlds(story)


def test_a_shared_table_for_players_and_watchers(in_both_worlds):
    def story(app, chance, world):
        ann, bob, watcher = (Player(app) for _ in range(3))
        table = ann.open_table("vegas")
        chance.stack("4S 4H", "5S 6S", dealer=f"KS {world['hole']}")
        for action, amount in (("sit", "100"), ("bet", "10")):
            yield from (player.move(f"{table}/{action}", amount=amount) for player in (ann, bob))
        yield ann.move(f"{table}/stand")
        yield from (watcher.get(table), watcher.post(f"{table}/hit"), ann.get("/record"))

    in_both_worlds(story)


def test_a_challenge_and_the_daily_code(in_both_worlds):
    def story(app, chance, world):
        setter, solver, player, watcher = (Player(app) for _ in range(4))
        chance.secrets.append(world["code"])
        challenge = setter.post("/challenges", code=world["code"]).response.location
        for path in (challenge, "/daily"):
            solver.move(f"{path}/play")
            solver.guess(world["code"])
            yield from (anyone.get(path) for anyone in (setter, solver, watcher))
        yield player.move(f"{challenge}/play")
        yield player.guess("RBBP")
        yield from (setter.get("/challenges"), watcher.get("/room"))

    in_both_worlds(story)


@pytest.mark.parametrize("path", ["/blackjack", "/mastermind", "/nowhere"])
def test_templates_cannot_reach_the_session(app, player, path):
    contexts = []
    with template_rendered.connected_to(lambda _, context, **__: contexts.append(context), app):
        player.get(path)
    for names in (*contexts, app.jinja_env.globals):
        reachable = app.jinja_env.globals | names
        hidden = reachable.keys() & {"session", "g", "request", "config"}
        assert all(isinstance(reachable[name], Undefined) for name in hidden)
    assert contexts
