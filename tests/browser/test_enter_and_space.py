"""Enter and Space do only what their control says, on every form and in all three engines.

The tour supplies the pages. Browsers open one only if it has a form unlike any met before.
"""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import chain
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from werkzeug.exceptions import HTTPException

from tests.browser.tour import PARTS, SUBMIT, Visitor, tours_of
from tests.support.browser import HOST, LAPTOP
from tests.support.browser_drivers import firefox, webkit

pytestmark = pytest.mark.slow

TOURS = {f"{part}-{tour.__name__}": tour for part in PARTS for tour in tours_of(part)}
WATCH_FORM = Path(__file__).with_name("keys.js").read_text(encoding="utf-8")
NEXT = "(number) => keyTest.next(number)"
LOOPBACK = "127.0.0.1"
NOTHING, ITSELF = [], ["itself"]


def allowed(kind, key):
    """What a key may do on this kind of control."""
    if kind in ("submit", "button", "summary"):
        return [ITSELF]
    if kind == "a":
        return [ITSELF if key == "Enter" else NOTHING]
    if kind == "checkbox":
        return [ITSELF if key == "Space" else NOTHING]
    if key == "Enter":
        return [NOTHING, ["the main button"], ["its form"]]
    return [NOTHING, ITSELF]


class Chromium:
    name = "chromium"

    def __init__(self, page):
        self.run = page.evaluate
        self._keyboard = page.keyboard

    def press(self, *keys):
        for key in keys:
            self._keyboard.press(key)


class Other:
    """Firefox or WebKit."""

    def __init__(self, driver):
        self.driver = driver
        self.name = driver.name

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def press(self, *keys):
        codes = (getattr(Keys, key.upper()) for key in keys)
        ActionChains(self.driver, duration=0).send_keys(*codes).perform()

    def follow(self, url, cookies, state):
        """Open what Chromium shows, as the same person."""
        url = url.replace(HOST, LOOPBACK)
        if LOOPBACK not in self.driver.current_url:  # Cookies can be set only from their own host.
            self.driver.get(urljoin(url, "/healthz"))
        self.driver.delete_all_cookies()
        for cookie in cookies:
            self.driver.add_cookie({field: cookie[field] for field in ("name", "value", "path")})
        self.driver.get(url)
        wait = WebDriverWait(self.driver, 30, 0.02)
        wait.until(lambda _: self.run("() => document.readyState") == "complete")
        if state.refused:
            self.run(SUBMIT, list(state.refused))
            wait.until(lambda driver: driver.find_elements(By.ID, "problem"))


@pytest.fixture(scope="module")
def others():
    with firefox() as gecko, webkit() as safari:
        yield [Other(gecko), Other(safari)]


@pytest.fixture(scope="module")
def tried():
    return set()


def forms_in(app, html):
    """The number of each form, by its likeness: its route, and its kinds of control in order."""
    soup, forms = BeautifulSoup(html, "html.parser"), {}
    for number, form in enumerate(soup.select("form")):
        route = urlsplit(form.get("action", "")).path
        with suppress(HTTPException):
            route, _ = app.url_map.bind("").match(route, form.get("method", "get").upper())
        controls = form.select("a, button, input:not([type=hidden]), select, summary, textarea")
        controls += soup.find_all(form=form["id"]) if form.has_attr("id") else []
        kinds = (
            (tag.name, tag.get("type"), tag.get("name"), tag.has_attr("formaction"))
            for tag in controls
            if not tag.has_attr("disabled")
        )
        forms.setdefault((route, *dict.fromkeys(kinds)), number)
    return forms


def faults_in(engine, form_number):
    controls = engine.run(WATCH_FORM, form_number)
    presses = [(number, key) for number in range(len(controls)) for key in ("Enter", "Space")]
    engine.run(NEXT, 0)
    for number, key in presses:
        kind, markup = controls[number]
        # Either key may open a list, which Escape closes.
        engine.press(key, *["Escape"] * (kind == "select-one"))
        effects = engine.run(NEXT, number + (key == "Space"))
        if effects not in allowed(kind, key):
            yield f"{engine.name}: {key} on {markup} gave {effects}"


def faults_in_every_engine(page, others, state, form_numbers):
    url, cookies = page.url, page.context.cookies()

    def try_in(engine):
        return [f"{state.name}, {fault}" for n in form_numbers for fault in faults_in(engine, n)]

    def follow_and_try_in(other):
        other.follow(url, cookies, state)
        return try_in(other)

    # The browsers spend most of their time waiting for frames, so they work side by side.
    with ThreadPoolExecutor() as threads:
        theirs = threads.map(follow_and_try_in, others)
        return [*try_in(Chromium(page)), *chain.from_iterable(theirs)]


@pytest.mark.parametrize("tour", TOURS.values(), ids=TOURS)
def test_enter_and_space(browser, others, tried, url, app, player, chance, clock, tour):
    faults = []
    with browser.new_page(**LAPTOP, reduced_motion="reduce") as page:
        visitor = Visitor(page, url)
        for state in tour(player, chance, clock):
            html = (state.viewer or player).client.get(state.path, follow_redirects=True).text
            if state.then or state.refused or forms_in(app, html).keys() - tried:
                visitor.visit(state, player)
                forms = forms_in(app, page.content())
                if new := sorted(forms[likeness] for likeness in forms.keys() - tried):
                    tried.update(forms)
                    faults += faults_in_every_engine(page, others, state, new)
    for other in others:  # A live page would go on asking a server that has gone.
        other.driver.get(f"{url.replace(HOST, LOOPBACK)}/healthz")
    assert tried
    assert not faults, "\n".join(faults)
