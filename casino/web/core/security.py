"""What a request must pass before it takes any lock, and the headers on every answer."""

import string
from urllib.parse import quote_from_bytes

from flask import Flask, Response, request
from werkzeug.exceptions import BadRequest, Forbidden

from casino.web.core.services import services

LARGEST_BODY = 64 * 1024
_FOR_DOCUMENTS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",  # no-referrer would turn Origin into null
}


class FromAnotherSite(Forbidden):
    """A form on someone else's page tried to make a move here."""


def install(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_BODY
    app.before_request(_refuse_unreadable_host)
    app.before_request(_escape_raw_query)
    app.before_request(_check_post)
    app.after_request(_add_headers)


def is_from_our_script() -> bool:
    """Whether a page's own script sent the request, and will show the answer in place."""
    return "Casino-Script" in request.headers


def is_from_a_browser() -> bool:
    return is_from_our_script() or "text/html" in request.headers.get("Accept", "")


def is_https() -> bool:
    """Behind a proxy the request itself is plain HTTP, but these addresses tell."""
    addresses = (services().public_url, request.headers.get("Origin"))
    return request.is_secure or any(url and url.startswith("https:") for url in addresses)


def _refuse_unreadable_host() -> Response | None:
    """Flask can build no URL for such a request, so it cannot have one of our own pages."""
    error = request.routing_exception
    return Response(error.name, error.code) if isinstance(error, BadRequest) else None


def _escape_raw_query() -> None:
    """Some servers pass raw bytes on, and Werkzeug forgives bad UTF-8 only where it is escaped."""
    if not request.query_string.isascii():
        request.query_string = quote_from_bytes(request.query_string, string.punctuation).encode()


def _check_post() -> None:
    if request.method != "POST":
        return
    origin = request.headers.get("Origin")
    if origin is not None and origin != services().public_url:
        scheme, _, host = origin.lower().partition("://")
        if scheme not in ("http", "https") or host != request.host.lower():
            raise FromAnotherSite
    # Read it all now: a slow sender must not hold the lock, and a 413 must come before any move.
    request.get_data()
    _ = request.form


def _add_headers(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    if response.mimetype not in ("text/css", "text/javascript"):
        response.headers.extend(_FOR_DOCUMENTS)
    response.headers.setdefault("Cache-Control", "no-store")  # Back must not show an old hand
    return response
