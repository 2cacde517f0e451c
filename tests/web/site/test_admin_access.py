"""Who may use /admin."""

import hmac
from functools import partial

import pytest
from flask import url_for

from casino.web.core.limits import WRONG_TRIES_A_MINUTE
from tests.store.saved_casino import restore
from tests.support.admin import admin_link
from tests.support.databases import connect, contents
from tests.support.player import Player
from tests.support.server import at_once


def admin_routes(app):
    """Each method and path under /admin, found from the app so that no new one is missed."""
    with app.test_request_context():
        return [
            (method, url_for(rule.endpoint, **dict.fromkeys(rule.arguments, 1)))
            for rule in app.url_map.iter_rules()
            if rule.rule.startswith("/admin")
            for method in sorted(rule.methods - {"OPTIONS"})
        ]


def signed_in(app):
    admin = Player(app)
    assert admin.get(admin_link(app)).response.location == "/admin"
    return admin


def pass_of(admin):
    return admin.client.get_cookie(f"{admin.app.config['SESSION_COOKIE_NAME']}_admin")


def test_every_admin_route_refuses_everyone_else(app, start_app, player, database_url):
    table = player.open_table()
    player.move(f"{table}/sit", amount="100", name="Ada")
    admin = signed_in(app)
    admins_other_device = Player(app)
    admins_other_device.move("/devices/join", code=admin.move("/devices/code").one("data-code"))
    signed_out = signed_in(app)
    signed_out.move("/admin/sign-out")
    with_an_old_key = Player(app)
    old = pass_of(signed_in(start_app(admin_key="an old key")))
    with_an_old_key.client.set_cookie(old.key, old.value)

    routes, before = admin_routes(app), contents(database_url)
    fields = {"table": table.rpartition("/")[2], "player": "1", "name": "Eve"}
    assert len(routes) > 25
    for visitor in (Player(app), player, admins_other_device, signed_out, with_an_old_key):
        for method, path in routes:
            answer = visitor.client.open(path, method=method, data=fields)
            assert answer.status_code == 403, (method, path)
            assert "Ada" not in answer.text
    assert contents(database_url) == before


def test_a_link_signs_one_browser_in_once(app, start_app, sql):
    link, admin = admin_link(app), Player(app)
    assert link.partition("=")[2] not in str(sql("SELECT * FROM admin_links"))
    assert app.test_client().head(link).status_code == 403
    assert admin.get(link).status == admin.get(link).status == 303
    assert admin.get("/admin").words("h1") == "Admin"
    assert pass_of(admin).http_only
    late = Player(start_app()).get(link)
    assert (late.status, late.alert[:23]) == (403, "That link has been used")


def test_of_browsers_that_open_a_link_at_once_one_gets_in(app):
    link = admin_link(app)
    answers = at_once(partial(Player(app).get, link) for _ in range(4))
    assert sorted(answer.status for answer in answers) == [303, 403, 403, 403]


@pytest.mark.parametrize(("age", "status"), [(599, 303), (601, 403), (-601, 403)])
def test_a_link_lasts_ten_minutes(app, player, clock, age, status):
    link = admin_link(app)
    clock.advance(age)
    assert player.get(link).status == status


@pytest.mark.parametrize("dump", ["format_2", "format_3"])
def test_the_key_that_a_release_printed_stops_working(database_url, clock, start_app, dump):
    restore(database_url, clock, dump)
    with connect(database_url) as connection:
        old = dict(connection.execute("SELECT name, value FROM settings").fetchall())
    visitor, key = Player(start_app()), old["admin_key"]
    old_pass = hmac.new(old["signing_key"].encode(), f"admin {key}".encode(), "sha256").hexdigest()
    visitor.client.set_cookie(f"{old['cookie_name']}_admin", old_pass)
    assert visitor.get("/admin").status == visitor.get("/admin", key=key).status == 403


def test_a_hosts_own_key_lasts_and_is_given_to_no_page(start_app, monkeypatch, database_url):
    monkeypatch.setenv("CASINO_ADMIN_KEY", "sésame & co")
    app = start_app()
    admin = Player(app)
    assert admin.get("/admin").soup.select_one("input#key")
    assert admin.post("/admin/sign-in", key="sesame").status == 403
    page = admin.move("/admin/sign-in", key=" sésame & co ")
    assert "until you change it" in page.words("#admins")
    assert "sésame" not in page.response.text + pass_of(admin).value
    assert Player(app).get("/admin", key="sésame & co").status == 303
    assert signed_in(app).get("/admin").status == 200
    assert not any(contents(database_url).values())


def test_an_admin_signs_every_other_out(app, start_app):
    admin, other, unused = signed_in(app), signed_in(start_app()), admin_link(app)
    assert admin.move("/admin/sign-out-others").words("h1") == "Admin"
    assert other.get("/admin").status == other.get(unused).status == 403
    assert signed_in(app).get("/admin").status == admin.get("/admin").status == 200


@pytest.mark.parametrize("key", ["", "wrong", "é\0"])
def test_a_wrong_key_is_a_403_that_says_so(player, key):
    page = player.post("/admin/sign-in", key=key)
    assert (page.status, page.alert) == (403, "That is not the key.")
    assert player.get("/admin", key=key).status == 403


def test_wrong_keys_are_limited_without_shutting_the_admin_out(app, player):
    admin = signed_in(app)
    for _ in range(WRONG_TRIES_A_MINUTE):
        assert player.post("/admin/sign-in", key="wrong").status == 403
    assert player.get(admin_link(app)).status == 429
    assert admin.get("/admin").status == 200
