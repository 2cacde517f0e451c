"""A challenge passed between two browsers."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    become,
    tap,
)
from tests.support.browser import PHONE

pytestmark = pytest.mark.slow


def test_a_challenge_from_setting_to_a_copied_result(open_page):
    ann = open_page(PHONE, "/challenges")
    ann.get_by_label("Your name").fill("Ann")
    tap(ann, "purple", "blue", "green", "yellow", "Set this code")
    ann.wait_for_url("**/challenges/*")
    bob = open_page(PHONE, ann.inner_text("#share-url"))
    bob.get_by_label("Your name").fill("Bob")
    tap(bob, "Break this code")
    bob.wait_for_url("**/mastermind")
    tap(bob, "purple", "blue", "green", "yellow", "Guess", "Copy result")
    bob.goto("/devices")
    bob.fill("#code", "")
    bob.press("#code", "ControlOrMeta+v")
    expect(bob.locator("#code")).to_have_value("Mastermind · Challenge · 1/10 ⚫⚫⚫⚫")
    expect(ann.locator(".ranking")).to_contain_text("1 guess")


@pytest.mark.parametrize("path", ["/daily", "/daily?variant=puzzle"])
def test_a_dailys_start_button_shows_on_a_phone_held_sideways(open_as, player, path):
    player.guess("RRRR")  # The warning about this game stands above the button.
    page = open_as(player, PHONE | {"viewport": {"width": 640, "height": 360}}, path)
    expect(page.locator("#begin button")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("has_script", [True, False])
def test_back_does_not_show_the_secret(open_page, has_script):
    page = open_page(PHONE, "/challenges", java_script_enabled=has_script)
    page.get_by_label("Your name").fill("Ann")
    holes = page.locator("[data-holes] select").all()
    if has_script:
        tap(page, "purple", "blue", "green", "yellow")
    else:
        for hole, letter in zip(holes, "PBGY", strict=True):
            hole.select_option(letter)
    tap(page, "Set this code")
    page.wait_for_url("**/challenges/*")
    page.go_back()
    expect(page.locator("#own")).to_be_visible()
    assert [hole.input_value() for hole in holes] == [""] * 4


def test_a_lost_answer_to_setting_a_code_leads_to_it_and_empties_the_row(open_page, player, url):
    def lose_the_answer(route):
        if route.request.method != "POST":
            return route.continue_()
        player.post("/challenges", code="PBGY")
        return route.abort()

    open_page.expected_errors.append("ERR_FAILED")
    player.move("/room/name", name="Ann")
    page = open_page(PHONE)
    become(page, player, url)
    page.goto("/challenges")
    page.route("**/challenges", lose_the_answer)
    tap(page, "purple", "blue", "green", "yellow", "Set this code")
    expect(page.locator("#just-set")).to_be_visible()
    expect(page.get_by_role("button", name="Hole 1: empty")).to_be_visible()
