"""The moves that run a night. Each of its pages has them, so a tap leads back to where it was."""

from collections.abc import Callable
from functools import partial

from flask import abort

from casino.mastermind.rules import parse_rules as parse_code_rules
from casino.names import parse_name
from casino.night import flow
from casino.night.state import Change, EventKind
from casino.web import forms
from casino.web.clock import running_now
from casino.web.moves import Moves
from casino.web.nights import forms as night_forms
from casino.web.nights.playing import LockedNight, night_move
from casino.web.odds.forms import table_rules
from casino.web.services import services

# Where starting an event or finishing the night leads, given the night's id.
Onward = Callable[[str], str]


def add_to(moves: Moves, onward: Onward | None = None) -> None:
    moves.at("/tick")(night_move(tick))
    for name, control in _HOSTS_CONTROLS.items():
        leads_to = onward if name in ("start", "end", "finish") else None
        moves.at(f"/{name}", name=name)(night_move(partial(_as_host, control, leads_to)))


def check_is_host(host: int, player: int) -> None:
    if host != player:
        abort(403)


def tick(locked: LockedNight) -> None:
    """Anyone may send this when a clock runs out. Like every move, it closes an overdue window."""


def start(locked: LockedNight) -> None:
    flow.check_may_start(locked.night)
    kind = night_forms.event_kind()
    seconds, night, guests = night_forms.seconds(kind), locked.night, locked.everyone()
    if kind is EventKind.BLACKJACK:
        rounds = night_forms.rounds()
        locked.save(
            flow.start_blackjack(night, guests, table_rules(), rounds, seconds, running_now())
        )
    else:
        rules = parse_code_rules(forms.fields())
        secret = services().chance.secret(rules)
        locked.save(flow.start_race(night, guests, rules, secret, seconds, running_now()))


def close_window(locked: LockedNight) -> None:
    if not locked.was_overdue:  # or one tap would close two windows
        locked.close_window()


def end_event(locked: LockedNight) -> None:
    shoe = services().chance.shoe
    locked.save(flow.end_event(locked.night, locked.everyone(), shoe, running_now()))


def pause(locked: LockedNight) -> None:
    locked.save(Change(flow.pause(locked.night, running_now())))


def resume(locked: LockedNight) -> None:
    locked.save(Change(flow.resume(locked.night, running_now())))


def rename(locked: LockedNight) -> None:
    guests = locked.everyone()
    guest, name = night_forms.guest_among(guests), parse_name(forms.field("name"))
    locked.save(flow.rename(locked.night, guest, name, guests))


def remove(locked: LockedNight) -> None:
    guests = locked.everyone()
    locked.save_and_move_on(flow.remove(locked.night, night_forms.guest_among(guests), guests))


def _as_host(
    control: Callable[[LockedNight], None], onward: Onward | None, locked: LockedNight
) -> str | None:
    check_is_host(locked.night.host, locked.player)
    control(locked)
    return onward(locked.id) if onward else None


_HOSTS_CONTROLS: dict[str, Callable[[LockedNight], None]] = {
    "start": start,
    "next": close_window,
    "end": end_event,
    "pause": pause,
    "resume": resume,
    "rename": rename,
    "remove": remove,
    "finish": LockedNight.finish,
}
