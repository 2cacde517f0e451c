"""What the big screen shows, and in what order."""

from concurrent.futures import Future

from casino.night import badges
from casino.web.nights import awards
from tests.support.party import Party


def views_shown(party):
    views = party.screen.soup.select(".tv-view:not([hidden], [data-from])")
    return [view["id"].rstrip("-0123456789") for view in views]


def race(party, chance, *winners):
    chance.secrets.append("PYGO")
    party.start("mastermind")
    for behind, guest in enumerate(winners):
        guest.guess(*["RRBB"] * behind, "PYGO")


def test_the_podium_the_awards_and_the_totals_come_one_at_a_time(app, chance, clock):
    party = Party.at(app)
    race(party, chance, *party.join("Ada", "Bo"))
    seen = []
    for _ in range(12):
        seen += views_shown(party)
        clock.advance(2.5)
    assert (len(seen), list(dict.fromkeys(seen))) == (12, ["event", "podium", "awards", "so-far"])


def test_an_event_that_the_host_ends_still_gets_its_podium(app, chance, clock):
    party = Party.at(app)
    (ada,) = party.join("Ada")
    party.start(seconds=600)
    ada.move("bet", amount="10")
    ada.post("stand")
    clock.advance(300)
    party.host.move("end")
    assert views_shown(party) == ["podium"]


def test_the_totals_rows_come_from_where_they_stood_before_the_event(app, chance):
    party = Party.at(app)
    ada, bo, cy = party.join("Ada", "Bo", "Cy")
    race(party, chance, ada, bo, cy)
    race(party, chance, cy, bo, ada)
    race(party, chance, cy, bo, ada)
    rows = party.screen.soup.select("#total-rows[data-rows-move] > li")
    assert [(row.select_one(".name").text, row["data-earlier-row"]) for row in rows] == [
        ("Cy", "2"),
        ("Bo", "1"),
        ("Ada", "0"),
    ]


def test_the_bets_are_called_only_once_the_table_is_cleared(app, chance, clock):
    party = Party.at(app)
    (ada,) = party.join("Ada")
    party.start()
    chance.stack("10 9", dealer="10 8")
    ada.move("bet", amount="10")
    assert len(party.screen.soup.select("#featured .card")) == 2
    ada.move("stand")
    table, bets = party.screen.soup.select("#stage > .tv-scene")
    assert (bets.h1.text, bets["data-from"]) == ("Place your bets", table["data-until"])


def test_running_out_of_rows_looks_unlike_winning(app, chance):
    party = Party.at(app)
    ada, bo, _ = party.join("Ada", "Bo", "Cy")
    race(party, chance, ada)
    bo.guess(*["RRRR"] * 10)
    scores = party.screen.soup.select("[data-standing] .score")
    assert [score["class"][1:] for score in scores] == [["up"], ["down"], []]


def test_a_crowd_in_teams_is_led_by_the_teams_and_a_small_party_by_its_guests(app, chance):
    party = Party.at(app)
    guests = party.join(*"ABCDEFGHIJKL")
    party.host.move("teams", count=2)
    race(party, chance, guests[0])
    assert not party.screen.soup.select("#teams-now")
    party.join("M")
    assert party.screen.soup.select_one("#standings").has_attr("hidden")
    assert party.screen.words("#teams-now .team-row .score > :last-child") == "1.00 0.00"


def test_more_tied_winners_than_can_be_named_are_counted(app, chance):
    party = Party.at(app)
    guests = party.join(*"ABCDE")
    party.start(rounds=1)
    chance.stack(*["10 9"] * 5, dealer="10 8")
    for move, fields in (("bet", {"amount": "10"}), ("stand", {})):
        for guest in guests:
            guest.move(move, **fields)
    assert party.screen.words(".podium .winners") == "5 guests"


def badge_of(guest):
    token = guest.page.soup.select_one("#night-bar .token")
    return token["class"][1], token.path["d"]


def test_no_two_badges_look_the_same():
    looks = {(badges.picture_of(badge), badges.colour_of(badge)) for badge in badges.BADGES}
    assert len(looks) == 200


def test_each_guest_picks_a_badge_of_their_own(app):
    party = Party.at(app)
    first, *others = party.join(*"ABCDEFGHIJK")
    stars = [first, *others[:9]]
    star = badge_of(first)
    first.move("badge", badge="star")
    assert badge_of(first) != star
    for guest in stars:
        guest.move("badge", badge=" Star")
    assert {badge_of(guest)[1] for guest in stars} == {star[1]}
    assert "taken in every colour" in others[-1].post("badge", badge="star").alert
    assert others[-1].post("badge", badge="dragon").status == 422
    everyone = [first, *others, *party.join(*"LMNOPQRSTUV")]
    assert len(set(map(badge_of, everyone))) == len(everyone)


def test_the_screen_says_while_the_coach_is_still_at_work_on_the_awards(app, chance, monkeypatch):
    monkeypatch.setattr(awards, "LONGEST_WAIT", 0)
    monkeypatch.setattr(awards, "work_out_soon", lambda *event: Future())
    party = Party.at(app)
    race(party, chance, *party.join("Ada"))
    assert party.screen.words("#coach-at-work") == "The coach is going over every move…"


def test_teams_are_named_from_the_lobby_to_the_last_word_on_the_phones(party, race, clock):
    guests = party.join(*"ABCDEF")
    party.host.move("teams", count=2)
    party.host.move("title", title="Friday")
    for name, team in zip("ABCDEF", "222111", strict=True):
        party.host.move("team", guest=name, team=team)
    assert party.screen.words("#teams") == "Red Foxes Blue Whales"
    assert guests[0].player.get("/").words("#my-night").endswith("Friday Blue Whales")
    race(*guests)
    assert len(party.screen.soup.select("#total-rows li")) == 6

    party.host.move("finish")
    on_screen = party.screen.soup.select_one("#team-finale")
    on_a_phone = guests[-1].page.soup.select_one("#winning-team")
    assert on_a_phone.text.strip() == "Blue Whales win!"
    assert float(on_a_phone["data-from"]) > float(on_screen["data-from"])


def test_phones_name_the_teams_that_tie(party, race):
    guests = party.join("Ada", "Bo")
    party.host.move("teams", count=2)
    race(*guests)
    race(*guests[::-1])
    party.host.move("finish")
    assert guests[0].page.words("#winning-team .team-key") == "Red Foxes Blue Whales"


def test_a_pause_leaves_an_answer_on_show(party, clock):
    (ada,) = party.join("Ada")
    for game in ("quiz", "puzzles"):
        party.start(game, rounds=2)
        party.host.move("next")
        clock.advance(5)
        heading = party.screen.words("#stage h1")
        party.host.move("pause")
        assert party.screen.words("#stage h1") == heading
        assert "Paused" in party.screen.words("#stage header")
        assert ada.page.soup.select(".series-verdict")
        assert ada.page.soup.select("#paused")
        party.host.move("end")
