"""Format templates, CSS and JavaScript, or check that they are formatted.

    python -m scripts.formatting [--check] [PATHS]

djLint lays out the templates, and its two beautifiers the rest. djlint.toml holds the settings.
"""

import argparse
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import cssbeautifier  # type: ignore[import-untyped]
import jsbeautifier  # type: ignore[import-untyped]

ROOT = Path(__file__).parent.parent
SETTINGS = ROOT / "djlint.toml"
BEAUTIFIERS = {"css": cssbeautifier.beautify, "js": jsbeautifier.beautify}
LONGEST_LINE = 120
# Jinja trims the line break between two block tags, which would run these two words together.
GLUED_WORDS = re.compile(
    r"""[\w"]\{% endif %\}\n *\{% if [^%]*%\}\w"""
    r"""|\{% endtrans %\}(\n *\{% (endif|if|set) [^%]*%\})*\n *\{% trans """
)


def files_under(paths: list[Path], kind: str) -> list[Path]:
    files = (file for path in paths for file in (path.rglob("*") if path.is_dir() else [path]))
    return sorted(file for file in files if file.suffix == f".{kind}")


def format_assets(paths: list[Path], *, check: bool) -> bool:
    """Format CSS and JavaScript. Returns False if a check finds a file that would change."""
    settings = tomllib.loads(SETTINGS.read_text(encoding="utf-8"))
    passed = True
    for kind, beautify in BEAUTIFIERS.items():
        for file in files_under(paths, kind):
            text = file.read_text(encoding="utf-8")
            formatted = beautify(text, settings[kind])
            if formatted == text:
                continue
            if check:
                print(f"Would reformat {file}")
                passed = False
            else:
                file.write_text(formatted, encoding="utf-8", newline="\n")
    return passed


def format_templates(paths: list[Path], *, check: bool) -> bool:
    """Format templates. Returns False if a check finds one that would change."""
    templates = files_under(paths, "html")
    if not templates:
        return True
    djlint = [sys.executable, "-m", "djlint", "--configuration", str(SETTINGS)]
    djlint += map(str, templates)
    if not check:
        # Reformatting exits with 1 whenever it changes a file, so the check below is the verdict.
        subprocess.run([*djlint, "--reformat", "--quiet"], check=False, stdout=subprocess.DEVNULL)
    return subprocess.run([*djlint, "--check"], check=False).returncode == 0


def faults_left_in(file: Path) -> list[str]:
    """What the formatters cannot put right by themselves."""
    text = file.read_text(encoding="utf-8")
    long_lines = [
        f"{file}:{number}: over {LONGEST_LINE} characters"
        for number, line in enumerate(text.splitlines(), 1)
        if len(line) > LONGEST_LINE
    ]
    glued_lines = (text.count("\n", 0, found.start()) + 1 for found in GLUED_WORDS.finditer(text))
    advice = "end this tag with +%}, or the next line is joined to this one"
    return long_lines + [f"{file}:{number}: {advice}" for number in glued_lines]


def main() -> int:
    parser = argparse.ArgumentParser(description="Format templates, CSS and JavaScript.")
    parser.add_argument("--check", action="store_true", help="change nothing; fail if unformatted")
    parser.add_argument(
        "paths", nargs="*", type=Path, default=[ROOT / "templates", ROOT / "static"]
    )
    arguments = parser.parse_args()
    assets_passed = format_assets(arguments.paths, check=arguments.check)
    templates_passed = format_templates(arguments.paths, check=arguments.check)
    files = (file for kind in ("html", *BEAUTIFIERS) for file in files_under(arguments.paths, kind))
    faults = [fault for file in files for fault in faults_left_in(file)]
    for fault in faults:
        print(fault)
    return 0 if assets_passed and templates_passed and not faults else 1


if __name__ == "__main__":
    sys.exit(main())
