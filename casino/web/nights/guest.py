"""A guest's page and moves."""

from functools import partial

from flask import Response, url_for

from casino.names import LONGEST_NAME, likeness, parse_name
from casino.night import badges, claims, flow, seats
from casino.night.claims import ShownClaim
from casino.night.state import MOST_GUESTS, Change, Guest, Night, Presence, turn_of
from casino.night.view import view_guest
from casino.night.windows import check_not_finished
from casino.store import nights, players, topics
from casino.web.core import forms
from casino.web.core.identity import answer_claim, ensure_player, me, my_id
from casino.web.core.live import leave_for, live_page
from casino.web.core.moves import Moves, as_foreseen
from casino.web.core.services import get_db
from casino.web.nights import text
from casino.web.nights.events import PAGES
from casino.web.nights.hosted import note_that_it_is_hosted, until_hosts_are_missed
from casino.web.nights.pages import (
    blueprint,
    load,
    load_with_guests,
    night_page,
    sequel_of,
    team_podium,
)
from casino.web.nights.playing import LockedNight, night_move
from casino.web.nights.seating import rename_in_the_room


@blueprint.get("")
def show(night_id: str) -> Response:
    stored = load(night_id)
    if sequel := sequel_of(stored.night):
        return leave_for(url_for(".show", night_id=sequel))
    followed = nights.load_followed(get_db(), night_id, stored)
    view = view_guest(stored.night, stored.guest, followed)
    watched = (my_id(), *(guest.player for guest in followed))
    if is_host := my_id() in stored.night.hosts:
        note_that_it_is_hosted(night_id, stored)
    hosts_missed_in = None if is_host else until_hosts_are_missed(stored)
    shown = {
        "is_host": is_host,
        "has_no_host": hosts_missed_in == 0,
        "team_podium": team_podium(night_id, stored),
        "was_host": my_id() in stored.night.former_hosts,
        "suggested_name": "" if view.person else _suggested_name(stored.guest),
        "claims": _claims_to_judge(night_id, stored.night),
    }
    return live_page(
        (view, shown, my_id()),  # The admin can make this browser another player, seat and all.
        lambda: night_page(
            "nights/guest.html",
            night_id,
            view.night,
            view=view,
            event_scripts=sorted({script for pages in PAGES.values() for script in pages.scripts}),
            status=text.announcement(view),
            **shown,
        ),
        listens_to=[topics.night(night_id), *(topics.guest(night_id, one) for one in watched)],
        changes_in=hosts_missed_in or None,
    )


def _suggested_name(earlier: Guest | None) -> str:
    if earlier is None or earlier.presence is Presence.MERGED:
        return me().name or ""
    return "" if earlier.presence is Presence.REMOVED else earlier.name


def _claims_to_judge(night_id: str, night: Night) -> tuple[ShownClaim, ...]:
    """Only a host's phone reads every guest, and only while there is a claim."""
    is_asked = night.claims and my_id() in night.hosts
    return claims.view_claims(*load_with_guests(night_id)) if is_asked else ()


def _parse_own_name(typed: str, guest: Guest | None) -> str:
    """The number after a name may have made it longer than one that is typed can be."""
    is_own = guest and likeness(typed) == likeness(guest.name)
    return parse_name(typed, LONGEST_NAME + len(f" {MOST_GUESTS}") if is_own else LONGEST_NAME)


moves = Moves(blueprint, page=show)


@moves.at("/join")
@night_move
def join(locked: LockedNight) -> None:
    earlier = locked.own_row
    if earlier and earlier.is_seated:  # A second tap must not undo a name that the host changed.
        locked.wake()
        return
    guests = locked.everyone()
    seats.check_may_join(locked.night, guests, earlier)
    name = _parse_own_name(forms.fields().get("name", _suggested_name(earlier)), earlier)
    has_no_name, player = me().name is None, ensure_player()
    if earlier is None:
        nights.set_aside_seat(locked.db, locked.id, player)
    locked.save(seats.join(locked.night, guests, player, name, earlier))
    if has_no_name:
        players.rename(locked.db, player, name)


@moves.at("/leave")
@night_move
def leave(locked: LockedNight) -> None:
    check_not_finished(locked.night)
    if not (locked.own_row and locked.own_row.presence is Presence.LEFT):  # as after a second tap
        locked.save_and_move_on(seats.leave(locked.night, locked.everyone(), locked.me()))


@moves.at("/name")
@night_move
def mend_name(locked: LockedNight) -> None:
    guest = locked.me_awake()
    name = _parse_own_name(forms.field("name"), guest)
    locked.save(seats.choose_name(locked.night, locked.everyone(), guest, name))
    if name != guest.name:
        rename_in_the_room(locked, guest, name)


@moves.at("/claim")
@night_move
def claim(locked: LockedNight) -> None:
    guest, is_theirs = locked.me_awake(), forms.yes_or_no("mine")
    locked.save(claims.answer(locked.night, locked.everyone(), guest, is_theirs=is_theirs))
    answer_claim(is_theirs=is_theirs)  # The host can give the seat, and only the admin the player.


@moves.at("/badge")
@night_move
def pick_badge(locked: LockedNight) -> None:
    guest = locked.me_awake()
    locked.save(badges.pick(locked.night, locked.everyone(), guest, forms.word("badge")))


@moves.at("/ready")
@night_move
def ready(locked: LockedNight) -> Response | None:
    guest = locked.me_awake()
    return _save_own_move(locked, flow.get_ready(locked.night, guest))


def _play(move: str, kinds: tuple[str, ...], locked: LockedNight) -> Response | None:
    guest = locked.me_awake()
    kind = flow.check_may_move(locked.night, guest, kinds)
    state, part = PAGES[kind].moves[move](locked.night, guest)
    return _save_own_move(locked, flow.moved(locked.night, guest, state, part))


def _save_own_move(locked: LockedNight, change: Change) -> Response | None:
    """No phone can foresee that its move is the one that closes the window."""
    before = locked.night.turn
    locked.save_and_move_on(change)
    is_still_open = locked.night.turn == before
    return as_foreseen(turn_of(locked.night, locked.own_row)) if is_still_open else None


for _move in {move for pages in PAGES.values() for move in pages.moves}:
    _kinds = tuple(kind for kind, pages in PAGES.items() if _move in pages.moves)
    moves.at(f"/{_move}", name=_move)(night_move(partial(_play, _move, _kinds)))
