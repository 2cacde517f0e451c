"""Flashcards and the counting drills: by touch, by keyboard, and with JavaScript off."""

import pytest
from playwright.sync_api import expect

from casino.blackjack.training import hi_lo
from tests.browser.actions import button, look, press, tap
from tests.support.browser import LAPTOP, PHONE

pytestmark = pytest.mark.slow


def value_of(card):
    return hi_lo.tag(card.locator("b").first.text_content() + "S")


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


def test_a_deck_is_counted_down_one_card_at_a_time(open_page, clock):
    page = open_page(PHONE, "/learn/counting/countdown")
    tap(page, "Start the clock")
    on_top, next_card = page.locator("#countdown .card:visible"), page.locator("#next-card")
    expect(button(page, "0")).to_be_disabled()
    count = value_of(on_top)
    while next_card.is_enabled():
        next_card.tap()
        count += value_of(on_top)
    expect(page.locator("[data-stopwatch]")).not_to_have_text("0")
    clock.advance(25)
    look(page)
    page.locator(f"[name=answer][value='{count}']").tap()
    expect(page.locator(".outcome")).to_contain_text("Right in 25.0 seconds")


def test_without_script_the_deck_is_laid_out_and_still_timed(open_page, clock):
    page = open_page(PHONE | {"java_script_enabled": False}, "/learn/counting/countdown")
    button(page, "Start the clock").tap()
    expect(button(page, "0")).to_be_enabled()
    count = sum(map(value_of, page.locator("#countdown .card:visible").all()))
    clock.advance(50)
    page.locator(f"[name=answer][value='{count}']").tap()
    expect(page.locator(".outcome")).to_contain_text("Right in 50.0 seconds")
