"""Friendly pages for everything that is not a game's own refusal."""

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from casino.store.outages import FileVanished, Unavailable
from casino.web.core.limits import TooManyWrongTries
from casino.web.core.security import FromAnotherSite
from casino.web.core.templating import page
from casino.web.core.words import Text, lazy_gettext
from casino.web.core.work_queue import QueueFull

RETRY_AFTER = 5  # seconds
Words = tuple[Text, Text]  # a title and an explanation

_BY_STATUS: dict[int, Words] = {
    400: (
        lazy_gettext("That did not come through"),
        lazy_gettext("The request could not be read. Nothing was changed."),
    ),
    403: (
        lazy_gettext("That is not yours to do"),
        lazy_gettext("Only someone else may do that. Nothing was changed."),
    ),
    404: (
        lazy_gettext("Nothing is here"),
        lazy_gettext(
            "If this was a table, a challenge or a games night, it has been cleared away."
        ),
    ),
    405: (
        lazy_gettext("Not that way"),
        lazy_gettext("This address does not take that kind of request. Nothing was changed."),
    ),
    413: (
        lazy_gettext("That was too much"),
        lazy_gettext("A move can be 64 KiB at most. Nothing was changed."),
    ),
    429: (
        lazy_gettext("The door is crowded"),
        lazy_gettext("Too much came from your network at once. Wait a minute."),
    ),
    500: (
        lazy_gettext("The dealer dropped the cards"),
        lazy_gettext("Something went wrong on the server. Your chips are safe."),
    ),
    503: (
        lazy_gettext("The cashier is busy"),
        lazy_gettext(
            "The database is not answering. Your chips are safe. Try again in a few seconds."
        ),
    ),
}
_FROM_ANOTHER_SITE = (
    lazy_gettext("That move came from another site"),
    lazy_gettext("Moves are only taken from Casino's own pages. Nothing was changed."),
)
_FILE_VANISHED = (
    lazy_gettext("Casino's data file is gone"),
    lazy_gettext(
        "It was moved, replaced or deleted while Casino ran, so no move can be saved. "
        "Ask whoever runs Casino to put it back, or to restart."
    ),
)
_WRONG_TRIES = (
    lazy_gettext("Too many wrong tries"),
    lazy_gettext("Wait a minute, then try again. Nothing was changed."),
)
_COACH_BUSY = (
    lazy_gettext("The coach is busy"),
    lazy_gettext("A lot of people are asking at once. Try again in a moment."),
)


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, error_page)
    app.register_error_handler(FromAnotherSite, lambda error: error_page(error, _FROM_ANOTHER_SITE))
    app.register_error_handler(TooManyWrongTries, lambda error: error_page(error, _WRONG_TRIES))
    app.register_error_handler(Unavailable, _outage_page)
    app.register_error_handler(
        QueueFull, lambda _: error_page(ServiceUnavailable(retry_after=1), _COACH_BUSY)
    )


def error_page(error: HTTPException, words: Words | None = None) -> Response:
    status = error.code or 500
    title, explanation = words or _BY_STATUS.get(status, _BY_STATUS[400])
    html = page(
        "core/error.html",
        code=status,
        title=title,
        explanation=explanation,
        # A GET on a move's address leads back to its page, so this never plays a move again.
        retry_url=request.full_path.rstrip("?") if status in (429, 503) else None,
    )
    return Response(html, status, error.get_headers())


def _outage_page(failure: Unavailable) -> Response:
    current_app.logger.warning("The database is unavailable: %s", failure)
    words = _FILE_VANISHED if isinstance(failure, FileVanished) else None
    return error_page(ServiceUnavailable(retry_after=RETRY_AFTER), words)
