"""Who may use /admin."""

import pytest
from flask import url_for

from casino.web.admin.access import admin_key, private_path
from casino.web.limits import WRONG_TRIES_A_MINUTE
from tests.support.databases import contents
from tests.support.player import Player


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
    assert admin.get(private_path(app)).response.location == "/admin"
    return admin


def pass_of(admin):
    return admin.client.get_cookie(
        f"{admin.app.config['SESSION_COOKIE_NAME']}_admin", path="/admin"
    )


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
    with_an_old_key.client.set_cookie(old.key, old.value, path="/admin")

    routes, before = admin_routes(app), contents(database_url)
    fields = {"table": table.rpartition("/")[2], "player": "1", "name": "Eve"}
    assert len(routes) > 25
    for visitor in (Player(app), player, admins_other_device, signed_out, with_an_old_key):
        for method, path in routes:
            answer = visitor.client.open(path, method=method, data=fields)
            assert answer.status_code == 403, (method, path)
            assert "Ada" not in answer.text
    assert contents(database_url) == before


def test_the_key_is_made_on_first_start_and_kept_with_the_data(app, start_app):
    assert len(admin_key(app)) >= 32
    assert private_path(start_app()) == private_path(app)
    assert signed_in(app).get("/admin").words("h1") == "Admin"


def test_a_given_key_replaces_the_stored_one(app, start_app, monkeypatch):
    monkeypatch.setenv("CASINO_ADMIN_KEY", "sésame & co")
    other = start_app()
    assert Player(other).get(private_path(app)).status == 403
    assert Player(other).move("/admin/sign-in", key="sésame & co").status == 200
    assert signed_in(other).get("/admin").status == 200


def test_signing_in_stores_nothing_and_gives_the_key_to_no_page(app, database_url):
    admin = Player(app)
    page = admin.move("/admin/sign-in", key=admin_key(app))
    assert not any(contents(database_url).values())
    assert admin_key(app) not in page.response.text + pass_of(admin).value
    assert pass_of(admin).http_only


@pytest.mark.parametrize("key", ["", "wrong", "é\0"])
def test_a_wrong_key_is_a_403_that_says_so(player, key):
    for page in (player.post("/admin/sign-in", key=key), player.get("/admin", key=key)):
        assert (page.status, page.alert[:20]) == (403, "That is not the key.")


def test_wrong_keys_are_limited_without_shutting_the_admin_out(app, player):
    admin = signed_in(app)
    for _ in range(WRONG_TRIES_A_MINUTE):
        assert player.post("/admin/sign-in", key="wrong").status == 403
    assert player.get(private_path(app)).status == 429
    assert admin.get("/admin").status == 200
