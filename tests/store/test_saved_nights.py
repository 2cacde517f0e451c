"""Nights that formats 2 and 3 left in every state go on, or show the same results."""

import pytest

from tests.support.party import Guest
from tests.support.server import wait_for


@pytest.fixture
def dump():
    return "format_2_nights"


@pytest.fixture
def night(restored, sql):
    """Gives the host, Ada, Bo and Cy of the night that was left in a state."""
    ids = dict(sql("SELECT name, nights.id FROM nights JOIN players ON players.id = host"))

    def people(state):
        path = f"/nights/{ids[f'{state} host']}"
        names = ("host", "Ada", "Bo", "Cy")
        return [Guest(restored.player(f"{state} {name}"), path) for name in names]

    return people


def page_of(guest, name):
    return guest.player.get(f"{guest.path}/{name}")


def standings(guest):
    rows = page_of(guest, "screen").soup.select("[data-standing]")
    return [(row["data-standing"], int(row["data-place"]), int(row["data-score"])) for row in rows]


def test_an_open_night_plays_on(night, chance, clock):
    host, ada, bo, cy = night("lobby")
    host.move("join", name="Ada")
    host.move("start")
    assert [name for name, *_ in standings(host)] == ["Ada", "Bo", "Cy", "Ada 2"]

    host, ada, bo, cy = night("bets")
    chance.stack("A K", "10 9", "10 6", dealer="10 9")
    bo.move("bet", amount="50")
    for _ in range(2):
        host.move("next")
    assert standings(host) == [("Ada", 1, 110_000), ("Bo", 2, 100_000)]

    host, ada, bo, cy = night("moves")
    assert [guest.page.phase for guest in (ada, bo)] == ["wait", "play"]
    bo.move("stand")
    cy.move("stand")
    assert standings(host) == [("Ada", 1, 110_000), ("Bo", 2, 100_000), ("Cy", 3, 98_000)]
    clock.advance(20)
    assert ada.player.get("/record/blackjack/1").status == 200

    host, ada, bo, cy = night("paused")
    assert ada.post("bet", amount="10").status == 409
    host.move("resume")
    ada.move("bet", amount="10")
    host.move("end")
    clock.advance(30)
    assert page_of(host, "results").all("data-points") == ["3", "2", "1"]

    host, ada, bo, cy = night("racing")
    assert (ada.page.phase, bo.page.all("data-guess")) == ("won", ["BBPP"])
    cy.move("join", name="Si")
    bo.guess("ROYG")
    assert standings(host) == [("Si", 1, 1), ("Ada", 2, 2), ("Bo", 3, 2)]


def test_a_night_between_events_keeps_its_results_and_goes_on(night, clock):
    host, ada, *_ = night("podium")
    assert standings(host) == [("Ada", 1, 110_000), ("Bo", 2, 100_000), ("Cy", 3, 98_000)]
    assert (ada.page.phase, ada.page.words(".big-place")) == ("over", "1st")

    host, ada, *_ = night("unplayed")
    host.move("start", game="mastermind")
    ada.guess("BBPP")
    host.move("end")
    clock.advance(30)
    assert page_of(host, "results").all("data-points") == ["4", "2", "1"]
    assert page_of(host, "results/2").status == 200

    host, *_ = night("removed")
    assert standings(host) == [("Removed guest", 1, 1), ("Bo", 2, 2), ("Cy", 3, 0)]


def test_a_finished_night_shows_the_same_results(night):
    host, _, _, cy = night("finished")
    page = wait_for(lambda: "going over" not in (one := page_of(host, "results")).words() and one)
    assert (page.all("data-points"), cy.page.words(".big-place")) == (["5", "5", "2"], "3rd")
    assert page.words("[data-award=luckiest] bdi") == "Ada Bo"
    assert "$105" in page.words("#event-1 [data-award=luckiest]")
    rows = page_of(host, "results/2").words(".night-ranking")
    assert rows == "1 Bo 1 guess +3 2 Ada 2 guesses +2 3 Cy Not broken +1"


@pytest.mark.parametrize("dump", ["format_3_nights"])
def test_points_follow_people_except_in_a_night_that_was_finished(night, clock):
    """In both nights Ada won for the Red Foxes, and then joined Cy in the Green Frogs."""

    def teams(state):
        page = page_of(night(state)[0], "results")
        return dict(zip(page.all("data-team"), page.all("data-team-points"), strict=True))

    assert teams("finished") == {"Red Foxes": "3.00", "Blue Whales": "2.00", "Green Frogs": "1.00"}
    clock.advance(30)
    assert teams("regrouped") == {"Blue Whales": "2.00", "Green Frogs": "2.00"}


@pytest.mark.parametrize("dump", ["format_3_nights"])
def test_blackjack_from_outside_the_party_format_goes_on_in_it(night, chance):
    """Before the last round Ada was out of chips, and Cy had missed two bets."""
    host, ada, bo, _ = night("broke")
    chance.stack("A K", "A K", "10 6", dealer="10 9")
    ada.move("bet", amount="10")
    bo.move("bet", amount="980")
    assert (ada.page.phase, standings(host)) == ("over", [("Bo", 1, 196_000), ("Ada", 2, 2000)])


@pytest.mark.parametrize("dump", ["format_3"])
def test_a_game_that_had_just_ended_still_leads_to_its_review(restored):
    page = restored.player("won").get("/mastermind")
    assert page.soup.select("a[href^='/record/mastermind/']")
