"""Hints, marks and the guided game."""

import pytest

from casino.web.core.services import services_of


@pytest.fixture(autouse=True)
def secret(chance):
    chance.secrets.append("ROYG")


def in_the_holes(page):
    chosen = (hole.select_one("[selected]") for hole in page.soup.select("[data-holes] select"))
    return "".join(option["value"] if option else "-" for option in chosen)


def marks(page):
    return {(box["name"], box["value"]) for box in page.soup.select(".mark [checked]")}


def test_a_hint_gives_a_fact_and_then_a_guess(player):
    player.guess("BBBB")
    page = player.move("/mastermind/hint")
    assert (page.words("#note b"), page.soup.select("#note .peg")) == ("There is no blue.", [])
    assert len(player.move("/mastermind/hint").soup.select("#note .peg")) == 4
    assert not player.guess("PPPP").soup.select("#note")


def test_before_any_row_a_hint_goes_straight_to_the_guess(player):
    assert len(player.move("/mastermind/hint").soup.select("#note .peg")) == 4


def test_a_hint_keeps_a_half_filled_row_and_the_marks(player):
    fields = {"peg1": "R", "peg2": "", "peg3": "B", "has_marks": "yes", "crossed_out": ["P", "?"]}
    player.move("/mastermind/hint", **fields)
    page = player.get("/mastermind")
    assert (in_the_holes(page), marks(page)) == ("R-B-", {("crossed_out", "P")})


def test_held_pegs_carry_over_and_marks_last_until_they_are_cleared(player):
    page = player.move(
        "/mastermind/guess", guess="RBPG", has_marks="yes", held=["1", "4", "9"], certain="R"
    )
    assert in_the_holes(page) == "R--G"
    page = player.guess("OBPY")
    assert in_the_holes(page) == "O--Y"
    assert marks(page) == {("held", "1"), ("held", "4"), ("certain", "R")}
    page = player.move("/mastermind/guess", guess="BBBB", has_marks="yes")
    assert (in_the_holes(page), marks(page)) == ("----", set())


def test_a_refused_guess_keeps_its_marks(player):
    page = player.post("/mastermind/guess", peg1="R", has_marks="yes", certain="R")
    assert (page.status, marks(page)) == (422, {("certain", "R")})


def test_the_guide_explains_each_row_and_can_be_skipped(player):
    assert "Teach me" in player.get("/mastermind").words("#primer")
    assert "Choose any 4 below" in player.move("/mastermind/new", guided="yes").words("#guide")
    guide = player.guess("BBBB").words("#guide")
    assert "None of these colours is in the code. There is no blue." in guide
    player.move("/mastermind/skip-guide")
    page = player.guess("PPPP")
    assert (page.soup.select("#guide, #note"), page.all("data-guess")) == ([], ["BBBB", "PPPP"])


def test_the_guide_is_offered_only_for_a_first_game(player):
    player.guess("ROYG")
    assert "Teach me" not in player.move("/mastermind/new").words("#primer")


def test_a_busy_coach_says_so_in_the_place_of_a_hint(app, player, monkeypatch):
    monkeypatch.setattr(services_of(app).work_queue, "run_if_free", lambda *question: None)
    assert player.move("/mastermind/hint").words("#note") == "The coach is busy. Try Hint again."


def test_the_record_marks_a_game_with_hints(player, chance):
    chance.secrets.append("ROYG")
    player.move("/mastermind/hint")
    player.guess("ROYG")
    assert "With hints" in player.get("/record").words()
