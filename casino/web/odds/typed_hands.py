"""Cards and totals as people type them in the page's language, put into words that are read."""

import re

from casino.blackjack.cards import DECK, RANKS
from casino.typed_text import folded
from casino.web import formats
from casino.web.blackjack.text import RANK_NAMES, card_name
from casino.web.words import lazy_pgettext

_WORDS = {
    # Translators: never shown. For each of these, list what people type for it in the odds
    # calculator, with commas between. Case and accents do not matter.
    "soft": lazy_pgettext("typed in a hand", "soft"),
    "hard": lazy_pgettext("typed in a hand", "hard"),
    "against": lazy_pgettext("typed in a hand", "against"),
    "pair of": lazy_pgettext("typed in a hand", "pair of"),
    "aces": lazy_pgettext("typed in a hand", "aces"),
    "kings": lazy_pgettext("typed in a hand", "kings"),
    "queens": lazy_pgettext("typed in a hand", "queens"),
    "jacks": lazy_pgettext("typed in a hand", "jacks"),
    "": lazy_pgettext("typed in a hand, and passed over", "and, the, hand, of"),
}
_GAP = re.compile("[ -]")
# Chinese and Arabic run words together, so only a word in Latin letters needs an edge.
_EDGE = "(?!(?<=[a-z])[a-z])"


def in_english(typed: str) -> str:
    """`18 blando` becomes `18 soft`, and `as de picas` becomes `AS`."""
    if formats.is_english():
        return typed
    names = {card_name(card): card for card in DECK}
    names |= {str(name): rank for rank, name in RANK_NAMES.items()}
    names |= {name: word for word, listed in _WORDS.items() for name in listed.split(",")}
    # A word that is also a card, such as the Spanish "as" for the ace of spades, stays that card.
    words = {folded(name): names[name] for name in names if name.upper() not in (*DECK, *RANKS)}
    longest_first = sorted(words, key=len, reverse=True)
    known = "|".join("[ -]?".join(map(re.escape, _GAP.split(word))) for word in longest_first)
    run_together = {_GAP.sub("", word): f" {english} " for word, english in words.items()}
    return re.sub(
        f"{_EDGE}(?:{known}){_EDGE}",
        lambda found: run_together[_GAP.sub("", found[0])],
        folded(typed),
    )
