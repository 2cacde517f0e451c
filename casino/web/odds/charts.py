"""Charts for pages. One that is not stored is bulk work, and is then handed to the engine."""

from casino.blackjack import odds
from casino.blackjack.rules import Rules
from casino.web.services import services
from casino.web.work_queue import QueueFull

SECONDS_BEFORE_PROGRESS = 1


def chart_for(rules: Rules, wait: float | None = None) -> odds.Chart:
    """It waits, and fails, as `WorkQueue.run` does."""
    if chart := odds.stored_chart(rules):
        return chart
    chart = services().bulk_queue.run(odds.strategy_chart, odds.rules_for_chart(rules), wait=wait)
    odds.keep_chart(rules, chart)
    return chart


def chart_if_ready(rules: Rules, wait: float | None = None) -> odds.Chart | None:
    """With None, show the `progress` macro: the work goes on, and the page comes by itself."""
    try:
        return chart_for(rules, SECONDS_BEFORE_PROGRESS if wait is None else wait)
    except (QueueFull, TimeoutError):
        return None
