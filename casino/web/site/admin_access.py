"""Who the admin is: a browser that has shown a key. Where a request comes from proves nothing."""

import hmac

from flask import Response, current_app, request

from casino.store import admin, settings
from casino.web.core.clock import now
from casino.web.core.security import is_https
from casino.web.core.services import get_db, services

SIGNED_IN_FOR = 30 * 24 * 60 * 60  # seconds


def own_key() -> str:
    """The lasting key of a host who has set one, and otherwise empty."""
    return (current_app.config["ADMIN_KEY"] or "").strip()


def accept_key(typed: str) -> bool:
    """Whether it is the host's own key, or that of a link, which is used up by this."""
    key = typed.strip()
    services().rate_limits.check_tries("admin key")
    if own_key() and hmac.compare_digest(key.encode(errors="replace"), _own_key_bytes()):
        return True
    with services().database.writing() as transaction:
        is_right = admin.use_link_key(transaction, key, now())
    if not is_right:
        services().rate_limits.count_wrong_try("admin key")
    return is_right


def is_signed_in() -> bool:
    shown = request.cookies.get(_cookie_name())
    return shown is not None and hmac.compare_digest(shown.encode(), _pass().encode())


def sign_in(response: Response) -> Response:
    """The cookie is not the player's own, so that a device code never passes the admin's powers."""
    response.set_cookie(
        _cookie_name(),
        _pass(),
        max_age=SIGNED_IN_FOR,
        secure=is_https(),
        httponly=True,
        samesite="Lax",
    )
    return response


def sign_out(response: Response) -> Response:
    response.delete_cookie(_cookie_name())
    return response


def _cookie_name() -> str:
    return f"{current_app.config['SESSION_COOKIE_NAME']}_admin"


def _own_key_bytes() -> bytes:
    return own_key().encode(errors="replace")


def _pass() -> str:
    """This does not give the host's own key away, and stops working when that is changed."""
    secret = settings.get(get_db(), "admin_secret")
    if not secret:  # Any stand-in would make a cookie that everyone can work out.
        raise LookupError("the database has lost its admin secret")
    return hmac.new(secret.encode(), _own_key_bytes(), "sha256").hexdigest()
