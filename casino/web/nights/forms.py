"""The fields of the host's forms."""

from collections.abc import Mapping

from casino import typed_text
from casino.names import likeness, parse_name
from casino.night import flow
from casino.night.events import KINDS
from casino.night.reasons import BadField
from casino.night.state import Guest, Guests, Night, Planned
from casino.refusal import BadInput
from casino.web.core import forms
from casino.web.nights.event_pages import Settings
from casino.web.nights.events import PAGES

_NO_NUMBER = -1
LONGEST_TITLE = 40  # characters


def event_kind() -> str:
    """With no `game`, it is blackjack."""
    kind = forms.word("game") or "blackjack"
    if kind not in KINDS:
        raise BadInput(BadField.GAME)
    return kind


def settings(event: Planned, night: Night) -> Settings:
    pages, fields = PAGES[event.kind], event.fields
    seconds = _setting(fields, "seconds", flow.SECONDS, pages.usual_seconds, BadField.SECONDS)
    rounds = pages.usual_rounds
    if pages.rounds_label:
        rounds = _setting(fields, "rounds", flow.ROUNDS, rounds, BadField.ROUNDS)
    return Settings(rounds, seconds, fields, night.has_betting, night.asked)


def choice(name: str, *, absent: bool) -> bool:
    return forms.yes_or_no(name) if forms.word(name) else absent


def whole_number(name: str, absent: int = _NO_NUMBER) -> int:
    """Anything else gives a number that every caller refuses, in its own words."""
    return _as_number(forms.word(name)) if forms.word(name) else absent


def title() -> str:
    """It may be empty."""
    typed = forms.field("title")
    try:
        return parse_name(typed, LONGEST_TITLE) if typed.strip() else ""
    except BadInput:
        raise BadInput(BadField.TITLE, field="title", most=LONGEST_TITLE) from None


def guest_among(guests: Guests, field: str = "guest") -> Guest:
    """By the number that the host's forms carry, or else by name."""
    named = [guest for guest in guests if guest.holds_name]
    found = {likeness(guest.name): guest for guest in named}
    if forms.word(field):
        found |= {str(guest.id): guest for guest in named}
    wanted = likeness(forms.field(field) or forms.field("name"))
    if wanted not in found:
        raise BadInput(BadField.GUEST)
    return found[wanted]


def _setting(
    fields: Mapping[str, str], name: str, allowed: range, usual: int, reason: BadField
) -> int:
    number = _as_number(fields.get(name, "").strip() or str(usual))
    if number not in allowed:
        raise BadInput(reason, field=name, least=allowed[0], most=allowed[-1])
    return number


def _as_number(typed: str) -> int:
    number = typed_text.whole_number(typed)
    return _NO_NUMBER if number is None else number
