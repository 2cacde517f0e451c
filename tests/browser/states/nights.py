"""A games night: a guest's phone and the host's pages."""

from tests.browser.tour import UPRIGHT, State
from tests.support.party import LONGEST_CEREMONY, Guest, Party

NAMES = (
    "Ada", "Grandad", "Mei", "Kofi", "Priya", "Tom", "Zoë", "Mateo", "Noor", "Sam", "Ingrid",
    "Bartholomew Montgomery", "سلمى", "Lu",
)  # fmt: skip
HANDS = ("10 9", "A K", "10 6", "9 3", "K Q", "5 6", "8 8", "A 7")
GUESSES = ("RRBB", "OYGP", "PYOG", "BGYR", "PYGO")
SECRET = "PYGO"
AFTER_A_RESULT = 7  # seconds


def open_menu(page):
    page.click(".game-menu summary")


def open_everything(page):
    page.evaluate("document.querySelectorAll('#host details').forEach((one) => (one.open = true))")


def tour_phone(player, chance, clock):
    party = Party.at(player.app)
    me, path = Guest(player, party.path), party.path
    yield State("join", path)
    yield State("join-refused", path, refused=(f"{path}/join", {"name": " "}))
    yield State("join-by-code", "/join?code=AAAA")
    me.move("join", name="Ada")
    (bo,) = party.join("Bo")
    yield State("joined", path)
    yield State("guest-menu", path, then=open_menu, screens=(UPRIGHT,))
    me.move("leave")
    yield State("left", path)
    me.move("join", name="Ada")
    party.host.move("teams", count=2)
    yield State("in-a-team", path)
    for game in ("blackjack", "mastermind"):
        party.start(game, briefing="yes")
        yield State(f"briefing-{game}", path)
        party.host.move("end")

    party.start(table="vegas", rounds=2, seconds=600)
    yield State("bet", path)
    chance.stack("8 8", "10 6", dealer="10 6", draws="K")
    me.move("bet", amount="100")
    yield State("has-bet", path)
    bo.move("bet", amount="50")
    yield State("play", path)
    party.host.move("pause")
    yield State("paused", path)
    party.host.move("resume")
    chance.rounds.extend([["K"], ["9"]])
    me.move("split")
    me.move("stand")
    me.move("stand")
    yield State("wait", path)
    bo.move("stand")
    yield State("record-held-back", "/record")
    clock.advance(AFTER_A_RESULT)
    yield State("settled-split", path)
    chance.stack("A K", "10 6", dealer="10 9")
    for _ in range(2):
        party.host.move("next")
    clock.advance(3 * AFTER_A_RESULT)
    yield State("over", path)

    bo.move("join")
    party.start(rounds=3)
    for _ in range(3):
        chance.stack("10 9", "10 9", dealer="A K")
    me.move("bet", amount="10")
    for _ in range(3):
        bo.move("bet", amount="50")
        if bo.page.phase == "wait":
            party.host.move("next")
    clock.advance(3 * AFTER_A_RESULT)
    yield State("missed-over-half", path)

    chance.secrets.append(SECRET)
    party.start("mastermind")
    me.guess(*GUESSES[:2])
    yield State("race", path)
    me.guess(SECRET)
    yield State("race-won", path)
    party.host.move("next")
    clock.advance(2 * AFTER_A_RESULT)
    yield State("race-over", path)
    party.start("mastermind")
    bo.move("join")
    bo.guess(GUESSES[0])
    party.host.move("end")
    clock.advance(2 * AFTER_A_RESULT)
    yield State("sat-out", path)
    party.start("mastermind")
    yield State("resting", path)
    party.host.move("finish")
    yield State("results-held-back", f"{path}/results")
    clock.advance(LONGEST_CEREMONY)
    yield State("finished", path)
    yield State("results", f"{path}/results")
    yield State("results-of-an-event", f"{path}/results/1")


def tour_phone_in_a_team(player, chance, clock):
    party = Party.at(player.app)
    me, path = Guest(player, party.path), party.path
    me.move("join", name="Ada")
    party.host.move("teams", count=2)
    party.host.move("title", title="Grandad turns eighty, with cake")
    yield State("lobby-with-a-night", "/")
    party.start(rounds=1, seconds=600)
    yield State("all-in", path)
    chance.stack("A K", dealer="10 9")
    me.move("bet", amount="all")
    clock.advance(200)
    yield State("host-gone", path)
    party.start("quiz")
    party.host.move("next")
    party.host.move("pause")
    clock.advance(AFTER_A_RESULT)
    yield State("answer-paused", path)
    party.host.move("finish")
    clock.advance(LONGEST_CEREMONY)
    yield State("winning-team", path)


def tour_phone_at_the_end(player, chance, clock):
    party = Party.at(player.app)
    me, path = Guest(player, party.path), party.path
    me.move("join", name="Ada")
    others = party.join("Bo", "Cy")
    chance.secrets.append(SECRET)
    party.start("mastermind")
    for guest, guess in zip(others, GUESSES[1:], strict=False):
        guest.guess(guess)
    me.guess(GUESSES[0], SECRET)
    yield State("watching-a-race", path)
    party.host.move("end")
    party.host.move("add-event", game="blackjack", rounds=1)
    clock.advance(LONGEST_CEREMONY)
    yield State("double-next", path)
    party.host.move("next")
    yield State("double-briefing", path)
    party.host.move("next")
    chance.stack("10 9", "10 6", "10 6", dealer="10 8")
    me.move("bet", amount="all")
    party.host.move("next")
    me.move("stand")
    yield State("hoping", path)
    party.host.move("next")
    clock.advance(LONGEST_CEREMONY)
    yield State("standings-secret", path)
    yield State("last-event-held-back", f"{path}/results/2")
    party.host.move("next")
    clock.advance(LONGEST_CEREMONY)
    yield State("titled", path)


def tour_host(player, chance, clock):
    party = Party.at(player.app, player)
    path = party.path
    party.join(*NAMES[9:])
    yield State("own-nights", "/nights")
    yield State("host-on-phone", path)
    yield State("screen-on-phone", f"{path}/screen", screens=(UPRIGHT,))
    yield State("host-options", f"{path}/host", then=lambda page: page.click(".guest-list summary"))
    party.host.move("join", name="Host")
    party.host.move("teams", count=3)
    party.host.move("add-event", game="mastermind")
    party.host.move("add-event", game="blackjack")
    yield State("host-programme", f"{path}/host", then=open_everything)
    party.start(seconds=600)
    yield State("host-in-event", f"{path}/host")
    yield State("host-menu", path, then=open_menu, screens=(UPRIGHT,))
