"""Choosing a language."""

from urllib.parse import urlsplit, urlunsplit

from flask import Blueprint, redirect, request, url_for
from werkzeug.exceptions import UnprocessableEntity
from werkzeug.wrappers import Response as AnyResponse

from casino.web.core import formats, forms, language
from casino.web.core.errors import error_page
from casino.web.core.identity import LIFETIME
from casino.web.core.live import leave_for
from casino.web.core.security import is_https
from casino.web.core.templating import offer_to_templates
from casino.web.core.words import _

blueprint = Blueprint("languages", __name__)
offer_to_templates(blueprint, language=language)


@blueprint.route("/language", methods=["GET", "POST"])
def choose() -> AnyResponse:
    if request.method == "GET":
        return redirect(url_for("lobby.show"), 303)
    chosen = language.matching(forms.field("language"))
    if chosen is None:
        tags = formats.one_of(language.offered())
        words = (_("Casino does not speak that language"), _("Choose %(tags)s.", tags=tags))
        return error_page(UnprocessableEntity(), words)
    response = leave_for(_page_left())
    response.set_cookie(
        language.COOKIE,
        language.tag_of(chosen),
        max_age=LIFETIME,
        secure=is_https(),
        httponly=True,
        samesite="Lax",
    )
    return response


def _page_left() -> str:
    """Only the path and query are taken, so this can never lead to another site."""
    try:
        left = urlsplit(request.referrer or "")
    except ValueError:
        return "/"
    return urlunsplit(("", "", "/" + left.path.lstrip("/\\"), left.query, ""))
