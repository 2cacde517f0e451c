"""Cards and totals as a page writes them in its own language, put into words that are read."""

import re

from casino.blackjack.cards import DECK
from casino.web import formats
from casino.web.blackjack.text import card_name
from casino.web.words import _, pgettext

_TOTALS = range(4, 22)


def in_english(typed: str) -> str:
    """`18 suave` becomes `soft 18`, and `as de picas` becomes `AS`."""
    if formats.locale() == formats.ENGLISH:
        return typed
    readings = {card_name(card): card for card in DECK} | {pgettext("card", "ace"): "A"}
    for total in _TOTALS:
        readings[_("soft %(total)s", total=total)] = f"soft {total}"
        # Translators: As in "Hard 16 against 10", so that a player can type it back.
        readings[_("hard %(total)s", total=total)] = f"hard {total}"
    # A word that is also a card, such as the Spanish "as" for the ace of spades, stays that card.
    readings = {
        shown.lower(): read for shown, read in readings.items() if shown.upper() not in DECK
    }
    # Chinese is typed without the space that the page shows before a number.
    readings |= {shown.replace(" ", ""): read for shown, read in readings.items()}
    shown = "|".join(map(re.escape, sorted(readings, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{shown})(?!\w)", lambda found: readings[found[0]], typed.lower())
