"""The course's pages: where the learner will play, each lesson, and today's cards."""

from flask import Blueprint, abort, url_for

from casino.blackjack.rules import PRESETS
from casino.blackjack.training import course
from casino.blackjack.training.course import Course
from casino.blackjack.training.deck import chart_of
from casino.blackjack.training.lessons import Path
from casino.blackjack.training.memory import Memory
from casino.blackjack.training.readiness import Readiness
from casino.blackjack.training.reasons import NotNow
from casino.blackjack.training.syllabus import Subject
from casino.refusal import IllegalMove
from casino.web.blackjack.forms import remembered_rules, rules_if_named, table_rules
from casino.web.core.clock import now
from casino.web.core.moves import Moves
from casino.web.core.services import services
from casino.web.core.templating import page
from casino.web.learn import study, text

blueprint = Blueprint("course", __name__)


@blueprint.get("/learn/table")
def choose_table() -> str:
    """Rules in the address, as from the house-rules form, are offered first."""
    chosen = study.load(Course).rules
    first = rules_if_named() or chosen
    tables = dict.fromkeys(filter(None, (first, *PRESETS.values(), remembered_rules())))
    return page("learn/table.html", tables=list(tables), first=first)


@Moves(blueprint, choose_table).at("/learn/table", methods=["POST"])
def set_table() -> str:
    study.save(course.choose_table(study.load(Course), table_rules()))
    return url_for("learn.show")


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
    study.save(course.begin_lesson(_course_on(path), path, chosen, memory, chance))
    return url_for(".today")


@blueprint.get("/learn/today")
def today() -> str:
    mine = study.load(Course)
    if mine.sitting and mine.question:
        status = text.announcement(mine.sitting.verdict, mine.question)
        return page("learn/today.html", course=mine, status=status)
    path = study.learners_path()
    return page(
        "learn/today_done.html",
        sitting=mine.sitting,
        has_passed=study.load(Readiness).was_passed_at(path.rules),
        knowledge=study.knowledge(path),
        bet=study.usual_bet(),
    )


@Moves(blueprint, today).at("/learn/today/start", prepare=study.learners_path)
def start_today(path: Path) -> str | None:
    """The first there is of: cards that were begun, cards that are due, and the next lesson."""
    mine, knowledge = _course_on(path), study.knowledge(path)
    if mine.question:
        return None
    if knowledge.reviews:
        study.save(course.begin_reviews(mine, path, knowledge.reviews, services().chance.source))
    elif knowledge.next_lesson:
        return url_for(".lesson", subject=knowledge.next_lesson.subject)
    return None


def _work_out_grade() -> None:
    study.work_out_grade(study.load(Course).question)


answers = Moves(blueprint, today, turn=lambda: study.load(Course).turn)


@answers.at("/learn/today/answer", prepare=_work_out_grade)
def answer(_graded: None) -> None:
    mine = study.load(Course)
    verdict = study.judge_answer(mine.question)
    memory = study.load(Memory).after_verdict(verdict, now())
    study.save(memory, course.answer(mine, verdict, now()))


def _course_on(path: Path) -> Course:
    """Someone who begins a lesson without naming a table has accepted the one that it shows."""
    return course.choose_table(study.load(Course), path.rules)
