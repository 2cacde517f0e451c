"""Solo blackjack, start to goodbye: by touch, by keyboard, and with JavaScript off."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    become,
    button,
    has_bankroll,
    let_pass,
    look,
    press,
    reaches,
    tap,
)
from tests.support.browser import LAPTOP, PHONE

pytestmark = pytest.mark.slow


def open_menu(page):
    look(page)
    page.locator("#game-menu summary").tap()


@pytest.fixture
def sit(open_page, url, player):
    def sit_(**fields):
        player.blackjack("buy-in", **fields)
        page = open_page(PHONE)
        become(page, player, url)
        page.goto("/blackjack")
        return page

    return sit_


def test_three_taps_from_the_lobby_deal_a_card(open_page):
    page = open_page(PHONE, "/")
    look(page)
    page.get_by_role("link", name="Play blackjack").tap()
    tap(page, "Take a seat", "Deal")
    expect(page.locator("[data-hand] [data-card]")).to_have_count(2)
    expect(page.locator("#guide")).to_be_in_viewport()


def test_a_chip_adds_to_an_amount_however_it_was_typed(sit):
    page = sit(amount="5000")
    for typed, on_the_felt, with_five_more in [
        ("12,50", "Bet $12.50", "17.50"),
        ("1,000", "Bet $1,000", "1005"),
        ("1.000,50", "Bet $1,000.50", "1005.50"),
        ("$1 000", "Bet $1,000", "1005"),
        ("1k", "Bet $1,000", "1005"),
        ("100 dollars", "Bet $100", "105"),
        ("\u0661\u0662\u066b\u0665", "Bet $12.50", "17.50"),
        ("all", "Bet $5,000", "5000"),
        ("1000,000", "Place your bet", "5"),
    ]:
        page.fill("#amount", typed)
        expect(page.locator("#circle")).to_have_text(on_the_felt)
        tap(page, "Add $5")
        expect(page.locator("#amount")).to_have_value(with_five_more)


def test_a_chip_and_the_deal_wait_for_the_server_to_read_what_was_typed(sit, chance):
    chance.stack("10 6", dealer="9 8")
    page, held = sit(amount="100"), []
    page.route("**/amount?*", lambda route: held.append(route))
    with page.expect_request("**/amount?*"):
        page.fill("#amount", "10 EUR")
    tap(page, "Add $5", "Deal")
    expect(page.locator("#amount")).to_have_value("10 EUR")
    held[0].continue_()
    expect(page.locator("[data-bankroll]")).to_have_attribute("data-bankroll", "8500")


def test_chips_make_only_bets_that_the_table_takes(sit, chance):
    page = sit(amount="7.50", table="vegas")
    chance.stack("10 9", dealer="9 8")
    tap(page, "Add $5", "Add $5", "Deal")
    has_bankroll(page, 50)


def test_switching_the_coach_on_keeps_a_pending_bet(sit):
    page = sit(amount="1000")
    tap(page, "Add $5")
    open_menu(page)
    look(page)
    page.get_by_role("button", name="Tell me the move").tap()
    expect(page.locator("#circle")).to_be_in_viewport()
    expect(page.locator("#circle")).to_have_text("Bet $5")
    tap(page, "Add $1")
    expect(page.locator("#amount")).to_have_value("6")


def test_a_choice_of_help_keeps_the_focus_and_enter_in_the_bet_field_still_deals(sit, chance):
    page = sit(amount="100")
    page.set_viewport_size(LAPTOP["viewport"])
    choice = page.get_by_role("button", name="Tell me the move")
    choice.focus()
    press(page, "Enter")
    expect(choice).to_have_attribute("aria-current", "true")
    expect(choice).to_be_focused()
    reaches(page, "bet")
    chance.stack("10 6", dealer="9 8")
    page.fill("#amount", "7")
    press(page, "Enter")
    has_bankroll(page, 9300)


def test_blackjack_by_touch(open_page, chance):
    page = open_page(PHONE, "/")
    assert page.evaluate("[isSecureContext, navigator.clipboard]") == [False, None]
    page.get_by_role("link", name="Play blackjack").tap()
    tap(page, "$500", "Take a seat")
    chance.stack("10 3", dealer="10 6", draws="4 8")
    tap(page, "Add $25", "Add $5", "Add $5", "Deal", "Hit", "Stand")
    expect(page.locator(".result")).to_contain_text("Dealer busts with 24. You win $35.")

    chance.stack("10 9", dealer="10 10")
    tap(page, "Deal", "Stand")  # the last bet is remembered
    has_bankroll(page, 50000)
    tap(page, "Add $1")
    expect(page.locator("#amount")).to_have_value("1")
    open_menu(page)
    expect(button(page, "Leave table")).to_be_in_viewport()
    tap(page, "Leave table")
    expect(page.locator("#goodbye")).to_be_in_viewport()


def test_blackjack_by_keyboard(open_page, chance):
    page = open_page(LAPTOP, "/blackjack")
    chance.stack("10 3", dealer="10 6", draws="4C 8")
    press(page, "Enter")
    reaches(page, "bet")
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("10\n")
    expect(button(page, "Stand")).to_be_focused()
    press(page, "?")
    expect(page.get_by_role("status")).to_contain_text("Hit. The dealer's 10 will probably beat 13")
    press(page, "h")
    expect(page.get_by_role("status")).to_contain_text("You draw the 4 of clubs and have 17.")
    expect(button(page, "Hit")).to_be_focused()
    press(page, "s")
    has_bankroll(page, 11000)
    expect(button(page, "Deal")).to_be_focused()
    chance.stack("10 3", dealer="10 6")
    press(page, "Enter")
    has_bankroll(page, 10000)


def test_blackjack_without_javascript(open_page, chance):
    page = open_page(PHONE, "/blackjack", java_script_enabled=False)
    chance.stack("10 3", dealer="10 6", draws="4 8")
    tap(page, "Take a seat")
    page.fill("#amount", "12.50")
    page.get_by_role("button", name="Check my move").tap()
    expect(page.locator("#circle")).to_have_text("Bet $12.50")
    tap(page, "Deal", "Hint", "Hit", "Stand")
    has_bankroll(page, 11250)
    tap(page, "Leave table")
    expect(page.locator("#goodbye")).to_contain_text("$112.50")


def test_buy_in_waits_for_the_dealers_last_card(sit, chance):
    page = sit(amount="10")
    chance.stack("10 8", dealer="2 3", draws="4 5 6")
    page.fill("#amount", "10")
    tap(page, "Deal")
    # Every animation is held at its start, and then moved to a chosen moment.
    page.evaluate("""document.addEventListener("page-shown", () => {
        window.held = document.getAnimations();
        held.forEach((animation) => animation.pause());
    })""")
    tap(page, "Stand")
    last_card = page.locator("[data-dealer] [data-card]").last
    dealt_at = last_card.evaluate("(card) => card.getAnimations()[0].effect.getTiming().delay")
    for moment, opacity in ((0, "0"), (dealt_at + 299, "0"), (dealt_at + 1000, "1")):
        page.evaluate("(ms) => held.forEach((animation) => (animation.currentTime = ms))", moment)
        for spoiler in ("#buy-in", "#broke", ".result", ".hand .badge"):
            expect(page.locator(spoiler)).to_have_css("opacity", opacity)


def test_leave_is_in_view_after_a_round_and_clear_comes_with_a_chip(open_as, player, chance):
    player.blackjack("buy-in", amount="100")
    chance.stack("A K", dealer="9 8")
    player.blackjack("bet", amount="10")
    page = open_as(player, PHONE, "/blackjack")
    expect(button(page, "Leave")).to_be_in_viewport(ratio=1)
    expect(button(page, "Clear")).to_be_hidden()
    let_pass(page, 1000)
    tap(page, "Add $5", "Clear")
    expect(page.locator("#amount")).to_have_value("")
    let_pass(page, 1000)
    button(page, "Leave").tap()
    expect(page.locator("#goodbye")).to_be_in_viewport()


@pytest.mark.parametrize(("width", "menu"), [(360, "#game-menu"), (1280, "#menu")])
def test_no_shortcut_plays_under_a_menu(open_as, player, chance, width, menu):
    player.blackjack("buy-in", amount="100")
    chance.stack("2 3", dealer="10 8", draws="4 5")
    player.blackjack("bet", amount="10")
    page = open_as(player, {"viewport": {"width": width, "height": 640}}, "/blackjack")
    page.click(f"{menu} > summary")
    for key in ("s", "Escape", "h"):
        let_pass(page, 1000)
        page.keyboard.press(key)
    expect(page.locator("[data-hand]")).to_have_attribute("data-total", "9")


def test_word_of_a_move_that_was_not_played_goes_with_the_next(open_as, player, chance):
    player.blackjack("buy-in", amount="100")
    chance.stack("2 3", dealer="10 8", draws="4 5")
    player.blackjack("bet", amount="10")
    page = open_as(player, PHONE, "/blackjack")
    page.evaluate("window.setTimeout = () => 0")  # so that the message cannot go by itself
    player.blackjack("hit")
    for total, messages in (("9", 1), ("14", 0)):
        let_pass(page, 1000)
        button(page, "Hit").tap()
        expect(page.locator("[data-hand]")).to_have_attribute("data-total", total)
        expect(page.locator(".toast")).to_have_count(messages)


@pytest.mark.parametrize("count", ["no", "yes"])
def test_four_settled_hands_stay_above_the_buttons_in_german(open_as, player, chance, count):
    player.blackjack("buy-in", amount="10000", table="vegas")
    player.blackjack("help", level="after" if count == "yes" else "none")
    player.blackjack("count", on=count)
    chance.stack("8S 8H", dealer="AC 6D", draws="8D 8C 3S 9H QH 5S AH")
    player.blackjack("bet", amount="1235")
    player.blackjack("insurance", take="yes")
    for move in ("split", "split", "split", "double", "stand", "stand", "stand"):
        player.blackjack(move)
    page = open_as(player, PHONE | {"locale": "de", "reduced_motion": "reduce"}, "/blackjack")
    hands, controls = (page.locator(part).bounding_box() for part in ("#hands", "#controls"))
    assert hands["y"] + hands["height"] <= controls["y"]
