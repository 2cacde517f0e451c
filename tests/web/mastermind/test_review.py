import re
from decimal import Decimal
from itertools import permutations
from random import Random

import pytest


@pytest.fixture
def review(player, chance):
    def play(secret, guesses, **size):
        chance.secrets.append(secret)
        player.move("/mastermind/new", **size)
        page = player.guess(*guesses.split())
        if page.phase == "play":
            player.move("/mastermind/give-up")
        return player.get("/record/mastermind/last")

    return play


def grades(page):
    return [badge.text.strip() for badge in page.soup.select(".graded .badge")]


def card(page, number):
    return page.words(f"[aria-label='Guess {number}']")


def test_a_game_opens_guess_by_guess(review):
    page = review("ROGB", "RROY PPBB ROGB")
    assert "No guess was better. It took 360 possible codes down to 84." in card(page, 1)
    assert "Row 1 had already ruled your guess out." in card(page, 2)
    assert "A best guess" in card(page, 2)
    assert page.one("data-secret") == "ROGB"


def test_a_slip_and_a_wasted_turn_get_different_grades(review):
    page = review("GBPP", "RRRO RRRO GBPP", variant="standard")
    assert grades(page)[:2] == ["Slip", "Wasted"]
    assert page.words("#story") == "Guess 2 was a wasted turn. Luck was on your side."
    assert "nothing new" in card(page, 2)


def test_the_story_has_no_figures_and_bad_luck_is_not_a_negative_saving(review):
    page = review("RPBG", "RROY RGBP RGPB RBGP RPBG")
    assert page.words("#story") == "The solver could not have chosen better. Luck was against you."
    assert f"Added by bad luck {5 - 1435 / 360:.2f}" in page.words("#figures")
    assert "\N{MINUS SIGN}" not in page.words()
    assert not page.soup.select_one("#figures").has_attr("open")


def test_a_dozen_codes_or_fewer_are_shown_with_the_secret_marked(review):
    page = review("BPPP", "ROYG BBBB BPPP", variant="standard")
    (listed,) = page.soup.select(".possible")
    codes = ["".join(code.text.split()) for code in listed.select(".code")]
    assert codes == ["BPPP", "PBPP", "PPBP", "PPPB"]
    assert "".join(listed.select_one(".is-secret .code").text.split()) == "BPPP"


def test_a_probe_on_the_last_row_is_wasted(review):
    page = review("RRRP", "RRRO RRRR RRRR RRRR RRRR YGBB", variant="standard", rows="6")
    assert grades(page)[-1] == "Wasted"
    assert "only a guess that could be the secret can win" in card(page, 6)
    page = review("RRRP", "RRRO RRRR RRRR RRRR RRRR RRRY", variant="standard", rows="6")
    assert grades(page)[-1] == "Best"
    assert page.words("#story").endswith("At the end, 3 codes still fitted your rows.")


def test_hard_mode_is_graded_among_the_guesses_that_it_allows(review):
    assert grades(review("ROGB", "ROYG", hard="yes")) == ["Best"]
    assert grades(review("ROGB", "ROYG")) == ["Good"]


def test_a_large_size_is_graded_by_estimate_and_says_so(review):
    page = review("RRGGY", "OOOOO RRGGY", variant="standard", pegs="5", colours="4")
    assert grades(page)[0] == "Mistake"
    assert "estimates" in page.words()
    assert "Best" not in page.words()


def test_a_game_given_up_at_once_has_a_review(player):
    player.move("/mastermind/new")
    player.move("/mastermind/give-up")
    page = player.get("/record/mastermind/last")
    assert page.words("#story") == "The game ended before its first guess."


def test_a_best_guess_that_could_not_have_won_says_so(review):
    page = review("OBRG", "ROYG RRBB OYBG OBRG")
    assert "It cannot be the secret" in card(page, 2)
    assert "It cannot be the secret" not in card(page, 3)


def test_the_guides_welcome_is_not_called_a_hint(review):
    page = review("OBRG", "ROYG OBRG", guided="yes")
    assert ["You had a hint" in card(page, number) for number in (1, 2)] == [False, True]


@pytest.mark.parametrize("seed", range(8))
def test_the_figures_add_up_as_they_are_shown(review, seed):
    *guesses, secret = Random(seed).sample(sorted(map("".join, permutations("ROYGBP", 4))), 4)
    page = review(secret, " ".join([*guesses, secret]))
    average, lost, luck = (Decimal(cell.text) for cell in page.soup.select("#figures dd"))
    assert average + lost + (-luck if "good luck" in page.words("#figures") else luck) == 4
    assert sum(map(Decimal, re.findall(r"([\d.]+) guesses", page.words(".costs td")))) == lost
