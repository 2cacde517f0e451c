"""The files for a spreadsheet hold names as text, and nothing that the screen has yet to show."""

import csv
import subprocess
import sys
from io import BytesIO
from itertools import product

import openpyxl
import pytest

from casino.web.nights.export import _kept_as_text
from tests.support.answers import right_code, right_move, wrong_move

AWKWARD = (
    "=1+1",
    "Sam;=1+1;",
    'a; "@b',
    "007",
    "{=A1}",
    "http://a.b",
    "<r>&</r>",
    "_x0041_",
    "سلمى",
)


def sheets(party):
    workbook = openpyxl.load_workbook(BytesIO(party.page("results.xlsx").response.data))
    assert all(cell.data_type in "sn" for sheet in workbook for row in sheet for cell in row)
    return [list(sheet.values) for sheet in workbook]


def cells(text, separator):
    return [cell for row in csv.reader(text.splitlines(), delimiter=separator) for cell in row]


@pytest.mark.parametrize("separator", ",;\t")
def test_no_cell_of_the_csv_is_a_formula_under_any_separator(party, race, clock, separator):
    race(*party.join("=1+1", "Sam;=1+1;", 'a;"=1', "b; -1", "c,=1", "d\t=1", ";+1,;@x"))
    clock.advance(60)
    found = cells(party.page("results.csv").response.data.decode("utf-8-sig"), separator)
    assert len(found) >= 8
    assert [cell for cell in found if cell.lstrip().startswith(tuple("=+-@"))] == []


def test_no_short_name_makes_a_formula(tmp_path):
    names = ["".join(letters) for letters in product('a=;," ', repeat=5)]
    with (tmp_path / "names.csv").open("w", newline="") as file:
        csv.writer(file).writerows((1, _kept_as_text(name), 1) for name in names)
    for separator in ",;\t":
        found = cells((tmp_path / "names.csv").read_text(), separator)
        assert [cell for cell in found if cell.lstrip().startswith("=")] == []


def test_the_workbook_comes_first_with_names_as_typed_and_numbers_as_numbers(party, race, clock):
    race(*party.join(*AWKWARD))
    clock.advance(60)
    links = party.page("results").soup.select("a[download]")
    assert [link["href"].rpartition(".")[2] for link in links] == ["xlsx", "csv"]
    places, _answers = sheets(party)
    assert places == [
        ("event", "game", "name", "team", "place", "points", "score"),
        *((1, "mastermind", name, None, n, 10 - n, n) for n, name in enumerate(AWKWARD, 1)),
    ]


def test_the_second_sheet_has_every_answer_of_every_event(party, clock):
    ada, bo = party.join("Ada", "Bo")
    party.start("quiz", rounds=2)
    right, wrong = right_move(ada.page), wrong_move(ada.page)
    *hand, upcard = (
        card["data-card"]
        for part in ("hand", "dealer")
        for card in ada.page.soup.select(f"[data-{part}] [data-card]:not([data-card=hidden])")
    )
    clock.advance(3)
    ada.move("answer", move=right)
    bo.move("answer", move=wrong)
    party.host.move("next")
    party.host.move("end")
    party.start("puzzles", rounds=1)
    code = right_code(ada.page)
    bo.guess(code)
    party.host.move("end")
    clock.advance(60)

    _places, (_heading, *answers) = sheets(party)
    question = f"{' '.join(hand)} v {upcard}"
    assert answers[0][:-1] == (1, "quiz", "Ada", 1, question, right, right, 1)
    assert 1 <= answers[0][-1] <= 3
    assert [(row[2], row[3], row[5], row[7]) for row in answers[1:]] == [
        ("Ada", 2, None, 0),
        ("Bo", 1, wrong, 0),
        ("Bo", 2, None, 0),
        ("Bo", 1, code, 1),
    ]


def test_neither_file_has_a_finales_result_before_the_screen(party, chance, clock):
    def rows():
        return len(sheets(party)[0][1:]), len(party.page("results.csv").response.text.split()[1:])

    (ada,) = party.join("Ada")
    party.start(rounds=1)
    chance.stack("10 9", dealer="10 8")
    ada.move("bet", amount="15")
    ada.move("stand")
    shown_at = float(party.screen.soup.select_one("[id^=podium]")["data-from"])
    clock.advance(shown_at - float(party.screen.all("data-server-time")[0]) - 0.1)
    assert rows() == (0, 0)
    clock.advance(1)
    assert rows() == (1, 1)
    assert sheets(party)[0][1][-1] == 1015


@pytest.mark.slow
def test_the_server_starts_without_the_workbooks_library():
    code = "import sys, casino.web.nights.export; sys.exit('xlsxwriter' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
