"""One player in two browsers, and the admin who lets a lost one back in."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import become, has_bankroll, look, tap
from tests.support.browser import PHONE

pytestmark = pytest.mark.slow


@pytest.fixture
def ada(player):
    player.move("/room/name", name="Ada")
    player.blackjack("buy-in", amount="100")
    return player


@pytest.mark.parametrize("has_script", [True, False])
def test_a_second_phone_follows_the_link_and_has_the_same_chips(open_page, url, ada, has_script):
    first = open_page(PHONE)
    become(first, ada, url)
    first.goto("/devices?next=/blackjack")
    tap(first, "Get a code")
    second = open_page(PHONE, first.inner_text("#share-url"), java_script_enabled=has_script)
    tap(second, "Continue here")
    has_bankroll(second, 10000)
    expect(first.locator("h1")).to_have_text("That worked")


def test_the_admin_signs_in_and_gives_a_player_a_code_to_type(open_page, app, ada):
    app.config["ADMIN_KEY"] = "sesame"
    open_page.expected_errors.append("403")
    admin = open_page(PHONE, "/admin")
    admin.get_by_label("Admin key").fill("wrong")
    tap(admin, "Sign in")
    expect(admin.locator("#problem")).to_contain_text("not the key")
    admin.get_by_label("Admin key").fill("sesame")
    tap(admin, "Sign in")
    look(admin)
    admin.get_by_role("link", name="Ada").tap()
    tap(admin, "Make a code")

    phone = open_page(PHONE, "/devices")
    phone.get_by_label("Code from the other device").fill(admin.inner_text("[data-code]").lower())
    tap(phone, "Continue here")
    expect(phone.locator("main")).to_contain_text("You are Ada here")
