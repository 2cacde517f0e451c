"""The moves that run a night. Each of its pages has them, so a tap leads back to where it was."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from flask import Response, current_app
from werkzeug.routing import BaseConverter

from casino.night import flow, windows
from casino.night.state import Change
from casino.web.core.clock import running_now
from casino.web.core.moves import MoveHandler, Moves
from casino.web.core.services import services
from casino.web.nights import guest, seating, starting
from casino.web.nights.host import check_is_host, host
from casino.web.nights.pages import blueprint, current_page, this_address, way_back
from casino.web.nights.playing import LockedNight, night_move
from casino.web.nights.screen import screen
from casino.web.nights.starting import SetUp, set_up_early

_VIEWS = {"": guest.show, "screen/": screen, "host/": host, "screen/host/": host}


class PageConverter(BaseConverter):
    """`<page:page>` in a route: the page that a control is on, which is empty for a guest's."""

    regex = f"(?:{'|'.join(_VIEWS)})"
    part_isolating = False


@blueprint.url_defaults
def stay_on_this_page(endpoint: str, values: dict[str, Any]) -> None:
    if current_app.url_map.is_endpoint_expecting(endpoint, "page"):
        values["page"] = current_page()


@blueprint.url_value_preprocessor
def leave_the_page_out(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    """A control does the same on every page, so its handler is not told which."""
    if values:
        values.pop("page", None)


def show_this_page(night_id: str) -> Response:
    return _VIEWS[current_page()](night_id)


def hosts_move(handler: Callable[..., str | None]) -> MoveHandler:
    """The handler is given whatever the route prepared, and then the locked night."""

    @wraps(handler)
    def move(*prepared: object, night_id: str) -> str | Response | None:
        def as_host(locked: LockedNight) -> str | None:
            check_is_host(locked.night, locked.player)
            return handler(*prepared, locked)

        return night_move(as_host)(night_id)

    return move


moves = Moves(blueprint, show_this_page, address=this_address)


@moves.at("/<page:page>tick")
@night_move
def tick(locked: LockedNight) -> None:
    """Anyone may send this when a clock runs out. Like every move, it closes an overdue window."""


@moves.at("/<page:page>start", prepare=partial(set_up_early, starting.single_event))
@hosts_move
def start(early: SetUp | None, locked: LockedNight) -> str:
    starting.start(starting.single_event, early, locked)
    starting.remember_the_form()
    return way_back(locked.id)


@moves.at("/<page:page>programme", prepare=partial(set_up_early, starting.first_of_a_programme))
@hosts_move
def programme(early: SetUp | None, locked: LockedNight) -> str:
    starting.start(starting.first_of_a_programme, early, locked)
    return way_back(locked.id)


@moves.at("/<page:page>next", "next", prepare=partial(set_up_early, starting.next_in_the_programme))
@hosts_move
def go_on(early: SetUp | None, locked: LockedNight) -> str | None:
    was_between_events = locked.night.window is None
    starting.go_on(early, locked)
    return way_back(locked.id) if was_between_events else None


@moves.at("/<page:page>end")
@hosts_move
def end(locked: LockedNight) -> str:
    locked.save(flow.end_event(locked.night, locked.everyone(), services().chance, running_now()))
    return way_back(locked.id)


@moves.at("/<page:page>pause")
@hosts_move
def pause(locked: LockedNight) -> None:
    locked.save(Change(windows.pause(locked.night, running_now())))


@moves.at("/<page:page>resume")
@hosts_move
def resume(locked: LockedNight) -> None:
    locked.save_and_move_on(Change(windows.resume(locked.night, running_now())))


@moves.at("/<page:page>finish")
@hosts_move
def finish(locked: LockedNight) -> str:
    locked.finish()
    return way_back(locked.id)


@moves.at("/<page:page>again")
@hosts_move
def again(locked: LockedNight) -> str:
    seating.play_again(locked)
    return way_back(locked.id)


moves.at("/<page:page>add-event")(hosts_move(starting.add_event))
moves.at("/<page:page>skip-event")(hosts_move(starting.skip_event))
moves.at("/<page:page>change-event")(hosts_move(starting.change_event))
moves.at("/<page:page>rename")(hosts_move(seating.rename))
moves.at("/<page:page>remove")(hosts_move(seating.remove))
moves.at("/<page:page>clear-absent")(hosts_move(seating.clear_absent))
moves.at("/<page:page>give-seat")(hosts_move(seating.give_seat))
moves.at("/<page:page>refuse-claim")(hosts_move(seating.refuse_claim))
moves.at("/<page:page>undo-claim")(hosts_move(seating.undo_claim))
moves.at("/<page:page>door", "door")(hosts_move(seating.set_door))
moves.at("/<page:page>title", "title")(hosts_move(seating.set_title))
moves.at("/<page:page>teams", "teams")(hosts_move(seating.deal_teams))
moves.at("/<page:page>team", "team")(hosts_move(seating.move_to_team))
