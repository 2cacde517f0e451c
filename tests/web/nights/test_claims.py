"""A guest who lost their browser asks for their seat, the host agrees, and can undo it."""

import pytest


def press(player, path, label):
    """Send the form that the button with this label belongs to."""
    buttons = player.get(path).soup.select(".claim button, #guests button")
    button = next(one for one in buttons if one.text.strip() == label)
    form = button.find_parent("form")
    fields = (*form.select("input"), button)
    sent = {one["name"]: one["value"] for one in fields if one.has_attr("name")}
    answer = player.post(form["action"], **sent)
    assert answer.status == 303, answer.alert
    return lambda: player.post(form["action"], **sent)


@pytest.fixture
def give_back(party):
    def give(guest):
        press(guest.player, party.path, "Yes, that is me")
        press(party.host.player, f"{party.path}/screen", "Give the seat back")

    return give


@pytest.fixture
def undo(party):
    return lambda: press(party.host.player, f"{party.path}/host", "Undo")


def name_of(guest):
    return guest.page.words("#night-bar bdi")


@pytest.mark.parametrize("page", ["", "/screen", "/host"])
def test_a_second_sam_is_asked_and_then_the_host_is_on_any_of_their_pages(party, page):
    lost, found = party.join("Sam", "sam")
    assert "sam is already here. Is that you?" in found.page.words()
    assert "claim" not in lost.page.actions
    assert "give-seat" not in party.host.player.get(party.path + page).actions

    press(found.player, party.path, "Yes, that is me")
    assert "The host has been asked" in found.page.words()
    assert "give-seat" not in party.screen.actions | lost.page.actions
    assert "sam 2 asks for the seat of Sam" in party.host.player.get(party.path + page).words()
    press(party.host.player, party.path + page, "Give the seat back")
    assert (name_of(found), found.page.words("#claiming, #is-that-you")) == ("Sam", "")
    assert "gave your seat to another phone" in lost.page.words()
    assert (lost.page.field("name"), lost.post("leave").status) == ("Sam", 409)


def test_a_guest_who_asks_during_an_event_is_told_that_the_host_has_been_asked(party):
    _lost, found = party.join("Sam", "Sam")
    party.start("mastermind")
    press(found.player, party.path, "Yes, that is me")
    assert (found.page.phase, "The host has been asked" in found.page.words()) == ("play", True)


def test_either_may_say_no(party):
    _, other, joker = party.join("Sam", "Sam", "Sam")
    press(other.player, party.path, "No")
    press(joker.player, party.path, "Yes, that is me")
    assert [joker.post(move, player=1).status for move in ("refuse-claim", "undo-claim")] == [
        403
    ] * 2
    press(party.host.player, party.path, "No")
    for guest, name in ((other, "Sam 2"), (joker, "Sam 3")):
        assert (name_of(guest), guest.page.words("#claiming, #is-that-you")) == (name, "")
    assert "give-seat" not in party.host.page.actions


def test_the_better_result_counts_in_each_event_and_no_place_moves(party, race, give_back, undo):
    lost, bo = party.join("Sam", "Bo")
    race(lost, bo)
    (found,) = party.join("Sam")
    race(found, bo, lost)
    race(lost, bo, found)
    before = party.results("results.csv").response.text
    give_back(found)
    assert party.totals() == [("Sam", 2 + 3 + 3), ("Bo", 1 + 2 + 2)]
    assert party.standings() == [("Sam", 1, 1), ("Bo", 2, 2), ("Sam 2", 3, 3)]

    tap_again = undo()
    assert tap_again().status == 303
    assert party.results("results.csv").response.text == before
    assert (name_of(lost), name_of(found)) == ("Sam", "Sam 2")


def test_a_claim_gives_the_seat_and_never_the_player(party, race, clock, give_back):
    party.host.move("join", name="Sam")
    race(party.host)
    (found,) = party.join("Sam")
    give_back(found)
    clock.advance(60)
    assert (found.player.get("/record/mastermind/1").status, found.post("start").status) == (
        404,
        403,
    )


def test_after_an_undo_each_keeps_what_they_won_meanwhile(party, race, give_back, undo):
    sam, bo = party.join("Sam", "Bo")
    race(sam, bo)
    (joker,) = party.join("Sam")
    give_back(joker)
    sam.move("join", name="Real Sam")
    race(bo, sam, joker)
    undo()
    assert dict(party.totals()) == {"Sam": 2 + 2, "Bo": 1 + 3, "Sam 2": 1}
    assert (name_of(sam), name_of(joker)) == ("Sam", "Sam 2")


def test_an_undo_takes_nothing_from_an_event_that_reused_a_number(party, race, give_back, undo):
    party.join("Sam")
    party.start()
    (joker,) = party.join("Sam")
    give_back(joker)
    party.host.move("end")
    race(joker)
    undo()
    assert party.totals() == [("Sam 2", 1)]


def test_a_seat_comes_back_in_mid_event_with_its_chips_and_its_hand(party, chance, give_back, undo):
    (lost,) = party.join("Sam")
    party.start()
    chance.stack("10 6", dealer="10 7")
    lost.move("bet", amount="70")
    (found,) = party.join("Sam")
    give_back(found)
    assert (found.page.phase, found.page.one("data-stake")) == ("play", "7000")
    undo()
    assert (lost.page.one("data-stake"), found.page.all("data-stake")) == ("7000", [])


def test_a_newcomer_who_is_ahead_in_mid_event_stays_ahead(party, chance, give_back):
    lost, bo = party.join("Sam", "Bo")
    chance.secrets.append("ROYG")
    party.start("mastermind")
    lost.guess("BBPP")
    (found,) = party.join("Sam")
    found.guess("ROYG")
    give_back(found)
    bo.guess("BBPP", "ROYG")
    assert party.standings() == [("Sam", 1, 1), ("Bo", 2, 2)]


def test_a_seat_that_changed_hands_twice_goes_back_step_by_step(party, race, give_back, undo):
    (first,) = party.join("Sam")
    race(first)
    for _ in range(2):
        give_back(*party.join("Sam"))
    assert len(party.page("host").soup.select("#guests .with-action")) == 1
    undo()
    undo()
    assert (name_of(first), party.totals()) == ("Sam", [("Sam", 1)])


def test_a_finished_night_gives_no_seat_and_takes_none_back(party, give_back):
    _, second, _ = party.join("Sam", "Sam", "Sam")
    give_back(second)
    player = party.page("host").field("player")
    party.host.move("finish")
    assert party.host.post("undo-claim", player=player).status == 409
    assert party.host.post("give-seat", guest="Sam 3", seat="Sam").status == 409
