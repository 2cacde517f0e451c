"""Bring the catalogues up to date with the source and compile them, or check that they are.

    python -m scripts.translations [--check] [NEW_LANGUAGE]

The compiled catalogues are committed, so that nobody who runs Casino needs this step.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from casino.web.core.language import CATALOGUES

ROOT = Path(__file__).parent.parent
SOURCES = {
    "casino": ("**.py", "python"),
    "templates": ("**.html", "jinja2.ext:babel_extract"),
    "static": ("**.js", "javascript"),
}
KEYWORDS = DEFAULT_KEYWORDS | {"lazy_gettext": None, "lazy_pgettext": DEFAULT_KEYWORDS["pgettext"]}
JINJA_OPTIONS = {"**.html": {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}}
VALUE = re.compile(r"%\((\w+)\)s")
HTML = re.compile(r"</?\w+[^>]*>|&\w+;")


def source_messages() -> Catalog:
    template = Catalog()
    for folder, method in SOURCES.items():
        found = extract_from_dir(
            ROOT / folder,
            [method],
            JINJA_OPTIONS,
            KEYWORDS,
            ["Translators:"],
            strip_comment_tags=True,
        )
        for file, _line, text, comments, context in found:
            place = (f"{folder}/{Path(file).as_posix()}", None)
            template.add(text, locations=[place], auto_comments=comments, context=context)  # type: ignore[list-item]
    return template


def catalogue_files() -> list[Path]:
    return sorted(CATALOGUES.glob("*/LC_MESSAGES/messages.po"))


def read(file: Path) -> Catalog:
    return read_po(BytesIO(file.read_bytes()), abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    written = BytesIO()
    write_mo(written, catalogue)
    return written.getvalue()


def save(catalogue: Catalog, file: Path) -> None:
    with file.open("wb") as written:
        write_po(written, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    file.with_suffix(".mo").write_bytes(compiled(read(file)))


def start(tag: str) -> None:
    locale = Locale.parse(tag.replace("-", "_"))
    file = CATALOGUES / str(locale) / "LC_MESSAGES" / "messages.po"
    file.parent.mkdir(parents=True)
    heading = f"# Casino in {locale.english_name}."
    catalogue = Catalog(locale, header_comment=heading, project="Casino", fuzzy=False)
    # Left alone, Babel fills these with made-up people and addresses.
    catalogue.version = catalogue.msgid_bugs_address = ""
    catalogue.last_translator = catalogue.language_team = ""
    catalogue.revision_date = catalogue.creation_date
    save(catalogue, file)


def update(file: Path, template: Catalog) -> None:
    catalogue = read(file)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    save(catalogue, file)


def faults_in_source(template: Catalog) -> Iterator[str]:
    for message in _messages(template).values():
        for text in _forms(message.id):
            if "%" in VALUE.sub("", text) or HTML.search(text):
                yield f"{message.locations[0][0]}: pass a % or markup as a named value: {text!r}"


def faults_in(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    wanted, present = _messages(template), _messages(catalogue)
    yield from (f"stale: {key[1]!r}" for key in present.keys() - wanted.keys())
    for key in wanted:
        message = present.get(key)
        if message is None or message.fuzzy or not all(_forms(message.string)):
            yield f"missing: {key[1]!r}"
        elif not _values_match(message, catalogue.num_plurals):
            yield f"mismatched: {key[1]!r}"


def _values_match(message: Message, plurals: int) -> bool:
    """A plural form for one or for two may spell its count out, and so do without `num`."""
    source = [set(VALUE.findall(text)) for text in _forms(message.id)]
    forms = _forms(message.string)
    used = [set(VALUE.findall(text)) for text in forms]
    in_every_form = set.intersection(*source) - ({"num"} if message.pluralizable else set())
    return (
        len(forms) == (plurals if message.pluralizable else 1)
        and all(in_every_form <= names <= set.union(*source) for names in used)
        and source[-1] <= used[-1]
        and not any("%" in VALUE.sub("", text) for text in forms)
    )


def _messages(catalogue: Catalog) -> dict[tuple[str | None, tuple[str, ...]], Message]:
    return {(message.context, _forms(message.id)): message for message in catalogue if message.id}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def main() -> int:
    parser = argparse.ArgumentParser(description="Update, compile and check the catalogues.")
    parser.add_argument("--check", action="store_true", help="change nothing")
    parser.add_argument("language", nargs="?", help="start a catalogue for this one, such as it")
    arguments = parser.parse_args()
    if arguments.language:
        start(arguments.language)
    template = source_messages()
    faults = list(faults_in_source(template))
    for file in catalogue_files():
        if not arguments.check:
            update(file, template)
        catalogue, name = read(file), file.relative_to(ROOT)
        faults += [f"{name}: {fault}" for fault in faults_in(catalogue, template)]
        if file.with_suffix(".mo").read_bytes() != compiled(catalogue):
            faults.append(f"{name}: not compiled; run `make translations`")
    print("\n".join(faults) or "Every catalogue is whole.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
