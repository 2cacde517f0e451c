"""Pages that keep themselves up to date, count down and report their deadlines."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.server import wait_for

pytestmark = pytest.mark.slow


def add_to_page(page, html):
    page.evaluate(
        """(html) => {
          document.getElementById("main").insertAdjacentHTML("beforeend", html);
          document.dispatchEvent(new CustomEvent("page-shown", { detail: {} }));
        }""",
        html,
    )


def set_hidden(page, is_hidden):
    page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )


def requests_during(page, ms):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.wait_for_timeout(ms)
    return list(asked)


def test_a_page_asks_only_when_told_and_a_hidden_tab_lets_go(open_page, player):
    table = player.open_table()
    page = open_page(PHONE, table)
    wait_for(lambda: requests_during(page, 1500) == [])  # Its timer would ask twice in that time.
    player.move(f"{table}/sit", amount="100", name="Ada")
    expect(page.locator("main")).to_contain_text("Ada")

    with page.expect_event("requestfailed", lambda request: "/live?" in request.url):
        set_hidden(page, True)
    add_to_page(page, '<form hidden method="post" action="/due" data-send-after="0"></form>')
    player.move("/room/name", name="Grace")
    assert requests_during(page, 1000) == []
    with page.expect_request("**/live?*"):
        set_hidden(page, False)
    expect(page.locator("main")).to_contain_text("Grace")


def test_without_its_stream_a_page_asks_on_a_timer(open_page, player):
    open_page.expected_errors.append("503")
    table = player.open_table()
    page = open_page(PHONE)
    page.route("**/live?*", lambda route: route.fulfill(status=503))
    page.goto(table)
    player.move(f"{table}/sit", amount="100", name="Ada")
    expect(page.locator("main")).to_contain_text("Ada")


@pytest.fixture
def page(open_page):
    """A page whose timers run only when the test says so.

    It is not live, because each jump in time would look like a silence of its stream.
    """
    page = open_page(PHONE)
    page.clock.install(time=0)
    page.goto("/blackjack")
    page.clock.pause_at(3600)
    return page


def test_a_countdown_runs_from_the_seconds_left_and_stops_at_zero(page):
    add_to_page(
        page,
        """<p id="clock" data-countdown="65"></p>
        <p id="paused" data-countdown="9" data-paused></p>
        <progress id="bar" max="65" data-countdown="65"></progress>""",
    )
    clock = page.locator("#clock")
    expect(clock).to_have_text("1:05")
    page.clock.fast_forward(61_000)
    expect(clock).to_have_text("4")
    expect(clock).to_have_class("urgent")
    expect(page.locator("#bar")).to_have_js_property("value", 4)
    page.clock.fast_forward(61_000)
    expect(clock).to_have_text("0")
    expect(page.locator("#paused")).to_have_text("9")


def add_a_deadline(page, seconds):
    """Gives the list in which its reports are noted."""
    sent = []
    page.route("**/due", lambda route: (sent.append(route.request.post_data), route.fulfill()))
    add_to_page(
        page,
        f"""<form id="due" hidden method="post" action="/due" data-send-after="{seconds}">
        <input type="hidden" name="window" value="3"></form>""",
    )
    return sent


def test_a_deadline_is_reported_once_it_passes_and_again_every_two_seconds(page):
    sent = add_a_deadline(page, 10)
    page.clock.run_for(9900)
    assert requests_during(page, 500) == sent == []
    for ms in (200, 2000):
        with page.expect_event("requestfinished", lambda request: request.url.endswith("/due")):
            page.clock.run_for(ms)
        assert requests_during(page, 500) == []
    assert sent == ["window=3"] * 2


def test_a_deadline_that_outlives_its_report_makes_a_live_page_look_afresh(open_page):
    page = open_page(PHONE, "/")
    sent = add_a_deadline(page, 0)
    expect(page.locator("#due")).to_have_count(0)
    page.wait_for_timeout(5000)  # Two more reports would be due by now.
    assert sent == ["window=3"] * 2
