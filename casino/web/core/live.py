"""Pages that keep themselves up to date, by asking whether their version has changed.

On Casino's own server a stream tells them when to ask. Anywhere else they ask on a timer.
"""

import hashlib
from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from urllib.parse import urlencode

from flask import Response, current_app, request

from casino.store.codec import fingerprint
from casino.web.core import formats
from casino.web.core.security import is_from_our_script
from casino.web.core.visit import visit

STREAM_PATH = "/live"
HAS_STREAMS = "casino.has_streams"  # The server puts this key in the WSGI environment.


class Pace(StrEnum):
    """How promptly a page follows a change."""

    SCREEN = auto()  # A whole room is watching, so it goes ahead of everything.
    PHONE = auto()
    BOARD = auto()  # Everyone's moves change it, so it slows down as its audience grows.


def live_page(
    version: object,
    render: Callable[[], str],
    listens_to: Sequence[str] = (),
    pace: Pace = Pace.PHONE,
    changes_in: float | None = None,
    is_final: bool = False,
) -> Response:
    """`version` is any value that changes just when something on the page would.

    `listens_to` names the topics that a commit announces when it changes it. If it will change with
    no commit, `changes_in` gives the seconds after which the page must ask on its timer.
    A page that `is_final` will not change again, and so stops asking.
    """
    # The hash is keyed, or a player could try every hole card or secret code against it.
    key = current_app.config["SECRET_KEY"].encode()
    shown = fingerprint(version, formats.locale())
    etag = hashlib.blake2b(shown, digest_size=8, key=key).hexdigest()
    poll_after = None if changes_in is None else f"{max(0, changes_in):.2f}"
    # A proxy that compresses the page makes its ETag weak.
    if request.method != "POST" and request.if_none_match.contains_weak(etag):
        response = Response(status=304)
        if poll_after:  # The moment can be put off while the page stays the same.
            response.headers["Casino-Poll-After"] = poll_after
    else:
        attributes: dict[str, str | None] = {
            "data-etag": etag,
            "data-pace": pace,
            "data-stream": _stream_url(listens_to, pace),
            "data-poll-after": poll_after,
        }
        visit().live_attributes = {} if is_final else attributes
        response = Response(render())
    response.set_etag(etag)
    return response


def leave_for(url: str) -> Response:
    """Send the browser on to another page. A page's script is told where, and goes by itself."""
    if is_from_our_script():
        return Response(headers={"Casino-Location": url})
    return Response(status=303, headers={"Location": url})


def _stream_url(topics: Sequence[str], pace: Pace) -> str | None:
    if not topics or HAS_STREAMS not in request.environ:
        return None
    return f"{STREAM_PATH}?{urlencode({'topic': topics, 'pace': pace}, doseq=True)}"
