"""Strategy and count charts for pages. A preset's is stored, and any other is bulk work."""

from casino.blackjack import odds
from casino.blackjack.count_chart import CountChart, count_chart, stored_count_chart
from casino.blackjack.rules import Rules
from casino.blackjack.shoe_grades import ShoeGrades, grade_shoe
from casino.blackjack.solo import SoloView
from casino.web.core.services import services
from casino.web.core.work_queue import QueueFull

SECONDS_BEFORE_PROGRESS = 1
WAIT_FOR_A_SUMMARY = 1  # seconds, after which the table is shown without it


def chart_for(rules: Rules, wait: float | None = None) -> odds.Chart:
    """It waits, and fails, as `WorkQueue.run` does."""
    if chart := odds.stored_chart(rules):
        return chart
    chart = services().bulk_queue.run(odds.strategy_chart, odds.rules_for_chart(rules), wait=wait)
    odds.keep_chart(rules, chart)
    return chart


def chart_if_ready(rules: Rules, wait: float | None = None) -> odds.Chart | None:
    """With None, show the `working` macro: the work goes on, and the page comes by itself."""
    try:
        return chart_for(rules, SECONDS_BEFORE_PROGRESS if wait is None else wait)
    except (QueueFull, TimeoutError):
        return None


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
