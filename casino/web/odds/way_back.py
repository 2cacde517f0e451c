"""The way from any form with a table chooser to the house-rules form, and back again.

The chooser's button sends the whole form that it stands in. Its fields travel in the query of
`back`, and the page that they return to shows them as it shows any input, through `typed`.
"""

import re
from urllib.parse import parse_qsl, urlencode

from flask import request, url_for

from casino.blackjack.rules import Rules, rules_as_fields
from casino.web import forms
from casino.web.odds.forms import RULE_FIELDS

_LOCAL_PATH = re.compile(r"(/[A-Za-z0-9_-]+)+")
_NOT_CARRIED = {*RULE_FIELDS, "back", "night", "set_aside", "turn"}


def as_it_was() -> str | None:
    """The page that the player came from, with its form as they left it. It is one of ours."""
    path, _, query = forms.field("back").partition("?")
    if not _LOCAL_PATH.fullmatch(path):
        return None
    sent = [entry for entry in request.args.items(multi=True) if entry[0] not in _NOT_CARRIED]
    entries = [entry for entry in parse_qsl(query) if entry[0] not in dict(sent)] + sent
    if "table" not in dict(entries):
        entries.append(("table", forms.field("table")))
    return f"{path}?{urlencode([(name, value) for name, value in entries if value])}"


def with_rules(rules: Rules) -> str:
    """The same page and form, with these rules in place of the table that was ticked."""
    path, _, query = (as_it_was() or url_for("blackjack.show")).partition("?")
    others = [(name, value) for name, value in parse_qsl(query) if name not in RULE_FIELDS]
    return f"{path}?{urlencode([*rules_as_fields(rules).items(), *others])}"
