"""Random play at random tables, with each kind of help switched on in turn."""

from random import Random

import pytest

from casino.blackjack.rules import rules_code
from tests.blackjack.house_rules import random_rules

SWITCHES = [
    *(("help", {"level": level}) for level in ("before", "after", "none", "guide")),
    *(("count", {"on": on}) for on in ("yes", "hidden")),
]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_every_form_on_the_stage_is_accepted(player, seed):
    source = Random(seed)
    page = player.blackjack("buy-in", amount="30", table=rules_code(random_rules(source)))
    for _ in range(50):
        if source.random() < 0.25:
            switch, fields = source.choice(SWITCHES)
            page = player.blackjack(switch, **fields)
        form = source.choice(page.soup.select("#stage form[method=post]"))
        fields = {field["name"]: field["value"] or "0" for field in form.select("input")}
        page = player.move(form["action"], **fields)
        assert page.status == 200
        for link in page.soup.select("#review"):
            assert player.get(link["href"]).status == 200
