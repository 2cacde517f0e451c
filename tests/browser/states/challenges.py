"""Challenges and the daily code."""

from tests.browser.tour import State
from tests.support.player import Player


def tour_challenges(player, chance, clock):
    setter, friend = Player(player.app), Player(player.app)
    yield State("set-challenge", "/challenges")
    yield State("set-largest", "/challenges?variant=super&pegs=6")
    challenge = setter.post("/challenges", code="ROYG", name="Ann").response.location
    friend.move(f"{challenge}/play", name="Bob")
    friend.guess("RROY", "BOGY", "ROYG")
    yield State("daily-untried", "/daily")
    chance.secrets += ["BPGO", "RBGO"]
    player.move("/daily/play")
    yield State("lobby-in-the-daily", "/")
    yield State("challenge", challenge)
    yield State("own-challenge", challenge, viewer=setter)
    player.guess("RROY", "GGBB", "BPGO")
    yield State("daily-won", "/mastermind")
    yield State("daily-unsigned", "/daily")
    player.move("/daily/2027-03-14/name", name="Cleo")
    clock.advance(24 * 3600)
    player.move("/daily/play")
    player.guess("RROY", "GGBB", "BRGO", "RBGO")
    yield State("daily", "/daily", then=lambda page: page.click("#other-dailies summary"))
    yield State("daily-past", "/daily/2027-03-14")
    yield State("daily-late", "/daily/2027-03-13")
    yield State("daily-puzzle", "/daily?variant=puzzle")
    friend.move("/daily/play", variant="puzzle")
    secret = friend.move("/mastermind/give-up").one("data-secret")
    player.move("/daily/play", variant="puzzle")
    player.guess(secret)
    yield State("daily-puzzle-solved", "/mastermind")
    yield State("puzzle-proof", "/record/mastermind/last")
    yield State("lobby-after-the-daily", "/")
