"""An event's result is fixed when it ends, and every page reads the same one."""

import csv

from casino.web.nights import awards
from tests.support.player import Page, Player
from tests.support.server import wait_for


def exported(party):
    answer = party.results("results.csv").response
    assert answer.content_type == "text/csv; charset=utf-8"
    return list(csv.reader(answer.data.decode("utf-8-sig").splitlines()))


def test_no_place_moves_when_a_winner_is_removed_or_a_guest_leaves(party, race):
    ada, bo, cy = party.join("Ada", "Bo", "Cy")
    race(ada, bo, cy)
    party.host.move("remove", guest="Ada")
    cy.move("leave")
    assert party.standings() == [("Removed guest", 1, 1), ("Bo", 2, 2), ("Cy", 3, 3)]
    assert bo.page.words(".big-place") == "2nd"
    assert party.totals() == [("Bo", 2), ("Cy", 1)]
    for page in ("screen", "results", "results/1", "results.csv"):
        assert "Ada" not in party.page(page).response.text


def test_awards_are_worked_out_once_and_stored(party, race, start_app, monkeypatch):
    race(*party.join("Ada", "Bo"))
    given = wait_for(lambda: party.results().words("[data-award]"))
    party.host.move("title", title="Later")  # A restart goes on from the time of the last move.
    monkeypatch.setattr(awards, "_judged", None)
    assert Player(start_app()).get(f"{party.path}/results").words("[data-award]") == given


def test_no_results_page_holds_a_place_an_award_or_a_total_before_the_screen(party, race, clock):
    race(*party.join("Ada", "Bo"))
    screen = wait_for(lambda: (page := party.screen).all("data-award") and page)
    scenes = (screen.soup.select_one(f"[id^={id}-]") for id in ("podium", "awards"))
    moments = [float(scene["data-from"]) for scene in scenes]
    moments.append(float(screen.soup.select_one("#total-rows")["data-rows-move"]))

    def held():
        text = party.page("results").response.text + party.page("results/1").response.text
        return [part in text for part in ("Ada", "data-award", "data-points")]

    now = float(screen.one("data-server-time"))
    for shown, moment in enumerate(moments):
        clock.advance(moment - now)
        assert held() == [part < shown for part in range(3)]
        clock.advance(1)
        assert held() == [part <= shown for part in range(3)]
        now = moment + 1


def test_a_phone_waits_for_the_screens_podium_and_then_for_its_totals(party, race):
    ada, bo = party.join("Ada", "Bo")
    race(ada, bo)
    screen, placing = party.screen, ada.page.soup.select_one(".placing")
    podium = screen.soup.select_one("[id^=podium-]")
    assert float(placing["data-from"]) > float(podium["data-from"])
    total = placing.select_one("small[data-from]")
    assert total.text.strip() == "2 points tonight"
    assert float(total["data-from"]) > float(
        screen.soup.select_one("#total-rows")["data-rows-move"]
    )


def test_the_results_follow_a_change_of_name_during_an_event_and_between_two(party, race):
    (ada,) = party.join("Ada")
    race(ada)
    for name in ("Al", "Bo"):
        party.results()
        ada.move("name", name=name)
        assert party.totals() == [(name, 1)]
        party.host.post("start")
    assert ada.player.get(f"{party.path}/results").words("#own-result") == "Bo 1 point"


def test_each_event_adds_little_to_the_results_page(party, race):
    guests = party.join(*"ABCDEFGH")
    names_shown = []
    for _ in range(2):
        race(*guests)
        names_shown.append(len(party.results().soup.select(".night-ranking li")))
    assert names_shown == [8, 8]
    assert len(party.results("results/2").soup.select(".night-ranking li")) == 8


def test_a_race_stays_off_the_leaderboards(party, race, sql):
    (ada,) = party.join("Ada")
    race(ada)
    assert sql("SELECT count(*) FROM results") == [(1,)]
    assert sql("SELECT count(*) FROM standings") == [(0,)]


def test_a_name_stays_text_in_the_spreadsheet(party, race, chance, clock):
    formula, quoted, number = party.join("=1+1", 'Zoë, "Z"', "007")
    race(formula, quoted, number)
    party.start(rounds=1)
    chance.stack("A K", "A K", "A K", dealer="9 9")
    quoted.move("bet", amount="25")
    party.host.move("next")
    clock.advance(60)
    assert exported(party) == [
        ["event", "game", "name", "team", "place", "points", "score"],
        ["1", "mastermind", "'=1+1", "", "1", "3", "1"],
        ["1", "mastermind", 'Zoë, "Z"', "", "2", "2", "2"],
        ["1", "mastermind", "'007", "", "3", "1", "3"],
        ["2", "blackjack", 'Zoë, "Z"', "", "1", "1", "1025"],
    ]


def test_a_teams_points_are_the_mean_of_its_members_who_took_part(party, race, clock):
    guests = party.join(*"ABCDE")
    assert [party.host.post("teams", count=count).status for count in ("1", "9", "x")] == [422] * 3
    party.host.move("teams", count="2")
    members = party.results().soup.select("[data-team]")
    assert sorted(len(team.select("bdi")) for team in members) == [2, 3]
    for name, team in zip("ABCDE", "11122", strict=True):
        party.host.move("team", guest=name, team=team)
    (late,) = party.join("Late")
    assert late.page.words("#own-team") == "Blue Whales"

    race(guests[0], guests[3], guests[1], guests[2])
    page = party.results()
    assert page.all("data-team") == ["Blue Whales", "Red Foxes"]
    assert page.all("data-team-points") == ["3.00", "2.33"]
    clock.advance(60)
    assert [row[3] for row in exported(party)[1:3]] == ["Red Foxes", "Blue Whales"]
    party.start()
    assert party.host.post("teams", count="0").status == 409


def test_open_results_pages_go_on_to_another_night_and_lead_back_to_their_own_page(party, race):
    (ada,) = party.join("Ada")
    party.host.move("join", name="Host")
    race(ada)
    party.host.move("finish")
    results = f"{party.path}/results"
    from_the_screen = party.page("screen").soup.select_one("#to-results")["href"]
    open_pages = [(ada, results), (party.television, results), (party.host, from_the_screen)]

    def ways_back():
        pages = (Page(one.player.client.get(path)) for one, path in open_pages)
        return [page.soup.find("a", string="Back to the night")["href"] for page in pages]

    assert ways_back() == [party.path, f"{party.path}/screen", f"{party.path}/screen"]
    party.host.move("again")
    sequel = ada.page.response.location
    script = {"Casino-Script": "1"}
    looks = (one.player.client.get(path, headers=script) for one, path in open_pages)
    expected = [sequel, f"{sequel}/screen", f"{sequel}/screen"]
    assert [look.headers["Casino-Location"] for look in looks] == ways_back() == expected
