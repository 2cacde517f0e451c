"""Any size of code, hard mode and puzzles."""

from itertools import product

import pytest

from casino.mastermind.feedback import Row, first_broken_row
from casino.mastermind.rules import PRESETS, parse_rules


def fields_of(page, form):
    return {tag["name"]: tag["value"] for tag in page.soup.select(f"{form} input")}


def codes_that_fit(page, rules):
    rows = tuple(
        Row(tag["data-guess"], int(tag["data-black"]), int(tag["data-white"]))
        for tag in page.soup.select("[data-guess]")
    )
    codes = map("".join, product(rules.letters, repeat=rules.pegs))
    secrets = (code for code in codes if rules.repeats or len(set(code)) == rules.pegs)
    return [code for code in secrets if first_broken_row(rows, code) is None]


def test_any_size_is_played_and_played_again(player, chance):
    chance.secrets.append("MCMROY")
    player.move("/mastermind/new", variant="super", pegs="6", rows="6")
    page = player.guess(*["RRRRRR"] * 6)
    assert (page.phase, page.one("data-secret")) == ("lost", "MCMROY")
    page = player.move("/mastermind/new", **fields_of(page, "#play-again"))
    assert (len(page.soup.select(".hole")), len(page.soup.select(".line"))) == (6, 6)


def test_the_easy_code(player, chance):
    chance.secrets.append("BRY")
    assert player.move("/mastermind/new", variant="easy").all("data-colour") == list("ROYGB")
    assert player.guess("BRY").phase == "won"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"pegs": "7"}, "The number of pegs must be from 3 to 6."),
        ({"hard": "very"}, "Answer yes or no for “hard”."),
        ({"puzzle": "maybe"}, "Answer yes or no."),
        ({"variant": "easy", "pegs": "6"}, "6 pegs need at least 6 colours"),
    ],
)
def test_a_bad_size_is_refused_by_name(player, fields, cause):
    page = player.post("/mastermind/new", **fields)
    assert page.status == 422
    assert cause in page.alert


def as_sent(page, form):
    """The size that a browser would send from this form."""
    chosen = page.soup.select(f"{form} :is([checked], [selected])")
    return {tag.get("name") or tag.parent["name"]: tag["value"] for tag in chosen}


def test_a_refused_size_stays_chosen(player):
    size = {"own_pegs": "6", "own_colours": "5", "own_repeats": "no", "own_rows": "7"}
    page = player.post("/mastermind/new", variant="custom", **size)
    assert (page.status, as_sent(page, "#new-game [open]")) == (422, {"variant": "custom"} | size)


@pytest.mark.parametrize("path", ["/mastermind", "/mastermind/solver", "/challenges"])
def test_after_a_custom_size_the_chooser_keeps_it_and_classic_is_classic(player, path):
    size = {"pegs": "5", "colours": "7", "rows": "8"}
    player.move("/mastermind/new", **size)
    fields = as_sent(player.get(path, **size), ".size-chooser")
    assert parse_rules(fields) == parse_rules(size)
    assert parse_rules(fields | {"variant": "classic"}) == PRESETS["classic"]


def test_hard_mode_refuses_at_no_cost_and_its_hints_obey_it(player, chance):
    chance.secrets.append("ROYG")
    player.move("/mastermind/new", hard="yes")
    player.guess("BPRO")
    page = player.post("/mastermind/guess", guess="BPOR")
    assert (page.status, page.all("data-guess")) == (422, ["BPRO"])
    assert page.alert.startswith("Row 1 rules that out")
    while page.phase == "play":
        player.move("/mastermind/hint")
        page = player.guess(
            player.move("/mastermind/hint").soup.select_one("#note button")["data-fill"]
        )
    assert page.phase == "won"


@pytest.mark.parametrize("variant", PRESETS)
def test_a_puzzle_has_one_answer_and_is_kept_in_the_record(player, variant):
    page = player.move("/mastermind/new", variant=variant, puzzle="yes")
    assert (page.phase, page.all("data-secret")) == ("play", [])
    (answer,) = codes_that_fit(page, PRESETS[variant])
    page = player.guess(answer)
    assert (page.phase, fields_of(page, "#play-again")["puzzle"]) == ("won", "yes")
    review = player.get(page.soup.select_one("#ending a")["href"])
    assert review.one("data-secret") == answer
    assert "In hole 1:" in review.words("#proof")
    record = player.get("/record")
    assert record.words("#puzzles") == "You have solved 1 of 1 puzzle."
    assert not record.soup.select(".tally")


def test_puzzles_have_a_page_of_their_own(player):
    player.guess("RRRR")
    assert "counts that as a loss" in player.get("/mastermind/puzzles").words("#forfeit")
    refused = player.post("/mastermind/new", puzzle="yes", pegs="9")
    assert "from 3 to 6" in refused.words("#new-puzzle [role=alert]")
    started = player.move("/mastermind/new", puzzle="yes", variant="easy")
    assert "Only one code" in started.words("#primer")
    page = player.get("/mastermind/puzzles")
    assert "Back to your board" in page.words()
    assert as_sent(page, "#new-puzzle")["variant"] == "easy"


def test_a_wrong_answer_to_a_puzzle_shows_the_row_that_it_breaks(player):
    first_row = player.move("/mastermind/new", puzzle="yes").all("data-guess")[0]
    page = player.guess(first_row)
    assert (page.phase, page.soup.select_one(".broken")["id"]) == ("lost", "row-1")
    assert "It breaks row 1, which would have earned 4 black, 0 white." in page.words("#ending")
    assert "It breaks row 1" in player.get("/record/mastermind/last").words()


@pytest.mark.parametrize(
    ("variant", "rule"), [("classic", "are all different"), ("standard", "may repeat")]
)
def test_a_puzzle_states_its_own_rules(player, variant, rule):
    page = player.move("/mastermind/new", variant=variant, puzzle="yes")
    assert rule in page.words("#primer")
    assert "you have one guess" in page.words("#rules")


def test_a_size_with_more_pegs_than_colours_is_described_sensibly(player):
    link = player.post("/challenges", variant="standard", pegs="6", colours="4", code="RROOYG")
    words = player.get(link.response.location).words("#try")
    assert "Custom · 6 pegs, 4 colours, may repeat" in words
