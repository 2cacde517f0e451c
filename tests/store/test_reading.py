"""A GET never writes."""

import re

from tests.support.databases import connect, contents, is_sqlite
from tests.support.player import Player


def every_path(app, table_id="0" * 12, challenge_id="0" * 12):
    values = {"table_id": table_id, "challenge_id": challenge_id, "filename": "css/base.css"}
    values |= {"name": "values", "page": ""}
    return [
        re.sub(r"<(?:[^>]*:)?(\w+)>", lambda variable: values.get(variable[1], "1"), rule.rule)
        for rule in app.url_map.iter_rules()
    ]


def test_visitors_who_never_post_get_no_row_and_no_cookie(player, database_url):
    for path in every_path(player.app):
        for method in ("GET", "HEAD", "OPTIONS"):
            answer = player.client.open(path, method=method)
            assert answer.status_code < 500
            assert "Set-Cookie" not in answer.headers
    assert not any(contents(database_url).values())


def test_every_page_works_while_writing_is_impossible(restored, clock, database_url):
    """Two hours on, when there are tables to clear away too."""
    clock.advance(2 * 60 * 60)
    paths = every_path(restored.app, restored.table_ids["playing host"], restored.challenge_id)
    players = [
        Player(restored.app),
        *map(restored.player, ["playing", "settled", "playing host", "won"]),
    ]
    before = contents(database_url)
    with connect(database_url) as blocker:
        lock = f"BEGIN; LOCK {', '.join(before)} IN EXCLUSIVE MODE"
        blocker.execute("BEGIN IMMEDIATE" if is_sqlite(database_url) else lock)
        for player in players:
            for path in paths:
                answer = player.get(path, hint="1", amount="5", name="Eve", guess="ROYG")
                assert answer.status < 500, path
                assert "Set-Cookie" not in answer.response.headers
    assert contents(database_url) == before
