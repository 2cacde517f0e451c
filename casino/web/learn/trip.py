"""The trip planner's page, and the geometry of its picture."""

from typing import NamedTuple

from flask import Blueprint, Response, request

from casino.blackjack.training.trip import ROUNDS_AN_HOUR, Forecast, Trip, forecast
from casino.refusal import BadInput
from casino.web.blackjack.my_table import my_table, named_or_my_table
from casino.web.core.moves import refusal_page
from casino.web.core.services import services
from casino.web.core.templating import page
from casino.web.learn import forms, study

blueprint = Blueprint("trip", __name__)
SPREADS_OFFERED = {1, 4, 8, 12, 16, 20}
WIDTH, HEIGHT = 300, 160


class Picture(NamedTuple):
    """SVG points for the range of the bankroll over time, and the amounts at its edges."""

    wide_band: str
    narrow_band: str
    middle_line: str
    start_y: float
    bottom: int
    top: int
    width: int = WIDTH
    height: int = HEIGHT


@blueprint.get("/learn/trip")
def plan() -> str | Response:
    usual_bet = study.usual_bet()
    usual = forms.usual_trip(my_table(), usual_bet)
    if not request.args.keys() & {"bankroll", "bet", "hours", "spread"}:
        return _page(usual, None)
    try:
        trip = forms.trip(forms.usual_trip(named_or_my_table(), usual_bet))
    except BadInput as refused:
        return refusal_page(refused, lambda: _page(usual, None))
    return _page(trip, services().bulk_queue.run(forecast, trip))


def _page(trip: Trip, outlook: Forecast | None) -> str:
    return page(
        "learn/trip.html",
        trip=trip,
        hours=trip.rounds / ROUNDS_AN_HOUR,
        rounds_an_hour=ROUNDS_AN_HOUR,
        spreads=sorted(SPREADS_OFFERED | {trip.spread}),
        forecast=outlook,
        picture=picture_of(outlook) if outlook else None,
    )


def picture_of(outlook: Forecast) -> Picture:
    checkpoints = outlook.percentiles
    bottom, top = min(at.low for at in checkpoints), max(at.high for at in checkpoints)

    def y(cents: int) -> float:
        return round(HEIGHT * (top - cents) / (top - bottom), 1)

    def line(amounts: list[int]) -> list[str]:
        xs = (WIDTH * at.rounds / checkpoints[-1].rounds for at in checkpoints)
        return [f"{x:.1f},{y(cents)}" for x, cents in zip(xs, amounts, strict=True)]

    def band(lower: list[int], upper: list[int]) -> str:
        return " ".join([*line(upper), *reversed(line(lower))])

    _rounds, low, lower_middle, middle, upper_middle, high = map(
        list, zip(*checkpoints, strict=True)
    )
    return Picture(
        wide_band=band(low, high),
        narrow_band=band(lower_middle, upper_middle),
        middle_line=" ".join(line(middle)),
        start_y=y(middle[0]),
        bottom=bottom,
        top=top,
    )
