"""Who the admin is: a browser that has shown the key. Where a request comes from proves nothing."""

import hmac

from flask import Flask, Response, current_app, request, url_for

from casino.store import settings
from casino.web.security import is_https
from casino.web.services import services, services_of

SIGNED_IN_FOR = 30 * 24 * 60 * 60  # seconds


def admin_key(app: Flask) -> str:
    """The key that the server was given, or else the one that was made with its database."""
    key = (app.config["ADMIN_KEY"] or "").strip()
    key = key or settings.get(services_of(app).database, "admin_key")
    if not key:  # Any stand-in would be a key that everyone knows.
        raise ValueError("the database has lost its admin key; give one with --admin-key")
    return key


def private_path(app: Flask) -> str:
    """The link that signs its holder in, without the host."""
    return app.url_map.bind("").build("admin.show", {"key": admin_key(app)})


def is_the_key(typed: str) -> bool:
    services().rate_limits.check_tries("admin key")
    is_right = hmac.compare_digest(_pass_for(typed.strip()), _pass())
    if not is_right:
        services().rate_limits.count_wrong_try("admin key")
    return is_right


def is_signed_in() -> bool:
    return hmac.compare_digest(request.cookies.get(_cookie_name(), "").encode(), _pass().encode())


def sign_in(response: Response) -> Response:
    """The cookie is not the player's own, so that a device code never passes the admin's powers."""
    response.set_cookie(
        _cookie_name(),
        _pass(),
        max_age=SIGNED_IN_FOR,
        path=url_for("admin.show"),
        secure=is_https(),
        httponly=True,
        samesite="Lax",
    )
    return response


def sign_out(response: Response) -> Response:
    response.delete_cookie(_cookie_name(), path=url_for("admin.show"))
    return response


def _cookie_name() -> str:
    return f"{current_app.config['SESSION_COOKIE_NAME']}_admin"


def _pass() -> str:
    return _pass_for(admin_key(current_app))


def _pass_for(key: str) -> str:
    """This does not give the key away, and stops working when the key is changed."""
    message = f"admin {key}".encode(errors="replace")
    return hmac.new(current_app.config["SECRET_KEY"].encode(), message, "sha256").hexdigest()
