"""The one menu, and pages that run from right to left."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import become
from tests.browser.faults import faults_in
from tests.browser.tour import UPRIGHT, State
from tests.support.browser import PHONE

pytestmark = pytest.mark.slow

LEFT_EDGES = "(parts) => parts.map((part) => part.getBoundingClientRect().left)"


@pytest.mark.parametrize("has_script", [True, False])
def test_a_phone_has_one_menu_in_one_place_and_it_leads_to_the_puzzles(open_page, has_script):
    page = open_page(PHONE, java_script_enabled=has_script)
    menu, places = page.locator("summary:visible", has_text="Menu"), []
    for path in ("/", "/blackjack", "/mastermind"):
        page.goto(path)
        places.append(menu.bounding_box())
        menu.tap()
        expect(page.locator(".stage")).to_be_hidden()
        page.get_by_role("navigation", name="Menu").get_by_role("link", name="Puzzles").tap()
        page.wait_for_url("**/mastermind/puzzles")
    assert places == [places[0]] * 3


def test_escape_or_a_tap_elsewhere_closes_the_menu(open_page):
    page = open_page(PHONE, "/learn")
    for close in (lambda: page.keyboard.press("Escape"), lambda: page.tap(".sound-switch")):
        page.tap("#menu summary")
        expect(page.locator(".site-map")).to_be_visible()
        close()
        expect(page.locator(".site-map")).to_be_hidden()


def test_arabic_turns_the_page_round_but_not_cards_codes_or_charts(open_page, url, player, chance):
    player.blackjack("buy-in", amount="100")
    chance.stack("2H 3S", dealer="9 9", draws="4D")
    player.blackjack("bet", amount="10")
    player.blackjack("hit")
    chance.secrets.append("ROYG")
    player.guess("RROB")
    page = open_page(PHONE, locale="ar", reduced_motion="reduce")
    become(page, player, url)

    for path, rows in {
        "/blackjack": ["[data-hand] [data-card]", "[data-dealer] [data-card]"],
        "/mastermind": ["[data-guess] .peg", ".hole", "#palette .peg"],
        "/blackjack/chart": [".chart-section:first-child .strategy thead th"],
    }.items():
        page.goto(path)
        for row in rows:
            edges = page.locator(row).evaluate_all(LEFT_EDGES)
            assert len(edges) > 1
            assert edges == sorted(edges), row
        logo, sound = page.locator(".brand, .sound-switch").evaluate_all(LEFT_EDGES)
        assert sound < logo
        assert faults_in(page, State("arabic", path), UPRIGHT) == []

    page.goto("/mastermind")
    page.tap(".show-more")
    edges = page.locator(".marked-colour").evaluate_all(LEFT_EDGES)
    assert edges == sorted(set(edges))
