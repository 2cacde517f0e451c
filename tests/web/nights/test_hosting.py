from itertools import product

from casino.web.core.services import services_of
from casino.web.nights import upkeep
from tests.support.party import Guest, Party
from tests.support.player import Player
from tests.support.running_time import let_time_pass

CONTROLS = (
    *("start", "next", "end", "pause", "resume", "rename", "remove", "finish", "programme"),
    *("add-event", "skip-event", "change-event", "clear-absent", "give-seat", "door", "title"),
    *("teams", "team", "again"),
)
BAD_SETTINGS = (
    {"game": "poker"},
    {"seconds": "4"},
    {"seconds": "601"},
    {"seconds": "9" * 5000},
    {"rounds": "0"},
    {"rounds": "2.5"},
    {"table": "moon"},
    {"game": "mastermind", "pegs": "9"},
)


def number_of(party, name):
    rows = party.host.player.get(f"{party.path}/host").soup.select(".guest-list li")
    return next(row for row in rows if row.bdi.text == name).select_one("[name=guest]")["value"]


def test_the_lobbys_form_opens_the_screen_where_only_the_host_has_buttons(player, app):
    path = player.post("/nights", screen="yes").response.location
    Player(app).move(path.replace("/screen", "/join"), name="<b>Ada</b>")
    assert "start" in player.get(path).actions
    stranger = Player(app).get(path)
    assert (stranger.actions, stranger.words("#guests")) == ({"language"}, "<b>Ada</b>")
    assert player.post(f"{path}/host/start", game="mastermind").response.location == path


def test_the_short_code_finds_the_night(party, player):
    code = party.screen.words("[data-join-code]")
    assert player.get("/join", code=f" {code.lower()} ").response.location == party.path
    wrong = player.get("/join", code="AAAA")
    assert (wrong.status, wrong.field("code")) == (422, "AAAA")


def test_every_control_is_the_hosts_alone(party):
    (ada,) = party.join("Ada")
    party.start()
    for person in (ada, party.television):
        for page in ("", "host/", "screen/", "screen/host/"):
            assert {person.post(page + control).status for control in CONTROLS} == {403}
        assert person.player.get(f"{party.path}/host").status == 403


def test_a_bad_setting_is_refused_once_on_whichever_page_sent_it(party):
    (ada,) = party.join("Ada")
    for fields, action in product(BAD_SETTINGS, ("start", "host/start", "screen/start")):
        refused = party.host.post(action, **{"game": "blackjack"} | fields)
        assert (refused.status, len(refused.soup.select("[role=alert]"))) == (422, 1), fields
    assert ada.page.phase == "lobby"


def test_an_event_needs_a_guest_and_the_host_may_be_that_guest(party):
    assert party.host.post("start").status == 409
    assert party.host.post("join", name=" ").status == 422
    party.host.move("join", name="Host")
    party.start()
    assert (party.host.page.phase, party.host.post("start").status) == ("bet", 409)


def test_a_pause_holds_the_clock(party, clock):
    (ada,) = party.join("Ada")
    party.start(seconds=30)
    clock.advance(10)
    party.host.move("pause")
    clock.advance(300)
    assert ada.post("bet", amount="10").status == 409
    party.host.move("resume")
    assert (ada.page.phase, ada.page.words("[role=timer]")) == ("bet", "20")


def test_next_closes_one_window_even_if_it_was_overdue_or_is_sent_twice(party, chance, clock):
    (ada,) = party.join("Ada")
    party.start()
    chance.stack("10 9", dealer="9 9")
    clock.advance(25)
    party.host.move("next")
    assert ada.page.phase == "play"
    turn = party.host.player.get(f"{party.path}/host").turn
    for _ in range(2):
        party.host.move("next", turn=turn)
    assert ada.page.phase == "settled"


def test_the_host_renames_and_removes_and_nobody_waits_for_the_removed(party, chance):
    ada, rude = party.join("Ada", "Rude")
    party.start()
    chance.stack("10 9", dealer="9 9")
    party.host.move("rename", guest=number_of(party, "Ada"), name="Ada L")
    ada.move("join", name="Ada")
    ada.move("bet", amount="10")
    assert party.host.post("remove", guest="999").status == 422
    party.host.move("remove", guest=number_of(party, "Rude"))
    assert (ada.page.phase, party.standings()) == ("play", [("Ada L", 1, 100_000)])

    assert "removed you" in rude.page.words()
    assert [rude.post("stand").status, rude.post("join", name="RUDE").status] == [409, 422]
    rude.move("join", name="Kind")
    assert [name for name, *_ in party.standings()] == ["Ada L", "Kind"]


def test_the_admin_can_hand_the_night_to_another_host(party, app, sql):
    (ada,) = party.join("Ada")
    ((number,),) = sql("SELECT player FROM night_guests")
    with app.app_context(), services_of(app).database.writing() as db:
        upkeep.take_over(db, party.id, number)
    for told in (party.host.page, party.host.player.get(f"{party.path}/host")):
        assert (told.status, "taken this night over" in told.words()) == (200, True)
    refused = party.host.post("screen/start")
    assert (refused.status, "taken this night over" in refused.alert) == (409, True)
    assert ada.post("start").status == 303


def test_a_player_hosts_three_nights_at_most(app, player):
    first, *_ = [Party.at(app, player) for _ in range(3)]
    refused = player.post("/nights")
    assert (refused.status, len(refused.soup.select(".links a"))) == (409, 3)
    first.host.move("finish")
    assert player.post("/nights").status == 303


def test_the_night_ends_in_a_podium_by_points(party, chance):
    ada, bo = party.join("Ada", "Bo")
    chance.secrets.append("ROYG")
    party.start("mastermind")
    bo.guess("ROYG")
    ada.guess("BBPP")
    party.host.move("finish")
    assert party.screen.all("data-points") == ["2", "1"]
    assert party.standings() == [("Bo", 1, 1), ("Ada", 2, 1)]
    assert (ada.page.phase, ada.page.words(".big-place")) == ("over", "2nd")
    assert party.television.post("join", name="Late").status == 409


def test_an_idle_night_is_cleared_away_and_its_results_stay(party, app, chance, clock, sql):
    unused = Party.at(app)
    (ada,) = party.join("Ada")
    code = party.screen.words("[data-join-code]")
    party.start()
    chance.stack("10 10", dealer="9 9")
    ada.move("bet", amount="100")

    let_time_pass(app, clock, upkeep.CLEARED_AFTER + 2)
    database = services_of(app).database
    with app.app_context():
        for night_id in upkeep.due_for_clearing(database, most=10):
            with database.writing() as transaction:
                upkeep.clear_away(transaction, night_id)
    assert (unused.screen.status, ada.player.get("/join", code=code).status) == (404, 422)
    assert "$1,100" in party.results().words("#event-1")
    assert ada.player.get("/record/blackjack/1").status == 200


def test_a_damaged_guest_can_join_again_and_a_damaged_night_is_gone(party, sql):
    ada, bo = party.join("Ada", "Bo")
    sql("UPDATE night_guests SET data = '{}' WHERE name = 'Ada'")
    party.start()
    assert (ada.page.phase, bo.page.phase) == ("lobby", "bet")
    ada.move("join", name="Al")
    assert ada.page.phase == "bet"

    sql("UPDATE nights SET checksum = 0")
    assert {bo.page.status, party.screen.status, bo.post("bet", amount="10").status} == {404}
    assert Guest(bo.player, "/nights/000000000000").page.status == 404


def test_a_control_is_one_rule_that_leads_back_to_each_page(app, player):
    path = player.post("/nights").response.location
    assert len([rule for rule in app.url_map.iter_rules() if rule.rule.endswith("pause")]) == 1
    for page in ("", "/screen", "/host", "/screen/host"):
        assert player.post(f"{path}{page}/title", title="Hi").response.location == path + page
    assert player.post(f"{path}/host/screen/title", title="Hi").status == 404


def test_the_hosts_form_offers_the_settings_that_it_was_last_sent_with(party):
    def offered(kind):
        form = party.page("host").soup.select_one(f"#start-{kind}")
        return {one["name"]: one["value"] for one in form.select("[name=seconds], [checked]")}

    party.join("Ada")
    for fields in ({"seconds": "123", "variant": "super", "hard": "yes"}, {}):  # then a quick start
        party.start("mastermind", **fields)
        party.host.move("end")
        assert offered("mastermind").items() >= {
            ("seconds", "123"),
            ("variant", "super"),
            ("hard", "yes"),
        }
    party.start("blackjack", seconds="30", table="vegas")
    party.host.move("end")
    assert offered("blackjack")["table"] == "vegas"
    assert offered("quiz")["seconds"] == "15"
