"""A made-up language, which shows what text is marked for translation by bracketing it."""

import re

from babel.messages import Catalog
from bs4 import BeautifulSoup, Comment, Doctype

from scripts.translations import compiled, source_messages

# Babel's own words in this language, such as months and the "and" of a list, have no Latin letters.
TAG = "el"
_SPOKEN_ATTRIBUTES = ("alt", "aria-label", "title", "placeholder", "label", "data-done")
_WORD = re.compile(r"[A-Za-z]{2,}")


def write_catalogue(folder):
    """A translation keeps its values and has no other letters, so English in a value shows too."""

    def bracketed(text):
        return f"⟦{' '.join(re.findall(r'%[(][a-z_0-9]+[)]s', text))}⟧"

    catalogue = Catalog(TAG, fuzzy=False)
    for message in source_messages():
        if message.id:
            forms = (
                tuple(map(bracketed, message.id)) if message.pluralizable else bracketed(message.id)
            )
            catalogue.add(message.id, forms, context=message.context)
    file = folder / TAG / "LC_MESSAGES" / "messages.mo"
    file.parent.mkdir(parents=True)
    file.write_bytes(compiled(catalogue))


def unmarked_text(html, names=()):
    """Each piece of the page that still has an English word, other than these players' names."""
    soup = BeautifulSoup(html, "html.parser")
    for kept in soup.select("[translate=no], code, kbd, style, script"):
        kept.extract()
    pieces = [
        text for text in soup.find_all(string=True) if not isinstance(text, Comment | Doctype)
    ]
    for attribute in _SPOKEN_ATTRIBUTES:
        pieces += [tag[attribute] for tag in soup.select(f"[{attribute}]")]
    known = {"Casino", *(word for name in names for word in _WORD.findall(name))}
    without_links = (re.sub(r"https?://\S+", "", piece) for piece in pieces)
    return {" ".join(piece.split()) for piece in without_links if set(_WORD.findall(piece)) - known}
