"""The code breaker, and the review of a Mastermind game."""

from tests.browser.tour import State

SOLVER = "/mastermind/solver"
LARGEST = "variant=super&pegs=6"
LOSING_GUESSES = ["RROY", "GGBB", "PPOO", "YYRR", "BPGO", "OYRB", "GRPY", "BBOR", "YGPO", "PBYG"]


def opening(selector):
    return lambda page: page.locator(selector).evaluate("details => { details.open = true }")


def tour_code_breaker(player, chance, clock):
    slip = f"{SOLVER}?history=ROYG:1:2+RRBB:0:1+ROYG:0:3"
    yield State("solver", SOLVER)
    yield State("solver-sizes", f"{SOLVER}?variant=super", then=opening("#size"))
    yield State("solver-rows", f"{SOLVER}?history=GYRB:2:1+POBR:0:2")
    yield State("solver-won", f"{SOLVER}?history=GYRB:2:1+GYBO:4:0")
    yield State(
        "solver-largest", f"{SOLVER}?{LARGEST}&history=RROOYG:2:3", then=opening("#row-1 details")
    )
    yield State("solver-slip", slip, then=opening("#row-3 details"))
    yield State("solver-slip-found", f"{slip}&secret=OBYR")
    yield State("solver-repeats", f"{SOLVER}?history=ROYG:0:0")
    yield State("solver-refused", f"{SOLVER}?history=1234")


def tour_reviews(player, chance, clock):
    chance.secrets += ["OBRG", "CMRRB"]
    player.guess("RROY", "GGBB", "GGBB", "YBGO")
    player.move("/mastermind/hint")
    player.guess("OBRG")
    yield State("game-review", "/record/mastermind/last", then=opening("#figures"))
    player.move("/mastermind/new", variant="super")
    player.guess(*(guess + "C" for guess in LOSING_GUESSES), "MMCCB")
    player.move("/mastermind/leave")
    yield State("super-review", "/record/mastermind/last")
