"""The counting drills: by touch, and with JavaScript off."""

import re

import pytest
from playwright.sync_api import expect

from casino.blackjack.training import hi_lo
from tests.browser.actions import button, look, tap
from tests.support.browser import PHONE

pytestmark = pytest.mark.slow


def value_of(card):
    return hi_lo.tag(card.locator("b").first.text_content() + "S")


def test_a_deck_is_counted_down_one_card_at_a_time_and_a_reload_keeps_the_place(open_page, clock):
    page = open_page(PHONE, "/learn/counting/countdown")
    tap(page, "Start the clock")
    on_top, next_card = page.locator("#countdown .card:visible"), page.locator("#next-card")
    expect(button(page, "0")).to_be_disabled()
    count, turned = value_of(on_top), 0
    while next_card.is_enabled():
        next_card.tap()
        count, turned = count + value_of(on_top), turned + 1
        if turned == 10:
            page.reload()
            expect(page.locator("#countdown > :nth-child(11)")).to_have_class(re.compile("on-top"))
            look(page)
    expect(page.locator("[data-stopwatch]")).not_to_have_text("0")
    clock.advance(25)
    look(page)
    page.locator(f"[name=answer][value='{count}']").tap()
    expect(page.locator(".outcome")).to_contain_text("Right in 25.0 s")
    tap(page, "Go again")
    expect(page.locator("#countdown > :first-child")).to_have_class(re.compile("on-top"))


def test_without_script_the_deck_is_laid_out_and_still_timed(open_page, clock):
    page = open_page(PHONE | {"java_script_enabled": False}, "/learn/counting/countdown")
    button(page, "Start the clock").tap()
    expect(button(page, "0")).to_be_enabled()
    count = sum(map(value_of, page.locator("#countdown .card:visible").all()))
    clock.advance(50)
    page.locator(f"[name=answer][value='{count}']").tap()
    expect(page.locator(".outcome")).to_contain_text("Right in 50.0 s")
