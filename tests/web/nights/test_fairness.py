"""Nobody waits for the absent, points follow people, and no result runs ahead of the screen."""

import pytest

from tests.support.answers import REPLIES


def answer(guest, is_right=True):
    action, field, right, wrong = REPLIES["quiz"]
    guest.move(action, **{field: (right if is_right else wrong)(guest.page)})


def absent(party):
    rows = party.page("host").soup.select(".host-list summary")
    return [row.bdi.text for row in rows if "Absent" in row.text]


def places(party, event=1):
    return party.results(f"results/{event}").words(f"#event-{event} .night-ranking")


@pytest.fixture
def walked_away(party, chance):
    """Bo wins one bet of $10, and then misses every window while Ada loses hers."""
    ada, bo = party.join("Ada", "Bo")
    party.start(rounds=3)
    for number in range(3):
        chance.stack("10 7", "10 10", dealer="10 9")
        ada.move("bet", amount="10")
        if number == 0:
            bo.move("bet", amount="10")
        if number == 1:
            assert absent(party) == []
            party.host.move("next")
        ada.move("stand")
        if number == 0:
            party.host.move("next")
    return ada, bo


def test_one_bet_and_walking_away_does_not_win_and_every_page_says_why(party, walked_away):
    _, bo = walked_away
    assert party.standings() == [("Ada", 1, 97_000), ("Bo", 2, 103_000)]
    assert "Missed over half" in party.screen.words(".podium .place-2")
    assert party.screen.words(".needs [data-until]") == "Wins whatever comes Cannot win now"
    assert bo.page.words("#remark") == "Missed over half"
    assert places(party) == "1 Ada $970 +2 2 Bo $1,030 Missed over half +1"


def test_a_guest_who_is_away_holds_up_no_later_briefing_or_event(party, walked_away, chance):
    ada, _ = walked_away
    assert absent(party) == ["Bo"]
    chance.secrets.append("ROYG")
    party.start("mastermind", briefing="yes")
    ada.move("ready")
    ada.guess("ROYG")
    assert (ada.page.phase, absent(party)) == ("over", ["Bo"])


@pytest.mark.parametrize(
    "fields", [{"guess": "BBPP"}, {"guess": "no code"}, {"guess": "BBPP", "turn": "0"}]
)
def test_any_tap_brings_a_guest_back_even_a_refused_or_stale_one(
    party, walked_away, chance, fields
):
    ada, bo = walked_away
    chance.secrets.append("ROYG")
    party.start("mastermind")
    bo.move("tick")  # A phone sends this by itself.
    assert absent(party) == ["Bo"]
    bo.post("guess", **fields)
    ada.guess("ROYG")
    assert (ada.page.phase, absent(party)) == ("won", [])


def test_between_events_a_guest_who_is_away_has_a_button_to_come_back(party, walked_away):
    ada, bo = walked_away
    assert ["Count me in" in guest.page.words() for guest in (ada, bo)] == [False, True]
    bo.move("join")
    assert absent(party) == []


@pytest.mark.parametrize(("seconds", "away"), [(61, ["Bo"]), (5, [])])
def test_a_briefing_is_missed_only_if_it_ran_its_time(party, clock, seconds, away):
    ada, _ = party.join("Ada", "Bo")
    party.start("quiz", briefing="yes")
    ada.move("ready")
    clock.advance(seconds)
    party.host.move("next")
    answer(ada)
    party.host.move("next")
    assert absent(party) == away


def test_windows_count_from_a_guests_arrival_and_leaving_misses_them(party):
    ada, bo, cy = party.join("Ada", "Bo", "Cy")
    party.start("quiz", rounds=4)
    answering = [bo, cy]
    for number in range(1, 5):
        if number == 4:
            answering += party.join("Di")
        for guest in answering:
            answer(guest)
        answer(ada, is_right=False)
        if number <= 2:  # Cy misses three of the four, and Bo just half.
            answering.pop().move("leave")
        party.host.move("next")
    assert party.standings() == [("Bo", 1, 2), ("Di", 2, 1), ("Ada", 3, 0), ("Cy", 4, 1)]


def test_the_podium_never_makes_an_absent_guest_the_winner(party):
    ada, bo = party.join("Ada", "Bo")
    party.start("quiz", rounds=3)
    answer(bo)
    for _ in range(3):
        answer(ada, is_right=False)
        party.host.move("next")
        if ada.page.phase == "settled":
            party.host.move("next")
    assert "Ada" in party.results("results/1").words("#event-1 h2")


def test_a_move_in_the_second_of_grace_counts_as_made_at_the_deadline(party, clock):
    ada, bo = party.join("Ada", "Bo")
    party.start("quiz", rounds=1, seconds=10)
    assert party.screen.soup.select_one("#tick")["data-send-after"] == "11.1"
    clock.advance(10.9)
    party.television.move("tick")
    party.host.move("next")
    assert (ada.page.phase, ada.page.words("[role=timer]")) == ("play", "0")
    answer(ada)
    clock.advance(0.2)
    answer(bo)
    party.host.move("next")
    assert places(party) == "1 Ada 1 right 10.0 s +1"


@pytest.mark.parametrize(("game", "score"), [("quiz", "1 right"), ("mastermind", "1 guess")])
def test_times_are_compared_as_shown_and_shown_where_they_decide(party, chance, clock, game, score):
    guests = party.join("Ada", "Bo", "Cy")
    chance.secrets.append("ROYG")
    party.start(game, rounds=1)
    for guest, wait in zip(guests, (3.16, 0.08, 0.02), strict=True):
        clock.advance(wait)
        answer(guest) if game == "quiz" else guest.guess("ROYG")
    party.host.post("end")
    assert places(party) == f"1 Ada {score} 3.2 s +2 1 Bo {score} 3.2 s +2 3 Cy {score} 3.3 s +1"
    assert party.screen.words(".podium small") == "3.2 s 3.3 s"


def team_points(party):
    """By the names of each team's members."""
    rows = party.results().soup.select("#teams [data-team]")
    return {
        " ".join(name.text for name in row.select("bdi")): float(row["data-team-points"])
        for row in rows
    }


def test_points_follow_people_into_new_teams_until_the_night_is_finished(party, race):
    points = {"Ada": 4, "Bo": 3, "Cy": 2, "Di": 1}
    guests = party.join(*points)
    party.host.move("teams", count=4)
    race(*guests)
    for count in (2, 8, 3):
        party.host.move("teams", count=count)
        shown = team_points(party)
        assert len(shown) == min(count, 4)
        for members, total in shown.items():
            assert total == sum(map(points.get, members.split())) / len(members.split())

    for name, team in (("Ada", 1), ("Bo", 1), ("Cy", 2), ("Di", 2)):
        party.host.move("team", guest=name, team=team)
    assert team_points(party) == {"Ada Bo": 3.5, "Cy Di": 1.5}
    assert party.results("results/1").words("#teams b") == "Red Foxes +3.50 Blue Whales +1.50"
    party.host.move("remove", guest="Di")
    assert team_points(party) == {"Ada Bo": 3.5, "Cy": 2}

    party.host.move("finish")
    assert party.host.post("team", guest="Bo", team=2).status == 409
    assert team_points(party) == {"Ada Bo": 3.5, "Cy": 2}


@pytest.mark.parametrize("move", ["remove", "clear-absent", "door"])
def test_a_finished_night_keeps_its_winner_and_its_guests(party, race, move):
    ada, bo, _idle = party.join("Ada", "Bo", "Cy")
    race(ada, bo)
    party.host.move("finish")
    assert party.host.post(move, guest="Ada", open="no").status == 409
    party.host.move("rename", guest="Bo", name="Bob")  # A rude name need not stay for good.
    assert party.totals() == [("Ada", 2), ("Bob", 1)]


def test_the_record_waits_until_the_screen_has_shown_the_finale(party, chance, clock):
    (ada,) = party.join("Ada")
    party.start(rounds=1)
    chance.stack("10 10", dealer="10 9")
    ada.move("bet", amount="777")
    ada.move("stand")
    screen = party.screen
    shown_at = float(screen.soup.select_one(".verdict [data-from]")["data-from"])
    clock.advance(shown_at - float(screen.one("data-server-time")))
    paths = ("/record", "/record/blackjack/last", "/record/blackjack/1")
    for page in map(ada.player.get, paths):
        assert (page.status, page.response.headers["Refresh"]) == (202, "1")
        assert "777" not in page.words()
    assert party.host.player.get("/record").status == 200
    clock.advance(1)
    assert all("$777" in ada.player.get(path).words() for path in paths)


def test_a_race_that_the_host_ended_is_not_given_up(party, chance, clock):
    (ada,) = party.join("Ada")
    chance.secrets.append("ROYG")
    party.start("mastermind")
    ada.guess("BBPP")
    party.host.move("end")
    assert ada.player.get("/record/mastermind/last").all("data-secret") == []
    clock.advance(5)
    assert "Race ended" in ada.player.get("/record").words()
    assert "The race ended before" in ada.player.get("/record/mastermind/last").words()
