"""The lobby, and the pages that stand in for any other."""

from casino.web.services import services_of
from tests.browser.tour import State


def tour_lobby(player, chance, clock):
    yield State("lobby", "/")
    yield State("menu", "/", then=lambda page: page.click("#menu summary"))
    player.move("/nights")
    yield State("with-a-night", "/")
    yield State("not-found", "/nowhere")
    player.blackjack("buy-in", amount="100")
    with services_of(player.app).database.writing() as transaction:
        transaction.run("UPDATE sessions SET data = '{'")
    yield State("damaged", "/blackjack")
