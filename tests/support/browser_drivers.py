"""Firefox and WebKit, which is Safari's engine, driven through Selenium. See .ci/browsers."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

# Without these, Selenium looks for drivers online and reports its use.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return str(found) if found else pytest.skip(f"no {names[0]}: `source .ci/browsers` installs it")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as driver:
        size = {"width": 360, "height": 640}
        driver.browsing_context.set_viewport(driver.current_window_handle, viewport=size)
        yield driver


@contextmanager
def webkit():
    program = _program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _program(
        "MiniBrowser", *Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")
    )
    options.add_argument("--automation")
    with _virtual_display() as display:
        service = webdriver.WebKitGTKService(program, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(447, 800)  # Its window will go no narrower.
            yield driver


@contextmanager
def _virtual_display():
    """WebKitGTK has no headless mode. Xvfb picks a free display and prints its number."""
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
