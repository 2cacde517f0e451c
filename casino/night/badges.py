"""Badges. Each is a picture in a colour, and no two guests of a night have the same one."""

from dataclasses import replace

from casino.night.reasons import BadField
from casino.night.state import Change, Guest, Guests, Night
from casino.refusal import BadInput

PICTURES = (
    *("star", "heart", "moon", "bolt", "cat", "fish", "rocket", "crown", "flower", "ghost"),
    *("sun", "tree", "anchor", "note", "key", "gem", "boat", "apple", "rabbit", "umbrella"),
)
COLOURS = 10
# A badge is a number. Those in a row differ in both picture and colour.
BADGES = range(len(PICTURES) * COLOURS)


def picture_of(badge: int) -> str:
    return PICTURES[badge % len(PICTURES)]


def colour_of(badge: int) -> int:
    return (badge + badge // len(PICTURES)) % COLOURS


def badge_of(guest: Guest) -> int:
    """Until a guest has a badge of their own, it follows from the order in which they came."""
    return (guest.id - 1) % len(BADGES) if guest.badge is None else guest.badge


def for_newcomer(guest: Guest, guests: Guests) -> int:
    """Their own again if it is still free. Only those who have left can make a night run short."""
    free = _free_for(guest, guests)
    return badge_of(guest) if badge_of(guest) in free or not free else free[0]


def pick(night: Night, guests: Guests, guest: Guest, picture: str) -> Change:
    """Picking one's own picture again gives it in the next free colour."""
    free = [badge for badge in _free_for(guest, guests) if picture_of(badge) == picture]
    if not free:
        reason = BadField.BADGE_IS_TAKEN if picture in PICTURES else BadField.BADGE
        raise BadInput(reason, field="badge")
    is_own = picture == picture_of(badge_of(guest))
    later = [badge for badge in free if is_own and badge > badge_of(guest)]
    return Change(night, (replace(guest, badge=(later or free)[0]),))


def _free_for(guest: Guest, guests: Guests) -> list[int]:
    taken = {badge_of(other) for other in guests if other.holds_name and other.id != guest.id}
    return [badge for badge in BADGES if badge not in taken]
