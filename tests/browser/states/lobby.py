"""The lobby, and the pages that stand in for any other."""

from casino.web.core.services import services_of
from casino.web.nights.screen import HELP_AFTER
from tests.browser.tour import TELEVISIONS, Screen, State

# The top bar gains and loses links by the width in lines of text, so these lie around each change.
BAR_SCREENS = tuple(
    Screen(f"{width}-text-{percent}", width, 640, text_percent=percent)
    for width in (320, 360, 412, 640, 844)
    for percent in (100, 115, 130, 200)
)


def tour_lobby(player, chance, clock):
    yield State("lobby", "/")
    yield State("menu", "/", then=lambda page: page.click("#menu summary"))
    player.move("/nights")
    yield State("with-a-night", "/")
    yield State("top-bar", "/learn", screens=BAR_SCREENS)
    yield State("not-found", "/nowhere")
    player.blackjack("buy-in", amount="100")
    with services_of(player.app).database.writing() as transaction:
        transaction.run("UPDATE sessions SET data = '{'")
    yield State("damaged", "/blackjack")


def tour_no_phone_yet(player, chance, clock):
    night = player.post("/nights").response.location
    clock.advance(HELP_AFTER + 1)
    yield State("help", f"{night}/screen", screens=TELEVISIONS)
