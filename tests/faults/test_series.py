"""A quiz and a puzzle sprint through a kill, and on two servers."""

from contextlib import ExitStack
from functools import partial
from itertools import chain, cycle

import pytest

from tests.support.answers import REPLIES
from tests.support.party import Party
from tests.support.server import HttpPlayer, Server, at_once

pytestmark = pytest.mark.slow


def test_a_kill_while_a_question_is_open_loses_no_reply(server):
    nights = []
    for game, (action, field, right, _) in REPLIES.items():
        party = Party(lambda: HttpPlayer(server))
        ada, bo = party.join("Ada", "Bo")
        party.start(game, rounds=2, seconds=600)
        answer = {field: right(ada.page)}
        ada.move(action, **answer)
        nights.append((party, ada, bo, action, answer))
    server.kill()
    server.start()

    for party, ada, bo, action, answer in nights:
        assert (ada.page.phase, bo.page.phase) == ("wait", "play")
        assert ada.post(action, **answer).status == 409
        bo.move(action, **answer)
        assert party.standings() == [("Ada", 1, 1), ("Bo", 2, 1)]


def test_two_servers_count_each_reply_once_and_close_each_question_once(database_url):
    with ExitStack() as running:
        servers = at_once([partial(running.enter_context, Server(database_url)) for _ in "ab"])
        either = cycle(servers)

        def twice(guest, action, **fields):
            tabs = (guest.player.second_tab(server) for server in servers)
            return [partial(tab.post, f"{guest.path}/{action}", **fields) for tab in tabs]

        for game, (action, field, right, wrong) in REPLIES.items():
            party = Party(lambda: HttpPlayer(next(either)))
            guests = party.join(*"ABCD")
            party.start(game, rounds=2, seconds=600)
            for number in (1, 2):
                page = guests[0].page
                values = [right(page)] * 3 + [wrong(page)]
                taps = [twice(g, action, **{field: v}) for g, v in zip(guests, values, strict=True)]
                statuses = [answer.status for answer in at_once(chain(*taps))]
                assert sorted(statuses) == [303] * 4 + [409] * 4

                seen = []
                for server in servers:
                    party.television.player.server = server
                    seen.append(party.standings())
                assert seen[0] == seen[1]
                assert [score for *_, score in seen[0]] == [number] * 3 + [0]
                turn = party.host.player.get(f"{party.path}/screen").turn
                at_once(twice(party.host, "next", turn=turn))
            assert {guest.page.phase for guest in guests} == {"over"}
