"""Pages that keep themselves up to date, by asking whether their version has changed."""

import hashlib
from collections.abc import Callable

from flask import Response, current_app, g, request

from casino.web import formats
from casino.web.security import is_from_our_script


def live_page(version: object, render: Callable[[], str]) -> Response:
    """`version` is any value whose repr changes just when something on the page would."""
    # The hash is keyed, or a player could try every hole card or secret code against it.
    key = current_app.config["SECRET_KEY"].encode()
    g.etag = hashlib.blake2b(
        repr((version, formats.locale())).encode(), digest_size=8, key=key
    ).hexdigest()
    # A proxy that compresses the page makes its ETag weak.
    if request.method != "POST" and request.if_none_match.contains_weak(g.etag):
        # waitress closes the connection after a 304, but keeps it after an empty 200.
        response = Response(status=200 if is_from_our_script() else 304)
    else:
        response = Response(render())
    response.set_etag(g.etag)
    return response
