import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from casino.blackjack.rules import CLASSIC, VEGAS, Move
from casino.blackjack.training.deck import Question
from casino.night.events.quiz import Solved
from casino.night.events.series import Series
from casino.web.core.services import services_of
from casino.web.nights.events import PAGES
from tests.support.answers import question_on, right_move, wrong_move
from tests.support.player import Player

MONEY_WORDS = re.compile(r"\$|\b(bets?|stakes?|chips?|money|bankroll|dollars?|cents?)\b", re.I)


def votes_on(page):
    return [(li["data-choice"], int(li["data-votes"])) for li in page.soup.select("[data-votes]")]


def test_a_question_closes_when_all_have_answered_and_shows_the_votes(party):
    ada, bo, cy = party.join("Ada", "Bo", "Cy")
    party.start("quiz")
    asked = ada.page
    right, wrong = right_move(asked), wrong_move(asked)
    assert asked.phase == "play"
    assert question_on(bo.page) == question_on(asked)
    assert "Hand 1 of 5" in party.screen.words()

    ada.move("answer", move=right)
    bo.move("answer", move=wrong)
    assert (ada.page.phase, cy.page.phase) == ("wait", "play")
    assert f"You chose: {right.title()}" in ada.page.words()
    assert party.screen.words("#answered") == "Answers: 2 of 3 Ada Bo"
    cy.move("answer", move=f" {right.upper()} ")

    assert [one.page.one("data-grade") for one in (ada, bo)] == ["chart", "mistake"]
    assert ada.page.phase == "settled"
    screen = party.screen
    assert dict(votes_on(screen)) == {right: 2, wrong: 1}
    assert screen.soup.select_one(".is-right[data-choice]")["data-choice"] == right
    assert screen.words(".quiz-reason") in bo.page.words("[data-grade]")


@pytest.fixture
def fourteen_against_nine(monkeypatch):
    question = Question(CLASSIC, ("QS", "4S"), "9S", (Move.HIT, Move.STAND))
    quiz = Series((Solved(question, Move.HIT),) * 2, seconds=15)
    monkeypatch.setattr(PAGES["quiz"], "set_up", lambda _: quiz)


def in_sight(page, selector):
    for held in page.soup.select("[data-from], [hidden]"):
        held.extract()
    return page.words(selector)


@pytest.mark.usefixtures("fourteen_against_nine")
def test_the_rooms_choice_is_played_out_card_by_card(party, chance, clock):
    (ada,) = party.join("Ada")
    party.start("quiz")
    chance.rounds.append(["6H", "5H", "KH"])  # The first is the dealer's hidden card.
    ada.move("answer", move="hit")
    story = []
    for seconds in (1.5, 2, 3, 1.8, 3, 1, 2):
        clock.advance(seconds)
        parts = ("h1", ".quiz-cards", ".quiz-tally", ".quiz-words")
        screen = party.screen
        story.append(" | ".join(in_sight(screen, part) for part in parts))
        assert in_sight(ada.page, ".quiz-tally") == screen.words(".quiz-tally")
    expected = [
        ("The votes are in", "You: 14", "Dealer: 9", "The room 0"),
        ("The room plays: Hit", "You: 14", "The room goes over 21 with 8 or more"),
        ("You: 19", "Dealer: 9", "The dealer turns the hidden card"),
        ("Dealer: 15", "The dealer goes over 21 with 7 or more"),
        ("The room plays: Hit", "Dealer: 25", "The room 0"),
        ("The room wins!", "The room 1 Dealer 0"),
        ("The room wins!", "Right move: Hit"),
    ]
    for told, phrases in zip(story, expected, strict=True):
        assert all(phrase in told for phrase in phrases), told
    assert not any("Right move" in told for told in story[:-1])


@pytest.mark.usefixtures("fourteen_against_nine")
@pytest.mark.parametrize(
    ("move", "cards", "outcome", "luck"),
    [
        ("hit", "KH KD", "The dealer wins", "The right move lost this time"),
        ("hit", "KH 5H", "Nobody wins this hand", ""),
        ("hit", "KH 7H", "The room wins!", ""),
        ("stand", "6H KH", "The room wins!", "The wrong move won this time"),
        ("stand", "2H 9H", "The dealer wins", ""),
    ],
)
def test_luck_is_told_apart_and_earns_no_point(party, chance, clock, move, cards, outcome, luck):
    (ada,) = party.join("Ada")
    party.start("quiz")
    chance.rounds.append(cards.split())
    ada.move("answer", move=move)
    clock.advance(12)
    screen = party.screen
    assert in_sight(screen, "h1") == outcome
    assert screen.words(".quiz-luck").partition(",")[0] == luck
    assert party.standings() == [("Ada", 1, int(move == "hit"))]


def test_a_second_quiz_has_none_of_the_firsts_hands(party, monkeypatch):
    monkeypatch.setattr("casino.web.nights.events.quiz.new_seed", lambda: 1)
    (ada,) = party.join("Ada")
    cells = set()
    for _ in range(2):
        party.start("quiz", rounds=2)
        for _ in range(2):
            cells.add(question_on(ada.page).cell)
            ada.move("answer", move="hit")
            party.host.move("next")
    assert len(cells) == 4


def test_with_no_clock_the_quiz_waits_for_the_host_and_time_breaks_no_tie(party, clock):
    ada, bo = party.join("Ada", "Bo")
    assert party.host.post("start", game="quiz", clock="maybe").status == 422
    party.start("quiz", rounds=1, clock=" No ")
    for guest in (ada, bo):
        guest.move("answer", move=right_move(guest.page))
        clock.advance(590)
        party.television.move("tick")
        for page in (ada.page, party.screen, party.page("host")):
            assert not page.soup.select("[data-countdown]")
    assert ada.page.phase == "settled"
    party.host.move("next")
    assert party.standings() == [("Ada", 1, 1), ("Bo", 1, 1)]


def test_most_right_wins_and_then_the_least_time_over_the_right_ones(party, clock):
    ada, bo, cy, di, _ = party.join("Ada", "Bo", "Cy", "Di", "Asleep")
    party.start("quiz", rounds=2)
    # Each guest answers so many seconds after the one before.
    first = [(cy, 1, wrong_move), (di, 0, wrong_move), (bo, 1, right_move), (ada, 8, right_move)]
    second = [(cy, 1, right_move), (ada, 0, right_move), (di, 0, wrong_move), (bo, 9, wrong_move)]
    for answers in (first, second):
        for guest, seconds, choose in answers:
            clock.advance(seconds)
            guest.move("answer", move=choose(guest.page))
        party.host.move("next")
        party.host.move("next")
    assert party.standings() == [("Ada", 1, 2), ("Cy", 2, 1), ("Bo", 3, 1), ("Di", 4, 0)]
    assert ada.page.phase == "over"


def test_a_pause_is_not_charged_to_anyone(party, clock):
    ada, bo = party.join("Ada", "Bo")
    party.start("quiz", rounds=1)
    move = right_move(ada.page)
    ada.move("answer", move=move)
    party.host.move("pause")
    clock.advance(100)
    assert bo.post("answer", move=move).status == 409
    assert "paused" in bo.page.words()
    assert "Paused" in party.screen.words("h1")
    party.host.move("resume")
    bo.move("answer", move=move)
    assert party.standings() == [("Ada", 1, 1), ("Bo", 1, 1)]


def test_an_answer_cannot_be_changed_and_a_refused_one_is_not_used_up(party):
    ada, bo = party.join("Ada", "Bo")
    party.start("quiz")
    page = ada.page
    assert [ada.post("answer", move=move).status for move in ("", "fold", "double")] == [
        422,
        422,
        409,
    ]
    assert ada.post("guess", guess="ROYG").status == ada.post("hit").status == 409
    ada.move("answer", move=wrong_move(page))
    again = ada.post("answer", move=right_move(page))
    assert (again.status, again.alert) == (409, "Your answer is in, and cannot be changed.")
    party.host.move("next")
    assert bo.post("answer", move="hit").alert == "Too late: the answer is being shown."
    assert (ada.page.one("data-grade"), bo.page.all("data-grade")) == ("mistake", [])
    assert "No answer" in bo.page.words()


def test_the_clock_alone_runs_a_quiz_and_a_late_guest_joins_at_once(party, clock):
    (ada,) = party.join("Ada")
    party.start("quiz", rounds=2)
    phases = []
    for seconds in (15, 1, 14, 30):
        clock.advance(seconds)
        party.television.move("tick")
        phases.append(ada.page.phase)
    assert phases == ["play", "settled", "settled", "play"]
    (late,) = party.join("Late")
    late.move("answer", move=right_move(late.page))
    party.host.move("end")
    assert party.standings() == [("Late", 1, 1)]


def test_where_nobody_is_right_nobody_is_first(party, clock):
    (ada,) = party.join("Ada")
    party.start("quiz", rounds=1)
    ada.move("answer", move=wrong_move(ada.page))
    party.host.move("next")
    clock.advance(1)
    assert "Nobody scored." in ada.page.words()
    assert "No winner" in party.screen.words()


def test_the_results_keep_each_questions_votes_beside_its_answer(party, app, clock):
    ada, bo = party.join("Ada", "Bo")
    party.start("quiz", rounds=5, table="vegas")
    shown, answers = [], []
    for _ in range(3):
        answers.append(right_move(ada.page, VEGAS))
        ada.move("answer", move=answers[-1])
        bo.move("answer", move="hit")
        screen = party.screen
        shown += votes_on(screen)
        party.host.move("next" if len(answers) < 3 else "end")
    party.start("mastermind")
    clock.advance(60)
    for page in ("results", "results/1"):
        results = Player(app).get(f"{party.path}/{page}")
        assert votes_on(results) == shown
        assert [li["data-choice"] for li in results.soup.select("li.is-right")] == answers


def test_the_screen_shows_answers_coming_in_and_names_nobody_who_is_awaited(party, clock):
    _, *others = party.join("Slow", *"ABCDE")
    party.start("quiz")
    clock.advance(1)
    for guest in reversed(others):
        clock.advance(0.1)
        guest.move("answer", move="hit")
    screen = party.screen
    assert screen.words("#answered") == "Answers: 5 of 6 E D C"
    assert len(screen.soup.select(".series-badges .token")) == 2


def test_a_crowd_in_teams_is_shown_the_leading_teams(party):
    first, *_ = party.join(*(f"Guest {number}" for number in range(14)))
    party.host.move("teams", count=2)
    party.start("quiz")
    first.move("answer", move=right_move(first.page))
    party.host.move("next")
    assert re.fullmatch(r"\D+ 1\.00 \D+ 0\.00", party.screen.words("#leaders"))


def test_a_night_without_betting_keeps_to_hit_and_stand_and_never_speaks_of_money(party, clock):
    (ada,) = party.join("Ada")
    party.host.move("programme", minutes=15, betting="no")
    party.host.move("end")
    party.start("quiz", rounds=12, table="vegas", briefing="yes")
    pages = [ada.page, party.screen]
    ada.move("ready")
    for _ in range(12):
        pages += [ada.page, party.screen]
        assert question_on(pages[-2]).moves == ("hit", "stand")
        ada.move("answer", move="hit")
        pages += [ada.page, party.screen]
        party.host.move("next")
    clock.advance(60)
    pages += [party.host.player.get(f"{party.path}/results/1")]
    assert [found for page in pages for found in MONEY_WORDS.findall(page.words())] == []


@pytest.mark.parametrize("game", ["quiz", "puzzles"])
def test_the_briefing_is_under_forty_words(party, game):
    (ada,) = party.join("Ada")
    party.start(game, briefing="yes")
    for page in (ada.page, party.screen):
        briefing = page.soup.select_one(".briefing")
        for picture in briefing.select("[role=img]"):
            picture.decompose()
        assert 20 < len(briefing.get_text(" ").split()) < 40


@pytest.mark.parametrize("game", ["quiz", "puzzles"])
def test_the_coach_is_asked_before_the_night_is_locked(party, app, monkeypatch, game):
    (ada,) = party.join("Ada")
    queue, asked = services_of(app).work_queue, []

    def run(function, *arguments, run=queue.run):
        with ThreadPoolExecutor() as elsewhere:
            asked.append(elsewhere.submit(ada.post, "name", name="Ada L").result().status)
        return run(function, *arguments)

    monkeypatch.setattr(queue, "run", run)
    party.start(game, rounds=1)
    assert asked == [303]


def test_the_hosts_options_start_with_the_plain_games_and_keep_a_refused_choice(party):
    def chosen(page, game):
        return [one["value"] for one in page.soup.select(f"#start-{game} [type=radio][checked]")]

    party.join("Ada")
    page = party.host.player.get(f"{party.path}/host")
    assert (chosen(page, "quiz"), chosen(page, "puzzles")) == (["classic"], [""])
    refused = party.host.post("host/start", game="quiz", table="vegas", rounds=0)
    assert (refused.status, chosen(refused, "quiz")) == (422, ["vegas"])
    refused = party.host.post("host/start", game="puzzles", variant="super", seconds=1)
    assert (refused.status, chosen(refused, "puzzles")) == (422, ["super"])
