"""A real server on loopback, and Chromium reaching it as a guest would: by name, over HTTP."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from tests.support.server import on_a_thread

# On localhost a page is a secure context, with features that guests do not get.
HOST = "casino.test"
# The headless shell is the build that Playwright itself uses, and it loads pages sooner.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}


def find_chromium(playwright):
    names = (os.environ.get("CHROMIUM", ""), *CHROMIUMS)
    found = [*filter(None, map(shutil.which, names)), playwright.chromium.executable_path]
    return next((path for path in found if Path(path).exists()), None)


def launch(playwright, path):
    rules = f"MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    arguments = [f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-quic"]
    return playwright.chromium.launch(executable_path=path, args=arguments)


@contextmanager
def serving(app):
    """Run the server that users get, and give the URL that the browser knows it by."""
    with on_a_thread(app) as port:
        yield f"http://{HOST}:{port}"
