"""Other languages in a browser: the script's words, and a change that shows at once."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import become
from tests.support.browser import LAPTOP, PHONE
from tests.support.party import Party

pytestmark = pytest.mark.slow


def test_a_choice_on_the_join_page_reaches_this_browsers_tabs_and_no_other(open_page, app):
    party = Party.at(app)
    phone = open_page(PHONE, party.path, locale="fr-CA")
    other_tab = phone.context.new_page()
    other_tab.goto("/room")
    screen = open_page(LAPTOP, f"{party.path}/screen", locale="de")
    expect(phone.locator("html")).to_have_attribute("lang", "fr")
    phone.locator("#welcome [name=language][value=ar]").click()
    for page, language in ((phone, "ar"), (other_tab, "ar"), (screen, "de")):
        expect(page.locator("html")).to_have_attribute("lang", language)
    assert phone.url.endswith(party.path)


def test_the_script_reads_and_writes_amounts_as_the_page_does(open_page, url, player):
    player.blackjack("buy-in", amount="5000")
    page = open_page(PHONE, locale="de")
    become(page, player, url)
    page.goto("/blackjack")
    page.fill("[name=amount]:visible", "1.000")
    page.locator(".chip.c25").first.click()
    expect(page.locator("[name=amount]:visible")).to_have_value("1025")
    expect(page.locator("#circle")).to_contain_text("1.025\N{NO-BREAK SPACE}$")
    expect(page.locator("#circle")).not_to_contain_text("Bet")


def test_cards_and_holes_keep_their_order_in_arabic(open_page, url, player, chance):
    chance.stack("10 6", dealer="9 8")
    player.blackjack("buy-in", amount="100")
    player.blackjack("bet", amount="10")
    player.guess("RRBB")
    page = open_page(PHONE, locale="ar", reduced_motion="reduce")
    become(page, player, url)
    for path, pieces in (("/blackjack", "[data-hand] .card"), ("/mastermind", "[data-guess] .peg")):
        page.goto(path)
        lefts = [piece.bounding_box()["x"] for piece in page.locator(pieces).all()]
        assert len(lefts) > 1
        assert lefts == sorted(lefts)
