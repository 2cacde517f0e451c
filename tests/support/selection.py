"""Which tests a run leaves out, said in one line at its end."""

import os
import re
from importlib.util import find_spec

import pytest

# requirements.txt has only pytest and beautifulsoup4. Tests that need more wait for `make test`.
_TOOLS = ("hypothesis", "playwright", "PIL", "tinycss2")
MISSING_TOOLS = [tool for tool in _TOOLS if not find_spec(tool)]

if "hypothesis" not in MISSING_TOOLS:
    from hypothesis import settings

    settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
    settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--every-language",
        action="store_true",
        help="check each state's fit in Spanish, French and Chinese, which otherwise take turns",
    )


def pytest_ignore_collect(collection_path):
    if collection_path.name in ("browser", "test_every_page.py") and "playwright" in MISSING_TOOLS:
        return True
    if collection_path.suffix == ".py" and MISSING_TOOLS:
        source = collection_path.read_text(encoding="utf-8")
        imported = re.findall(r"^(?:from|import) (\w+)", source, re.MULTILINE)
        return any(tool in imported for tool in MISSING_TOOLS) or None
    return None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so a skip there would hide a test that never ran."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr[-1]}"
    return report


def pytest_terminal_summary(terminalreporter, config):
    left_out = []
    if config.option.markexpr == "not slow":
        left_out.append("the slow and PostgreSQL tests (make test-all runs them)")
    if MISSING_TOOLS:
        left_out.append("tests that need the tools in tests/requirements.txt")
    if skipped := terminalreporter.stats.get("skipped"):
        left_out.append(f"{len(skipped)} that this machine cannot run (-rs says why)")
    if left_out:
        terminalreporter.write_line(f"Left out: {'; '.join(left_out)}.")
