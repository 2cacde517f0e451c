"""The coach's three awards, for any event in which it can tell skill from luck."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from statistics import median

from casino.night.state import Award

DECIMALS = 6  # sums that agree this far are a tie


@dataclass(frozen=True)
class Report:
    """The coach's word on one guest. Amounts are in the unit of the event's scores."""

    decisions: int
    right: int
    cost: float  # of all the mistakes
    luck: float
    worst_cost: float
    worst: dict[str, int | float | str]  # what the costliest mistake was


def give_awards(reports: Mapping[int, Report]) -> tuple[Award, ...]:
    """The best player has the largest share of right decisions, and then the most of them."""
    # One right decision and an early night should not beat a whole evening of good play.
    enough = median([report.decisions for report in reports.values()] or [0]) / 2
    deciders = {key: one for key, one in reports.items() if one.right and one.decisions >= enough}
    lucky = {guest: one for guest, one in reports.items() if one.luck > 0}
    mistaken = [one for one in reports.values() if round(one.worst_cost, DECIMALS) > 0]

    awards = []
    if best := _top(deciders, lambda one: (one.right / one.decisions, one.right, -one.cost)):
        report = reports[best[0]]
        awards.append(Award("best", best, {"right": report.right, "decisions": report.decisions}))
    if luckiest := _top(lucky, lambda one: (one.luck,)):
        report = reports[luckiest[0]]
        facts = {"luck": float(report.luck), "decisions": report.decisions}
        awards.append(Award("luckiest", luckiest, {**facts}))
    if mistaken:  # Whose it was is left out on purpose.
        report = max(mistaken, key=lambda one: one.worst_cost)
        awards.append(Award("mistake", (), report.worst | {"cost": float(report.worst_cost)}))
    return tuple(awards)


def _top(
    reports: Mapping[int, Report], merit: Callable[[Report], tuple[float, ...]]
) -> tuple[int, ...]:
    merits = {key: [round(part, DECIMALS) for part in merit(one)] for key, one in reports.items()}
    top = max(merits.values(), default=None)
    return tuple(guest for guest in merits if merits[guest] == top)
