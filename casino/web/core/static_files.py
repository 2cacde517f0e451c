"""Static files, cached for good under a fingerprint, and gzip for what a first load fetches.

One fingerprint for the whole folder keeps relative URLs inside CSS and scripts working. A move's
answer is small, and not worth compressing.
"""

import gzip
import hashlib
import mimetypes
from functools import cache, lru_cache
from pathlib import Path

from flask import Flask, Response, request

from casino.web.core.security import is_from_our_script

# The Windows registry can call these text/plain, which browsers then refuse.
TEXT_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# A file that is cached for good is never checked again, and a first load fetches many of them.
_NEEDLESS_HEADERS = ("Content-Disposition", "Last-Modified", "ETag", "Accept-Ranges")


@cache
def url_path_for(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return f"/static/{digest.hexdigest()[:12]}"


@cache
def style_sheet_of(folder: Path) -> str:
    """Every file in css/, in the order of their paths: base, then components, then pages."""
    return "\n".join(path.read_text("utf-8") for path in sorted(folder.glob("css/**/*.css")))


def install(app: Flask) -> None:
    for suffix, mimetype in TEXT_TYPES.items():
        mimetypes.add_type(mimetype, suffix)
    app.after_request(_compress)

    @app.get(f"{app.static_url_path}/css/casino.css")
    def style_sheet() -> Response:
        return Response(style_sheet_of(Path(str(app.static_folder))), mimetype="text/css")

    @app.after_request
    def cache_for_good(response: Response) -> Response:
        if request.endpoint in ("static", "style_sheet") and response.status_code == 200:
            response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
            for name in _NEEDLESS_HEADERS:
                del response.headers[name]
        return response


def _compress(response: Response) -> Response:
    is_file = response.mimetype in TEXT_TYPES.values()
    is_page = response.mimetype == "text/html" and not is_from_our_script()
    if response.status_code != 200 or not (is_file or is_page):
        return response
    response.headers.add("Vary", "Accept-Encoding")
    if request.accept_encodings["gzip"]:
        response.direct_passthrough = False
        plain = response.get_data()
        response.set_data(_gzipped_file(plain) if is_file else gzip.compress(plain, 1, mtime=0))
        response.content_encoding = "gzip"
    return response


@lru_cache(maxsize=256)
def _gzipped_file(plain: bytes) -> bytes:
    return gzip.compress(plain, mtime=0)
