"""Giving a seat back at a games night."""

from tests.browser.tour import TELEVISIONS, State
from tests.support.party import Guest, Party

NAME = "Bartholomew Montgomery"


def tour_claims(player, chance, clock):
    party = Party.at(player.app)
    me, path, host = Guest(player, party.path), party.path, party.host.player
    (lost,) = party.join(NAME)
    me.move("join", name=NAME)
    yield State("is-that-you", path)
    me.move("claim", mine="yes")
    yield State("host-is-asked", path)
    me.move("name", name=NAME)
    party.start(seconds=600)
    yield State("is-that-you-in-a-game", path)
    me.move("claim", mine="yes")
    yield State("on-the-hosts-phone", path, viewer=host)
    yield State("on-the-hosts-page", f"{path}/host", viewer=host)
    yield State("on-the-screen", f"{path}/screen", viewer=host, screens=TELEVISIONS)
    party.host.move("give-seat", guest=f"{NAME} 2", seat=NAME)
    yield State("undo", f"{path}/host", viewer=host)
    yield State("given-away", path, viewer=lost.player)
