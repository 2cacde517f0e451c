"""Briefings, a programme, and another night with the same guests."""

from itertools import pairwise

import pytest

from casino.night import programme
from tests.support.party import Guest


def to_come(party):
    return party.page("host").all("data-planned")


def test_a_briefing_ends_when_all_are_ready_when_the_host_says_or_after_a_minute(party, clock):
    ada, bo = party.join("Ada", "Bo")
    assert ada.post("ready").status == 409
    party.start(briefing="yes")
    assert (ada.page.phase, ada.post("bet", amount="10").status) == ("briefing", 409)
    clock.advance(40)
    for guest in (ada, ada, bo):
        assert bo.page.phase == "briefing"
        guest.move("ready")
    assert (ada.page.phase, ada.page.words("[role=timer]")) == ("bet", "20")

    party.host.move("end")
    party.start("mastermind", briefing="yes")
    party.host.move("next")
    assert ada.page.phase == "play"

    party.host.move("end")
    party.start(briefing="yes")
    clock.advance(61)
    party.television.move("tick")
    assert ada.page.phase == "bet"

    party.host.move("end")
    party.start(briefing="yes")
    party.host.move("finish")
    assert (ada.page.phase, party.screen.status) == ("over", 200)


def test_a_crowd_sees_a_deal_at_one_moment_and_its_clock_starts_then(party, clock):
    first, *_ = party.join(*(f"Guest {number}" for number in range(12)))
    party.start("mastermind", seconds="30")
    roots = [page.soup.select_one("#night") for page in (first.page, party.screen)]
    (lead,) = {float(root["data-held"]) - float(root["data-server-time"]) for root in roots}
    assert 0 < lead < 0.25
    first.guess("BBPP")
    clock.advance(31)
    party.television.move("tick")
    assert (first.page.phase, first.page.all("data-guess")) == ("play", ["BBPP"])
    clock.advance(0.25)
    party.television.move("tick")
    assert first.page.phase == "over"


@pytest.mark.parametrize("minutes", programme.WITH_BETTING)
def test_a_programme_opens_with_a_contest_and_has_a_duel_and_few_quizzes(minutes):
    with_betting, without = (
        [event.kind for event in programmes[minutes]]
        for programmes in (programme.WITH_BETTING, programme.WITHOUT_BETTING)
    )
    assert (with_betting[0], with_betting[-1], without[0]) == ("blackjack", "blackjack", "duel")
    assert "blackjack" not in without
    assert without.count("quiz") < len(without) / 3
    for kinds in (with_betting, without):
        assert "duel" in kinds
        assert kinds.count("quiz") <= (2 if minutes == 45 else 1)
        assert all(one != other for one, other in pairwise(kinds))


def test_the_host_presses_only_next_and_may_skip_add_and_change(party):
    (ada,) = party.join("Ada")
    assert party.host.post("programme", minutes="20").status == 422
    party.host.move("programme", minutes="15")
    assert (ada.page.phase, to_come(party)) == ("briefing", ["duel", "quiz", "blackjack"])
    for _ in range(2):  # a form that is sent twice skips one event
        party.host.move("skip-event", event="1", to_come="3")
    party.host.move("change-event", event="1", game="mastermind")
    party.host.move("change-event", event="2", game="blackjack", rounds="1")
    party.host.move("add-event", game="blackjack", rounds="2")
    assert party.host.post("skip-event", event="4").status == 422
    assert to_come(party) == ["blackjack", "mastermind", "blackjack"]

    seen = []
    party.host.move("end")
    while "finish" in party.page("host").actions:
        party.host.move("next")
        seen.append(ada.page.phase)
    assert (seen.count("briefing"), seen.count("bet")) == (1, 2)


def test_with_no_betting_no_page_shows_money(party, clock):
    (ada,) = party.join("Ada")
    party.host.move("programme", minutes="15", betting="no")
    assert party.host.post("add-event", game="blackjack").status == 409
    for _ in range(2):
        party.host.post("skip-event", event="1" if to_come(party)[0] == "quiz" else "2")
    while "finish" in (host := party.page("host")).actions:
        ada.post("answer", move="hit")
        for page in (host, ada.page, party.screen, party.page("results")):
            assert "$" not in page.words()
        party.host.move("next")


def test_a_finished_night_leads_its_guests_to_another(party, race, clock):
    ada, bo = party.join("Ada", "Bo")
    assert party.host.post("title", title="x" * 41).status == 422
    party.host.move("title", title="  Class   4b ")
    race(ada, bo)
    assert party.host.post("again").status == 409
    party.host.move("finish")
    for _ in range(2):
        party.host.move("again")
    path = ada.page.response.location
    assert party.screen.response.location == f"{path}/screen"
    clock.advance(60)
    assert party.totals() == [("Ada", 2), ("Bo", 1)]

    Guest(party.host.player, path).move("start")
    page = Guest(ada.player, path).page
    assert (page.phase, page.words("h1")) == ("bet", "Class 4b")
    assert ada.player.get(f"{path}/results").all("data-points") == []
