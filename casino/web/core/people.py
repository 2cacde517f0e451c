"""A player's name on a page. One who has chosen none is a guest, in the page's language."""

from casino.names import Player
from casino.web.core.words import pgettext


def shown_name(player: Player) -> str:
    return player.name or pgettext("a player with no name", "Guest")


def in_a_sentence(player: Player) -> str:
    """For plain text. The isolates keep a right-to-left name from reordering its sentence."""
    return f"\u2068{shown_name(player)}\u2069 {player.tag}".rstrip()
