"""Continue on another device."""

from tests.browser.tour import State
from tests.support.player import Player


def tour_devices(player, chance, clock):
    yield State("newcomer", "/devices")
    yield State("wrong-code", "/devices", ("/devices/join", {"code": "BBBB-BBBB"}))
    player.move("/room/name", name="Kenji")
    player.move("/devices/code")
    yield State("code", "/devices/your-code")

    laptop = Player(player.app)
    laptop.move("/room/name", name="Wolfeschlegelsteinhausen")
    code = laptop.move("/devices/code").one("data-code")
    player.move(f"{player.open_table()}/sit", amount="100")
    yield State("own-games", f"/devices?code={code}")
    player.move("/devices/join", code=code, confirm="yes")
    yield State("done", "/devices/done")
    yield State("code-used", "/devices/your-code")
    yield State("way-back", "/devices")


def tour_coming_back(player, chance, clock):
    Player(player.app).move("/room/name", name="Wolfeschlegelsteinhausen")
    night = Player(player.app).post("/nights").response.location
    player.move(f"{night}/join", name="Wolfeschlegelsteinhausen")
    yield State("played-before", night)
    player.move("/devices/claim", mine="yes")
    yield State("asked", "/")
