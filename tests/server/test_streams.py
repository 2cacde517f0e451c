"""Live pages are told of what concerns them, by whichever server made the change."""

from contextlib import ExitStack, closing, suppress
from types import SimpleNamespace

import pytest

from casino.server import serve, streams
from casino.store import topics
from casino.web.core.running_clock import ALONE_AFTER
from casino.web.core.services import services_of
from tests.support.party import Party
from tests.support.player import Player
from tests.support.server import HttpPlayer, on_a_thread, wait_for
from tests.support.stream import Stream, stream_of

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def visitor(app):
    with on_a_thread(app) as port:
        yield HttpPlayer(SimpleNamespace(port=port))


@pytest.mark.parametrize("is_another_server", [False, True])
def test_a_move_tells_its_own_table_once(app, start_app, visitor, is_another_server):
    mover = Player(start_app() if is_another_server else app)
    table, other_table = mover.open_table(), mover.open_table()
    with stream_of(visitor, table) as here, stream_of(visitor, other_table) as elsewhere:
        mover.move(f"{table}/sit", amount="100")
        assert here.next_event() == "look"
        assert mover.post(f"{table}/hit").status == 409
        assert here.is_quiet()
        assert elsewhere.is_quiet(0)


@on_sqlite
def test_a_lone_server_tells_no_other_until_one_comes(app, start_app, clock, sql):
    def pulse(*apps):
        clock.advance(1)
        for one in apps:
            services_of(one).running_clock.pulse()

    def are_alone(*apps):
        return [services_of(one).database.is_alone for one in apps]

    pulse(app)
    mover = Player(app)
    table = mover.open_table()
    assert sql("SELECT * FROM rings") == []

    other = start_app()
    with (
        on_a_thread(other) as port,
        stream_of(HttpPlayer(SimpleNamespace(port=port)), table) as stream,
    ):
        mover.move(f"{table}/sit", amount="100")  # before its server has noticed the other
        pulse(other, app, other)
        assert stream.next_event() == "look"
        for _ in range(2 * ALONE_AFTER):
            pulse(other, app)
        assert are_alone(app, other) == [False, False]
        while not stream.is_quiet():
            pass
        mover.move(f"{table}/bet", amount="10")
        assert stream.next_event() == "look"
    for _ in range(ALONE_AFTER + 2):
        pulse(app)
    assert are_alone(app) == [True]


def test_a_transaction_that_fails_announces_nothing(app):
    database, heard = services_of(app).database, []
    with database.on_announcement(heard.extend):
        with suppress(LookupError), database.writing() as transaction:
            transaction.announce(topics.ROOM)
            raise LookupError
        with database.writing() as transaction:
            transaction.announce(topics.NAMES)
    assert heard == [topics.NAMES]


@on_sqlite
def test_the_room_a_challenge_and_a_device_code_are_told(app, visitor):
    challenge = visitor.post("/challenges", code="ROYG").response.location
    visitor.post("/devices/code")
    friend = Player(app)
    with stream_of(visitor, "/room") as stream:
        friend.open_table()
        assert stream.next_event() == "look"
    with stream_of(visitor, challenge) as stream:
        friend.post(f"{challenge}/play")
        assert stream.next_event() == "look"
    with stream_of(visitor, "/devices/your-code") as stream:
        code = services_of(app).database.value("SELECT code FROM device_codes")
        Player(app).post("/devices/join", code=code)
        assert stream.next_event() == "look"


@on_sqlite
def test_a_guests_move_tells_the_screen_and_the_host_and_a_deal_tells_everyone(visitor):
    party = Party(lambda: HttpPlayer(visitor.server))
    ada, bo = party.join("Ada", "Bo")
    party.start()
    with (
        stream_of(visitor, f"{party.path}/screen") as screen,
        stream_of(party.host.player, f"{party.path}/host") as host,
        stream_of(ada.player, party.path) as adas_other_device,
        stream_of(bo.player, party.path) as neighbour,
    ):
        ada.move("bet", amount="10")
        assert {told.next_event() for told in (screen, host, adas_other_device)} == {"look"}
        assert neighbour.is_quiet()
        bo.move("bet", amount="10")
        assert adas_other_device.next_event() == "look"


@on_sqlite
def test_the_tab_that_made_a_move_is_not_told_of_it(visitor):
    url = visitor.get("/room").one("data-stream")
    with ExitStack() as stack:
        own, other = (
            stack.enter_context(closing(Stream(visitor.server.port, f"{url}&tab={tab}")))
            for tab in "ab"
        )
        assert (own.next_event(), other.next_event()) == ("look", "look")
        visitor.request("POST", "/tables", headers={"Casino-Tab": "a"})
        assert other.next_event() == "look"
        assert own.is_quiet()


@on_sqlite
def test_a_nights_results_stop_asking_once_the_next_has_begun(app):
    party = Party.at(app)
    party.host.move("finish")
    assert party.host.player.get(f"{party.path}/results").all("data-etag")
    party.host.move("again")
    assert not party.host.player.get(f"{party.path}/results").all("data-etag")


@on_sqlite
def test_under_another_server_a_page_has_no_stream(player):
    assert player.get(player.open_table()).all("data-stream") == []


@on_sqlite
def test_a_table_says_when_time_alone_will_change_it(player):
    table = player.open_table()
    assert player.move(f"{table}/sit", amount="100").one("data-poll-after") == "600.00"


@on_sqlite
@pytest.mark.parametrize(
    "query", ["", "topic=%00", "topic=a&pace=fast", "topic=a&" * 9, "topic=" + "a" * 101]
)
def test_a_stream_that_no_page_would_ask_for_is_refused(visitor, query):
    assert visitor.get(f"/live?{query}").status == 400


@on_sqlite
def test_streams_are_limited_and_one_that_closes_makes_room(app, monkeypatch):
    monkeypatch.setattr(serve, "MOST_STREAMS", 2)
    with on_a_thread(app) as port, ExitStack() as stack:

        def listen():
            return stack.enter_context(closing(Stream(port, "/live?topic=room")))

        opened = [listen() for _ in range(3)]
        assert [stream.status for stream in opened] == [200, 200, 503]
        assert HttpPlayer(SimpleNamespace(port=port)).get("/room").status == 200
        opened[0].close()
        wait_for(lambda: listen().status == 200)


@on_sqlite
def test_signs_of_life_go_on_in_the_pause_between_two_looks(visitor, player, monkeypatch):
    monkeypatch.setattr(streams, "_SIGN_OF_LIFE_EVERY", 0.05)
    monkeypatch.setattr(streams, "_PAUSE_FOR_EACH_ON_A_PHONE", 60)
    monkeypatch.setattr(streams, "_LONGEST_PAUSE_ON_A_PHONE", 60)
    table = player.open_table()
    with closing(Stream(visitor.server.port, visitor.get(table).one("data-stream"))) as stream:
        assert stream.next_event() == "look"
        player.move(f"{table}/sit", amount="100")
        assert stream.next_event() == "look"
        player.move(f"{table}/bet", amount="10")
        assert [stream.next_of_any_kind() for _ in range(3)] == ["here"] * 3


@on_sqlite
def test_a_quiet_stream_gives_signs_of_life_and_ends_in_time(app, monkeypatch):
    monkeypatch.setattr(streams, "_SIGN_OF_LIFE_EVERY", 0.05)
    monkeypatch.setattr(streams, "_LIFETIME", 0.5)
    with on_a_thread(app) as port, closing(Stream(port, "/live?topic=room")) as stream:
        first, *later = iter(stream.next_of_any_kind, None)
    assert (first, set(later)) == ("look", {"here"})
