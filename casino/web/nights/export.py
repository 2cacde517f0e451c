"""A night's results as files for a spreadsheet. They are the same in every language."""

import csv
import unicodedata
from collections.abc import Iterable, Iterator
from decimal import Decimal
from io import BytesIO, StringIO

from flask import Blueprint, Response

from casino.night import teams
from casino.night.people import ResultView, view_results
from casino.night.view import shown_so_far
from casino.store import night_results
from casino.web.core.clock import running_now
from casino.web.core.services import get_db
from casino.web.nights.events import PAGES
from casino.web.nights.pages import load_with_guests

Row = tuple[str | float | Decimal | None, ...]

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

blueprint = Blueprint("export", __name__, url_prefix="/nights/<id:night_id>")


@blueprint.get("/results.xlsx")
def as_workbook(night_id: str) -> Response:
    from xlsxwriter import Workbook  # Few ask for it, so the server's start does not wait for it.

    results, file = _shown_results(night_id), BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        for title, rows in (("Results", _places(results)), ("Answers", _answers(results))):
            sheet = workbook.add_worksheet(title)
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    # Left to itself, the library would take some names for formulas or links.
                    write = sheet.write_string if isinstance(cell, str) else sheet.write
                    write(number, column, cell)
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return _download(file.getvalue(), _WORKBOOK, "games-night.xlsx")


@blueprint.get("/results.csv")
def as_csv(night_id: str) -> Response:
    file = StringIO()
    csv.writer(file).writerows(
        [_kept_as_text(cell) if isinstance(cell, str) else cell for cell in row]
        for row in _places(_shown_results(night_id))
    )
    # Without a byte order mark, Excel reads UTF-8 in the machine's own code page.
    return _download(file.getvalue().encode("utf-8-sig"), "text/csv", "games-night.csv")


def _shown_results(night_id: str) -> tuple[ResultView, ...]:
    night, guests = load_with_guests(night_id)
    shown, results = shown_so_far(night, running_now()), night_results.load_all(get_db(), night_id)
    return view_results((one for one in results if one.event <= shown.events), guests)


def _places(results: Iterable[ResultView]) -> Iterator[Row]:
    yield "event", "game", "name", "team", "place", "points", "score"
    for result in results:
        for finisher in result.finishers:
            row, name = finisher.placing, finisher.person.label
            team = None if row.team is None else teams.KEYS[row.team]
            score = PAGES[result.kind].exported_score(row)
            yield row.event, result.kind, name, team, row.shown_place, row.points, score


def _answers(results: Iterable[ResultView]) -> Iterator[Row]:
    """A guest who let a question pass has a row too, with no answer."""
    yield "event", "game", "name", "number", "question", "answer", "solution", "right", "seconds"
    for result in results:
        for finisher in result.finishers:
            whose = result.event, result.kind, finisher.person.label
            for number, (question, solution, answers) in enumerate(result.questions, 1):
                answer, seconds = answers.get(finisher.placing.guest, (None, None))
                yield *whose, number, question, answer, solution, int(answer == solution), seconds


def _kept_as_text(cell: str) -> str:
    """A spreadsheet would run `=1+1` as a formula, and read `007` or `3/4` as a figure.

    Where lists are parted by semicolons, each one begins a new cell, whatever the quoting.
    A name never holds a tab.
    """
    return ";".join(f"'{part}" if _looks_like_a_value(part) else part for part in cell.split(";"))


def _looks_like_a_value(text: str) -> bool:
    plain = unicodedata.normalize("NFKC", text).lstrip('" ')
    return plain.startswith(("=", "+", "-", "@")) or plain[:1].isdigit()


def _download(contents: bytes, mimetype: str, name: str) -> Response:
    response = Response(contents, mimetype=mimetype)
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response
