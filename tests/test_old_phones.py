"""Safari 15 and Chrome 100 can play: whatever is newer has a fallback, or is inside @supports."""

import re
from pathlib import Path

import pytest
import tinycss2

ROOT = Path(__file__).resolve().parents[1]

NEW_AT_RULE = re.compile(r"@(container|layer|scope|starting-style)\b|@media.*[<>]")
# One selector that a browser does not know voids its whole list.
NEW_SELECTOR = re.compile(
    r":has\(|:user-(in)?valid|:nth-[a-z-]+\([^)]* of |,.*:focus-visible|:focus-visible.*,"
)
NEW_VALUE = re.compile(
    r"\d([sdl]v(h|w|min|max)|cq(w|h|i|b|min|max)|r?lh)\b"
    r"|\b(color-mix|oklch|oklab|light-dark|round|sin|cos|linear)\("
    r"|^(clip|subgrid)$|[\")] / \""
)
NEW_PROPERTY = re.compile(r"(rotate|scale|translate)$")
PREFIXED = re.compile(
    r"(mask(-image|-size|-position|-repeat)?|user-select|backdrop-filter|appearance)$"
)
NEW_IN_SCRIPTS = re.compile(
    r"\.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|requestSubmit|checkVisibility"
    r"|showModal|showPopover|hasOwn|groupBy|withResolvers|randomUUID)\("
    r"|structuredClone|AbortSignal\.timeout|\(\?<[=!]|:has\(|\bstatic \{"
)
NEW_IN_TEMPLATES = re.compile(r"<(dialog|search)\b|\s(popover|inert)[\s>=]")


def faults_in_css(text):
    return list(_faults_in_block(tinycss2.parse_stylesheet(text), is_inside_a_rule=False))


def _faults_in_block(nodes, is_inside_a_rule):
    declared = {}
    for node in nodes:
        if node.type == "declaration":
            value = tinycss2.serialize(node.value).strip()
            if not _is_safe(node.name, value, declared):
                yield f"line {node.source_line}: {node.name}: {value}"
            declared[node.name] = value
        elif node.type in ("at-rule", "qualified-rule"):
            is_rule = node.type == "qualified-rule"
            prelude = " ".join(tinycss2.serialize(node.prelude).split())
            head = prelude if is_rule else f"@{node.at_keyword} {prelude}"
            if is_inside_a_rule or (NEW_SELECTOR if is_rule else NEW_AT_RULE).search(head):
                yield f"line {node.source_line}: {head}"
            elif node.content and not head.startswith("@supports"):
                yield from _faults_in_block(tinycss2.parse_blocks_contents(node.content), is_rule)


def _is_safe(name, value, declared):
    if NEW_VALUE.search(value):
        # A value with var() is only found wanting later on, when its fallback is already gone.
        return name in declared and not name.startswith("--") and "var(" not in value
    if PREFIXED.match(name):
        return declared.get(f"-webkit-{name}") == value
    if name == "text-decoration":  # WebKit reads only the kind of line from this shorthand.
        return " " not in value
    return not NEW_PROPERTY.match(name)


def test_style_sheets():
    sheets = sorted(ROOT.glob("static/**/*.css"))
    faults = [
        f"{sheet.name}, {fault}"
        for sheet in sheets
        for fault in faults_in_css(sheet.read_text(encoding="utf-8"))
    ]
    assert sheets
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("files", "too_new"),
    [("static/js/*.js", NEW_IN_SCRIPTS), ("templates/**/*.html", NEW_IN_TEMPLATES)],
    ids=["scripts", "templates"],
)
def test_scripts_and_templates(files, too_new):
    found = {file.name: too_new.search(file.read_text("utf-8")) for file in ROOT.glob(files)}
    assert found
    assert {name: match[0] for name, match in found.items() if match} == {}


@pytest.mark.parametrize(
    ("unsafe", "safe"),
    [
        ("a { height: 9svh }", "a { height: 9vh; height: 9svh }"),
        ("a { --x: 9vh; --x: 9svh }", "@supports (top: 1svh) { a { --x: 9svh } }"),
        ("a { top: 0; top: calc(1cqw * var(--x)) }", "a { top: calc(1vw * var(--x)) }"),
        ("a { mask: none }", "a { -webkit-mask: none; mask: none }"),
        ("a:has(b) { top: 0 }", "@supports selector(:has(b)) { a:has(b) { top: 0 } }"),
        ("@media (width >= 9em) { a { top: 0 } }", "@media (min-width: 9em) { a { top: 0 } }"),
        ("@media print { a { rotate: 9deg } }", "a { transform: rotate(9deg) }"),
        ("a { b { top: 0 } }", "a b { top: 0 }"),
        ("a { text-decoration: underline 2px }", "a { text-decoration: underline }"),
    ],
)
def test_the_check_tells_unsafe_css_from_safe(unsafe, safe):
    assert (len(faults_in_css(unsafe)), faults_in_css(safe)) == (1, [])
