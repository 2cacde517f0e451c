"""What a player has typed or chosen, and why it was refused, outlast updates of the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, has_rows, let_pass
from tests.support.browser import LAPTOP, PHONE
from tests.support.player import Player

pytestmark = pytest.mark.slow


def test_a_hint_keeps_a_half_filled_row_and_a_guess_empties_it(open_as, player, chance):
    chance.secrets.append("ROYG")
    page = open_as(player, PHONE, "/mastermind")
    for name in ("red", "blue"):
        button(page, name).tap()
    page.tap(".show-more")
    button(page, "Hint").tap()
    let_pass(page, 1000)
    for name in ("green", "green", "Guess"):
        button(page, name).tap()
    expect(page.locator("[data-guess]")).to_have_attribute("data-guess", "RBGG")
    expect(button(page, "Hole 1: empty")).to_be_visible()


def test_a_refused_row_outlasts_a_hint(open_as, open_page, player):
    open_page.expected_errors.append("422")
    page = open_as(player, PHONE, "/mastermind")
    for name in ("red", "blue", "Guess"):
        button(page, name).tap()
        let_pass(page, 1000)
    page.tap(".show-more")
    button(page, "Hint").tap()
    let_pass(page, 1000)
    expect(button(page, "Hole 2: blue")).to_be_visible()
    has_rows(page, 0)


def test_switching_the_coach_keeps_a_pending_bet(open_as, player, chance):
    player.blackjack("buy-in", amount="1000")
    chance.stack("A K", dealer="9 9")
    player.blackjack("bet", amount="500")
    page = open_as(player, LAPTOP, "/blackjack")
    page.fill("#amount", "5")
    with page.expect_response("**/help"):
        page.get_by_role("button", name="Tell me the move").click()
    let_pass(page, 0)
    expect(page.locator("#amount")).to_have_value("5")


def test_a_refused_sit_down_keeps_its_error_name_and_amount(open_as, open_page, player, app):
    open_page.expected_errors.append("422")
    bob = Player(app)
    table = bob.open_table()
    page = open_as(player, PHONE, table)
    page.get_by_label("Your name").fill("Ann")
    page.fill("#amount", "1.000")
    button(page, "Sit down").tap()
    expect(page.locator("#amount")).to_be_focused()

    let_pass(page, 60_000)
    bob.move(f"{table}/sit", amount="50", name="Bob")
    expect(page.locator("#chairs")).to_contain_text("Bob")
    expect(page.locator("#problem")).to_contain_text("ambiguous")
    expect(page.get_by_label("Your name")).to_have_value("Ann")
    expect(page.locator("#amount")).to_have_value("1.000")
    expect(page.locator("#amount")).to_have_attribute("aria-invalid", "true")


def test_a_refused_bet_outlasts_a_neighbours_move_until_it_is_put_right(
    open_as, open_page, player, app
):
    open_page.expected_errors.append("422")
    table, bob = player.open_table(), Player(app)
    player.move(f"{table}/sit", amount="100", name="Ann")
    page = open_as(player, PHONE, table)
    page.fill("#amount", "500")
    button(page, "Bet").tap()
    expect(page.locator("#problem")).to_be_visible()

    bob.move(f"{table}/sit", amount="50", name="Bob")
    expect(page.locator("#chairs")).to_contain_text("Bob")
    expect(page.locator("#problem")).to_be_visible()
    expect(page.locator("#amount")).to_have_value("500")

    page.fill("#amount", "5")
    button(page, "Bet").tap()
    expect(page.locator("#problem")).to_have_count(0)
