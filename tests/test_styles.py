"""Every style is written in the named steps, and reads as well from right to left."""

import re
from pathlib import Path

import pytest
import tinycss2
from tinycss2.color4 import parse_color

FOLDER = Path(__file__).resolve().parents[1] / "static" / "css"
STEPS = FOLDER / "steps.css"
SHEETS = sorted(FOLDER.rglob("*.css"))
# The comment at the top of steps.css lists them, one on each line.
BREAKPOINTS = re.findall(r"^   \w[\w ]+  (\(.*\))", STEPS.read_text("utf-8"), re.MULTILINE)

STEPPED = re.compile(
    r"font(-size)?$|margin|padding|(\w+-)?gap$|border.*radius$|--button-(text|pad)"
)
RAW_LENGTH = re.compile(r"(?<![\w.])(?![01]px)[\d.]+(px|rem|pt)\b")
SIDES = ("margin", "padding", "inset", "border-width", "border-color", "border-style")
# Whatever holds one of these may place it, and only its own file says how it looks.
HOMES = {"button": "buttons.css", "badge": "messages.css"}
PLACING = re.compile(r"--|margin|flex|grid-|order|display|(min-|max-)?width|\w+-self")


def faults_in(text, file_name="any.css"):
    return list(_faults_in_block(tinycss2.parse_stylesheet(text), file_name))


def _faults_in_block(nodes, file_name, selector=""):
    for node in nodes:
        if node.type == "declaration":
            if fault := _fault_in_declaration(node, selector, file_name):
                yield f"{file_name}:{node.source_line}: {node.name}: {fault}"
        elif node.type in ("at-rule", "qualified-rule"):
            head = " ".join(tinycss2.serialize(node.prelude).split())
            if node.type == "at-rule" and node.at_keyword == "media" and _is_stray(head):
                yield f"{file_name}:{node.source_line}: not one of the breakpoints"
            yield from _faults_in_block(
                tinycss2.parse_blocks_contents(node.content), file_name, head
            )


def _is_stray(queries):
    return any(
        re.search(r"\d", query) and query not in BREAKPOINTS for query in queries.split(", ")
    )


def _fault_in_declaration(declaration, selector, file_name):
    name = declaration.name
    if any(map(_is_raw_colour, declaration.value)):
        return "a colour that has no name"
    if STEPPED.match(name) and RAW_LENGTH.search(tinycss2.serialize(declaration.value)):
        return "a size that is not a step"
    if _takes_a_side(
        name, [part.serialize() for part in declaration.value if part.type != "whitespace"]
    ):
        return "left or right, where start or end is meant"
    for component, home in HOMES.items():
        is_subject = re.search(rf"\.{component}(?![\w-])[^ ,]*(,|$)", selector)
        if is_subject and file_name != home and not PLACING.match(name):
            return f"a {component} is styled in {home}"
    return None


def _is_raw_colour(token):
    if token.type == "ident" and token.lower_value in ("transparent", "currentcolor"):
        return False
    return bool(parse_color(token)) or any(map(_is_raw_colour, getattr(token, "arguments", ())))


def _takes_a_side(name, values):
    if name in SIDES:
        return len(values) == 4 and values[1] != values[3]
    if name == "border-radius":
        return len(values) > 1 and (values[0] != values[1] or values[-2] != values[-1])
    words = values if name in ("text-align", "float", "clear") else name.split("-")
    return "left" in words or "right" in words


def test_every_file_keeps_to_the_steps():
    faults = [
        fault
        for sheet in SHEETS
        if sheet != STEPS
        for fault in faults_in(sheet.read_text("utf-8"), sheet.name)
    ]
    assert len(BREAKPOINTS) == 5
    assert not faults, "\n".join(faults)


def test_every_name_that_is_used_is_set_and_every_step_is_used():
    everything = "".join(sheet.read_text("utf-8") for sheet in SHEETS)
    used = set(re.findall(r"var\((--[\w-]+)", everything))
    assert used - set(re.findall(r"(--[\w-]+):", everything)) == set()
    assert set(re.findall(r"(--[\w-]+):", STEPS.read_text("utf-8"))) - used == set()


@pytest.mark.parametrize(
    ("stray", "kept"),
    [
        ("a { color: #fff }", "a { color: var(--white) }"),
        ("a { background: radial-gradient(red, transparent) }", "a { background: transparent }"),
        ("a { font: 700 0.9rem serif }", "a { font: 700 var(--text-s) serif }"),
        ("a { gap: 11px }", "a { gap: 1px }"),
        ("a { margin-left: auto }", "a { margin-inline-start: auto }"),
        ("a { margin: 0 0 0 auto }", "a { margin: 0 auto }"),
        ("a { border-radius: 0 1px 1px 0 }", "a { border-radius: 0 0 1px 1px }"),
        ("a { text-align: right }", "a { text-align: end }"),
        ("@media (max-width: 20em) {}", "@media print, (max-width: 19em) {}"),
        ("p .button { color: inherit }", "p .button { flex: 1 }"),
    ],
)
def test_the_check_tells_a_stray_style_from_one_that_keeps_to_the_steps(stray, kept):
    assert (len(faults_in(stray)), faults_in(kept)) == (1, [])
