"""Moves that update the page in place: their motion and their weight."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    become,
    button,
    buy_in_and_bet,
    look,
    reaches,
    tap,
)
from tests.support.browser import LAPTOP, PHONE

pytestmark = pytest.mark.slow

ANIMATED = """() => document.getAnimations().map(({ effect }) => [
  effect.target.dataset.card ?? effect.target.id, effect.getTiming().delay,
])"""
# Holds every animation still, so that a slow machine sees the same ones as a fast one.
FREEZE = """const animate = Element.prototype.animate;
Element.prototype.animate = function (...given) {
  const animation = animate.apply(this, given);
  animation.pause();
  return animation;
};"""


@pytest.fixture
def in_a_hand(open_page, chance):
    def deal(device=PHONE, script=None, **options):
        chance.stack("2S 3S", dealer="10S 2H", draws="4S 3H 4H")
        page = open_page(device, **options)
        if script:
            page.add_init_script(script)
        page.goto("/blackjack")
        buy_in_and_bet(page)
        reaches(page, "play")
        look(page)
        return page

    return deal


def cards(page):
    return page.locator("[data-hand] [data-card]")


def test_a_move_neither_reloads_nor_scrolls_nor_adds_history(in_a_hand):
    page = in_a_hand()
    measure = "[performance.timeOrigin, scrollY, history.length]"
    page.evaluate("scrollTo(0, 40)")
    before, place = page.evaluate(measure), button(page, "Stand").bounding_box()
    tap(page, "Hit", "Hint")
    assert button(page, "Stand").bounding_box() == place
    tap(page, "Stand")
    reaches(page, "settled")
    assert page.evaluate(measure) == before


def test_only_new_cards_move_and_the_result_follows_the_dealers_draws(in_a_hand):
    page = in_a_hand(script=FREEZE)
    tap(page, "Hit")
    expect(cards(page)).to_have_count(3)
    assert [name for name, _ in page.evaluate(ANIMATED) if name] == ["4S"]
    tap(page, "Stand")
    reaches(page, "settled")
    starts = dict(page.evaluate(ANIMATED))
    assert not {"2S", "3S", "4S", "10S"} & set(starts)
    assert starts["2H"] < starts["3H"] < starts["4H"] < starts["result-1"]
    tap(page, "Deal")  # with all of that still to play out
    expect(page.locator("#game")).to_have_attribute("data-round", "2")


def test_reduced_motion_gets_no_animation_and_a_still(in_a_hand):
    page = in_a_hand(script=FREEZE, reduced_motion="reduce")
    tap(page, "Stand")
    reaches(page, "settled")
    assert page.evaluate(ANIMATED) == []
    page.wait_for_function("() => document.querySelector('.scene img').currentSrc.endsWith('.png')")


def test_the_same_outcome_twice_plays_its_gif_twice(open_page, player, url, chance):
    def is_seen_moving(showing):
        chance.stack("A K", dealer="9 9")
        tap(page, "Deal")
        page.wait_for_selector(f".scene img[src$='#{showing}']")
        page.wait_for_function("() => !document.getAnimations().length")
        early = page.locator(".scene").screenshot()
        page.wait_for_timeout(2500)
        return early != page.locator(".scene").screenshot()

    player.blackjack("buy-in", amount="100")
    page = open_page(PHONE)
    become(page, player, url)
    page.goto("/blackjack")
    is_seen_moving(1)
    # A busy machine may take its first picture too late, so it has a few tries.
    assert any(map(is_seen_moving, range(2, 6)))


@pytest.mark.parametrize("javascript", [True, False])
def test_deal_is_never_where_hit_or_stand_was(in_a_hand, javascript):
    page = in_a_hand(java_script_enabled=javascript)
    moves = [button(page, name).bounding_box() for name in ("Hit", "Stand")]
    tap(page, "Stand")
    deal = button(page, "Deal").bounding_box()
    assert all(deal["y"] + deal["height"] <= move["y"] for move in moves)


def test_a_link_is_copied_over_plain_http(open_page, url):
    page = open_page(LAPTOP, "/")
    button(page, "Copy link").click()
    expect(page.get_by_role("alert")).to_have_text("Copied.")
    page.goto("/room")
    page.press("#name", "ControlOrMeta+v")
    expect(page.locator("#name")).to_have_value(url)


def test_forced_colours_keep_the_faces_of_cards_and_pegs(open_page):
    page = open_page(PHONE, "/", forced_colors="active")
    style = "(part) => [getComputedStyle(part).color, getComputedStyle(part).backgroundColor]"
    assert page.locator(".card.H").evaluate(style)[0] == "rgb(193, 32, 47)"
    assert page.locator(".peg.B").evaluate(style) == ["rgb(255, 255, 255)", "rgb(37, 99, 224)"]
