"""The daily codes."""

import pytest

from tests.support.player import Player
from tests.web.mastermind.friends import tries

HOUR = 3600
DAY = 24 * HOUR


def test_the_daily_code_is_drawn_by_chance_and_the_same_for_all(app, start_app, chance):
    chance.secrets += ["GYOR", "ROYG"]
    first = tries(app, "/daily", "Ann", "GYOR")
    second = tries(start_app(), "/daily", "Bob", "RRRR", "GYOR")
    assert [friend.get("/mastermind").phase for friend in (first, second)] == ["won", "won"]
    assert first.post("/daily/play").status == 409
    assert first.get("/room").words("#daily .ranking") == "1 Ann 1 guess 2 Bob 2 guesses"


def test_a_game_begun_before_midnight_counts_for_that_day(app, chance, clock):
    chance.secrets += ["GYOR", "ROYG"]
    clock.advance(11.9 * HOUR)
    owl = tries(app, "/daily", "Owl", "RRRR")
    clock.advance(HOUR)
    assert "Daily code, 14 Mar" in owl.guess("GYOR").words("#emoji-grid")
    assert "There are no results" in owl.get("/daily").words()
    owl.move("/daily/play")
    assert owl.guess("ROYG").phase == "won"
    clock.advance(-HOUR)
    assert "2 guesses" in owl.get("/daily").words(".ranking")


def test_a_game_finished_after_midnight_leads_to_its_own_days_results(app, chance, clock):
    chance.secrets.append("GYOR")
    owl = tries(app, "/daily", "Owl", "RRRR")
    clock.advance(DAY)
    page = owl.get(owl.guess("GYOR").soup.select_one("#ending a")["href"])
    assert (page.words("h1"), page.words(".ranking")) == (
        "The code for 14 March",
        "1 Owl 2 guesses",
    )
    assert "play" not in page.actions
    yesterday = owl.get("/daily").soup.select_one("#earlier a")
    assert yesterday["href"] == "/daily/2027-03-14?variant=classic"
    assert owl.post("/daily/2027-03-14/play").status == 409


def test_each_variant_has_a_code_and_results_of_its_own(app, player, chance, clock):
    secrets = {"classic": "GYOR", "standard": "RRBB", "super": "CMCMR"}
    chance.secrets += secrets.values()
    for variant, secret in secrets.items():
        player.move("/daily/play", variant=variant)
        assert player.guess(secret).phase == "won"
    assert player.get("/daily").words("#streak") == "Streak: 1 day"
    tries(app, "/daily", "Bob", variant="standard")
    listed = [player.get("/daily", variant=name).soup.select(".ranking li") for name in secrets]
    assert list(map(len, listed)) == [1, 2, 1]
    assert player.get("/room").words("#daily h3") == "Classic Standard Super"
    clock.advance(DAY)
    earlier = player.get("/daily", variant="super").words("#earlier span")
    assert earlier == "Solved" + " Not played" * 6


def test_other_sizes_have_no_daily_code(player):
    for page in (player.get("/daily", variant="easy"), player.post("/daily/play", pegs="5")):
        assert page.status == 422
        assert "classic, standard or super" in page.alert


@pytest.mark.parametrize("day", ["2027-03-15", "1999-01-01", "2027-02-30", "soon"])
def test_a_day_that_has_not_been_has_no_page(player, day):
    assert player.get(f"/daily/{day}").status == 404
    assert player.post(f"/daily/{day}/play").status == 404


def test_a_finished_try_is_compared_with_the_room(app, chance):
    chance.secrets.append("GYOR")
    tries(app, "/daily", "Still playing")

    def standing(*guesses):
        return tries(app, "/daily", "Ann", *guesses).get("/mastermind").words("#standing")

    assert standing("RRRR", "GYOR") == "You are the first here to finish it."
    assert standing(*["RRRR"] * 10) == "Of 2 players here, 1 has solved it."
    assert standing(*["RRRR"] * 9, "GYOR") == "Your place here so far is 2 of 3."
    assert standing("BBBB", "GYOR") == "Your place here so far is 1 of 4."


def test_one_tap_from_the_lobby_starts_it_and_the_name_comes_afterwards(player, chance):
    chance.secrets.append("GYOR")
    assert not player.get("/daily").soup.select("[name=name]")
    player.move(player.get("/").soup.select_one("#today form")["action"])
    assert player.get("/").words("#today > a") == "Back to your board"
    link = player.guess("GYOR").soup.select_one("#ending a")
    assert link.text == "Add your name"
    action = player.get(link["href"]).soup.select_one("#sign")["action"]
    refused = player.post(action, name="x" * 30, variant="classic")
    assert (refused.status, refused.field("name")) == (422, "x" * 30)
    page = player.move(action, name="Ann", variant="classic")
    assert (page.words(".ranking"), page.soup.select("#sign")) == ("1 Ann 1 guess", [])
    heading = page.soup.select_one("#emoji-grid").text.splitlines()[0]
    assert heading == "Mastermind · Daily code, 14 Mar · Classic #803 · 1/10"


def test_the_lobby_never_ends_a_game_under_way_without_a_warning(player):
    player.guess("RRRR")
    lobby = player.get("/")
    assert not lobby.soup.select("#today form")
    assert player.get(lobby.soup.select_one("#today > a")["href"]).soup.select("#forfeit")


def test_the_streak_counts_days_and_ends_with_a_day_missed(player, chance, clock):
    streaks = []
    for is_cracked in (True, True, False, False, True):
        if is_cracked:
            chance.secrets.append("GYOR")
            player.move("/daily/play")
            player.guess("GYOR")
        streaks.append(player.get("/daily").words("#streak"))
        clock.advance(DAY)
    assert streaks == ["Streak: 1 day", "Streak: 2 days", "Streak: 2 days", "", "Streak: 1 day"]


def test_after_an_erase_the_page_does_not_say_that_nobody_has_tried(app, chance):
    chance.secrets.append("GYOR")
    friend = tries(app, "/daily", "Ann", "GYOR")
    friend.move("/record/erase")
    words = friend.get("/daily").words()
    assert "You have had your try, and erased its result." in words
    assert "Nobody has tried" not in words


def test_a_win_leads_with_sharing_and_shows_in_the_lobby(player, chance, clock):
    assert "✓" not in player.get("/").words("#today")
    chance.secrets += ["GYOR", "RRRR"]
    player.move("/daily/play")
    page = player.guess("GYOR")
    assert page.words("#ending .primary") == "Share result"
    assert page.words("#streak") == "Streak: 1 day"
    player.move("/daily/play", variant="standard")
    assert player.move("/mastermind/give-up").words("#ending .primary") == "New game"
    tile = player.get("/").words("#today")
    assert "Streak: 1 day See today's results Other dailies Standard ✕ Super Puzzle" in tile
    clock.advance(DAY)
    assert "Streak: 1 day Break today's code" in player.get("/").words("#today")


@pytest.mark.parametrize("was_played", [True, False])
def test_a_missed_day_is_played_late_outside_its_results_and_the_streak(
    app, player, chance, clock, sql, was_played
):
    chance.secrets += ["GYOR", "ROYG"]
    if was_played:
        tries(app, "/daily", "Ann", "RRRR", "GYOR")
    clock.advance(DAY)
    before = player.get("/daily/2027-03-14")
    on_the_boards = sql("SELECT * FROM standings")
    assert "A late try" in before.words("#late")
    for friend in (Player(app), player):
        friend.move(before.soup.select_one("#begin")["action"], name="Bob")
        assert "played late" in friend.guess("GYOR").words("#emoji-grid")
    after = player.get("/daily/2027-03-14")
    assert after.words("#results") == before.words("#results")
    assert not after.soup.select("#streak, #begin")
    assert not player.get("/mastermind").soup.select("#standing")
    assert player.get("/record").words("#mastermind .history b") == "Daily #803, played late"
    assert sql("SELECT * FROM standings") == on_the_boards
    assert player.post("/daily/2027-03-14/play").status == 409


def test_the_daily_puzzle_is_the_same_for_all_and_keeps_the_streak(app, start_app, clock):
    clock.advance(DAY)
    ann, bob = (tries(server, "/daily", "Ann", variant="puzzle") for server in (app, start_app()))
    rows = ann.get("/mastermind").all("data-guess")
    assert rows == bob.get("/mastermind").all("data-guess")
    assert not Player(app).get("/daily", variant="puzzle").all("data-guess")
    assert ann.post("/mastermind/hint").status == 409
    page = ann.guess(bob.guess(rows[0]).one("data-secret"))
    assert page.words("#emoji-grid") == "Mastermind · Daily puzzle, 15 Mar · #804 · Solved ⚫⚫⚫"
    assert ann.get(page.soup.select_one("#ending a")["href"]).soup.select("#proof li")
    page = ann.get("/daily", variant="puzzle")
    assert (page.words(".ranking b"), page.words("#streak")) == ("Solved Missed", "Streak: 1 day")
    ann.move("/mastermind/new")
    ann.move("/mastermind/give-up")
    why = ann.get("/daily", variant="puzzle").soup.select_one("#review")
    assert (why.text, why["href"]) == ("See why", "/record/mastermind/1")
    assert bob.post("/daily/play", variant="puzzle").status == 409
