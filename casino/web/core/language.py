"""The browser's language decides, unless its owner has chosen another. Its region shapes figures.

The choice is a cookie, and not part of the session, because one player's phone and big screen may
each have a language of their own.
"""

import re
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from babel import Locale, UnknownLocaleError, numbers
from babel.messages.extract import extract_from_dir
from flask import Flask, Response, current_app, has_request_context, request
from flask_babel import Babel, get_locale, get_translations
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from casino.web.core import formats, words
from casino.web.core.words import gettext

COOKIE = "casino_language"
CATALOGUES = Path(__file__).with_name("catalogues")
_REGION = re.compile(r"[-_]([A-Z]{2}|\d{3})\b")


def install(app: Flask) -> None:
    app.config.setdefault("BABEL_TRANSLATION_DIRECTORIES", str(CATALOGUES))
    babel = Babel(app, default_locale=formats.ENGLISH, locale_selector=_locale_for_request)  # type: ignore[no-untyped-call]
    with app.app_context():
        found = sorted(babel.list_translations(), key=str)  # type: ignore[no-untyped-call]
    app.extensions["languages"] = {tag_of(one): one for one in (formats.ENGLISH, *found)}
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.globals.update(words.FOR_TEMPLATES)
    app.before_request(_hold_the_language)
    app.teardown_request(_let_the_language_go)
    app.after_request(_name_the_language)


def offered() -> dict[str, Locale]:
    """English, and each language that has a catalogue, by its tag."""
    languages: dict[str, Locale] = current_app.extensions["languages"]
    return languages


def tag_of(locale: Locale) -> str:
    """`es` or `zh-Hans`."""
    return f"{locale.language}-{locale.script}" if locale.script else locale.language


def tag() -> str:
    return tag_of(formats.locale())


def direction() -> str:
    return formats.locale().text_direction


def dollar_sign_leads() -> bool:
    """Whether the sign stands before an amount, as in `$5`, or after it, as in `5 $`."""
    return "¤" in formats.locale().currency_formats["standard"].prefix[0]


def matching(tag: str) -> Locale | None:
    """`es-MX` gets Spanish, and any Chinese gets the one that we have."""
    wanted = tag.strip().lower().replace("_", "-").partition("-")[0]
    return next((locale for locale in offered().values() if locale.language == wanted), None)


def thousands_mark() -> str:
    """The mark that can only mean thousands to this visitor, if there is one."""
    mark = numbers.get_group_symbol(formats.locale())
    if COOKIE not in request.cookies:
        # A Brazilian gets the English page for want of another, and still writes 2,50.
        with suppress(ValueError, UnknownLocaleError):
            own = Locale.parse(request.accept_languages.best or "", sep="-")
            return "" if numbers.get_decimal_symbol(own) == mark else mark
    return mark


def _locale_for_request() -> Locale | None:
    if not has_request_context():
        return None
    chosen, header = request.cookies.get(COOKIE, ""), request.headers.get("Accept-Language", "")
    return _locale_for(tuple(offered()), chosen, header)


@lru_cache(maxsize=256)
def _locale_for(_offered: tuple[str, ...], chosen: str, header: str) -> Locale | None:
    # Werkzeug's `best_match` would prefer an exact second choice, en, to a near first one, zh-CN.
    accepted = sorted(parse_accept_header(header, LanguageAccept), key=lambda entry: -entry[1])
    tags = [tag for tag, quality in accepted if quality]
    spoken = next(filter(None, map(matching, (chosen, *tags))), None)
    region = _REGION.search(next((tag.upper() for tag in tags if matching(tag) is spoken), ""))
    return _in_region(spoken, region[1]) if spoken and region else spoken


def _in_region(spoken: Locale, region: str) -> Locale:
    """A region that writes money as the language does is left out, so dates suit the words."""

    def money_in(locale: Locale) -> str:
        return numbers.format_currency(123456.5, "XXX", locale=locale)

    with suppress(UnknownLocaleError):
        regional = Locale(spoken.language, region, spoken.script)
        return spoken if money_in(regional) == money_in(spoken) else regional
    return spoken


def _hold_the_language() -> None:
    formats.request_locale.set(get_locale())
    words.request_catalogue.set(get_translations())


def _let_the_language_go(_error: BaseException | None) -> None:
    formats.request_locale.set(None)
    words.request_catalogue.set(None)


def _name_the_language(response: Response) -> Response:
    if response.mimetype == "text/html":
        response.headers["Content-Language"] = tag()
    return response


def script_words() -> dict[str, str]:
    if formats.is_english():
        return {}
    return {message: gettext(message) for message in _messages_in(current_app.static_folder)}


@cache
def _messages_in(static_folder: str) -> tuple[str, ...]:
    found = extract_from_dir(static_folder, [("js/**.js", "javascript")])
    return tuple(str(message) for _file, _line, message, _comments, _context in found)
