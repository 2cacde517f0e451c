"""The words that the coach's awards share, in any event."""

from casino.night.people import GivenAward
from casino.web.nights.event_pages import AwardWords
from casino.web.words import _, ngettext


def best(award: GivenAward) -> AwardWords:
    return AwardWords(
        _("Best player"),
        ngettext(
            "%(right)s of %(num)s move was right.",
            "%(right)s of %(num)s moves were right.",
            int(award.facts["decisions"]),
            right=award.facts["right"],
        ),
    )


def luckiest(reason: str) -> AwardWords:
    return AwardWords(_("Luckiest"), reason)


def mistake(deed: str, reason: str = "") -> AwardWords:
    return AwardWords(_("Costliest mistake"), reason, deed)
