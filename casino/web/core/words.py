"""Sentences in the visitor's language. A sentence names its values: `%(total)s`.

These differ from Flask-Babel's own in three ways: a count is written as the language writes
numbers, a lazy sentence is escaped like any other text, and the catalogue is looked up once in a
request, since a page asks for it a hundred times.
"""

from collections.abc import Callable
from contextvars import ContextVar
from functools import cache
from gettext import NullTranslations

from babel.support import LazyProxy
from flask_babel import get_translations
from markupsafe import Markup, escape

from casino.web.core.formats import locale, number

request_catalogue: ContextVar[NullTranslations | None] = ContextVar(
    "request_catalogue", default=None
)
_escaped = cache(escape)


class LazyText(LazyProxy):
    """A constant's sentence, which is translated each time that it is used."""

    def __init__(self, write: Callable[..., str], *arguments: object) -> None:
        super().__init__(write, *arguments, enable_cache=False)

    def __repr__(self) -> str:
        """A page's version is the repr of what it shows, so this must hold no address."""
        return repr(str(self))

    def __hash__(self) -> int:
        return hash(str(self))

    def __html__(self) -> Markup:
        return escape(str(self))


Text = str | LazyText


def gettext(message: str, /, **values: object) -> str:
    return _filled(_catalogue().gettext(message), values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a short text that means different things in different places, such as Hand or Table."""
    return _filled(_catalogue().pgettext(context, message), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The sentence may show the count as `%(num)s`."""
    return _catalogue().ngettext(singular, plural, count) % {"num": number(count), **values}


_ = gettext


def lazy_gettext(message: str) -> LazyText:
    """Fill in its values where it is used: `SENTENCE % {"total": 16}`."""
    return LazyText(gettext, message)


def lazy_pgettext(context: str, message: str) -> LazyText:
    return LazyText(pgettext, context, message)


def sentences(*parts: Text | None) -> str:
    """Whole sentences, one after another. Chinese puts no space between them."""
    space = "" if locale().language == "zh" else " "
    return space.join(str(part) for part in parts if part)


def _gettext_in_html(message: str, /, **values: object) -> Markup:
    return _as_html(_catalogue().gettext(message), values)


def _pgettext_in_html(context: str, message: str, /, **values: object) -> Markup:
    return _as_html(_catalogue().pgettext(context, message), values)


def _ngettext_in_html(singular: str, plural: str, count: int, /, **values: object) -> Markup:
    sentence = _catalogue().ngettext(singular, plural, count)
    return _as_html(sentence, {**values, "num": number(count)})


# Jinja's own would trust a translation as HTML. With these, only a value can bring markup.
FOR_TEMPLATES = {
    "_": _gettext_in_html,
    "gettext": _gettext_in_html,
    "pgettext": _pgettext_in_html,
    "ngettext": _ngettext_in_html,
}


def _as_html(sentence: str, values: dict[str, object]) -> Markup:
    return _escaped(sentence) % values if values else _escaped(sentence)


def _filled(sentence: str, values: dict[str, object]) -> str:
    return sentence % values if values else sentence


def _catalogue() -> NullTranslations:
    return request_catalogue.get() or get_translations()
