"""Count charts for pages. A preset's is stored, and any other is worked out off the request."""

from casino.blackjack.count_chart import CountChart, count_chart, stored_count_chart
from casino.blackjack.rules import Rules
from casino.blackjack.shoe_grades import ShoeGrades, grade_shoe
from casino.blackjack.solo import SoloView
from casino.web.services import services

WAIT_FOR_A_SUMMARY = 1  # seconds, after which the table is shown without it


def count_chart_of(rules: Rules) -> CountChart:
    return stored_count_chart(rules) or services().bulk_queue.run(count_chart, rules)


def last_shoe(view: SoloView) -> ShoeGrades | None:
    """None while the table's count chart is being worked out, which begins with the count."""
    if view.count is None:
        return None
    log = view.count.finished_shoe
    chart = _chart_if_ready(view.rules, wait=WAIT_FOR_A_SUMMARY if log else 0)
    return grade_shoe(log, chart) if log and chart else None


def _chart_if_ready(rules: Rules, wait: float) -> CountChart | None:
    queue = services().bulk_queue
    return stored_count_chart(rules) or queue.run_if_free(count_chart, rules, wait=wait)
