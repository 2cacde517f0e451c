import pytest


@pytest.fixture
def racers(party, chance):
    guests = party.join("Ada", "Bo", "Cy")
    chance.secrets.append("PYGO")
    party.start("mastermind")
    return guests


def test_a_race_from_the_first_guess_to_the_review(party, racers, clock):
    ada, bo, cy = racers
    ada.guess("RRBB", "PYOG", "PYGO")
    bo.move("guess", peg1="P", peg2="Y", peg3="G", peg4="O")
    cy.guess("RRBB")
    assert [guest.page.phase for guest in racers] == ["won", "won", "play"]
    assert cy.page.all("data-guess") == ["RRBB"]

    clock.advance(181)
    cy.guess("PYGO")
    assert party.standings() == [("Bo", 1, 1), ("Ada", 2, 3), ("Cy", 3, 1)]
    assert (cy.page.phase, cy.page.one("data-secret")) == ("over", "PYGO")
    assert party.screen.one("data-secret") == "PYGO"
    assert "Bo" in party.screen.words("[data-award=luckiest]")
    clock.advance(5)
    assert ada.player.get("/record/mastermind/last").status == 200


def test_nothing_gives_away_the_secret_a_colour_or_a_hint_during_the_race(party, racers):
    ada, bo, _ = racers
    ada.guess(*["RRBB"] * 10)
    bo.guess("PYGO")
    assert (ada.page.phase, ada.page.all("data-secret")) == ("lost", [])
    assert ada.player.get("/record/mastermind/last").status == 404
    for page in (ada.page, party.screen, party.host.page, ada.player.get(f"{party.path}/results")):
        assert "PYGO" not in page.response.text
        assert not page.soup.select("[data-remaining], .left, #hint")
    screen = party.screen
    assert not screen.soup.select(".peg:not(.covered)")
    assert len(screen.soup.select("[data-standing=Bo] .black")) == 4


def test_a_refused_guess_costs_no_row(party, chance):
    (ada,) = party.join("Ada")
    chance.secrets.append("ROY")
    party.start("mastermind", variant="easy", hard="yes")
    ada.guess("GBR")
    assert [ada.post("guess", guess=code).status for code in ("ROYG", "GBO")] == [422, 422]
    assert ada.page.all("data-guess") == ["GBR"]
