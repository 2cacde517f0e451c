"""The phones say so when a night has waited two minutes with no host's page or big screen open."""

import pytest

from tests.support.party import Guest
from tests.support.player import Player


def misses_the_host(guest):
    return "The admin can take this night over" in guest.page.words("#host-gone")


def test_phones_miss_the_host_after_two_minutes_and_until_one_is_back(party, clock):
    (ada,) = party.join("Ada")
    clock.advance(119)
    party.join("Bo")
    assert not misses_the_host(ada)
    clock.advance(1)
    assert misses_the_host(ada)
    assert not misses_the_host(party.host)
    assert not misses_the_host(ada)


@pytest.mark.parametrize("page", ["host", "screen", "screen/host"])
def test_an_open_page_keeps_the_night_hosted_though_nothing_changes(party, clock, page):
    (ada,) = party.join("Ada")
    unchanged = {"If-None-Match": party.page(page).response.headers["ETag"]}
    for _ in range(5):
        clock.advance(60)
        answer = party.host.player.client.get(f"{party.path}/{page}", headers=unchanged)
        assert answer.status_code == 304
        assert not misses_the_host(ada)


def test_a_screen_on_one_server_counts_on_another(party, clock, start_app):
    elsewhere = Guest(Player(start_app()), party.path)
    clock.advance(100)
    assert party.screen.status == 200
    clock.advance(100)
    assert not misses_the_host(elsewhere)
    clock.advance(20)
    assert misses_the_host(elsewhere)


def test_only_a_night_that_waits_misses_its_host(party, clock):
    (ada,) = party.join("Ada")
    party.start("mastermind", seconds=600)
    for step, then_waits in [("tick", False), ("pause", True), ("resume", False), ("end", True)]:
        party.host.move(step)
        assert not misses_the_host(ada)
        clock.advance(130)
        assert misses_the_host(ada) == then_waits
    party.host.move("finish")
    assert not misses_the_host(ada)


def test_an_idle_room_writes_seldom_and_its_phones_wait_for_the_moment(party, clock, sql):
    (ada,) = party.join("Ada")
    page, noted = ada.page, set()
    assert page.all("data-poll-after") == ["120.00"]
    for _ in range(12):
        clock.advance(5)
        assert party.screen.status == 200
        noted.update(sql("SELECT hosted_at FROM nights"))
    assert len(noted) == 4
    unchanged = {"If-None-Match": page.response.headers["ETag"]}
    answer = ada.player.client.get(party.path, headers=unchanged)
    assert (answer.status_code, answer.headers["Casino-Poll-After"]) == (304, "120.00")


@pytest.mark.parametrize("is_answered", [False, True])
def test_a_quiz_with_no_clock_waits_for_its_host(party, clock, is_answered):
    (ada,) = party.join("Ada")
    party.start("quiz", clock="no")
    clock.advance(100)
    if is_answered:
        ada.move("answer", move="hit")
    clock.advance(20)
    assert misses_the_host(ada) != is_answered
    clock.advance(100)
    assert misses_the_host(ada)
