"""A guest's phone while a tap whose outcome it knows is still on its way."""

from functools import partial

from tests.browser.actions import button, look, reaches
from tests.browser.tour import State
from tests.support.party import Guest, Party


def press_unanswered(name, page):
    page.evaluate("() => { window.fetch = () => new Promise(() => {}); }")
    look(page)
    button(page, name).click()
    reaches(page, "wait")


def tour_taps_on_their_way(player, chance, clock):
    party = Party.at(player.app)
    me = Guest(player, party.path)
    me.move("join", name="Ada")

    def sending(name, label):
        return State(f"sending-{name}", party.path, then=partial(press_unanswered, label))

    party.start("quiz", seconds=600, briefing="yes")
    yield sending("ready", "Ready")
    me.move("ready")
    yield sending("answer", "Stand")
    party.host.move("end")

    me.move("join")
    party.start("blackjack", seconds=600)
    chance.stack("10 7", dealer="10 9")
    me.move("bet", amount="10")
    me.move("stand")
    clock.advance(10)
    yield sending("bet", "Bet $50")
