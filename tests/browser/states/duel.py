"""A duel: a guest's phone, and the big screen with 2, 9 and 100 guests."""

from itertools import cycle, islice

from casino.night.events.duel import FOR_THE_VERDICTS
from casino.night.events.duel.view import FOR_THE_PAIRS
from tests.browser.states.nights import GUESSES, NAMES, SECRET
from tests.browser.tour import TELEVISIONS, State
from tests.support.party import Guest, Party


def tour_phone(player, chance, clock):
    party = Party.at(player.app)
    me, path = Guest(player, party.path), party.path
    me.move("join", name="Ada")
    (rival,) = party.join("Bartholomew Montgomery")
    party.start("duel", rounds=2, seconds=600, briefing="yes")
    yield State("briefing", path)
    party.host.move("next")
    yield State("set", path, refused=(f"{path}/code", dict.fromkeys(("peg1", "peg2"), "R")))
    me.move("code", code=SECRET)
    yield State("has-set", path)
    rival.move("code", code=SECRET)
    rival.guess(*GUESSES[:4])
    me.guess(*GUESSES[:2])
    yield State("chased", path)
    me.guess(SECRET)
    yield State("broken", path)
    rival.guess(*GUESSES[:4], SECRET)
    clock.advance(3)
    yield State("verdict", path)

    party.host.move("end")
    party.start("duel", rounds=1, seconds=600, pegs=6, colours=8)
    for guest in (me, rival):
        guest.move("code", code="ROYGBP")
    me.guess("RRBBCC", "MOYGBP")
    rival.guess("MCYGBP", "ROYGBP")
    yield State("caught", path)
    party.host.move("next")
    clock.advance(3 * FOR_THE_VERDICTS)
    yield State("over", path)


def on_the_screen(player, clock, count):
    party = Party.at(player.app, player)
    guests = party.join(*islice(cycle(NAMES[::-1]), count))

    def screen(name):
        return State(f"{name}-{count}", f"{party.path}/screen", screens=TELEVISIONS[1:])

    party.start("duel", rounds=1, seconds=600)
    for guest in guests[1:]:
        guest.move("code", code=SECRET)
    yield screen("codes")
    guests[0].move("code", code=SECRET)
    clock.advance(2)
    yield screen("pairs")
    clock.advance(FOR_THE_PAIRS)
    for number, guest in enumerate(guests[:20]):
        guest.guess(*(GUESSES[number % 3 :] if number % 2 else GUESSES[: 3 - number % 3]))
    yield screen("closest")
    party.host.move("next")
    clock.advance(4)
    yield screen("verdicts")
    clock.advance(FOR_THE_VERDICTS + 1)
    yield screen("toughest")


def tour_two_on_the_screen(player, chance, clock):
    yield from on_the_screen(player, clock, 2)


def tour_nine_on_the_screen(player, chance, clock):
    yield from on_the_screen(player, clock, 9)


def tour_a_hundred_on_the_screen(player, chance, clock):
    yield from on_the_screen(player, clock, 100)
