"""Rendering pages. Templates get views, which hold no secrets, and never the session."""

import re
import threading
import zlib
from collections.abc import Callable
from typing import Any

from cachetools import LRUCache, cached
from flask import Blueprint, Flask, Response, after_this_request, render_template, request
from jinja2 import StrictUndefined, pass_context
from jinja2.runtime import Macro
from markupsafe import Markup

from casino.store.codec import fingerprint
from casino.web.core import formats, people, words
from casino.web.core.security import is_from_our_script
from casino.web.core.visit import NO_PROBLEM, visit

# Carries "that move was out of date" across a redirect, without storing anything.
STALE_COOKIE = "casino_stale"
# Flask offers these to every template. Each leads to a hole card, a secret code or a key.
_HIDDEN = {name: StrictUndefined(name=name) for name in ("session", "g", "request", "config")}
# Templates part sentences by spaces, and Chinese has none. An attribute or a name is left as typed.
_SPACE_AFTER_A_CHINESE_SENTENCE = re.compile(
    r"([\u3002\uff01\uff1f](?:</\w+>)*)\s+(?![^<>\u2068]*(?:>|</bdi>|\u2069))"
)
_UNUSED = ("cycler", "joiner", "lipsum", "get_flashed_messages")  # Each global slows each import.
_IN_THE_LANGUAGE: tuple[Callable[..., str], ...] = (
    formats.number,
    formats.signed,
    formats.percent,
    formats.signed_percent,
    formats.money,
    formats.gain,
    formats.typed_money,
    formats.when,
    formats.day,
    formats.all_of,
    formats.one_of,
    formats.each_of,
    people.shown_name,
    people.in_a_sentence,
)


def install(app: Flask) -> None:
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    for name in (*_HIDDEN, *_UNUSED):
        del app.jinja_env.globals[name]
    app.jinja_env.globals.update(sent_once=_sent_once)
    app.jinja_env.filters.update({one.__name__: _at_each_render(one) for one in _IN_THE_LANGUAGE})
    app.jinja_env.filters.update(
        sentences=_at_each_render(lambda parts: words.sentences(*parts)),
        drawn_once=drawn_once,
        sign=_sign,
        decimals=_decimals,
    )


def offer_to_templates(blueprint: Blueprint, **names: object) -> None:
    """Make these global in every template, so that imported macros can use them too."""
    blueprint.record_once(lambda state: state.app.jinja_env.globals.update(names))


def page(template: str, **context: Any) -> str:
    """Render a page. After a refusal, `problem` is its cause and `typed` is what was sent."""
    state = visit()
    is_refused_move = request.method == "POST" and state.problem is not NO_PROBLEM
    html = render_template(
        template,
        problem=state.problem,
        typed=request.form if is_refused_move else request.args,
        is_damaged=state.stored_session.is_damaged,
        is_stale=state.is_stale or _take_stale_cookie(),
        is_update=is_from_our_script(),
        live_attributes=state.live_attributes or {},
        **context,
        **_HIDDEN,
    )
    return _SPACE_AFTER_A_CHINESE_SENTENCE.sub(r"\1", html) if "\u3002" in html else html


@cached(
    LRUCache(1024),
    key=lambda macro, *values: (macro, fingerprint(formats.locale(), request.script_root, values)),
    lock=threading.Lock(),
)
def drawn_once(macro: Macro, *arguments: object) -> Markup:
    """An imported macro's output, kept for whoever next gives the same arguments in this language.

    A template writes `macro|drawn_once(arguments)`. The macro must depend on nothing else.
    """
    return Markup(macro(*arguments))


def _at_each_render(write: Callable[..., str]) -> Callable[..., str]:
    """Jinja would work out `0|money` once, in the language of whoever first opened the page.

    It does not do that to a filter that asks for the context.
    """
    return pass_context(lambda _context, *arguments: write(*arguments))


def _sent_once(macro: Macro, *arguments: object) -> Markup:
    """An imported macro's output, for a part of the page that a move seldom changes.

    Such a macro can read nothing but its arguments, so they make its id. The page's script lists
    the ids that it already shows, and those parts are neither rendered nor sent again.
    """
    part = f"{macro.name}-{zlib.crc32(fingerprint(formats.locale(), arguments)):x}"
    if part in request.headers.get("Casino-Has", "").split():
        return Markup(f'<div id="{part}" data-unchanged></div>')
    return Markup(f'<div id="{part}" data-sent-once class="stack">{macro(*arguments)}</div>')


def _take_stale_cookie() -> bool:
    if STALE_COOKIE not in request.cookies:
        return False

    @after_this_request
    def say_it_only_once(response: Response) -> Response:
        response.delete_cookie(STALE_COOKIE)
        return response

    return True


def _sign(number: float) -> str:
    """The CSS class for a gain, a loss or neither."""
    return "up" if number > 0 else "down" if number < 0 else "level"


def _decimals(number: float, places: int) -> str:
    """For an attribute, which a program reads, and so is the same in every language."""
    return f"{number:z.{places}f}"
