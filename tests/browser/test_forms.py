"""The page says what happened to a tap: pending, out of date, lost or turned away."""

import pytest
from playwright.sync_api import expect

from casino.blackjack.table.state import IDLE_AFTER
from tests.browser.actions import button, has_bankroll, let_pass, reaches
from tests.support.browser import LAPTOP, PHONE
from tests.support.player import Player
from tests.support.running_time import let_time_pass

pytestmark = pytest.mark.slow

COUNT_ANIMATIONS = """() => {
  window.animations = 0;
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    animations += 1;
    return animate.apply(this, given);
  };
}"""


@pytest.fixture
def page(open_as, player, chance):
    """A hand of five, waiting for a move."""
    player.blackjack("buy-in", amount="100")
    chance.stack("2 3", dealer="10 7", draws="4 4")
    player.blackjack("bet", amount="10")
    page = open_as(player, PHONE, "/blackjack")
    page.evaluate(COUNT_ANIMATIONS)
    return page


def cards(page):
    return page.locator("[data-hand] [data-card]")


def test_a_move_is_one_round_trip(page):
    asked = []
    page.on("request", lambda sent: "/static/" not in sent.url and asked.append(sent.method))
    button(page, "Hit").tap()
    expect(cards(page)).to_have_count(3)
    assert asked == ["POST"]
    assert page.evaluate("animations") > 0


def test_a_move_from_an_out_of_date_tab_is_said_and_not_animated(page, player):
    player.blackjack("stand")
    button(page, "Hit").tap()
    expect(page.locator(".toast")).to_contain_text("moved on")
    reaches(page, "settled")
    has_bankroll(page, 9000)
    assert page.evaluate("animations") == 0


def test_a_slow_move_shows_that_it_is_pending(page):
    held = []
    page.route("**/hit", lambda route: held.append(route))
    button(page, "Hit").tap()
    expect(page.locator("main")).to_have_attribute("aria-busy", "true")
    expect(button(page, "Hit")).to_contain_class("pending")
    expect(page.locator(".toast")).to_have_text("Waiting for the server…")
    held[0].continue_()
    expect(cards(page)).to_have_count(3)
    expect(page.locator(".toast, .pending, main[aria-busy]")).to_have_count(0)


@pytest.mark.parametrize(
    ("arrives", "said"), [(True, ["Back again. This is how things stand."]), (False, [])]
)
def test_a_lost_move_is_said_and_played_once(page, open_page, player, arrives, said):
    open_page.expected_errors.append("ERR_FAILED")
    posts = []

    def lose(route):
        if route.request.method == "POST":
            posts.append(arrives and player.post("/blackjack/hit"))
        route.abort()

    page.route("**/blackjack", lose)
    page.route("**/blackjack/*", lose)
    button(page, "Hit").tap()
    expect(page.locator(".toast")).to_contain_text("Connection lost")
    page.evaluate("testTime += 1000")
    button(page, "Hit").tap()
    page.unroute_all()
    expect(cards(page)).to_have_count(3)
    expect(page.locator(".toast")).to_have_text(said)
    assert len(posts) == 1
    assert (page.evaluate("animations") == 0) is arrives  # Only a move's own answer is played out.


def test_a_move_that_never_gets_through_is_offered_again(page, open_page):
    open_page.expected_errors.append("ERR_FAILED")
    page.route("**/hit", lambda route: route.abort())
    button(page, "Hit").tap()
    expect(page.locator(".toast")).to_have_text("Back again. Your move was not played.")
    expect(cards(page)).to_have_count(2)
    expect(page.locator(".pending, main[aria-busy]")).to_have_count(0)


def test_a_move_over_the_rate_limit_leaves_the_game_on_the_screen(page, open_page, player):
    open_page.expected_errors.append("429")
    error = player.get("/nowhere")
    page.route("**/hit", lambda route: route.fulfill(status=429, body=error.response.text))
    button(page, "Hit").tap()
    expect(page.locator(".toast")).to_have_text(error.alert)
    page.unroute_all()
    let_pass(page, 1000)
    button(page, "Hit").tap()
    expect(cards(page)).to_have_count(3)


def lose_the_answer(page, open_page, action, press, play):
    """The move arrives, as `play` makes it, but its answer does not."""
    open_page.expected_errors.append("ERR_FAILED")
    page.route(f"**{action}", lambda route: (play(), route.abort()), times=1)
    press.click()
    expect(page.locator(".toast")).to_have_text("Back again. This is how things stand.")


def test_a_lost_answer_to_a_move_that_keeps_the_turn_is_not_called_unplayed(
    open_as, open_page, player, app, clock
):
    table = player.open_table()
    Player(app).move(f"{table}/sit", amount="50")
    let_time_pass(app, clock, IDLE_AFTER)
    player.move(f"{table}/sit", amount="50")
    page = open_as(player, LAPTOP, table)
    free = f"{table}/free"
    lose_the_answer(
        page, open_page, free, button(page, "Free idle seat 1"), lambda: player.post(free, seat="1")
    )


def test_a_code_that_was_set_unanswered_is_not_left_ready_to_send_again(open_as, open_page, player):
    player.move("/room/name", name="Ann")
    page = open_as(player, LAPTOP, "/challenges")
    for colour in ("red", "orange", "yellow", "green"):
        button(page, colour).click()
    lose_the_answer(
        page,
        open_page,
        "/challenges",
        button(page, "Set this code"),
        lambda: player.post("/challenges", code="ROYG"),
    )
    assert page.evaluate("new FormData(document.forms['set-code']).get('peg1')") in (None, "")
