"""The host's moves that concern guests and teams, and another night with them."""

from dataclasses import replace

from casino.names import parse_name
from casino.night import claims, seats, teams
from casino.night.reasons import Illegal
from casino.night.state import Change, Guest
from casino.night.windows import check_not_finished
from casino.refusal import IllegalMove
from casino.store import players
from casino.web.core import forms
from casino.web.core.services import services
from casino.web.nights import forms as night_forms
from casino.web.nights.opening import open_night
from casino.web.nights.pages import sequel_of
from casino.web.nights.playing import LockedNight


def rename(locked: LockedNight) -> None:
    guests = locked.everyone()
    guest, name = night_forms.guest_among(guests), parse_name(forms.field("name"))
    locked.save(seats.rename(locked.night, guests, guest, name))
    rename_in_the_room(locked, guest, name)


def remove(locked: LockedNight) -> None:
    guests = locked.everyone()
    guest = night_forms.guest_among(guests)
    locked.save_and_move_on(seats.remove(locked.night, guests, guest))
    rename_in_the_room(locked, guest, None)


def rename_in_the_room(locked: LockedNight, guest: Guest, name: str | None) -> None:
    """A player who had the same name outside the night loses it there too."""
    own = players.named(locked.db, [guest.player])[guest.player].name
    if own and seats.goes_by(guest, own):
        players.rename(locked.db, guest.player, name)


def clear_absent(locked: LockedNight) -> None:
    guests = locked.everyone()
    absent = [guest for guest in guests if guest.is_away]
    locked.save_and_move_on(seats.leave(locked.night, guests, *absent))


def give_seat(locked: LockedNight) -> None:
    """`guest` has come back in another browser, and `seat` is who they were."""
    guests = locked.everyone()
    new, old = night_forms.guest_among(guests), night_forms.guest_among(guests, "seat")
    locked.save_and_move_on(claims.agree(locked.night, guests, new, old))


def refuse_claim(locked: LockedNight) -> None:
    locked.save(Change(claims.refuse(locked.night, night_forms.whole_number("player"))))


def undo_claim(locked: LockedNight) -> None:
    player = night_forms.whole_number("player")
    locked.save_and_move_on(claims.undo(locked.night, locked.everyone(), player))


def set_door(locked: LockedNight) -> None:
    check_not_finished(locked.night)
    locked.save(Change(replace(locked.night, is_closed_to_newcomers=not forms.yes_or_no("open"))))


def set_title(locked: LockedNight) -> None:
    locked.save(Change(replace(locked.night, title=night_forms.title())))


def deal_teams(locked: LockedNight) -> None:
    count, source = night_forms.whole_number("count"), services().chance.source
    locked.save(teams.deal(locked.night, locked.everyone(), count, source))


def move_to_team(locked: LockedNight) -> None:
    guest = night_forms.guest_among(locked.everyone())
    locked.save(teams.move(locked.night, guest, night_forms.whole_number("team") - 1))


def play_again(locked: LockedNight) -> None:
    """The finished night's pages then lead to the new one, so nobody has to scan again."""
    if not locked.night.finished:
        raise IllegalMove(Illegal.NOT_FINISHED)
    if sequel_of(locked.night) is None:
        sequel = open_night(locked.player, seats.sequel_to(locked.night, locked.everyone()))
        locked.save(Change(replace(locked.night, sequel=sequel)))
