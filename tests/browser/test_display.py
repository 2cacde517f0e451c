"""Screens that stay on, fill the display, and refresh on a television that is too old."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import become
from tests.support.browser import PHONE
from tests.support.party import Party

pytestmark = pytest.mark.slow
TELEVISION = {"viewport": {"width": 1280, "height": 720}}
COUNTING_WAKE_LOCK = """
window.locks = 0;
navigator.wakeLock = { request: async () => (locks++, { release: () => locks-- }) };
"""


def test_a_phone_is_kept_awake_where_it_can_be_and_otherwise_told(app, url, open_page):
    party = Party.at(app)
    (ada,) = party.join("Ada")
    plain, secure = open_page(PHONE), open_page(PHONE)
    secure.add_init_script(COUNTING_WAKE_LOCK)
    for page in (plain, secure):
        become(page, ada.player, url)
        page.goto(party.path)
    expect(plain.get_by_text("auto-lock")).to_be_visible()
    expect(secure.get_by_text("auto-lock")).to_be_hidden()

    party.start()
    expect(secure.locator("[data-phase=bet]")).to_be_visible()
    expect(plain.get_by_text("auto-lock")).to_have_count(0)
    assert secure.evaluate("locks") == 1
    party.host.move("finish")
    expect(secure.locator("[data-phase=over]")).to_be_visible()
    assert secure.evaluate("locks") == 0


def test_the_big_screen_fills_the_display_and_stays_so_through_an_update(app, open_page):
    party = Party.at(app)
    screen = open_page(TELEVISION, f"{party.path}/screen")
    button = screen.get_by_role("button", name="Full screen")
    button.click()
    party.join("Ada")
    expect(screen.locator("main")).to_contain_text("Ada")
    expect(button).to_be_hidden()
    assert screen.evaluate("document.fullscreenElement !== null")


def test_a_television_that_cannot_run_the_script_refreshes_and_keeps_time(app, clock, open_page):
    party = Party.at(app)
    (ada,) = party.join("Ada")
    screen = open_page(TELEVISION)
    for script in ("main", "reveal"):
        screen.route(f"**/{script}.js", lambda route: route.fulfill(content_type="text/javascript"))
    screen.goto(f"{party.path}/screen")
    party.start(seconds="10")
    clock.advance(11)
    with screen.expect_response("**/tick", timeout=30_000):
        pass
    assert ada.page.phase != "bet"
