"""Both games and a shared table in the other two engines, with the faults that each has had."""

import io
import time

import pytest
from PIL import Image
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.actions import LOOK_MS
from tests.support.browser_drivers import firefox, webkit
from tests.support.server import on_a_thread

pytestmark = pytest.mark.slow


class Tab:
    def __init__(self, driver, url):
        self.driver = driver
        self.url = url

    def wait_for(self, condition):
        wait = WebDriverWait(self.driver, 30, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: condition())

    def find(self, selector):
        return self.wait_for(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def open(self, path):
        self.driver.get(self.url + path)
        # WebKit's driver returns before the page's modules have run.
        self.wait_for(
            lambda: self.driver.execute_script("return document.readyState") == "complete"
        )

    def click(self, *selectors):
        for selector in selectors:
            self.find("main:not([aria-busy])")
            self.find(selector)
            time.sleep(LOOK_MS / 1000)
            self.find(selector).click()

    def type_over(self, selector, text):
        """A click into an amount selects it, so that typing replaces it."""
        self.click(selector)
        self.driver.switch_to.active_element.send_keys(text)
        assert self.find(selector).get_property("value") == text

    def picture(self, selector):
        self.wait_for(lambda: not self.driver.execute_script(_IS_MOVING))
        # WebKit's pictures of single elements are all black, so this crops one of the window.
        window = Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
        box = self.driver.execute_script(_BOX, self.find(selector))
        return window.crop(box)


_BOX = """const { left, top, right, bottom } = arguments[0].getBoundingClientRect();
return [left, top, right, bottom].map((edge) => edge * devicePixelRatio)"""
_IS_MOVING = """return document.getAnimations().some(
  ({ playState, effect }) => playState === "running" && effect.getTiming().iterations === 1
)"""


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["firefox", "webkit"])
def driver(request):
    with request.param() as driver:
        yield driver


@pytest.fixture
def tab(driver, app):
    with on_a_thread(app) as port:
        yield Tab(driver, f"http://127.0.0.1:{port}")
        driver.get("about:blank")


def shows_five_pips(card):
    """Whether a picture of a black card has ink where a five's pips go, and none between them."""

    def has_ink(x, y):
        return max(card.getpixel((x * card.width, y * card.height))) < 110

    pips = [(0.355, 0.22), (0.645, 0.22), (0.5, 0.5), (0.355, 0.78), (0.645, 0.78)]
    gaps = [(0.3, 0.5), (0.7, 0.5), (0.5, 0.33)]
    return all(has_ink(*pip) for pip in pips) and not any(has_ink(*gap) for gap in gaps)


def test_blackjack(tab, chance):
    chance.stack("10H 5S", dealer="10 6", draws="4 8")
    chance.stack("10 9", dealer="10 10")
    tab.open("/blackjack")
    assert not tab.find("#too-old").is_displayed()
    assert tab.find("nav > [aria-current]").value_of_css_property("text-decoration-line") != "none"
    tab.type_over("#amount", "50")
    tab.click("[data-key=Enter]")
    tab.find("[data-bankroll='5000']")
    tab.type_over("#amount", "5")
    tab.click("[data-key=Enter]")
    assert shows_five_pips(tab.picture("[data-card='5S']"))
    tab.click("[data-key=H]", "[data-key=S]")
    tab.find("[data-bankroll='5500']")
    tab.type_over("#amount", "20")
    tab.click("[data-key=Enter]", "[data-key=S]")
    tab.find("[data-bankroll='3500']")


def test_the_same_outcome_plays_its_animation_again(tab, chance):
    def is_seen_moving(showing):
        chance.stack("A K", dealer="9 9")
        tab.click("[data-key=Enter]")
        tab.find(f".scene img[src$='#{showing}']")
        early = tab.picture(".scene")
        time.sleep(2.5)
        return early != tab.picture(".scene")

    tab.open("/blackjack")
    tab.click("[data-key=Enter]")
    tab.find("[data-phase=bet]")
    is_seen_moving(1)
    # A busy machine may take its first picture too late, so it has a few tries.
    assert any(map(is_seen_moving, range(2, 6)))


def test_mastermind(tab, chance):
    chance.secrets.append("ROYG")
    tab.open("/mastermind")
    for guess in ("RRBB", "ROYG"):
        for letter in guess:
            tab.find(f"[data-colour={letter}]").click()
        tab.find("[data-key=Enter]").click()
        tab.find(f"[data-guess={guess}]")
    tab.find("[data-phase=won]")
    blue = tab.picture("[data-guess] .peg.B")
    red, _, strongest = blue.getpixel((blue.width * 0.8, blue.height * 0.5))
    assert strongest > red + 80


def test_a_shared_table(tab, player, chance):
    table = player.open_table()
    player.move(f"{table}/sit", amount="100", name="Bob")
    tab.open(table)
    tab.find("#name").send_keys("Ann")
    tab.click("[data-key=Enter]")
    tab.find("[data-bankroll='10000']")
    tab.type_over("#amount", "10")
    tab.click("[data-key=Enter]")
    tab.find("[data-bankroll='9000']")

    chance.stack("10 10", "10H 5S", dealer="9 9", draws="6")
    player.move(f"{table}/bet", amount="10")
    tab.find("[data-card='5S']")
    if tab.driver.name != "firefox":  # On a busy machine, WebKit's first picture can lack them.
        tab.wait_for(lambda: shows_five_pips(tab.picture("[data-card='5S']")))
    assert shows_five_pips(tab.picture("[data-card='5S']"))
    player.move(f"{table}/stand")
    tab.click("[data-key=H]")
    tab.find("[data-bankroll='11000']")
