"""The quiz and the puzzle sprint: a guest's phone, and the screen with 2, 12 and 100 guests."""

from itertools import cycle, islice

from casino.blackjack.rules import CLASSIC, VEGAS
from tests.browser.states.nights import NAMES
from tests.browser.tour import TELEVISIONS, State
from tests.support.answers import right_code, right_move, wrong_code, wrong_move
from tests.support.party import Guest, Party

INTO_AN_ANSWER = 3.5  # seconds, by when the room has chosen, or a puzzle's first row is lit


def until_the_answer(party, clock):
    """Hands and puzzles differ in how long they take to uncover."""
    screen = party.screen.soup
    shown_at = float(screen.select_one("#leaders [data-from]")["data-from"])
    clock.advance(shown_at - float(screen.select_one("#night")["data-server-time"]) + 0.1)


def tour_phone(player, chance, clock):
    party = Party.at(player.app)
    me, path = Guest(player, party.path), party.path
    me.move("join", name="Ada")
    (bo,) = party.join("Bo")

    def close():
        party.host.move("next")
        until_the_answer(party, clock)

    party.start("quiz", table="vegas", rounds=2, seconds=600, briefing="yes")
    yield State("quiz-briefing", path)
    party.host.move("next")
    yield State("quiz-question", path)
    me.move("answer", move=right_move(me.page, VEGAS))
    yield State("quiz-answered", path)
    party.host.move("next")
    clock.advance(INTO_AN_ANSWER)
    yield State("quiz-played-out", path)
    until_the_answer(party, clock)
    yield State("quiz-right", path)
    party.host.move("next")
    me.move("answer", move=wrong_move(me.page, VEGAS))
    close()
    yield State("quiz-wrong", path)
    party.host.move("next")
    clock.advance(60)
    yield State("quiz-over", path)
    yield State("quiz-results", f"{path}/results/1")

    bo.move("join")
    party.start("puzzles", rounds=2, seconds=600, briefing="yes")
    yield State("sprint-briefing", path)
    party.host.move("next")
    yield State("sprint-puzzle", path)
    me.guess(right_code(me.page))
    yield State("sprint-guessed", path)
    party.host.move("next")
    clock.advance(INTO_AN_ANSWER)
    yield State("sprint-narrowing", path)
    party.host.move("next")
    me.guess(wrong_code(me.page))
    close()
    yield State("sprint-wrong", path)


def screens_for(count, table, variant, player, clock):
    party = Party.at(player.app, player)
    guests = party.join(*islice(cycle(reversed(NAMES[:12])), count))

    def screen(name):
        return State(f"screen-{count}-{name}", f"{party.path}/screen", screens=TELEVISIONS)

    def reply(action, field, right, wrong):
        clock.advance(2)
        for number, guest in enumerate(guests[: count * 3 // 4]):
            clock.advance(0.1)
            guest.move(action, **{field: wrong if number % 3 == 1 else right})

    party.start("quiz", table=table.name, rounds=1, seconds=600, briefing="yes")
    yield screen("quiz-briefing")
    party.host.move("next")
    page = guests[0].page
    reply("answer", "move", right_move(page, table), wrong_move(page, table))
    yield screen("quiz-question")
    party.host.move("next")
    clock.advance(INTO_AN_ANSWER)
    yield screen("quiz-played-out")
    until_the_answer(party, clock)
    yield screen("quiz-answer")
    party.host.move("next")

    for guest in guests:
        guest.move("join")
    party.start("puzzles", variant=variant, rounds=1, seconds=600, briefing="yes")
    yield screen("sprint-briefing")
    party.host.move("next")
    page = guests[0].page
    reply("guess", "guess", right_code(page), wrong_code(page))
    yield screen("sprint-puzzle")
    party.host.move("next")
    clock.advance(INTO_AN_ANSWER)
    yield screen("sprint-narrowing")
    until_the_answer(party, clock)
    yield screen("sprint-code")


def tour_screen_for_two(player, chance, clock):
    yield from screens_for(2, CLASSIC, "easy", player, clock)


def tour_screen_for_twelve(player, chance, clock):
    yield from screens_for(12, VEGAS, "classic", player, clock)


def tour_screen_for_a_hundred(player, chance, clock):
    yield from screens_for(100, CLASSIC, "super", player, clock)
