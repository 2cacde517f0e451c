"""Keyboard shortcuts."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    button,
)
from tests.support.browser import LAPTOP, PHONE

pytestmark = pytest.mark.slow


def test_shortcuts_are_silent_in_a_field_and_can_be_turned_off(open_page):
    page = open_page(LAPTOP, "/mastermind")
    page.click(".show-more")
    page.get_by_label("Or type a guess").press_sequentially("roy")
    expect(button(page, "Hole 1: empty")).to_be_visible()
    page.get_by_label("Keyboard shortcuts").uncheck()
    page.reload()
    page.keyboard.press("r")
    expect(button(page, "Hole 1: empty")).to_be_visible()
    page.locator(".show-more").click()
    page.get_by_label("Keyboard shortcuts").check()
    page.keyboard.press("r")
    expect(button(page, "Hole 1: red")).to_be_visible()


def test_shortcuts_work_on_a_cyrillic_layout(open_page):
    page = open_page(LAPTOP, "/mastermind")
    keyboard = page.context.new_cdp_session(page)
    ka = "\N{CYRILLIC SMALL LETTER KA}"
    keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": ka, "code": "KeyR"})
    expect(button(page, "Hole 1: red")).to_be_visible()


def test_enter_on_a_radio_sends_its_own_form_and_on_a_checkbox_nothing(open_page):
    page = open_page(LAPTOP, "/mastermind")
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    page.keyboard.type("royg")
    page.click(".show-more")
    page.get_by_label("Keyboard shortcuts").press("Enter")
    page.locator("#new-game summary").click()
    radio = page.locator("#new-game [name=variant][value=super]")
    radio.check()
    radio.press("Enter")
    expect(button(page, "Hole 5: empty")).to_be_visible()
    assert [request.url.rpartition("/")[2] for request in sent] == ["new"]


def test_enter_guesses_after_colours_were_clicked(open_page):
    page = open_page(LAPTOP, "/mastermind")
    for name in ("red", "red", "blue", "blue"):
        button(page, name).click()
    page.keyboard.press("Enter")
    expect(page.locator("[data-guess]")).to_have_attribute("data-guess", "RRBB")


def test_the_keyboard_panel_is_not_shown_on_a_touch_screen(open_page):
    expect(open_page(LAPTOP, "/mastermind").locator("#keys")).to_have_css("display", "block")
    expect(open_page(PHONE, "/mastermind").locator("#keys")).to_have_css("display", "none")
