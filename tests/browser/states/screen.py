"""The big screen through an evening, with 2 guests, 12, and 16 or 100 in teams."""

from itertools import cycle, islice

from casino.night.reveal import FOR_A_SCENE
from tests.browser.states.nights import GUESSES, HANDS, NAMES, SECRET
from tests.browser.tour import TELEVISIONS, State
from tests.support.party import LONGEST_CEREMONY, Party


def blackjack(party, guests, screen, chance, clock):
    count = len(guests)
    party.start(table="vegas", rounds=2, seconds=600, briefing="yes")
    guests[0].move("ready")
    yield screen("briefing")
    party.host.move("next")
    chance.stack(*islice(cycle(HANDS), count), dealer="10 2", draws="3 K")
    for number, guest in enumerate(guests[:-1]):
        guest.move("bet", amount=250 + number * 70 % 250)
    yield screen("bets")
    guests[-1].move("bet", amount="20")
    clock.advance(2)
    for guest in guests[1::2]:
        guest.post("stand")
    yield screen("moves")
    party.host.move("next")
    clock.advance(5)
    yield screen("settled")
    clock.advance(5)
    yield screen("last-bets")

    chance.stack(*islice(cycle(HANDS[2:]), count), dealer="9 9")
    for number, guest in enumerate(guests):
        guest.move("bet", amount="all" if number % 3 == 1 else "300")
    clock.advance(2)
    yield screen("last-moves")
    party.host.move("next")
    contenders = min(count, 4)
    clock.advance(1.5 * contenders + 2)
    yield screen("showdown")
    clock.advance(11)
    yield screen("podium")
    clock.advance(FOR_A_SCENE)
    yield screen("awards")


def race(party, guests, screen, chance, clock):
    chance.secrets.append(SECRET)
    party.start("mastermind", briefing="yes")
    yield screen("race-briefing")
    party.host.move("next")
    for number, guest in enumerate(guests):
        clock.advance(1)
        guest.guess(*(GUESSES[number % 3 :] if number % 4 == 0 else GUESSES[: 1 + number % 4]))
    yield screen("race")
    party.host.move("next")
    clock.advance(3.5)
    yield screen("solution")
    clock.advance(4 * FOR_A_SCENE)


def an_evening(count, teams, player, chance, clock):
    party = Party.at(player.app, player)

    def screen(name):
        return State(f"screen-{count}-{name}", f"{party.path}/screen", screens=TELEVISIONS)

    guests = party.join(*islice(cycle(("Birthday Girl", *NAMES[::-1])), count))
    party.host.move("teams", count=teams)
    yield screen("lobby")
    yield from blackjack(party, guests, screen, chance, clock)
    yield from race(party, guests, screen, chance, clock)
    for game in ("blackjack", "mastermind") * 3 if count > 2 else ():
        party.host.move("add-event", game=game)
    yield screen("totals")
    party.host.move("finish")
    clock.advance(LONGEST_CEREMONY)
    yield screen("finale")


def an_ending(count, player, chance, clock):
    """From before a programme's last event to the night's podium."""
    party = Party.at(player.app, player)

    def screen(name):
        return State(f"ending-{count}-{name}", f"{party.path}/screen", screens=TELEVISIONS)

    def play_the_race(order):
        for number, guest in enumerate(order):
            clock.advance(1)
            guest.guess(*GUESSES[: number % 2], SECRET)
        clock.advance(LONGEST_CEREMONY)

    def go_to(selector):
        page = party.screen
        moment = float(page.soup.select(selector)[-1]["data-held"])
        clock.advance(moment - float(page.one("data-server-time")))

    guests = party.join(*islice(cycle(("Birthday Girl", *NAMES[::-1])), count))
    chance.secrets.extend([SECRET] * 2)
    party.start("mastermind")
    play_the_race(guests)
    party.host.move("add-event", game="mastermind")
    yield screen("double-next")
    party.host.move("next")
    yield screen("briefing")
    party.host.move("next")
    yield screen("double")
    play_the_race(guests[count // 2 :] + guests[: count // 2])
    yield screen("suspense")
    party.host.move("next")
    if count > 3:
        go_to(".roll-call li:nth-child(2)")
        yield screen("roll-call")
    go_to(".place-2")
    yield screen("runner-up")
    clock.advance(LONGEST_CEREMONY)
    yield screen("winner")


def tour_ending_for_two(player, chance, clock):
    yield from an_ending(2, player, chance, clock)


def tour_ending_for_nine(player, chance, clock):
    yield from an_ending(9, player, chance, clock)


def tour_ending_for_a_hundred(player, chance, clock):
    yield from an_ending(100, player, chance, clock)


def tour_two(player, chance, clock):
    yield from an_evening(2, 0, player, chance, clock)


def tour_twelve(player, chance, clock):
    yield from an_evening(12, 0, player, chance, clock)


def tour_eight_teams(player, chance, clock):
    states = an_evening(16, 8, player, chance, clock)
    yield from (state for state in states if state.name.endswith(("lobby", "totals")))


def tour_a_hundred_in_teams(player, chance, clock):
    yield from an_evening(100, 4, player, chance, clock)
