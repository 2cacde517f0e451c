"""The pages of whoever runs the server."""

from pathlib import Path

from casino.store import backups, settings
from casino.web.core.services import services_of
from tests.browser.tour import State
from tests.support.player import Player


def tour_admin(player, chance, clock):
    def open_every_question(page):
        for summary in page.locator("main summary").all():
            summary.click()

    yield State("door", "/admin")
    yield State("used-link", "/admin?key=used")
    player.app.config["ADMIN_KEY"] = "sesame"  # A state is visited many times, so no link would do.
    signing_in = "/admin?key=sesame"
    yield State("door-with-a-key", "/admin")
    yield State("empty", signing_in)
    yield State("home", f"{signing_in}&then=home")
    friends = [Player(player.app) for _ in range(3)]
    table = friends[0].open_table()
    for friend, name in zip(friends, ("Ann", "ليلى", "Wolfeschlegelsteinhausen"), strict=True):
        friend.move(f"{table}/sit", amount="200", name=name)
    friends[0].post("/nights")
    yield State("busy", signing_in)
    yield State("asking-first", signing_in, then=open_every_question)

    returning = [Player(player.app) for _ in range(3)]
    for friend, name in zip(returning, ("Ann", "ليلى", "Wolfeschlegelsteinhausen"), strict=True):
        friend.move("/room/name", name=name)
        friend.move("/devices/claim", mine="yes")
    if (database := services_of(player.app).database).is_sqlite:
        backups.add(Path(database.location), clock())
    with database.writing() as transaction:
        settings.put(transaction, "backup_failure", "cannot back up casino.db: the disk is full")
    yield State("coming-back", signing_in, then=open_every_question)

    def open_a_player(page):
        page.goto(f"{page.url}/players/1")

    player.get(signing_in)
    player.move("/admin/players/1/code")
    yield State("player", signing_in, then=open_a_player)
