"""Flashcards: by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, press, tap
from tests.support.browser import LAPTOP, PHONE

pytestmark = pytest.mark.slow


def test_flashcards_take_one_tap_each_and_the_buttons_stay_put(open_page):
    page = open_page(PHONE, "/learn")
    tap(page, "Practise")
    place = button(page, "Hit").bounding_box()
    for turn in range(2, 6):
        tap(page, "Hit")
        expect(page.locator(f"#feedback-{turn}[data-grade]")).to_be_in_viewport(ratio=1)
        assert button(page, "Hit").bounding_box() == place
    expect(page.get_by_role("status")).to_contain_text("Next:")


@pytest.mark.parametrize("has_script", [True, False])
def test_a_newcomer_names_a_table_and_learns_the_first_lesson(open_page, has_script):
    page = open_page(PHONE | {"java_script_enabled": has_script}, "/learn")
    page.locator("[name=table][value=european]").tap()
    expect(button(page, "Start")).to_be_in_viewport(ratio=1)
    expect(page.locator("#cost-now")).to_be_in_viewport(ratio=1)
    press_button = tap if has_script else lambda page, name: button(page, name).tap()
    press_button(page, "Start")
    expect(page.locator("#rule")).to_contain_text("Stand on 13 to 16 against 2 to 6.")
    press_button(page, "Try some hands")
    for done in range(10):
        expect(page.locator(".tally")).to_have_text(f"{done} of 10")
        press_button(page, "Stand")
    page.get_by_role("link", name="Back to Learn").tap()
    expect(page.locator("#today")).to_contain_text("1 of 12")


def test_a_cell_of_the_heat_map_is_practised_by_keyboard(open_page):
    page = open_page(LAPTOP, "/learn/map?table=vegas")
    page.get_by_role("button", name="8+8 against 6").press("Enter")
    expect(page.locator("[data-hand]")).to_have_attribute("data-total", "16")
    press(page, "p")
    expect(page.locator("[data-grade=chart]")).to_contain_text("Right: Split.")
