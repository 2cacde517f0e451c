"""A games night as a room plays it: a television, and phones that come and go."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, has_bankroll, has_rows, look, reaches, tap
from tests.support.browser import PHONE
from tests.support.party import Party
from tests.support.stacked import Clock

pytestmark = pytest.mark.slow

TELEVISION = {"viewport": {"width": 1280, "height": 720}}
A_SHOWDOWN = 30_000  # ms
# Notes when an element is first in view, by the clock that all the tabs share.
WATCH = """(selector) => {
  const check = () => {
    if (document.querySelector(selector)?.checkVisibility({ visibilityProperty: true })) {
      window.firstSeen ??= Date.now();
    }
  };
  const everything = { subtree: true, attributes: true, childList: true };
  new MutationObserver(check).observe(document.body, everything);
}"""


class RunningClock(Clock):
    """Real time, because pages count down by it, with jumps on top."""

    def __init__(self):
        self.now = 0

    def __call__(self):
        return time.time() + self.now


def join(open_page, code, name, **options):
    phone = open_page(PHONE, "/join", **options)
    phone.fill("#code", code)
    tap(phone, "Join")
    phone.fill("#name", name)
    tap(phone, "Join")
    return phone


def click(page, name):
    expect(button(page, name)).to_be_visible()
    look(page)
    button(page, name).click()


def open_the_hosts_page(screen):
    look(screen)
    screen.locator("#screen-menu summary").click()
    screen.get_by_role("link", name="Host\N{RIGHT SINGLE QUOTATION MARK}s page").click()


def everyone(phones, name):
    for phone in phones:
        expect(button(phone, name)).to_be_visible()
        tap(phone, name)


def names_in_order(screen):
    return screen.locator("[data-standing] .name")


class TestInRealTime:
    @pytest.fixture
    def clock(self):
        return RunningClock()

    def test_a_screen_and_four_phones_play_both_events(self, open_page, chance, clock):
        def run_the_clock_out():
            clock.advance(600)
            screen.reload()  # it learns that time is up, and tells the server by itself

        screen = open_page(TELEVISION, "/")
        click(screen, "Start a games night")
        code = screen.locator("[data-join-code]").inner_text()
        ada, bo, walker = (join(open_page, code, name) for name in ("Ada", "Bo", "Walker"))
        expect(screen.locator("#guests .name")).to_have_text(["Walker", "Bo", "Ada"])
        open_the_hosts_page(screen)
        screen.locator("#options-blackjack summary").first.click()
        screen.uncheck("#start-blackjack [name=briefing]")
        screen.fill("#blackjack-rounds", "2")
        screen.fill("#blackjack-seconds", "600")
        click(screen, "Start")

        chance.stack("10 6", "10 9", "10 8", dealer="10 2", draws="2 4")
        reaches(walker, "bet")
        walker.close()
        everyone([ada, bo], "Bet $100")
        expect(screen.locator("#waiting")).to_have_text("Waiting for 1 guest")
        run_the_clock_out()
        reaches(ada, "play")
        late = join(open_page, code, "Late")
        reaches(late, "wait")

        # Walker has missed one window, so this one waits for the clock too.
        everyone([ada, bo], "Stand")
        run_the_clock_out()
        expect(screen.get_by_text("Last round!")).to_be_visible()
        expect(names_in_order(screen)).to_have_text(["Bo", "Ada", "Walker", "Late"])
        has_bankroll(late, 90_000)

        # Now nobody waits for Walker, and the last to stand does not learn the result first.
        chance.stack("A K", "10 6", "10 6", "10 10", dealer="10 2", draws="2 5")
        everyone([ada, bo, late], "Bet $250")
        everyone([bo], "Stand")
        screen.evaluate(WATCH, ".night-dealer .drawn:last-child [data-card^='5']")
        late.evaluate(WATCH, ".own-result")
        everyone([late], "Stand")
        expect(late.get_by_text("You win $250.", exact=True)).to_be_visible(timeout=A_SHOWDOWN)
        assert screen.evaluate("firstSeen") <= late.evaluate("firstSeen")
        expect(screen.get_by_role("heading", level=1)).to_contain_text("a tie!")
        expect(screen.locator("[data-award=mistake]")).to_contain_text("Standing on 16")
        expect(bo.locator(".big-place")).to_have_text("3rd")

        chance.secrets.append("PYGO")
        click(screen, "Code race")
        everyone([ada, bo, late], "Ready")
        reaches(bo, "play")
        tap(bo, "red", "red", "blue", "green", "Guess")
        has_rows(bo, 1)
        expect(screen.locator("[data-standing=Bo] .white")).to_have_count(1)
        for phone in (ada, bo):
            tap(phone, "purple", "yellow", "green", "orange", "Guess")
            reaches(phone, "won")
        run_the_clock_out()
        expect(screen.get_by_role("heading", level=1)).to_contain_text("Ada")

        screen.get_by_text("Finish", exact=True).click()
        click(screen, "Yes, show the winner")
        expect(screen.locator("[data-points]")).to_have_text(["Ada", "Bo", "Late"])
        expect(ada.get_by_text("4 points tonight")).to_be_visible(timeout=A_SHOWDOWN)

    def test_a_guest_without_script_plays_and_closes_a_window(self, open_page, app, chance, clock):
        party = Party.at(app)
        party.join("Absent")
        phone = open_page(PHONE, party.path, java_script_enabled=False)
        phone.fill("#name", "Ada")
        button(phone, "Join").click()
        reaches(phone, "lobby")
        party.start(rounds=1, seconds=600)
        chance.stack("10 6", "10 9", dealer="10 8")
        button(phone, "Bet $50").click()
        reaches(phone, "wait")
        clock.advance(600)
        button(phone, "Time is up. Go on").click()
        button(phone, "Stand").click()
        party.host.move("next")
        expect(phone.get_by_text("You win $50.")).to_be_visible()
        expect(phone.locator(".big-place")).to_be_visible()
        # Each reload would play an animation again.
        for part in (".big-place", ".own-result", ".hands .card"):
            expect(phone.locator(part).first).to_have_css("animation-name", "none")


def test_a_phone_without_script_follows_the_host_to_another_night(open_page, app):
    party = Party.at(app)
    phone = open_page(PHONE, party.path, java_script_enabled=False)
    phone.fill("#name", "Ada")
    button(phone, "Join").click()
    reaches(phone, "lobby")
    party.host.move("finish")
    party.wait_for_the_screen()
    expect(phone.get_by_role("link", name="See the results")).to_be_visible()
    party.host.move("again")
    expect(phone.get_by_role("heading", name="You are in!")).to_be_visible(timeout=30_000)


def test_sideways_the_betting_circle_is_round_and_the_endings_are_even(open_page, app, chance):
    party = Party.at(app)
    (bo,) = party.join("Bo")
    sideways = PHONE | {"viewport": {"width": 640, "height": 360}}
    phone = open_page(sideways, party.path, locale="de")
    phone.fill("#name", "Ada")
    tap(phone, "Beitreten")
    party.start(rounds=2, seconds=600)
    circle = phone.locator("#circle").bounding_box()
    assert circle["height"] == circle["width"]

    chance.stack("10 6", "10 9", dealer="10 8")
    bo.move("bet", amount="10")
    tap(phone, "Setzen", "Halten")
    endings = phone.locator(".endings > div")
    expect(endings.last).to_be_in_viewport(ratio=1)
    assert len({round(ending.bounding_box()["width"]) for ending in endings.all()}) == 1


@pytest.mark.parametrize("clock", [time.time])
def test_a_phone_says_by_itself_that_the_host_has_gone_and_come_back(open_page, app, monkeypatch):
    monkeypatch.setattr("casino.web.nights.hosted.GONE_AFTER", 6)
    monkeypatch.setattr("casino.web.nights.hosted.NOTED_EVERY", 1)
    party = Party.at(app)
    notice = open_page(PHONE, party.path).locator("#host-gone")
    for _ in range(2):
        expect(notice).to_contain_text("The admin can take this night over", timeout=15_000)
        assert party.screen.status == 200
        expect(notice).to_be_empty()
