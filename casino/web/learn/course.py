"""The course's pages: where the learner will play, each lesson, and today's cards."""

from flask import Blueprint, abort, url_for

from casino.blackjack.rules import PRESETS, VEGAS
from casino.blackjack.training import course, index_cards
from casino.blackjack.training.course import Course, Day
from casino.blackjack.training.deck import chart_of
from casino.blackjack.training.lessons import Path
from casino.blackjack.training.memory import Memory
from casino.blackjack.training.readiness import Readiness
from casino.blackjack.training.reasons import NotNow
from casino.blackjack.training.syllabus import Subject
from casino.refusal import IllegalMove
from casino.web.blackjack.forms import remembered_rules, rules_if_named, table_rules
from casino.web.blackjack.my_table import make_my_table, my_table
from casino.web.core.clock import now
from casino.web.core.moves import Moves
from casino.web.core.services import services
from casino.web.core.templating import page
from casino.web.learn import forms, study, text

blueprint = Blueprint("course", __name__)


@blueprint.get("/learn/table")
def choose_table() -> str:
    """Rules in the address are offered first."""
    first = rules_if_named(my_table() if study.has_a_table() else VEGAS)
    tables = dict.fromkeys(filter(None, (first, *PRESETS.values(), remembered_rules())))
    return page("learn/table.html", tables=list(tables), first=first)


@Moves(blueprint, choose_table).at("/learn/table", methods=["POST"])
def set_table() -> str:
    make_my_table(table_rules())
    return url_for("learn.show")


@blueprint.get("/learn/real-table")
def real_table() -> str:
    return page("learn/real_table.html")


@blueprint.get("/learn/lessons/<subject>")
def lesson(subject: str) -> str:
    """Another table's lesson, such as surrender where there is none, says so."""
    if subject not in tuple(Subject):
        abort(404)
    path = study.learners_path()
    found = path.lesson_on(subject)
    return page(
        "learn/lesson.html",
        course=study.load(Course),
        path=path,
        subject=subject,
        lesson=found,
        chart=chart_of(path.rules, found.cards) if found and subject != Subject.INSURANCE else None,
        bet=study.usual_bet(),
    )


@Moves(blueprint, lesson).at(
    "/learn/lessons/<subject>/start", prepare=lambda subject: study.learners_path()
)
def start_lesson(path: Path, subject: str) -> str:
    if (chosen := path.lesson_on(subject)) is None:
        raise IllegalMove(NotNow.NO_SUCH_LESSON)
    memory, chance = study.load(Memory), services().chance.source
    study.save(course.begin_lesson(study.load(Course), path, chosen, memory, chance))
    return url_for(".today")


@blueprint.get("/learn/today")
def today() -> str:
    mine = study.load(Course)
    if mine.sitting and mine.question:
        before = mine.sitting.index_answer or mine.sitting.verdict
        status = text.announcement(before, mine.index_question or mine.question)
        return page("learn/today.html", course=mine, status=status)
    day = study.learners_day()
    return page(
        "learn/today_done.html",
        sitting=mine.sitting,
        has_passed=study.load(Readiness).was_passed_at(day.path.rules),
        day=day,
        bet=study.usual_bet(),
    )


@Moves(blueprint, today).at("/learn/today/start", prepare=study.learners_day)
def start_today(day: Day) -> str | None:
    """Cards that were begun come first, then a sitting of those that are due, then the lesson."""
    mine, next_lesson = study.load(Course), day.knowledge.next_lesson
    if mine.question:
        return None
    if day.due and (day.is_done or not day.has_reviewed):
        study.save(course.begin_reviews(mine, day, services().chance.source))
    elif next_lesson:
        return url_for(".lesson", subject=next_lesson.subject)
    return None


def _work_out_grade() -> None:
    mine = study.load(Course)
    if not mine.index_question:
        study.work_out_grade(mine.question)


answers = Moves(blueprint, today, turn=lambda: study.load(Course).turn)


@answers.at("/learn/today/answer", prepare=_work_out_grade)
def answer(_graded: None) -> None:
    mine, memory = study.load(Course), study.load(Memory)
    if asked := mine.index_question:
        given = index_cards.judge(asked, forms.move())
        memory = memory.after_answer(asked.card.fact, given.is_right, now())
        study.save(memory, course.answer(mine, given, now()))
    else:
        verdict = study.judge_answer(mine.question)
        study.save(memory.after_verdict(verdict, now()), course.answer(mine, verdict, now()))
