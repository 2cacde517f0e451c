"""What is wrong with a page on a screen: faults of access, found by axe, and faults of fit."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from tests.browser.tour import DESKTOP, TELEVISIONS

_FIT = Path(__file__).with_name("fit.js").read_text(encoding="utf-8")
_TELEVISION = Path(__file__).with_name("television.js").read_text(encoding="utf-8")
_AXE_OPTIONS = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
_RUN_AXE = "async (options) => (await axe.run(options)).violations"
_SMALLEST_PLAYABLE_SIDE = 360


def faults_in(page, state, screen):
    """One line for each fault. The page must already have the screen's shape."""
    faults = faults_of_fit(page, state, screen)
    # Axe is slow, and its findings hardly depend on the size, so two screens stand for all.
    if screen in (state.screens[0], DESKTOP):
        if not page.evaluate("'axe' in window"):
            page.evaluate(Axe().axe_script)
        violations = page.evaluate(_RUN_AXE, _AXE_OPTIONS)
        faults += [
            f"{state.name} on {screen.name}: axe {found['id']}: {found['nodes'][0]['html'][:110]}"
            for found in violations
        ]
    return faults


def faults_of_fit(page, state, screen):
    # With large text, or on a very small phone, a game may scroll, so long as nothing is hidden.
    is_roomy = min(screen.width, screen.height) >= _SMALLEST_PLAYABLE_SIDE
    faults = page.evaluate(_FIT, {"mustShowStage": is_roomy and screen.text_percent == 100})
    if screen in TELEVISIONS:
        faults += page.evaluate(_TELEVISION)
    return [f"{state.name} on {screen.name}: {fault}" for fault in faults]
