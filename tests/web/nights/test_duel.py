"""The duel through its routes: its pages, its secrets and its export."""

import csv
import re

import pytest

from casino.store import nights
from casino.web.core.live import HAS_STREAMS

MISS = "BBPP"


@pytest.fixture
def duel(party):
    """Guests by name, who have each set the code that goes with it."""

    def start(rounds="1", **codes):
        guests = dict(zip(codes, party.join(*codes), strict=True))
        party.start("duel", rounds=rounds)
        for name, code in codes.items():
            guests[name].move("code", code=code)
        return guests.values()

    return start


def test_two_guests_set_codes_and_the_one_who_needs_fewer_guesses_wins(party, clock):
    ada, bo = party.join("Ada", "Bo")
    party.start("duel", rounds="2", seconds="60", variant="classic")
    assert (ada.page.phase, ada.page.all("data-rival")) == ("set", [])
    assert ada.post("guess", guess="ROYG").status == 409
    assert "no colour twice" in ada.post("code", code="RRYG").alert
    ada.move("code", code="red, orange, yellow, green")
    assert (ada.page.phase, ada.post("code", code="GYOR").status) == ("wait", 409)
    assert "Codes set: 1 of 2" in party.screen.words()
    bo.move("code", peg1="P", peg2="B", peg3="G", peg4="Y")
    assert [(one.page.phase, one.page.one("data-rival")) for one in (ada, bo)] == [
        ("play", "Bo"),
        ("play", "Ada"),
    ]
    assert party.screen.words(".duel-pairs") in ("Ada v Bo", "Bo v Ada")

    bo.guess("ROGY")
    assert ada.page.soup.select_one("#chase .lane")["aria-label"] == "2 black, 2 white"
    ada.guess(MISS, "PBGY")
    assert (ada.page.phase, ada.page.all("data-guess")) == ("won", [MISS, "PBGY"])
    assert bo.page.words("#chase") == "Ada broke your code in 2 guesses."
    bo.guess(MISS, "ROYG")
    assert [one.page.words(".duel-verdict h2") for one in (ada, bo)] == [
        "You win the duel!",
        "No win this time.",
    ]
    assert (ada.page.phase, party.standings()) == ("settled", [("Ada", 1, 2), ("Bo", 2, 0)])

    party.host.move("next")
    for guest in (ada, bo):
        guest.move("code", code="GRBO")
    for guest in (ada, bo):
        guest.guess("GRBO")
    assert (bo.page.phase, "a draw" in bo.page.words(".duel-verdict")) == ("over", True)
    assert party.screen.one("data-secret") == "ROYG"
    assert party.screen.words(".duel-owner") == "Ada"
    assert party.page("results.csv").response.text.count("\n") == 1
    clock.advance(60)
    rows = csv.DictReader(party.page("results.csv").response.text.splitlines())
    assert [(row["game"], row["name"], row["score"]) for row in rows] == [
        ("duel", "Ada", "3"),
        ("duel", "Bo", "1"),
    ]
    assert "3 duel points" in party.page("results").words()


def test_the_guesses_that_part_equal_duel_points_are_shown(party, duel, clock):
    guests = list(duel(Ada="ROYG", Bo="ROYG", Cy="ROYG", Di="ROYG"))
    by_name = dict(zip(("Ada", "Bo", "Cy", "Di"), guests, strict=True))
    quick = (guests[0], by_name[guests[0].page.one("data-rival")])
    for guest in guests:
        guest.guess(*(["ROYG"] if guest in quick else [MISS, "ROYG"]))
    clock.advance(60)
    for guest in guests:
        assert guest.page.words("#remark") == ("1 guess" if guest in quick else "2 guesses")
    assert party.screen.words(".podium small") == "1 guess 2 guesses"


def test_a_guess_reads_no_other_guest_and_changes_only_the_rivals_page(duel, monkeypatch):
    guests = list(duel(Ada="ROYG", Bo="ROYG", Cy="ROYG", Di="ROYG"))
    rival = guests[0].page.one("data-rival")
    before = [guest.page.response.headers["ETag"] for guest in guests]
    monkeypatch.delattr(nights, "load_with_guests")
    guests[0].guess(MISS)
    after = [guest.page.response.headers["ETag"] for guest in guests]
    changed = zip(("Ada", "Bo", "Cy", "Di"), before, after, strict=True)
    assert {name for name, old, new in changed if old != new} == {"Ada", rival}


def test_a_phone_listens_for_its_rivals_moves(duel):
    def topics(guest):
        page = guest.player.client.get(guest.path, environ_base={HAS_STREAMS: True})
        return set(re.findall(r"topic=(guest[^&]+)", page.text))

    ada, bo = duel(Ada="ROYG", Bo="PBGY")
    assert (topics(ada), len(topics(ada))) == (topics(bo), 2)


def test_a_guest_sees_all_of_their_rivals_board_once_they_are_done(duel):
    ada, bo = duel(Ada="ROYG", Bo="PBGY")
    bo.guess("OOOR")
    ada.guess(*[MISS] * 10)
    own, rivals = (
        [one.text for one in board(class_="code")] for board in ada.page.soup(class_="duel-board")
    )
    assert (ada.page.phase, own[0], ada.page.all("data-secret")) == ("lost", "????", [])
    assert [code.strip() for code in rivals] == ["ROYG", "OOOR"]
    assert bo.page.words("#chase") == "Your code is safe. Break this one to win!"


def test_a_rival_is_shown_by_their_present_name_and_can_be_beaten_after_leaving(party, duel):
    ada, bo = duel(Ada="ROYG", Bo="PBGY")
    party.host.move("rename", guest="Bo", name="<b>Bob")
    assert (ada.page.one("data-rival"), ada.page.words(".board-title bdi")) == ("<b>Bob", "<b>Bob")
    bo.move("leave")
    assert "Your code is safe" in ada.page.words("#chase")
    ada.guess(*[MISS] * 9, "PBGY")
    assert party.standings()[0] == ("Ada", 1, 2)


def test_a_late_guest_watches_and_joins_the_next_round_in_a_ring_of_three(party, duel, clock):
    ada, bo = duel(rounds="2", Ada="ROYG", Bo="PBGY")
    (cy,) = party.join("Cy")
    assert (cy.page.phase, cy.post("guess", guess=MISS).status) == ("wait", 409)
    assert "You join the next round" in cy.page.words()
    party.host.move("pause")
    assert "paused" in ada.page.words("#stage")
    for control in ("resume", "next", "next"):
        party.host.move(control)
    for guest in (ada, bo, cy):
        guest.move("code", code="ROYG")
    assert sorted(one.page.one("data-rival") for one in (ada, bo, cy)) == ["Ada", "Bo", "Cy"]
    cy.guess(MISS, MISS)
    party.host.move("end")
    assert "Unbroken after 2 guesses" in party.screen.words()


def test_a_guest_who_is_alone_plays_the_solver(party, chance):
    (ada,) = party.join("Ada")
    party.start("duel", rounds="1", variant="standard")
    assert "they may repeat" in ada.page.words()
    chance.secrets.append("RROO")
    ada.move("code", code="PPGY")
    ada.guess(MISS)
    assert (ada.page.one("data-rival"), ada.page.words("#chase > b")) == ("Solver", "1")
    assert "Solver" in party.screen.words(".duel-arena")
    ada.guess("RROO")
    assert party.standings() == [("Ada", 1, 2)]


def test_the_screen_follows_the_closest_duel_and_lingers_when_it_is_decided(party, duel, clock):
    names = [f"G{number}" for number in range(12)]
    guests = dict(zip(names, duel(**dict.fromkeys(names, "ROYG")), strict=True))
    pairs = {frozenset((name, guest.page.one("data-rival"))) for name, guest in guests.items()}
    far, near, close = list(pairs)[:3]

    def followed():
        matches = party.screen.soup.select(".duel-arena .duel-boards")
        return [{name.text for name in match("bdi")} for match in matches]

    for pair, code in ((far, MISS), (near, "ROBP"), (close, "ROYB")):
        for name in pair:
            guests[name].guess(code)
    clock.advance(10)
    assert (followed(), party.screen.soup.select(".duel-pairs")) == ([close], [])
    winner, loser = close
    guests[winner].guess("ROYG")
    assert (followed(), party.screen.soup.select(".duel-points")) == ([close], [])
    guests[loser].guess(MISS)
    assert (followed(), party.screen.words(".duel-side .duel-points")) == ([close, near], "+2")
    clock.advance(6)
    assert followed() == [near]
    party.host.move("end")
    assert len(party.screen.soup.select(".duel-verdicts li")) == len(pairs)


def test_it_is_explained_first_and_a_guest_who_comes_in_the_last_round_only_watches(party):
    (ada,) = party.join("Ada")
    assert party.page("host").soup.select("#start-duel [name=variant]")
    party.start("duel", rounds="1", briefing="yes")
    assert all("Fewer guesses wins" in page.words(".briefing") for page in (ada.page, party.screen))
    ada.move("ready")
    ada.move("code", code="ROYG")
    (bo,) = party.join("Bo")
    assert bo.page.words("#waiting") == "Watch the big screen…"


def test_the_lobby_has_no_button_for_it_but_the_screen_has_one_between_events(party):
    party.join("Ada")
    assert party.page("screen").soup.select("#quick-start-duel") == []
    party.start("mastermind")
    party.host.move("end")
    assert party.page("screen").words("#quick-start-duel") == "Duel"
