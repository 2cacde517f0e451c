"""The Learn page, the heat map, and how learning is kept and erased."""

import pytest

from tests.support.student import Student, question_on

START = "/learn/cards/start"


def test_the_heat_map_marks_each_cell_and_a_cell_opens_its_practice(student):
    student.answer(student.move(START, table="vegas", cell="pairs:8,8:10"))
    student.answer(student.move(START, table="vegas", cell="soft:A,7:9"), rightly=False)
    page = student.get("/learn/map", table="vegas")
    cells = {cell["value"]: cell for cell in page.soup.select("button[name=cell]")}
    marks = {name: mark for name, cell in cells.items() if (mark := cell.i.get_text(strip=True))}
    assert len(cells) == 330
    assert marks == {"pairs:8,8:10": "\N{CHECK MARK}", "soft:A,7:9": "\N{MULTIPLICATION SIGN}"}
    assert "Missed" in cells["soft:A,7:9"]["aria-label"]

    opened = student.move(START, table=page.field("table"), cell="pairs:A,A:1")
    assert question_on(opened) == ((1, 1), 1)
    assert len(student.get("/learn/map", table="classic").soup.select("[name=cell]")) == 260
    assert student.get("/learn/map", table="moon").status == 422


def test_erasing_the_record_erases_only_that_players_learning(student, app, sql):
    neighbour = Student(app)
    for player in (student, neighbour):
        player.answer(player.move(START, table="vegas"))
        player.move("/learn/test/start")
        player.move("/learn/counting/values/start")
    student.move("/record/erase")
    assert sql("SELECT count(DISTINCT player), count(*) FROM learning") == [(1, 4)]
    assert student.get("/learn/cards").all("data-hand") == []
    assert "1 of 330 known" in neighbour.get("/learn/cards").words()


def test_a_damaged_topic_starts_again_and_spares_the_others(student, sql):
    student.answer(student.move(START, table="vegas"))
    sql("UPDATE learning SET data = '{' WHERE topic = 'practice'")
    assert student.get("/learn/cards").status == 200
    assert "1 of 330 known" in student.move(START, table="vegas").words()


@pytest.mark.slow
def test_looking_around_stores_nothing(student, sql):
    links = {link["href"] for link in student.get("/learn").soup.select("main a")}
    assert {link.partition("?")[0] for link in links} >= {"/blackjack/odds", "/blackjack/chart"}
    assert {student.get(link).status for link in links} == {200}
    assert sql("SELECT count(*) FROM players") == [(0,)]


@pytest.mark.parametrize(
    ("path", "label"), [("/learn", "Show me"), ("/learn/counting", "Take a seat")]
)
def test_a_newcomer_is_led_to_the_real_table(student, path, label):
    (form,) = (f for f in student.get(path).soup.select("main form") if label in f.get_text())
    fields = {field["name"]: field["value"] for field in form.select("input")}
    assert student.move(form["action"], **fields).phase in ("buy-in", "bet")


@pytest.mark.parametrize("start", [START, "/learn/test/start"])
def test_a_start_at_no_such_table_says_so(student, start):
    refused = student.post(start, table="moon")
    assert (refused.status, "table" in refused.alert) == (422, True)
