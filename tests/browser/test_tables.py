"""Several browsers at one table."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    button,
    centre,
    has_bankroll,
    let_pass,
    look,
    reaches,
    tap,
)
from tests.support.browser import PHONE
from tests.support.player import Player

pytestmark = pytest.mark.slow


def sit(page, name):
    page.get_by_label("Your name").fill(name)
    tap(page, "Sit down")
    has_bankroll(page, 10000)


def test_three_phones_play_whole_rounds_at_one_table(open_page, chance):
    ann = open_page(PHONE, "/room")
    ann.get_by_text("Other tables").tap()
    ann.get_by_role("radio", name="Vegas").first.check()
    tap(ann, "Open a table")
    ann.wait_for_url("**/tables/*")
    bob, cy = open_page(PHONE, ann.inner_text("#share-url")), open_page(PHONE, "/room")
    cy.get_by_role("link", name="of 5 seats").tap()
    phones = (ann, bob, cy)
    for page, name in zip(phones, ("Ann", "Bob", "Cy"), strict=True):
        sit(page, name)

    chance.stack("10 10", "6 5", "8 8", dealer="9 9", draws="10 10 9")
    for page in phones:
        tap(page, "Add $5", "Bet")
    expect(cy.locator("#whose-turn")).to_contain_text("Ann")
    tap(ann, "Stand")
    tap(bob, "Double")
    tap(cy, "Split", "Stand", "Stand")
    for page, cents in zip(phones, (10500, 11000, 9500), strict=True):
        has_bankroll(page, cents)
        expect(page.locator(".result")).to_be_visible()

    chance.stack("A K", "10 6", "10 9", dealer="10 9")
    for page in phones:
        tap(page, "Bet")
    tap(bob, "Surrender")
    tap(cy, "Stand")
    for page, cents in zip(phones, (11250, 10750, 9500), strict=True):
        reaches(page, "settled")
        has_bankroll(page, cents)


def test_other_peoples_moves_leave_a_half_typed_bet_and_the_focus_alone(
    open_page, app, chance, clock
):
    bob = Player(app)
    table = bob.open_table()
    ann = open_page(PHONE, table)
    sit(ann, "Ann")
    ann.locator("#amount").press_sequentially("12")

    bob.move(f"{table}/sit", amount="50", name="Bob")
    expect(ann.locator("#chairs")).to_contain_text("Bob")
    chance.stack("10 10", dealer="9 9")
    bob.move(f"{table}/bet", amount="5")
    bob.move(f"{table}/deal")
    reaches(ann, "play")
    # The page asks again when its own countdown ends, so it must first hear how little is left.
    clock.advance(29)
    Player(app).move(f"{table}/sit", amount="50", name="Cy")
    expect(ann.locator("#chairs")).to_contain_text("Cy")
    clock.advance(1)
    expect(button(ann, "Skip")).to_be_visible()
    bob.move(f"{table}/stand")
    reaches(ann, "settled")

    look(ann)
    ann.keyboard.type(".50\n")
    has_bankroll(ann, 8750)


def test_without_javascript_there_is_a_refresh_link(open_page, player):
    table = player.open_table()
    page = open_page(PHONE, table, java_script_enabled=False)
    player.move(f"{table}/sit", amount="50", name="Bob")
    page.get_by_role("link", name="Refresh").tap()
    expect(page.locator("#chairs")).to_contain_text("Bob")


@pytest.mark.parametrize(("width", "height"), [(360, 640), (640, 360)])
def test_leave_is_in_view_after_a_round_in_place_of_clear(open_as, player, chance, width, height):
    table = player.open_table()
    player.move(f"{table}/sit", amount="100", name="Ann")
    chance.stack("A K", dealer="9 8")
    player.move(f"{table}/bet", amount="10")
    page = open_as(player, PHONE | {"viewport": {"width": width, "height": height}}, table)
    expect(button(page, "Leave")).to_be_in_viewport(ratio=1)
    expect(button(page, "Clear")).to_be_hidden()
    let_pass(page, 1000)
    button(page, "Leave").tap()
    expect(page.locator("#goodbye")).to_be_in_viewport()


def test_a_second_tap_on_bet_does_not_deal_and_the_bet_can_be_taken_back(open_page, player):
    table = player.open_table()
    player.move(f"{table}/sit", amount="50", name="Bob")
    ann = open_page(PHONE, table)
    sit(ann, "Ann")
    tap(ann, "Add $5")
    spot = centre(button(ann, "Bet"))
    for _ in range(3):
        ann.touchscreen.tap(*spot)
        ann.wait_for_timeout(450)
    has_bankroll(ann, 9500)
    reaches(ann, "bet")
    tap(ann, "Take back bet")
    has_bankroll(ann, 10000)


def test_a_refusal_goes_when_the_round_that_it_speaks_of_has_ended(
    open_as, open_page, player, app, chance
):
    open_page.expected_errors.append("409")
    bob = Player(app)
    table = bob.open_table()
    for seated in (player, bob):
        seated.move(f"{table}/sit", amount="50")
    page = open_as(player, PHONE, table)
    chance.stack("10 10", dealer="9 9")
    bob.move(f"{table}/bet", amount="5")
    bob.move(f"{table}/deal")
    page.evaluate("document.getElementById('bet').requestSubmit()")
    expect(page.locator("#problem")).to_contain_text("A round is being played")
    bob.move(f"{table}/stand")
    reaches(page, "settled")
    assert page.locator("#problem").count() == 0
