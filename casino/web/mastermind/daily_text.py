"""Daily codes and shared results in words. Templates know this module as `daily_text`."""

from collections.abc import Sequence
from datetime import date

from babel.dates import format_skeleton

from casino.mastermind.challenge import Daily, State, daily_of
from casino.mastermind.feedback import Answer, Row
from casino.mastermind.rules import Rules
from casino.web.core import formats
from casino.web.core.words import _, ngettext
from casino.web.mastermind.challenge_results import Standing
from casino.web.mastermind.text import kind_of_game, size_name


def day_name(day: date, skeleton: str = "MMMMd") -> str:
    """`14 March`, unless one of Babel's other skeletons is given."""
    return format_skeleton(skeleton, day, locale=formats.locale())


def streak(days: int) -> str:
    return ngettext("Streak: %(num)s day", "Streak: %(num)s days", days)


def outcome(state: State | None) -> str:
    match state:
        case None:
            return _("Not played")
        case State.PLAY:
            return _("Playing")
        case State.WON:
            return _("Solved")
        case State.LOST:
            return _("Missed")
        case State.ERASED:
            return _("Erased")


def against_the_room(standing: Standing) -> str:
    place, solved, players = standing
    if players == 1:
        return _("You are the first here to finish it.")
    if place:
        return _(
            "Your place here so far is %(place)s of %(players)s.", place=place, players=players
        )
    return ngettext(
        "Of %(players)s players here, %(num)s has solved it.",
        "Of %(players)s players here, %(num)s have solved it.",
        solved,
        players=players,
    )


def emoji_grid(
    rules: Rules, challenge_id: str | None, rows: Sequence[Row | Answer], is_hinted: bool = False
) -> str:
    """Key pegs only, so it gives no colour away. Of a puzzle, `rows` is the one answer."""
    daily, is_won = daily_of(challenge_id), rows[-1].black == rules.pegs
    heading = [_("Mastermind"), _name_of(daily) if daily else kind_of_game(rules, challenge_id)]
    if daily and daily.is_puzzle:
        heading.append(outcome(State.WON if is_won else State.LOST))
    else:
        heading.append(f"{len(rows) if is_won else 'X'}/{rules.rows}")
    if is_hinted:
        heading.append(_("with hints"))
    if daily and daily.is_late:
        heading.append(_("played late"))
    blank = "\N{HEAVY MINUS SIGN}"
    lines = (("⚫" * row.black + "⚪" * row.white).ljust(row.holes, blank) for row in rows)
    return "\n".join([" · ".join(heading), *lines])


def _name_of(daily: Daily) -> str:
    day = day_name(daily.day, "MMMd")
    if daily.is_puzzle:
        return _("Daily puzzle, %(day)s", day=day) + f" · #{daily.number}"
    return _("Daily code, %(day)s", day=day) + f" · {size_name(daily.rules)} #{daily.number}"
