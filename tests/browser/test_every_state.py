"""Each state of each page, checked for access, and for fit in each language."""

import zlib

import pytest

from tests.browser.faults import faults_in, faults_of_fit
from tests.browser.tour import PARTS, Visitor, tours_of
from tests.support.browser import LAPTOP

pytestmark = pytest.mark.slow

TOURS = {f"{part}-{tour.__name__}": tour for part in PARTS for tour in tours_of(part)}
# German has the longest words, and Arabic runs the other way.
ALWAYS, IN_TURN = ("de", "ar"), ("es", "fr", "zh-Hans")
SCREENS_IN_OTHER_LANGUAGES = ("phone", "sideways-640", "tv-720")
# Opens the menu if it has words that are not among those seen, and gives them.
OPEN_A_NEW_MENU = """(seen) => {
  const buttons = [...document.querySelectorAll(".menu-button")];
  const button = buttons.find((one) => one.checkVisibility());
  const words = (document.querySelector("#side") ?? button?.parentElement)?.textContent;
  if (!button || seen.includes(words)) return null;
  button.parentElement.open = true;
  return words;
}"""
SPACED_CHINESE = "document.body.innerText.match(/.{0,12}[\\u3002\\uff01\\uff1f] .{0,12}/g) ?? []"


@pytest.mark.parametrize("tour", TOURS.values(), ids=TOURS)
def test_every_state(open_page, url, player, chance, clock, tour, pytestconfig):
    open_page.expected_errors += ["403", "404", "409", "410", "422", "503"]
    visitor = Visitor(open_page(LAPTOP, reduced_motion="reduce"), url)
    visited, menus_seen, faults = [], [], []
    for state in tour(player, chance, clock):
        visited.append(state.name)
        for language in languages_for(state, pytestconfig.option.every_language):
            visitor.visit(state, player, language)
            assert visitor.page.get_attribute("html", "lang") == language
            faults += [f"{language}: {one}" for one in misfits(visitor, state, menus_seen)]
        visitor.visit(state, player)
        for screen in state.screens:
            visitor.use(screen)
            faults += faults_in(visitor.page, state, screen)
    assert visited
    assert not faults, "\n".join(faults)


def languages_for(state, wants_all):
    in_turn = IN_TURN[zlib.crc32(state.name.encode()) % len(IN_TURN)]
    return (*ALWAYS, *IN_TURN) if wants_all else (*ALWAYS, in_turn)


def misfits(visitor, state, menus_seen):
    screens = [one for one in state.screens if one.name in SCREENS_IN_OTHER_LANGUAGES]
    for screen in screens:
        visitor.use(screen)
        yield from faults_of_fit(visitor.page, state, screen)
    for words in visitor.page.evaluate(SPACED_CHINESE):
        yield f"{state.name}: a space after a full stop: {words}"
    if menu := visitor.page.evaluate(OPEN_A_NEW_MENU, menus_seen):
        menus_seen.append(menu)
        for screen in reversed(screens):
            visitor.use(screen)
            yield from (f"menu of {one}" for one in faults_of_fit(visitor.page, state, screen))
