"""The words that the coach's awards share, in any event."""

from casino.night.people import GivenAward
from casino.web.nights.event_pages import AwardWords
from casino.web.words import _


def best(award: GivenAward) -> AwardWords:
    return AwardWords(_("Best player"), _("%(right)s of %(decisions)s right", **award.facts))


def luckiest(reason: str) -> AwardWords:
    return AwardWords(_("Luckiest"), reason)


def mistake(deed: str, reason: str) -> AwardWords:
    return AwardWords(_("Costliest mistake"), reason, deed)
