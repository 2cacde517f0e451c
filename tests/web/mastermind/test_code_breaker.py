import pytest

from casino.mastermind.feedback import score

SOLVER = "/mastermind/solver"
# For the secret ROGB, but with row 1 answered wrongly: it earns 1 black and 1 white.
SLIP_IN_ROW_1 = "RROY:0:0 ROGP:3:0 GBPP:0:2"


def send(player, form, **chosen):
    fields = {field["name"]: field["value"] for field in form.select("[type=hidden]")}
    return player.get(form["action"], **fields, **chosen)


def follow(player, page, label):
    (link,) = (link for link in page.soup.select("main a") if link.text.strip() == label)
    return player.get(link["href"])


def rows(page):
    parts = page.all("data-guess"), page.all("data-black"), page.all("data-white")
    return " ".join(map(":".join, zip(*parts, strict=True)))


def marked(page):
    return [row["id"] for row in page.soup.select(".broken")]


def test_the_solver_matches_the_reference(player):
    page = player.get(SOLVER, history="royg:1:2")
    assert (page.one("data-remaining"), page.one("data-expected")) == ("72", f"{222 / 72:.6f}")


def test_a_large_size_says_that_its_advice_is_an_estimate(player):
    page = player.get(SOLVER, variant="super")
    assert (page.one("data-remaining"), page.all("data-expected")) == ("32768", [])
    assert "An estimate" in page.words()
    assert "Optimal" not in page.words()


@pytest.mark.parametrize(
    ("size", "secret"),
    [
        ({"variant": "standard"}, "PPGB"),
        ({"variant": "easy"}, "BYR"),
        ({"variant": "standard", "pegs": "5", "colours": "4", "hard": "yes"}, "GGROY"),
    ],
)
def test_the_server_breaks_a_code_through_its_own_form(player, size, secret):
    page = player.get(SOLVER, **size)
    for _ in range(6):
        if form := page.soup.select_one("form:has([name=guess])"):
            _, black, white = score(secret, form.select_one("[name=guess]")["value"])
            page = send(player, form, black=black, white=white)
    assert page.words("main h2").startswith("Broken in")
    assert page.one("data-best") == secret


def test_the_pegs_are_never_answered_for_the_player(player):
    form = player.get(SOLVER, history="ROYG:1:2").soup.select_one("form:has([name=guess])")
    counts = form.select("[type=radio]")
    assert [(r.has_attr("required"), r.has_attr("checked")) for r in counts] == [(True, False)] * 10
    page = send(player, form)
    assert (page.status, rows(page)) == (422, "ROYG:1:2")
    assert "Choose how many black pegs" in page.alert


def test_on_the_last_row_it_guesses_a_code_that_could_be_the_secret(player):
    history = "RRRO:3:0 " + "RRRR:3:0 " * 8
    page = player.get(SOLVER, variant="standard", history=history)
    assert page.one("data-best") in ("RRRY", "RRRG", "RRRB", "RRRP")
    assert "best chance of a win in the rows left: 1 in 4" in page.words()
    page = player.get(SOLVER, variant="standard", history=history + "RRRY:3:0")
    assert (page.words("main h2").startswith("Out of rows"), page.one("data-remaining")) == (
        True,
        "3",
    )
    assert not page.soup.select("[name=guess]")


def test_a_slip_keeps_the_board_and_is_mended_in_place(player):
    page = player.get(SOLVER, history=SLIP_IN_ROW_1)
    assert (page.status, rows(page), page.all("data-best")) == (422, SLIP_IN_ROW_1, [])
    assert "Changing the pegs in row 1 would make them all fit" in page.alert
    assert marked(page) == ["row-1"]
    assert "1 black and 1 white" in page.words("#row-1")
    page = send(player, page.soup.select_one("#row-1 form"), black=1, white=1)
    assert (page.status, rows(page)) == (200, "RROY:1:1 ROGP:3:0 GBPP:0:2")
    assert page.one("data-best") == "ROGB"


def test_every_row_that_could_be_the_slip_is_pointed_out(player):
    page = player.get(SOLVER, history="ROYG:1:2 RRBB:0:1 ROYG:0:3")
    assert "row 1 or 3" in page.alert
    assert marked(page) == ["row-1", "row-3"]


def test_changing_a_row_to_a_win_drops_the_rows_after_it(player):
    page = player.get(SOLVER, history="ROYG:1:2 RRBB:0:1", row=1, black=4, white=0)
    assert (rows(page), page.words("main h2")) == ("ROYG:4:0", "Broken in 1 guess")


def test_answers_that_need_repeats_offer_the_same_board_with_repeats(player):
    page = player.get(SOLVER, history="RRRR:2:0", rows="8")
    page = follow(player, page, "Go on with repeats allowed")
    assert (page.status, rows(page), page.one("data-remaining")) == (200, "RRRR:2:0", "150")
    assert page.field("rows") == "8"
    assert "repeats allowed" not in player.get(SOLVER, history="ROYG:3:1").words()


def test_the_secret_finds_every_wrong_row(player):
    page = player.get(SOLVER, history="RROY:0:0 ROGP:3:0 GBPP:3:1")
    assert "More than one row" in page.alert
    page = send(player, page.soup.select_one("form:has([name=secret])"), secret="rogb")
    assert marked(page) == ["row-1", "row-3"]
    assert "Row 3 should be 0 black, 2 white" in page.alert
    assert rows(follow(player, page, "Put it right and go on")) == "RROY:1:1 ROGP:3:0 GBPP:0:2"


def test_undo_and_start_over_keep_the_size(player):
    page = player.get(SOLVER, variant="standard", pegs="3", history="ROY:1:0 GGB:0:1")
    assert rows(follow(player, page, "Undo last row")) == "ROY:1:0"
    assert follow(player, page, "Start over").one("data-remaining") == "216"


def test_code_fields_are_not_autocorrected(player):
    fields = player.get(SOLVER, history=SLIP_IN_ROW_1).soup.select("#history, #secret")
    assert [field["autocorrect"] for field in fields] == ["off", "off"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"guess": "ROYG", "black": "3", "white": "2"}, "too many pegs"),
        ({"guess": "ROYG", "black": "1", "white": "-1"}, "how many white"),
        ({"guess": "ROY", "black": "1", "white": "1"}, "Too few colours"),
        ({"row": "4", "black": "1", "white": "1"}, "no such row"),
        ({"row": "9" * 5000, "black": "1", "white": "1"}, "no such row"),
        ({"secret": "ROG"}, "Too few colours"),
    ],
)
@pytest.mark.parametrize("history", ["ROYG:1:2", SLIP_IN_ROW_1])
def test_a_bad_answer_is_named_and_loses_no_row(player, history, fields, cause):
    page = player.get(SOLVER, history=history, **fields)
    assert (page.status, rows(page)) == (422, history)
    assert cause in page.alert


@pytest.mark.parametrize(
    ("history", "cause"),
    [
        ("ROYG:3:1", "Changing the pegs in row 1"),
        ("ROYG:1:2 RRBB", "Row 2, “RRBB”, should be"),
        ("ROYG:-1:2", "Row 1"),
        ("ROYG:3:2", "too many pegs"),
        ("ROYC:1:2", "“ROYC” is not a colour"),
        ("ROYG:4:0 ROYG:4:0", "after the code was found"),
        ("RRRR:0:0 " * 2000, "too long"),
    ],
    ids=lambda value: value[:30],
)
def test_the_solver_names_what_cannot_be(player, history, cause):
    page = player.get(SOLVER, history=history)
    assert (page.status, page.field("history")) == (422, history.strip())
    assert cause in page.alert


def test_a_size_that_cannot_be_is_named(player):
    page = player.get(SOLVER, pegs="9", history="ROYG:1:2")
    assert (page.status, page.field("history")) == (422, "ROYG:1:2")
    assert "3 to 6" in page.alert


def test_a_secret_with_a_repeat_is_checked_and_goes_on_with_repeats_allowed(player):
    page = player.get(SOLVER, history="ROYG:0:0 BBPP:3:1", secret="BBBP")
    assert page.alert.endswith("Classic has no repeats. Row 2 should be 3 black, 0 white.")
    page = follow(player, page, "Put it right and go on")
    assert (page.status, page.field("variant")) == (200, "standard")


def test_right_pegs_for_a_secret_with_a_repeat_blame_no_row(player):
    page = player.get(SOLVER, history="ROYG:2:0 RRBB:2:0 BBPP:0:0", secret="RRGG")
    assert page.alert == (
        "Your secret repeats a colour, and Classic has no repeats. Your pegs are all right."
    )
    assert not page.soup.select(".broken")
    assert follow(player, page, "Go on with repeats allowed").status == 200


def test_a_guess_that_cannot_be_the_secret_says_so(player):
    assert "It cannot be the secret" in player.get(SOLVER).words()
    assert "It cannot be the secret" not in player.get(SOLVER, variant="standard").words()
