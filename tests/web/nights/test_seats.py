"""One person has one seat."""

from casino.names import LONGEST_NAME
from tests.support.party import Guest
from tests.support.player import Player


def code_from(guest, **fields):
    return guest.player.move("/devices/code", **fields).one("data-code")


def listed(party):
    return [name.text for name in party.page("host").soup.select(".guest-list summary bdi")]


def test_a_host_who_joined_on_their_phone_keeps_that_seat_when_they_host_from_it(party):
    (phone,) = party.join("Host")
    form = party.page("host").soup.select_one("form[action='/devices/code']")
    asked = party.host.player.post("/devices/code", next=form.input["value"]).response.location
    code = party.host.player.get("/devices/your-code").one("data-code")
    assert "keeps its own seat" in phone.player.get("/devices", code=code).words()
    assert phone.player.post("/devices/join", code=code).response.location == party.path

    assert party.host.player.client.get(asked).location == f"{party.path}/screen"
    phone.move("start")
    party.host.move("pause")
    assert (listed(party), phone.page.phase) == (["Host"], "bet")
    assert "You are the host" in phone.player.get("/nights").words()


def test_only_a_hosts_code_makes_a_host(party):
    ada, bo = party.join("Ada", "Bo")
    code = code_from(ada, next=f"{party.path}?host=yes")
    assert bo.player.post("/devices/join", code=code).status == 409
    bo.player.move("/devices/join", code=code_from(party.host, next=party.path))
    assert [guest.post("start").status for guest in (ada, bo)] == [403, 303]


def test_a_host_who_plays_on_the_laptop_has_that_one_seat_on_a_phone_that_has_played(party, player):
    party.host.move("join", name="Host")
    player.blackjack("buy-in", amount="7")
    code = code_from(party.host, next=f"{party.path}?host=yes")
    asked = player.get("/devices", code=code)
    player.move("/devices/join", code=code, confirm=asked.field("confirm"))
    phone = Guest(player, party.path)
    phone.move("join", name="Host")
    phone.move("start")
    assert (listed(party), phone.page.phase) == (["Host"], "bet")
    assert "You are the host" in player.get("/nights").words()


def test_a_borrowed_phone_leaves_both_seats_as_they_were(party, race):
    ada, bo = party.join("Ada", "Bo")
    race(ada, bo)
    party.start()
    bo.move("bet", amount="70")
    bo.player.move("/devices/join", code=code_from(ada), confirm="yes")
    assert (bo.page.field("name"), bo.page.phase) == ("Ada", "bet")
    assert (listed(party), party.totals()) == (["Ada", "Bo"], [("Ada", 2), ("Bo", 1)])
    bo.player.move("/devices/switch-back", player=bo.player.get("/devices").field("player"))
    assert (bo.page.field("name"), bo.page.phase) == ("Bo", "wait")


def test_borrowing_the_hosts_browser_makes_nobody_a_host(party):
    (ada,) = party.join("Ada")
    party.host.player.move("/devices/join", code=code_from(ada), confirm="yes")
    assert ada.post("start").status == 403


def test_the_host_may_give_a_seat_back_unasked(party, race):
    lost, bo = party.join("Ada", "Bo")
    race(lost, bo)
    party.join("Addy")
    assert party.host.post("give-seat", guest="Addy", seat="Addy").status == 422
    party.host.move("give-seat", guest="Addy", seat="Ada")
    assert (listed(party), party.totals()) == (["Ada", "Bo"], [("Ada", 2), ("Bo", 1)])


def test_a_name_that_the_host_takes_away_goes_from_the_room_too(party, player):
    player.move("/room/name", name="Grace")
    Guest(player, party.path).move("join", name="Rude")
    renamed, removed = party.join("Rude", "Ruder")
    party.host.move("rename", guest="Rude", name="Ada")
    party.host.move("rename", guest="Rude 2", name="Bo")
    party.host.move("remove", guest="Ruder")
    names = [one.get("/room").field("name") for one in (player, renamed.player, removed.player)]
    assert names == ["Grace", "Bo", ""]


def test_a_name_that_the_host_took_away_cannot_be_taken_again(party):
    renamed, removed = party.join("Rude", "Ruder")
    party.host.move("rename", guest="Rude", name="Ada")
    party.host.move("remove", guest="Ruder")
    assert removed.post("join", name="RUDER").status == 422
    removed.move("join", name="Bo")
    for guest, name in ((renamed, "rude"), (removed, "Ruder")):
        assert "The host removed that name" in guest.post("name", name=name).alert
    removed.move("leave")
    assert removed.post("join", name="Ruder").status == 422


def test_a_guests_own_numbered_name_is_never_too_long(party):
    longest = "W" * LONGEST_NAME
    _, second = party.join(longest, longest)
    second.move("name", name=second.page.field("name"))
    second.move("leave")
    second.move("join", name=second.page.field("name"))
    assert listed(party) == [longest, f"{longest} 2"]
    assert second.post("name", name=f"{longest} 3").status == 422


def test_no_award_goes_to_a_guest_who_was_removed(party, race):
    race(*party.join("Rude"))
    assert "luckiest" in party.results().all("data-award")
    party.host.move("remove", guest="Rude")
    assert party.results().all("data-award") == party.screen.all("data-award") == []


def test_a_guest_mends_their_name_leaves_and_comes_back_through_a_closed_door(party, chance):
    ada, bo = party.join("Ada", "Bo")
    bo.move("name", name="\N{CYRILLIC CAPITAL LETTER A}da")
    assert listed(party)[1].endswith("da 2")
    assert bo.post("name", name=" ").status == 422
    bo.move("name", name="Bob")
    party.start()
    chance.stack("10 6", "10 6", dealer="A K")
    ada.move("bet", amount="10")
    bo.move("bet", amount="500")
    party.host.move("door", open="no")
    assert party.television.post("join", name="Late").status == 409

    ada.move("bet", amount="10")
    chance.stack("10 6", dealer="10 7")
    for _ in range(2):
        bo.move("leave")
    assert (ada.page.phase, bo.page.field("name")) == ("play", "Bob")
    bo.move("join", name="Bob")
    assert bo.page.bankroll == 50_000
    party.host.move("remove", guest="Bob")
    party.host.move("door", open="yes")
    bo.move("join", name="Rob")
    assert bo.page.bankroll == 50_000


def test_removing_the_last_awaited_guest_deals_only_when_the_pause_ends(party, chance):
    ada, _ = party.join("Ada", "Bo")
    party.start()
    chance.stack("10 6", dealer="10 7")
    ada.move("bet", amount="10")
    party.host.move("pause")
    party.host.move("remove", guest="Bo")
    assert ada.page.phase == "wait"
    party.host.move("resume")
    assert ada.page.phase == "play"


def test_a_guest_who_never_moves_is_not_placed_recorded_or_waited_for_again(party, chance, sql):
    ada, idle, gone = party.join("Ada", "Idle", "Gone")
    party.start(rounds=1)
    chance.stack("10 6", "A K", "A K", dealer="10 7")
    ada.move("bet", amount="10")
    party.host.move("next")
    ada.move("stand")
    assert (party.standings(), party.totals()) == ([("Ada", 1, 99_000)], [("Ada", 1)])
    assert sql("SELECT count(*) FROM results") == [(1,)]

    party.start("mastermind")
    assert ([name for name, *_ in party.standings()], idle.page.phase) == (["Ada"], "lobby")
    idle.move("join")
    assert idle.page.phase == "play"
    party.host.move("clear-absent")
    assert (listed(party), gone.page.field("name")) == (["Ada", "Idle"], "Gone")


def test_an_event_that_ends_before_any_hand_does_not_count(party, race):
    ada, bo = party.join("Ada", "Bo")
    party.start()
    ada.move("bet", amount="10")
    party.host.move("end")
    assert (party.standings(), party.totals(), party.results("results/1").status) == ([], [], 404)
    race(bo, ada)
    assert "Code race" in party.results().words("#event-1")


def test_one_who_joins_in_the_last_round_is_promised_no_other(party, chance):
    (ada,) = party.join("Ada")
    party.start(rounds=1)
    chance.stack("10 6", dealer="10 7")
    ada.move("bet", amount="10")
    (late,) = party.join("Late")
    assert "next round" not in (late.page.words() + party.screen.words()).lower()


def test_the_admin_finds_a_guest_by_the_name_on_the_screen(start_app, party):
    party.join("Sam", "Sam")
    admin = Player(start_app(admin_key="the key"))
    admin.post("/admin/sign-in", key="the key")
    assert admin.get("/admin", find="sam 2").words("#players li").count("At a games night") == 1


def test_the_results_page_follows_a_change_of_team_during_an_event(party, race):
    ada, bo = party.join("Ada", "Bo")
    party.host.move("teams", count=2)
    race(ada, bo)
    party.start()
    for team, key in ((1, "Red Foxes"), (2, "Blue Whales")):
        for name in ("Ada", "Bo"):
            party.host.move("team", guest=name, team=team)
        assert party.results().all("data-team") == [key]
