"""`flask.session`, kept with the player, and the transaction that saves it with a move.

Flask-Session's stock backends read, then write, with no lock between, and so lose overlapping
moves. Here a move reads the session again under a lock, and saves it with everything else.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import msgspec
from flask import Flask, Request, Response, request, session
from flask.sessions import SessionMixin
from flask_session.base import ServerSideSession, ServerSideSessionInterface

from casino.store import sessions
from casino.store.codec import encode
from casino.store.sessions import StoredSession
from casino.web.core import identity
from casino.web.core.clock import now
from casino.web.core.services import get_db, services
from casino.web.core.visit import visit

T = TypeVar("T")
_NEED_NO_SESSION = ("/static/", "/healthz")
_BEGIN_WITH_A_TRANSACTION: set[Callable[..., object]] = set()


def install(app: Flask) -> None:
    app.session_interface = PlayerSessions(app, permanent=False)

    @app.before_request
    def open_for_this_player() -> None:
        """Done here, as Flask answers any failure inside `open_session` with a bare 500."""
        view = app.view_functions.get(request.endpoint or "")
        is_left_to_view = request.method == "POST" and view in _BEGIN_WITH_A_TRANSACTION
        if not (is_left_to_view or request.path.startswith(_NEED_NO_SESSION)):
            _fill_session(identity.recognise_device())


def begins_with_a_transaction(view: Callable[..., object]) -> None:
    """A transaction reads the session under its lock, so a POST to `view` need not do it first."""
    _BEGIN_WITH_A_TRANSACTION.add(view)


def from_session(key: str, kind: type[T]) -> T:
    """`session[key]` as the dataclass that was put there, or a new one if there is none.

    The session is stored as JSON, so on a later request a dataclass comes back as a dict.
    """
    value = session.get(key)
    if value is None:
        return kind()
    return value if isinstance(value, kind) else msgspec.convert(value, kind, str_keys=True)


def is_damaged() -> bool:
    return visit().stored_session.is_damaged


@contextmanager
def transaction() -> Iterator[None]:
    """All that the block does to the session and the database is saved, or none of it is."""
    try:
        with services().database.writing() as visit().transaction:
            stored, device = identity.recognise_device(), visit().device
            _fill_session(stored)
            try:
                yield
                _save()
                identity.renew_device()
            except BaseException:
                visit().device = device
                _fill_session(stored)
                raise
    finally:
        visit().transaction = None
    visit().has_committed = True


class PlayerSessions(ServerSideSessionInterface):
    def open_session(self, app: Flask, request: Request) -> ServerSideSession:
        return self.session_class()

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        """A move has saved already. What any other view changed is laid over the latest session."""
        if session.modified and response.status_code < 400:
            before, after = _contents(visit().stored_session), dict(session)
            with transaction():
                for key in before.keys() - after.keys():
                    session.pop(key, None)
                session.update({key: after[key] for key in after if after[key] != before.get(key)})
        identity.send_cookie(response)

    # The base class insists on these, but calls them only from the two methods replaced above.
    def _retrieve_session_data(self, store_id: str) -> None: ...
    def _upsert_session(self, session_lifetime: Any, session: Any, store_id: str) -> None: ...
    def _delete_session(self, store_id: str) -> None: ...


def _save() -> None:
    """Comparing the JSON also notices a change inside a list or a dict."""
    stored, data = visit().stored_session, encode(dict(session))
    if data != stored.data or (stored.is_damaged and session.modified):
        player = stored.player or identity.ensure_player()
        if stored.is_damaged:
            sessions.set_aside(get_db(), player, now())
        sessions.save(get_db(), player, data)
        visit().stored_session = StoredSession(player, data)
    session.modified = False


def _fill_session(stored: StoredSession) -> None:
    visit().stored_session = stored
    for key in list(session):  # `clear` would leave a key of Flask-Session's own behind
        del session[key]
    session.update(_contents(stored))
    session.modified = False


def _contents(stored: StoredSession) -> dict[str, Any]:
    return msgspec.json.decode(stored.data, type=dict[str, Any])
