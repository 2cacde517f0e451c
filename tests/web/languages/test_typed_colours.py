"""In each language that is offered, the colours as a page names them can be typed back."""

import pytest

from casino.web.languages.choice import CATALOGUES, COOKIE

LANGUAGES = sorted(folder.parent.name for folder in CATALOGUES.glob("*/LC_MESSAGES"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_colours_name_and_mark_is_typed_back(player, language):
    player.client.set_cookie(COOKIE, language)
    palette = player.move("/mastermind/new", variant="super").soup.select("#palette button")
    for buttons in (palette[:5], palette[3:]):
        names = ", ".join(button["aria-label"] for button in buttons)
        marks = "".join(button.text.strip() for button in buttons)
        letters = "".join(button["data-colour"] for button in buttons)
        assert player.guess(names, marks).all("data-guess")[-2:] == [letters, letters]
