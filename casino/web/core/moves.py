"""The answers that every move shares: played, stale, bad field, not possible now, or a GET."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from flask import Blueprint, Response, make_response, request, url_for

from casino.refusal import BadInput, Refused
from casino.web.core.live import leave_for
from casino.web.core.problems import problem_of
from casino.web.core.security import is_from_our_script
from casino.web.core.session import begins_with_a_transaction, transaction
from casino.web.core.templating import STALE_COOKIE
from casino.web.core.visit import visit

# Plays the move, and may give the URL of another page to go to, or `as_foreseen`.
MoveHandler = Callable[..., str | Response | None]
PageView = Callable[..., str | Response]
_STALE_NOTICE_LASTS = 10  # seconds; the browser follows the redirect at once


@dataclass(frozen=True)
class Moves:
    """The moves made from one page. The URL's variables are passed to each callable.

    `page` is a view of the same blueprint. `turn` counts the moves that make a form out of date.
    Moves that several pages share have any callable for `page`, and `address` gives its URL.
    """

    blueprint: Blueprint
    page: PageView
    turn: Callable[..., int] | None = None
    address: Callable[..., str] | None = None

    def at(
        self,
        rule: str,
        name: str | None = None,
        methods: Sequence[str] = ("GET", "POST"),
        prepare: Callable[..., object] | None = None,
        if_refused: PageView | None = None,
    ) -> Callable[[MoveHandler], MoveHandler]:
        """Like `Blueprint.route`. The handler runs in one transaction, and may raise `Refused`.

        Slow work goes in `prepare`, which runs before any lock is taken. What it returns is the
        handler's first argument. `if_refused` shows a refusal, where the form is on another page.
        """

        def register(handler: MoveHandler) -> MoveHandler:
            def view(**variables: Any) -> Response:
                return self._answer(handler, prepare, if_refused or self.page, variables)

            if prepare is None:
                begins_with_a_transaction(view)
            self.blueprint.add_url_rule(rule, name or handler.__name__, view, methods=methods)
            return handler

        return register

    def _answer(
        self,
        handler: MoveHandler,
        prepare: Callable[..., object] | None,
        if_refused: PageView,
        variables: dict[str, Any],
    ) -> Response:
        home = (self.address or partial(url_for, f".{self.page.__name__}"))(**variables)
        if request.method != "POST":
            return Response(status=303, headers={"Location": home})
        try:
            prepared = [prepare(**variables)] if prepare else []
            with transaction():
                visit().is_stale = self._is_stale(variables)
                destination = home if visit().is_stale else handler(*prepared, **variables) or home
        except Refused as refused:
            return refusal_page(refused, lambda: if_refused(**variables))

        if isinstance(destination, Response):
            return destination
        shown = request.headers.get("Casino-Page", home)
        # The page's script gets the page itself, which saves it a second trip over the Wi-Fi.
        if is_from_our_script() and destination == home == shown:
            return make_response(self.page(**variables))
        response = leave_for(destination)
        if visit().is_stale:
            response.set_cookie(STALE_COOKIE, "1", max_age=_STALE_NOTICE_LASTS, samesite="Lax")
        return response

    def _is_stale(self, variables: dict[str, Any]) -> bool:
        sent = request.form.get("turn")
        return bool(sent and self.turn and sent != str(self.turn(**variables)))


def answer_as_stale() -> None:
    """For a handler whose move came too late, but whose other changes must still be saved."""
    visit().is_stale = True


def as_foreseen(turn: int) -> Response | None:
    """For a move that changed no more than its page has `foreseen`, and so needs no new page."""
    if "Casino-Foreseen" not in request.headers:
        return None
    return Response(status=204, headers={"Casino-Turn": str(turn)})


def refusal_page(refused: Refused, page: PageView) -> Response:
    """The page, with the cause of the refusal and with the input kept."""
    visit().problem = problem_of(refused)
    return make_response(page(), 422 if isinstance(refused, BadInput) else 409)
