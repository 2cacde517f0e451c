"""The house-rules form and the chart's progress, in a browser."""

import time

import pytest
from playwright.sync_api import expect

from casino.web.core.services import services_of
from tests.browser.actions import button, has_bankroll, look, tap
from tests.support.browser import PHONE

pytestmark = pytest.mark.slow


def open_the_form(page, ticking=None):
    look(page)
    page.get_by_text("Other tables").tap()
    if ticking:
        page.check(f"input[value={ticking}]")
    look(page)
    button(page, "Set your own house rules").tap()
    expect(page.locator("#house-rules")).to_be_visible()


def test_the_edge_follows_each_rule_and_the_rules_come_back_chosen(open_page):
    page = open_page(PHONE, "/blackjack/odds?table=vegas&player=8,8&dealer=10")
    open_the_form(page)
    page.check("#soft17-hit")
    expect(page.locator("#edge")).to_have_text("House edge 0.53%")
    page.check("#peek-no")
    expect(page.locator("#surrender-no")).to_be_checked()
    expect(page.locator("#surrender-yes")).to_be_disabled()
    assert "peek=no" in page.url
    tap(page, "Use these rules")
    expect(page.locator("#assumed")).to_contain_text("Strip (no surrender, no check for blackjack)")
    expect(page.locator("[data-move]").first).to_have_attribute("data-move", "hit")


def test_a_buy_in_outlasts_the_form_and_an_old_address_offers_no_table(open_page):
    page = open_page(PHONE, "/blackjack")
    page.fill("#amount", "750")
    open_the_form(page, ticking="strip")
    page.go_back()
    expect(page.locator("#amount")).to_have_value("750")
    expect(page.locator("input[name=table]:checked")).to_have_value("strip")

    open_the_form(page)
    page.check("#decks-endless")
    expect(page.locator("#dealt-0")).to_be_checked()
    page.check("#decks-6")
    expect(page.locator("#dealt-75")).to_be_checked()
    look(page)
    button(page, "Use these rules").tap()
    expect(page.locator("#amount")).to_have_value("750")
    look(page)
    page.press("#amount", "Enter")
    has_bankroll(page, 75_000)
    expect(page.locator("#sitting h2")).to_contain_text("Strip")
    assert page.url.endswith("/blackjack")


def test_the_form_works_without_script(open_page):
    page = open_page(PHONE, "/blackjack/rules?table=vegas", java_script_enabled=False)
    page.check("#soft17-hit")
    button(page, "Update").tap()
    expect(page.locator("#edge")).to_have_text("House edge 0.53%")
    button(page, "Use these rules").tap()
    expect(page.locator("input[name=table]:checked")).to_have_value("strip")


@pytest.mark.parametrize("has_script", [True, False])
def test_a_slow_chart_appears_by_itself(app, open_page, has_script):
    services_of(app).bulk_queue.run_if_free(time.sleep, 3, wait=0)
    page = open_page(PHONE, "/blackjack/chart?decks=5", java_script_enabled=has_script)
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("table")).to_have_count(2, timeout=30_000)


def test_a_printed_chart_has_no_controls(open_page):
    page = open_page(PHONE, "/blackjack/chart?table=vegas")
    page.emulate_media(media="print")
    expect(page.get_by_role("table")).to_have_count(3)
    expect(page.locator(":is(a, button, summary):visible")).to_have_count(0)
