"""A newcomer claims the player who had their name, and the admin agrees, refuses or undoes."""

import pytest

from casino.store import claims
from casino.web.core import limits
from tests.store.saved_casino import restore
from tests.support.admin import admin_link
from tests.support.party import Guest, Party
from tests.support.player import Player


@pytest.fixture
def admin(app):
    admin = Player(app)
    admin.get(admin_link(app))
    return admin


def regular(app, name, amount="100"):
    player = Player(app)
    player.move("/room/name", name=name)
    player.blackjack("buy-in", amount=amount)
    return player


def claimant(app, name):
    player = Player(app)
    assert player.move("/room/name", name=name).soup.select("#played-before")
    assert player.move("/devices/claim", mine="yes").soup.select("#player-claimed")
    return player


def tap(admin, selector):
    form = admin.get("/admin").soup.select_one(selector)
    fields = {}
    for field in form.select("input"):
        fields.setdefault(field["name"], []).append(field["value"])
    return admin.move(form["action"], **fields)


def agree(admin):
    return tap(admin, "form[action$=agree-to-claims]")


def undo(admin):
    return tap(admin, "form[action$=undo-claim]")


def chips(player):
    found = player.get("/blackjack").all("data-bankroll")
    return int(found[0]) if found else 0


def test_a_name_as_it_is_typed_gets_the_chips_back_once_the_admin_agrees(app, admin):
    old, new = regular(app, "Zoë"), claimant(app, " ZOË ")
    assert chips(new) == 0
    assert "Zoë is back" in agree(admin).words("#coming-back")
    assert chips(new) == chips(old) == 10000


def test_nobody_is_asked_about_a_new_name_or_about_a_later_namesake(app):
    first = regular(app, "Sam")
    regular(app, "Sam")
    assert not first.move("/room/name", name="Sam").soup.select("#played-before")


def test_the_admin_cannot_agree_to_what_was_not_asked(app, admin):
    regular(app, "Sam"), regular(app, "Bea")
    asking, silent = claimant(app, "Sam"), Player(app)
    silent.move("/room/name", name="Sam")
    admin.move("/admin/agree-to-claims", claim=["3-2", "4-1", "junk"])
    asking.move("/room/name", name="Bea")
    admin.move("/admin/agree-to-claims", claim=["3-1", "3-2"])
    assert chips(asking) == chips(silent) == 0


def test_one_tap_for_the_room_leaves_out_the_doubtful(app, admin):
    for amount, name in enumerate(["Ann", "Bo", "Cy", "Cy", "Di"], 1):
        regular(app, name, str(amount))
    room = [claimant(app, name) for name in ("Ann", "Bo", "Cy", "Di", "Di")]
    tap(admin, "#agree-to-all")
    assert list(map(chips, room)) == [100, 200, 0, 0, 0]


@pytest.mark.parametrize("ending", ["refused", "expired", "withdrawn"])
def test_a_claim_that_fails_reveals_nothing(app, admin, clock, ending):
    regular(app, "Sam")
    new = claimant(app, "Sam")
    if ending == "refused":
        tap(admin, "form[action$=refuse-claim]")
    elif ending == "expired":
        clock.advance(claims.LASTS)
    else:
        new.move("/devices/claim", mine="no")
    admin.move("/admin/agree-to-claims", claim="2-1")
    assert not new.move("/devices/claim", mine="yes").soup.select(".claim")
    assert (chips(new), admin.get("/admin").soup.select("#coming-back")) == (0, [])


def test_claims_are_rate_limited(app, monkeypatch):
    monkeypatch.setitem(limits.EACH_MINUTE, "claims", 1)
    regular(app, "Sam")
    assert claimant(app, "Sam").post("/devices/claim", mine="yes").status == 429


def test_an_undo_shuts_every_door_that_the_wrong_person_opened(app, admin):
    old, wrong, friend = regular(app, "Sam"), claimant(app, "Sam"), Player(app)
    agree(admin)
    friend.move("/devices/join", code=wrong.move("/devices/code").one("data-code"))
    spare_code = wrong.move("/devices/code").one("data-code")
    wrong.move("/devices/switch-back", player="2")
    right = claimant(app, "Sam")
    agree(admin)
    undo(admin)
    assert list(map(chips, (old, right, wrong, friend))) == [10000, 10000, 0, 0]
    assert wrong.post("/devices/switch-back", player="1").status == 409
    assert wrong.post("/devices/join", code=spare_code, confirm="yes").status == 422


def test_an_undo_leaves_a_phone_that_was_lent_its_way_back(app, admin):
    old, lent, friend = regular(app, "Sam"), Player(app), regular(app, "Bea", "5")
    for owner in (old, friend):
        lent.move("/devices/join", code=owner.move("/devices/code").one("data-code"), confirm="yes")
    claimant(app, "Sam")
    agree(admin)
    undo(admin)
    assert lent.post("/devices/switch-back", player="3").status == 409
    lent.move("/devices/switch-back", player="1")
    assert chips(lent) == 10000


def test_a_newcomer_leaves_no_ghost_at_a_shared_table(app, admin, sql):
    old, new = regular(app, "Sam"), claimant(app, "Sam")
    table = old.open_table()
    for player in (regular(app, "Bea"), new):
        player.move(f"{table}/sit", amount="100")
    assert sql("SELECT seated FROM tables") == [(2,)]
    agree(admin)
    assert sql("SELECT seated FROM tables") == [(1,)]


def test_a_guest_plays_on_in_tonights_seat(app, admin, chance):
    old, party = regular(app, "Sam"), Party.at(app)
    sam, _ = party.join("Sam", "Bea")
    assert sam.page.soup.select_one("#played-before [name=next]")["value"] == party.path
    sam.player.move("/devices/claim", mine="yes")
    party.start("mastermind")
    sam.guess("RRBB")
    version = sam.page.one("data-etag")
    agree(admin)
    assert sam.page.one("data-etag") != version  # or the phone would listen as who it was
    assert (chips(sam.player), sam.page.all("data-guess")) == (10000, ["RRBB"])
    undo(admin)
    assert (chips(sam.player), sam.page.all("data-guess")) == (0, ["RRBB"])
    assert Guest(old, party.path).page.soup.select("#join")


@pytest.mark.parametrize("host_is_first", [False, True])
def test_in_mid_night_the_host_gives_the_seat_and_the_admin_the_player(app, admin, host_is_first):
    party = Party.at(app)
    old, _ = party.join("Sam", "Bea")
    old.player.blackjack("buy-in", amount="100")
    party.start("mastermind")
    old.guess("RRBB")
    (new,) = party.join("Sam")
    assert not new.page.soup.select("#played-before")  # The seat's question stands for both.
    new.move("claim", mine="yes")
    if host_is_first:
        party.host.move("give-seat", guest="3", seat="1")
    assert (party.host.player.post("/admin/agree-to-claims").status, chips(new.player)) == (403, 0)
    agree(admin)
    assert (chips(new.player), new.page.all("data-guess")) == (10000, ["RRBB"])
    assert sorted(name for name, *_ in party.standings()) == ["Bea", "Sam"]
    undo(admin)
    assert (old.page.all("data-guess"), new.page.all("data-guess")) == (["RRBB"], [])


@pytest.mark.parametrize("newcomer", ["only hosts", "gave their seat up"])
def test_a_newcomer_with_no_seat_to_bring_leaves_the_players_own_alone(app, admin, newcomer):
    old, new = regular(app, "Sam"), claimant(app, "Sam")
    party = Party.at(app, new if newcomer == "only hosts" else None)
    old, new = Guest(old, party.path), Guest(new, party.path)
    old.move("join")
    if newcomer == "gave their seat up":
        new.move("join")
        party.host.move("give-seat", guest="1", seat="2")
    party.start("mastermind")
    old.guess("RRBB")
    agree(admin)
    assert old.page.all("data-guess") == new.page.all("data-guess") == ["RRBB"]
    undo(admin)
    assert (old.page.all("data-guess"), new.page.all("data-guess")) == (["RRBB"], [])


def test_a_host_hosts_on_as_the_earlier_player_who_stops_hosting_on_an_undo(app, admin):
    old, new = regular(app, "Sam"), claimant(app, "Sam")
    party = Party.at(app, new)

    def who_hosts():
        return [player.get(f"{party.path}/host").status == 200 for player in (old, new)]

    assert who_hosts() == [False, True]
    agree(admin)
    assert who_hosts() == [True, True]
    undo(admin)
    assert who_hosts() == [False, True]


def test_a_seat_goes_along_after_the_finale_and_so_into_the_next_night(app, admin):
    regular(app, "Sam")
    party = Party.at(app)
    sam = Guest(claimant(app, "Sam"), party.path)
    sam.move("join")
    party.host.move("finish")
    agree(admin)
    assert sam.page.all("data-title") == ["good-company"]
    party.host.move("again")
    assert not sam.player.get(sam.page.response.location).soup.select("#join")


def test_an_undo_after_the_finale_leaves_the_seat_with_the_player_who_had_it(app, admin):
    party = Party.at(app)
    old, new = party.join("Sam", "Sam")
    new.move("claim", mine="yes")
    agree(admin)
    party.host.move("finish")
    undo(admin)
    assert (old.page.all("data-title"), new.page.all("data-title")) == (["good-company"], [])


def test_a_player_from_an_earlier_release_can_be_claimed(database_url, clock, start_app):
    restore(database_url, clock, "format_3")
    app = start_app()
    admin = Player(app)
    admin.get(admin_link(app))
    name = admin.get("/admin").soup.select_one("#players bdi[translate]").text
    claimant(app, name)
    assert f"{name} is back" in agree(admin).words("#coming-back")
