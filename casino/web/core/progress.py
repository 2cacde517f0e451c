"""A page that has to wait for the coach says so, and then comes by itself."""

import time

from flask import Flask, Response, after_this_request, request
from markupsafe import Markup

from casino.web.core.security import is_from_a_browser, is_from_our_script
from casino.web.core.templating import page
from casino.web.core.visit import visit
from casino.web.core.work_queue import StillWorking

# Seconds that a request may wait for the coach.
WAIT_FOR_A_PAGE = 1.0
WAIT_FOR_A_MOVE = 8.0  # The page's script gives up after ten.
WAIT_FOR_A_PROGRAM = 60.0


def install(app: Flask) -> None:
    app.jinja_env.globals.update(come_back_soon=_come_back_soon)

    @app.before_request
    def limit_the_wait() -> None:
        if not is_from_a_browser():
            seconds = WAIT_FOR_A_PROGRAM
        else:
            seconds = WAIT_FOR_A_MOVE if request.method == "POST" else WAIT_FOR_A_PAGE
        visit().waits_until = time.monotonic() + seconds

    @app.errorhandler(StillWorking)
    def show_progress(_: StillWorking) -> Response:
        visit().live_attributes = None
        # Whatever a move had done is not done again: a GET on its address leads to its page.
        is_shown_as_progress = request.method != "POST" and is_from_a_browser()
        status = 202 if is_shown_as_progress else 503
        return Response(page("core/working_page.html"), status, {"Retry-After": "1"})


def _come_back_soon() -> Markup:
    """Has the browser load the page again. The page's script ignores this, and asks by itself."""
    if visit().live_attributes is None:
        after_this_request(_add_refresh)
    elif not is_from_our_script():  # A reload would interrupt a live page's script.
        return Markup('<noscript><meta http-equiv="refresh" content="2"></noscript>')
    return Markup()


def _add_refresh(response: Response) -> Response:
    response.headers["Refresh"] = "1"
    return response
