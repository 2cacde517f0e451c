"""Codes set by a friend."""

import pytest

from casino.web.mastermind import challenge_results
from tests.support.player import Player
from tests.web.mastermind.friends import tries


@pytest.fixture
def challenge(player):
    return player.post("/challenges", code="PBGY", name="Ann").response.location


def test_the_setter_sees_how_each_friend_did(app, player, challenge):
    tries(app, challenge, "Slow", "RRRR", "OOOO", "PBGY")
    tries(app, challenge, "Idle")
    tries(app, challenge, "Quit", "RRRR").move("/mastermind/new")
    tries(app, challenge, "Fast", "PBGY")
    tries(app, challenge, "Tied", "PBGY")
    rows = [row.get_text().split() for row in player.get(challenge).soup.select(".ranking li")]
    assert [row[0] for row in rows[:3]] == ["1", "1", "3"]
    assert [(row[1], row[-1]) for row in rows[2:]] == [
        ("Slow", "guesses"),
        ("Quit", "Missed"),
        ("Idle", "Playing"),
    ]


def test_the_setter_cannot_play_their_own_code(player, challenge):
    page = player.post(f"{challenge}/play")
    assert (page.status, page.alert) == (409, "You set this code, so you cannot play it.")


def test_a_code_must_suit_its_variant(player):
    page = player.post("/challenges", peg1="R", peg2="R", peg3="O", peg4="Y")
    assert (page.status, len(page.soup.select("[data-holes] [selected]"))) == (422, 4)
    assert "no colour twice" in page.alert
    assert player.post("/challenges", code="RROYM", variant="super").status == 303


def test_one_try_each_even_after_erasing_the_record(app, player, challenge):
    friend = tries(app, challenge, "Bob", "RRRR")
    assert friend.move(f"{challenge}/play").all("data-guess") == ["RRRR"]
    friend.guess("PBGY")
    assert friend.post(f"{challenge}/play").status == 409
    friend.move("/record/erase")
    assert friend.post(f"{challenge}/play").status == 409
    assert "Bob" not in player.get(challenge).words()


def test_hints_are_off_until_the_end(app, challenge):
    friend = tries(app, challenge, "Bob", "RRRR")
    page = friend.get("/mastermind")
    assert "hint" not in page.actions
    assert not page.soup.select(".left")
    assert friend.post("/mastermind/hint").status == 409
    friend.guess("PBGY")
    assert "A best guess" in friend.get("/record/mastermind/last").words()


def test_the_emoji_grid_spoils_nothing(app, challenge):
    friend = tries(app, challenge, "Bob", "PGRR", "PBGY")
    grid = "Mastermind · Challenge · 2/10\n⚫⚪➖➖\n⚫⚫⚫⚫"  # noqa: RUF001
    for path in ("/mastermind", challenge):
        assert friend.get(path).soup.select_one("#emoji-grid").text == grid


def test_a_player_has_twenty_challenges_and_may_delete_one(app, player, challenge):
    assert [player.post("/challenges", code="ROYG").status for _ in range(20)] == [303] * 19 + [409]
    friend = tries(app, challenge, "Bob", "RRRR")
    assert friend.post(f"{challenge}/delete").status == 409
    player.move(f"{challenge}/delete")
    assert player.get(challenge).status == 404
    assert player.post("/challenges", code="ROYG").status == 303
    assert friend.guess("PBGY").phase == "won"


def test_a_form_sent_twice_sets_one_code(player):
    turn = player.get("/challenges").turn
    first = player.post("/challenges", code="ROYG", turn=turn).response.location
    page = player.move("/challenges", code="ROYG", turn=turn)
    assert [link["href"] for link in page.soup.select("#own a")] == [first]
    assert player.post("/challenges", code="ROYG", turn=page.turn).response.location != first


def test_a_challenge_may_be_of_any_size(app, player):
    form = player.get("/challenges", variant="easy", rows="6", hard="yes").soup.select_one(
        "#set-code"
    )
    fields = {tag["name"]: tag["value"] for tag in form.select("[type=hidden]")}
    path = player.post("/challenges", code="BRY", **fields).response.location
    friend = tries(app, path, "Bob", "ROG")
    assert friend.post("/mastermind/guess", guess="ROG").status == 422
    assert "Challenge, hard · 2/6" in friend.guess("BRY").words("#emoji-grid")
    assert player.get("/challenges", pegs="9").status == 422


def test_a_player_below_the_listed_places_finds_their_own_row(app, challenge, monkeypatch):
    monkeypatch.setattr(challenge_results, "ATTEMPTS_LISTED", 2)
    for name in ("A", "B", "C"):
        tries(app, challenge, name, "PBGY")
    page = tries(app, challenge, "Late", "RRRR", "PBGY").get(challenge)
    assert (page.words(".place"), page.words(".me")) == ("1 1 4", "4 Late 2 guesses")


def test_a_deleted_challenge_keeps_its_results_for_those_who_played(app, player, challenge):
    friend = tries(app, challenge, "Bob", "RRRR")
    player.move(f"{challenge}/delete")
    page = friend.get(friend.guess("PBGY").soup.select_one("#ending a")["href"])
    assert (page.words(".ranking"), page.soup.select("#invite")) == ("1 Bob 2 guesses", [])
    assert "has been deleted" in page.words()
    assert Player(app).post(f"{challenge}/play").status == 404


def test_the_page_changes_its_version_just_when_it_changes(app, player, challenge):
    def version():
        return player.get(challenge).one("data-etag")

    untried = version()
    friend = tries(app, challenge, "Bob")
    playing = version()
    friend.guess("RRRR")
    assert version() == playing
    friend.guess("PBGY")
    assert len({untried, playing, version()}) == 3
    friend.move("/record/erase")
    assert version() == untried


def test_the_page_warns_that_starting_ends_the_days_one_try(app, challenge):
    assert "ends the day's one try" in tries(app, "/daily", "Bob").get(challenge).words("#begin")


def test_whoever_comes_straight_back_is_shown_the_code_that_they_set(player, clock):
    link = player.post("/challenges", code="ROYG").response.location
    assert player.get("/challenges").soup.select_one("#just-set")["href"] == link
    clock.advance(3600)
    assert not player.get("/challenges").soup.select("#just-set")


def test_starting_one_challenge_warns_that_it_ends_another(app, player):
    first, second = (
        player.post("/challenges", code=code).response.location for code in ("ROYG", "PBGY")
    )
    friend = tries(app, first, "Bo", "BBBB")
    assert "in the middle of another challenge" in friend.get(second).words("#forfeit")
