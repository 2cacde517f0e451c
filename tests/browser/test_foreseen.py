"""A tap whose outcome is known shows at once, and is taken back if the server does not agree."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, has_bankroll, let_pass, reaches
from tests.support.browser import PHONE
from tests.support.party import Guest, Party

pytestmark = pytest.mark.slow


@pytest.fixture
def party(app):
    return Party.at(app)


@pytest.fixture
def bo(party):
    return party.join("Bo")[0]


@pytest.fixture
def phone_at(open_as, player, party, bo):
    def start(game, **fields):
        Guest(player, party.path).move("join", name="Ada")
        party.start(game, seconds=600, **fields)
        page = open_as(player, PHONE, "/")
        # Once its stream has opened, a page looks once.
        with page.expect_response(lambda response: response.status == 304):
            page.goto(party.path)
        return page

    return start


def tap_and_hold(page, name, move):
    """Gives the request, which the server has yet to see."""
    held = []
    page.route(f"**/{move}", lambda route: held.append(route), times=1)
    let_pass(page, 1000)
    button(page, name).tap()
    reaches(page, "wait")
    expect(page.get_by_text("Sending…")).to_be_visible()
    expect(page.locator("#waiting")).to_be_hidden()
    while not held:
        page.wait_for_timeout(10)
    return held[0]


def agree(page, held):
    with page.expect_response(lambda response: response.status == 204):
        held.continue_()
    expect(page.locator("#waiting")).to_be_visible()
    expect(page.locator(".on-its-way, main[aria-busy]")).to_have_count(0)


def test_ready_and_an_answer_show_at_once_and_fetch_no_page(phone_at, bo):
    page = phone_at("quiz", briefing="yes")
    agree(page, tap_and_hold(page, "Ready", "ready"))
    bo.move("ready")
    reaches(page, "play")

    asked = []
    page.on("request", lambda sent: "/static/" not in sent.url and asked.append(sent.method))
    held = tap_and_hold(page, "Stand", "answer")
    expect(page.locator("#word")).to_have_text("You chose: Stand")
    agree(page, held)
    expect(page.locator("#status")).to_have_text("You chose: Stand")
    expect(page.locator("#actions")).to_be_focused()
    page.wait_for_timeout(1500)
    assert asked == ["POST"]
    bo.move("answer", move="hit")
    reaches(page, "settled")


def test_a_bet_and_a_stand_show_at_once(phone_at, bo, chance):
    page = phone_at("blackjack")
    held = tap_and_hold(page, "Bet $50", "bet")
    has_bankroll(page, 95_000)
    expect(page.locator("#circle")).to_contain_text("$50")
    agree(page, held)
    chance.stack("10 7", "10 8", dealer="10 9")
    bo.move("bet", amount="10")
    reaches(page, "play")
    agree(page, tap_and_hold(page, "Stand", "stand"))
    bo.move("stand")
    reaches(page, "settled")


def test_a_refused_bet_is_offered_again_as_it_was_typed(phone_at, open_page):
    open_page.expected_errors.append("422")
    page = phone_at("blackjack")
    page.fill("#amount", "3")
    tap_and_hold(page, "Bet", "bet").continue_()
    expect(page.locator("#problem")).to_contain_text("Bet from")
    reaches(page, "bet")
    expect(page.locator("#amount")).to_have_value("3")
    agree(page, tap_and_hold(page, "Bet $10", "bet"))
    expect(page.locator("#problem")).to_have_count(0)


def test_an_answer_that_is_turned_away_is_said_and_offered_again(phone_at, open_page):
    open_page.expected_errors.append("429")
    page = phone_at("quiz")
    tap_and_hold(page, "Hit", "answer").fulfill(status=429)
    expect(page.locator(".toast")).to_contain_text("That did not work")
    reaches(page, "play")
    agree(page, tap_and_hold(page, "Hit", "answer"))


def test_a_lost_answer_is_sent_again_only_while_its_question_is_open(phone_at, open_page, party):
    open_page.expected_errors.append("ERR_FAILED")
    page = phone_at("quiz")
    tap_and_hold(page, "Hit", "answer").abort()
    expect(page.locator("#waiting")).to_be_visible()
    assert "Answers: 1 of 2" in party.screen.words()

    party.host.move("next")
    party.host.move("next")
    reaches(page, "play")
    held = tap_and_hold(page, "Hit", "answer")
    party.host.move("next")
    party.host.move("next")
    held.abort()
    expect(page.locator(".toast")).to_contain_text("may not have counted")
    reaches(page, "play")
    assert "Answers: 0 of" in party.screen.words()
