"""The board's routes. The numbered rules themselves are in seeds/."""

import pytest


def test_a_win_on_the_tenth_guess_is_still_a_win_after_a_reload(player, chance):
    chance.secrets.append("ROYG")
    assert player.guess(*["BBBB"] * 9, "ROYG").phase == "won"
    assert player.get("/mastermind").phase == "won"


def test_a_refused_guess_keeps_its_pegs_or_its_text(player):
    page = player.post("/mastermind/guess", peg1="R", peg2="blue", peg3="", peg4="G")
    assert (page.status, page.alert) == (422, "Too few colours: hole 3 is empty. Fill all 4.")
    assert [option["value"] for option in page.soup.select("[data-holes] [selected]")] == [
        "R",
        "B",
        "G",
    ]

    page = player.post("/mastermind/guess", guess="red <pink> r r")
    assert (page.status, page.field("guess")) == (422, "red <pink> r r")
    assert page.alert.startswith("“<pink>” is not a colour in this game. Use red, orange")


def test_a_fifth_peg_is_too_many_for_the_classic_code(player):
    pegs = {f"peg{number}": "R" for number in range(1, 6)}
    assert "Too many colours" in player.post("/mastermind/guess", **pegs).alert


def test_a_move_in_one_game_does_not_stale_the_others_tab(player):
    board, table = player.get("/mastermind"), player.get("/blackjack")
    assert player.blackjack("buy-in", amount="100", turn=table.turn).phase == "bet"
    table = player.get("/blackjack")
    assert player.move("/mastermind/guess", guess="RRRR", turn=board.turn).one("data-guess")
    assert player.blackjack("bet", amount="10", turn=table.turn).all("data-card")


def test_a_guess_sent_twice_is_played_once(player):
    turn = player.guess("RRRR").turn
    for _ in range(2):
        page = player.move("/mastermind/guess", guess="OOOO", turn=turn)
    assert page.all("data-guess") == ["RRRR", "OOOO"]


@pytest.mark.parametrize(
    ("variant", "secret", "miss", "rows"),
    [("standard", "RRBB", "OOOO", 10), ("super", "CMCMR", "OOOOO", 12)],
)
def test_the_other_codes(player, chance, variant, secret, miss, rows):
    chance.secrets += [secret] * 2
    for last_guess, phase in ((secret, "won"), (miss, "lost")):
        player.move("/mastermind/new", variant=variant)
        assert player.guess(*[miss] * (rows - 1)).phase == "play"
        page = player.guess(last_guess)
        assert (page.phase, page.one("data-secret")) == (phase, secret)


def test_an_unknown_variant_loses_nothing(player):
    player.guess("RRRR")
    page = player.post("/mastermind/new", variant="mega")
    assert (page.status, page.all("data-guess")) == (422, ["RRRR"])


@pytest.mark.parametrize("way_out", ["give-up", "new", "leave"])
def test_walking_out_of_a_game_under_way_is_a_loss(player, way_out):
    player.guess("RRRR")
    player.move(f"/mastermind/{way_out}")
    record = player.get("/record")
    assert "Played 1 Win rate 0%" in record.words()
    assert "Gave up" in record.words(".history")


def test_swapping_an_untouched_board_is_no_loss(player):
    player.move("/mastermind/new")
    player.move("/mastermind/new", variant="super")
    assert "No games yet" in player.get("/record").words()


def test_giving_up_shows_the_secret_and_needs_a_game(player, chance):
    assert player.post("/mastermind/give-up").status == 409
    chance.secrets.append("PBGY")
    player.guess("RRRR")
    page = player.move("/mastermind/give-up")
    assert (page.phase, page.one("data-secret")) == ("lost", "PBGY")
    assert player.post("/mastermind/give-up").status == 409


def test_key_pegs_are_black_then_white_then_blank_and_also_in_words(player, chance):
    chance.secrets.append("ROYG")
    row = player.guess("ORBG").soup.select_one("[data-guess]")
    assert [peg.get("class") for peg in row.select(".key-pegs i")] == [
        ["black"],
        ["white"],
        ["white"],
        None,
    ]
    assert "1 black, 2 white" in " ".join(row.get_text().split())


def test_a_tap_on_a_row_explains_it_and_the_key_stays(player, chance):
    chance.secrets.append("ROYG")
    page = player.guess("ORBG", "RRPP", "BBPP")
    assert [row.text for row in page.soup.select(".explanation p")] == [
        "1 peg is in its right place. 2 pegs are right colours in the wrong places."
        " 1 is not in the code. You are not told which.",
        "1 peg is in its right place. 3 are wrong colours or spare copies. You are not told which.",
        "None of these colours is in the code.",
    ]
    assert "right colour elsewhere" in page.words("#peg-key")


def test_the_count_of_codes_says_what_it_counts_and_ends_with_the_game(player, chance):
    chance.secrets.append("ROYG")
    assert player.get("/mastermind").words(".left") == "360 codes fit"
    assert player.guess("BBPP").words(".left") == "24 codes fit"
    assert player.move("/mastermind/give-up").words(".left") == ""


def test_a_game_under_way_shows_one_way_to_quit(player):
    assert player.guess("RRRR").actions == {"guess", "give-up"}
    assert player.move("/mastermind/give-up").actions == {"new", "leave"}


def test_each_state_has_one_primary_button(player, chance):
    chance.secrets.append("ROYG")
    pages = [player.get("/mastermind"), player.guess("RRRR"), player.guess("ROYG")]
    pages.append(player.move("/mastermind/leave"))
    assert [page.words(".primary") for page in pages] == ["Guess"] * 2 + ["Play again"] * 2


def test_starting_again_shows_the_secret_that_was_left(player, chance):
    chance.secrets += ["PBGY", "ROYG"]
    player.guess("RRRR")
    assert "The code you left was PBGY" in player.move("/mastermind/new").words("#primer")


@pytest.mark.parametrize("guess", [{"guess": "rrrr"}, {f"peg{n}": "R" for n in range(1, 5)}])
def test_the_page_warns_once_of_a_repeated_guess(player, guess):
    player.guess("OOOO", "RRRR")
    page = player.post("/mastermind/guess", warned_of="", **guess)
    assert (page.status, len(page.all("data-guess"))) == (422, 2)
    assert "already played that in row 2" in page.alert
    form = "#typed-guess" if "guess" in guess else "#guess-form"
    warned_of = page.soup.select_one(f"{form} [name=warned_of]")["value"]
    assert (
        len(player.move("/mastermind/guess", warned_of=warned_of, **guess).all("data-guess")) == 3
    )


def test_review_opens_this_very_game_and_goes_with_an_erase(player, chance):
    chance.secrets += ["ROYG", "PBGY"]
    player.guess("ROYG")
    player.move("/mastermind/new")
    assert player.guess("PBGY").soup.select_one("#ending a")["href"] == "/record/mastermind/2"
    player.move("/record/erase")
    assert "Review" not in player.get("/mastermind").words()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("red gr blue", "“gr” could mean more than one thing"), ("r" * 5000, "too long for a code")],
    ids=["ambiguous", "long"],
)
def test_a_typed_guess_is_refused_by_name(player, typed, cause):
    page = player.post("/mastermind/guess", guess=typed)
    assert (page.status, page.field("guess")) == (422, typed)
    assert cause in page.alert
