"""The last event of a programme, and the finale that follows it."""

import csv

import pytest

SECRET = "ROYG"


@pytest.fixture
def last_race(party, race, chance, clock):
    """Ada leads by two points before a programme's last event, which has just begun."""
    ada, bo, cy, di = party.join("Ada", "Bo", "Cy", "Di")
    party.host.move("teams", count=2)
    race(ada, bo, cy, di)
    party.host.move("add-event", game="mastermind")
    clock.advance(60)
    assert all("counts double" in page.words(".double-points") for page in (party.screen, ada.page))
    chance.secrets.append(SECRET)
    party.host.move("next")
    assert all("counts double" in page.words(".double-points") for page in (party.screen, ada.page))
    party.host.move("next")
    return ada, bo, cy, di


def finish_in_order(*guests):
    for behind, guest in enumerate(guests):
        guest.guess(*["BBPP"] * behind, SECRET)


def exported(party):
    rows = csv.DictReader(party.page("results.csv").response.text.splitlines())
    return [(row["name"], int(row["points"])) for row in rows]


def test_the_last_event_counts_double_and_no_standings_show_until_the_finale_ends(
    party, last_race, clock
):
    ada, bo, cy, di = last_race

    def standings_shown():
        pages = [party.page(name) for name in ("results", "results/2", "host")]
        marks = ("data-points", "data-team-points", 'id="event-2"')
        found = any(mark in page.response.text for page in pages for mark in marks)
        return found or len(exported(party)) > 4

    assert "×2" in party.screen.words("#double")  # noqa: RUF001
    assert not standings_shown()
    finish_in_order(cy, bo, di, ada)
    clock.advance(100)
    assert not standings_shown()
    assert not party.screen.soup.select("#totals, #team-totals")
    assert "tonight" not in ada.page.words()
    assert "+8 points" in cy.page.words(".placing")

    party.host.move("next")
    screen = party.screen
    last_scene = float(screen.soup.select_one("#team-finale")["data-from"])
    clock.advance(last_scene - float(screen.one("data-server-time")))
    assert not standings_shown()
    clock.advance(1)
    assert party.totals() == [("Cy", 10), ("Bo", 9), ("Ada", 6), ("Di", 5)]
    assert exported(party)[4:] == [("Cy", 8), ("Bo", 6), ("Di", 4), ("Ada", 2)]


def test_a_guest_has_the_same_title_on_the_screen_and_then_on_their_phone(party, race):
    guests = party.join(*"ABCDE", "Idle")
    race(*guests[:5])
    party.host.move("finish")
    screen = party.screen
    rows = [*screen.soup.select(".podium .step"), *screen.soup.select(".roll-call li")]
    assert [row.bdi.text for row in rows] == [*"ABCDE", "Idle"]
    for row, guest in zip(rows, guests, strict=True):
        own = guest.page.soup.select_one("#final-place")
        assert own.em.text == row.em.text
        assert float(own["data-from"]) > float(row["data-held"])
    titles = [guest.page.one("data-title") for guest in guests]
    assert titles == ["champion", "star", *["good-sport"] * 3, "good-company"]
    assert screen.soup.select("meta[http-equiv=refresh]")


def test_an_event_that_the_screen_has_shown_stays_in_the_file_during_the_finale(party, race, clock):
    race(*party.join("Ada", "Bo"))
    clock.advance(60)
    party.host.move("finish")
    assert exported(party) == [("Ada", 2), ("Bo", 1)]
    assert not party.page("results").all("data-points")


def test_the_screen_counts_those_it_waits_for_and_names_none(party, chance):
    *quick, _slow = party.join("Ada", "Bo", "Cy", "Slow")
    party.start(briefing="yes")
    for guest in quick:
        guest.move("ready")
    assert party.screen.words("#waiting") == "Waiting for 1 guest"
    assert "Slow" not in party.screen.words()
    party.host.move("next")
    for guest in quick:
        guest.move("bet", amount="100")
    assert "Slow" not in party.screen.words("#stage")
    chance.stack("10 9", "10 9", "10 9", "10 3", dealer="10 8")
    party.host.move("next")
    for guest in quick:
        guest.move("stand")
    assert "Slow" not in party.screen.words("#stage")
    assert "Still in play" in party.screen.words("#featured-in-play")
    nets = quick[0].page.words("#actions .endings dd").replace("\N{MINUS SIGN}", "-")
    assert nets == "+$100 +$100 $0 -$100 -$100 +$100"


def test_a_guest_who_has_finished_a_race_watches_the_others(party, chance):
    winner, loser, chaser, other = party.join("Ada", "Bo", "Cy", "Di")
    chance.secrets.append(SECRET)
    party.start("mastermind")
    winner.guess(SECRET)
    loser.guess(*["BBBB"] * 10)
    chaser.guess("BBPP", "ROGY")
    assert winner.page.words(".watched .peg") == "R O G Y"
    assert len(loser.page.soup.select(".watched .black")) == 2
    assert not loser.page.soup.select(".watched .peg")
    assert not other.page.soup.select(".watched")
    chaser.guess(SECRET)
    assert not winner.page.soup.select(".watched")
