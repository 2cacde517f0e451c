"""Which lines of the templates a run of the tests never rendered.

`--unrendered` lists them and fails the run, and `--unrendered=learn/` looks at one folder only.
Each branch of a template reports when it is entered, and its lines are then rendered or raise.
"""

from pathlib import Path

import pytest
from jinja2 import Environment, FileSystemLoader, nodes
from jinja2.ext import Extension
from jinja2.lexer import Token

TEMPLATES = Path(__file__).parents[2] / "templates"
OPENS_A_BRANCH = {"if", "elif", "else", "for", "macro", "call", "block"}
ENTERED = set()


class MarkBranches(Extension):
    """Puts `{% entered "file:line" %}` at the top of each template and of each branch in it."""

    tags = frozenset({"entered"})

    def __init__(self, environment):
        super().__init__(environment)
        self.marked = set()

    def filter_stream(self, stream):
        yield from self._mark(stream.name, 1)
        opener = None
        for token in stream:
            yield token
            if token.type == "block_begin":
                opener = stream.current
            elif token.type == "block_end" and opener.value in OPENS_A_BRANCH:
                if stream.current.type == "block_begin" and stream.look().value == "endblock":
                    continue  # An empty block has no line to render.
                yield from self._mark(stream.name, opener.lineno, opener.value)

    def parse(self, parser):
        next(parser.stream)
        return nodes.ExprStmt(self.call_method("enter", [parser.parse_expression()]))

    def enter(self, branch):
        ENTERED.add(branch)

    def _mark(self, name, line, tag="the file"):
        branch = f"{name}:{line}: {tag}"
        self.marked.add(branch)
        yield Token(line, "block_begin", "{%")
        yield Token(line, "name", "entered")
        yield Token(line, "string", branch)
        yield Token(line, "block_end", "%}")


def every_branch(folder=TEMPLATES):
    loader = FileSystemLoader(folder)
    environment = Environment(loader=loader, extensions=[MarkBranches, "jinja2.ext.i18n"])
    for name in loader.list_templates():
        environment.parse(loader.get_source(environment, name)[0], name)
    return environment.extensions[MarkBranches.identifier].marked


def pytest_addoption(parser):
    parser.addoption("--unrendered", nargs="?", const="", metavar="FOLDER", help=__doc__)


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    ENTERED.update(getattr(node, "workeroutput", {}).get("entered", ()))


def pytest_sessionfinish(session):
    config = session.config
    if hasattr(config, "workeroutput"):
        config.workeroutput["entered"] = list(ENTERED)
    elif config.option.unrendered is not None:
        branches = {one for one in every_branch() if one.startswith(config.option.unrendered)}
        missed = sorted(branches - ENTERED)
        reporter = config.pluginmanager.get_plugin("terminalreporter")
        reporter.line("")
        for branch in missed:
            reporter.line(f"Never rendered: templates/{branch}")
        reporter.line(
            f"Rendered {len(branches) - len(missed)} of {len(branches)} template branches."
        )
        if missed:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
