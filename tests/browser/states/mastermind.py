"""The Mastermind board."""

from tests.browser.tour import State

LOSING_GUESSES = ["RROY", "GGBB", "PPOO", "YYRR", "BPGO", "OYRB", "GRPY", "BBOR", "YGPO", "PBYG"]
SEED_OF_A_PUZZLE_WITH_A_TRIAL = 39


def mark_and_explain(page):
    page.click(".show-more")
    for label in ("Cross out yellow", "Mark red as certain", "Hold hole 1"):
        page.get_by_label(label).check()
    page.keyboard.type("rg")
    page.click("#row-1 summary")


def open_sizes(page):
    page.click(".show-more")  # On a laptop, this is what shows the panels.
    page.click("#game-menu summary")
    page.click(".size-chooser summary")
    page.check("#size-custom")


def tour_games(player, chance, clock):
    yield State("empty-board", "/mastermind")
    yield State("sizes", "/mastermind", then=open_sizes)
    chance.secrets += ["OBRG", "ROYG", "CMRRB"]
    player.guess("RROY", "GGBB", "YBGO")
    yield State("three-rows", "/mastermind")
    yield State(
        "guess-refused", "/mastermind", refused=("/mastermind/guess", {"peg1": "R", "peg2": "B"})
    )
    player.move("/mastermind/hint")
    yield State("fact-hint", "/mastermind")
    player.move("/mastermind/hint")
    yield State("code-hint", "/mastermind")
    player.guess("PPPP")
    yield State("marks", "/mastermind", then=mark_and_explain)
    player.guess("OBRG")
    yield State("won", "/mastermind")
    player.move("/mastermind/new")
    player.guess(*LOSING_GUESSES)
    yield State("lost", "/mastermind")
    player.move("/mastermind/new", variant="super")
    yield State("empty-super", "/mastermind")
    player.guess(*(guess + "C" for guess in LOSING_GUESSES), "MMCCB")
    player.move("/mastermind/hint")
    yield State("super-last-row", "/mastermind")
    player.move("/mastermind/leave")
    yield State("board-goodbye", "/mastermind")


def tour_other_games(player, chance, clock):
    chance.secrets += ["BRY", "MCRRBO"]
    player.move("/mastermind/new", variant="easy", guided="yes")
    yield State("guide-welcome", "/mastermind")
    player.guess("ROY")
    yield State("guide", "/mastermind")
    player.move("/mastermind/new", variant="super", pegs="6", rows="15")
    player.guess(*(guess + "CM" for guess in LOSING_GUESSES[:3]))
    yield State("largest", "/mastermind")
    player.guess(*(guess + "CM" for guess in LOSING_GUESSES[3:]), *["RRRRRR"] * 4)
    yield State("largest-last-row", "/mastermind")
    first_row = player.move("/mastermind/new", puzzle="yes").all("data-guess")[0]
    yield State("puzzle", "/mastermind")
    player.guess(first_row)
    yield State("puzzle-missed", "/mastermind")
    yield State("puzzles", "/mastermind/puzzles")


def tour_proof(player, chance, clock):
    chance.source.seed(SEED_OF_A_PUZZLE_WITH_A_TRIAL)
    page = player.move("/mastermind/new", puzzle="yes", variant="standard", colours="8")
    player.guess(page.all("data-guess")[0])
    yield State("proof", "/record/mastermind/last")
