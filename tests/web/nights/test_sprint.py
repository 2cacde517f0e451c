from itertools import permutations

from casino.mastermind.feedback import could_be_secret
from casino.mastermind.rules import CLASSIC, EASY
from casino.mastermind.solver.space import position_after
from casino.web.nights.events import PAGES
from tests.support.answers import right_code, rows_on, wrong_code


def test_everyone_gets_one_puzzle_and_the_screen_shows_who_had_it_first(party, clock):
    ada, bo, cy = party.join("Ada", "Bo", "Cy")
    party.start("puzzles")
    page = ada.page
    code = right_code(page)
    assert rows_on(page) == rows_on(bo.page) == rows_on(party.screen)
    assert (page.phase, party.screen.all("data-secret")) == ("play", [])

    cy.guess(wrong_code(page))
    clock.advance(7.5)
    bo.guess(code.lower())
    assert (bo.page.phase, bo.page.all("data-secret"), rows_on(bo.page)) == (
        "wait",
        [],
        rows_on(page),
    )
    clock.advance(2)
    ada.move("guess", **{f"peg{hole}": letter for hole, letter in enumerate(code, 1)})

    screen = party.screen
    assert screen.one("data-secret") == cy.page.one("data-secret") == code
    assert screen.words(".sprint-first") == "First to solve it, in 7.5 s Bo Solved by 2 of 3"
    assert party.standings() == [("Bo", 1, 1), ("Ada", 2, 1), ("Cy", 3, 0)]
    assert (ada.page.phase, "Right!" in ada.page.words()) == ("settled", True)
    assert "It breaks row 1" in cy.page.words(".series-verdict")


def test_the_answer_shows_the_codes_that_fit_after_each_row(party, clock):
    (ada,) = party.join("Ada")
    party.start("puzzles", variant="classic")
    rows = rows_on(ada.page)
    ada.guess(right_code(ada.page))
    codes = list(map("".join, permutations(CLASSIC.letters, 4)))
    clock.advance(0.5)
    for number in range(len(rows)):
        fitting = [code for code in codes if could_be_secret(CLASSIC, rows[:number], code)]
        screen, now = party.screen, ":not([data-from], [hidden])"
        (side,) = screen.soup.select(f".sprint-side{now}")
        shown = [
            "".join(peg["class"][1] for peg in code.select(".peg")) for code in side.select(".code")
        ]
        assert shown == fitting[:10]
        assert side.h2.text == ada.page.words(f".sprint-count{now}") == f"{len(fitting)} codes fit"
        assert len(screen.soup.select("[data-guess]:not([data-held])")) == number
        clock.advance(2.5)
    assert party.screen.soup.select(f".sprint-side{now} [data-secret]")


def test_a_guest_has_one_guess_and_a_slip_of_the_finger_is_not_it(party):
    ada, _ = party.join("Ada", "Bo")
    party.start("puzzles")
    page = ada.page
    assert [ada.post("guess", guess=typed).status for typed in ("", "RO", "ROYG", "ROP")] == [
        422
    ] * 4
    assert ada.post("answer", move="hit").status == 409
    ada.guess(wrong_code(page))
    assert [ada.post("guess", guess=typed).status for typed in (right_code(page), "")] == [409] * 2
    party.host.move("next")
    assert "Nobody solved it" in party.screen.words()


def test_five_puzzles_of_a_minute_grow_from_easy_to_classic(party, clock):
    (ada,) = party.join("Ada")
    party.start("puzzles", variant="")
    sizes = []
    for _ in range(5):
        code = right_code(ada.page)
        clock.advance(59)
        ada.guess(code)
        sizes.append(len(code))
        party.host.move("next")
    assert (sizes, ada.page.phase) == ([3, 3, 4, 4, 4], "over")
    assert party.standings() == [("Ada", 1, 5)]
    assert "5 solved" in party.results("results/1").words()


def test_the_host_may_name_a_size(party):
    (ada,) = party.join("Ada")
    assert party.host.post("start", game="puzzles", variant="huge").status == 422
    party.start("puzzles", variant="super", rounds=2)
    assert len(right_code(ada.page)) == 5
    assert "Its colours may repeat." in party.screen.words()
    party.host.move("pause")
    assert "guess" not in ada.page.actions


def test_the_briefings_example_has_one_answer():
    assert len(position_after(EASY, PAGES["puzzles"].example.rows)) == 1
