"""The tour: every state of every page, on every kind of screen.

Each module in states/ holds one part's tours. A tour is a generator named `tour_...`. It sets a
state up through the routes, yields the `State` that shows it, and goes on to the next.
"""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from casino.web.core.language import COOKIE
from tests.browser.actions import become
from tests.support.player import Player


@dataclass(frozen=True)
class Screen:
    name: str
    width: int
    height: int
    has_touch: bool = True
    text_percent: int = 100


UPRIGHT = Screen("phone", 360, 640)
DESKTOP = Screen("laptop", 1280, 800, has_touch=False)
SCREENS = (
    UPRIGHT,
    Screen("text-150", 360, 640, text_percent=150),
    Screen("text-200", 360, 640, text_percent=200),
    Screen("sideways-640", 640, 360),
    Screen("sideways-844", 844, 390),
    DESKTOP,
    Screen("narrow", 320, 568),
)
TELEVISIONS = (
    Screen("tv-1080", 1920, 1080, has_touch=False),
    Screen("tv-720", 1280, 720, has_touch=False),
)


@dataclass(frozen=True)
class State:
    name: str
    path: str
    refused: tuple[str, dict] | None = None  # A form's action, and fields that it will refuse.
    then: Callable | None = None  # Given the page once it has loaded, to open a menu for example.
    viewer: Player | None = None  # Whose page it is, if not the tour's own player's.
    screens: tuple[Screen, ...] = SCREENS


PARTS = sorted(path.stem for path in Path(__file__).with_name("states").glob("*.py"))

SUBMIT = """([action, fields]) => {
  const form = document.querySelector(`form[action="${action}"]`);
  for (const [name, value] of Object.entries(fields)) form.elements[name].value = value;
  form.requestSubmit();
}"""


def tours_of(part):
    module = import_module(f"tests.browser.states.{part}")
    return [tour for name, tour in vars(module).items() if name.startswith("tour_")]


class Visitor:
    """One browser tab that can take the shape of any screen, so each state is loaded only once."""

    def __init__(self, page, url):
        self.page = page
        self.url = url
        self._language = "en"
        self._devtools = page.context.new_cdp_session(page)

    def visit(self, state, player, language="en"):
        self.use(state.screens[0])
        if language != self._language:
            self.page.goto("about:blank")  # A live page would reload on meeting the new language.
        self._language = language
        become(self.page, state.viewer or player, self.url)
        self.page.context.add_cookies([{"name": COOKIE, "value": language, "url": self.url}])
        self.page.goto(self.url + state.path)
        if state.refused:
            self.page.evaluate(SUBMIT, list(state.refused))
            self.page.wait_for_selector("#problem")
        if state.then and language == "en":  # It finds its controls by their English words.
            state.then(self.page)

    def use(self, screen):
        # This is the browser's own setting for the size of text, so media queries follow it too.
        sizes = {"standard": 16 * screen.text_percent // 100}
        self._devtools.send("Page.setFontSizes", {"fontSizes": sizes})
        self._devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": screen.has_touch})
        self.page.set_viewport_size({"width": screen.width, "height": screen.height})
        self.page.evaluate("scrollTo(0, 0), new Promise(requestAnimationFrame)")
