"""A lost seat comes back by three taps, and every page follows by itself."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import become, button, tap
from tests.support.browser import PHONE
from tests.support.party import Party

pytestmark = pytest.mark.slow


def test_a_seat_comes_back_and_then_follows_from_the_results_to_another_night(open_page, app, url):
    party = Party.at(app)
    party.join("Sam")
    host = open_page(PHONE)
    become(host, party.host.player, url)
    host.goto(party.path)
    phone = open_page(PHONE, party.path)
    phone.fill("#name", "Sam")
    tap(phone, "Join")
    tap(phone, "Yes, that is me")
    expect(button(host, "Give the seat back")).to_be_visible()
    tap(host, "Give the seat back")
    expect(phone.locator("#night-bar bdi")).to_have_text("Sam")

    party.host.move("finish")
    phone.goto(f"{party.path}/results")
    party.host.move("again")
    expect(phone.get_by_text("You are in!").first).to_be_visible(timeout=15_000)
