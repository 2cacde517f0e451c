"""What every page and move shares: errors, headers, static files and links to share."""

import gzip
import re
import sys
from enum import Enum
from pathlib import Path

import pytest

import casino
from casino.web.core.problems import SENTENCES
from tests.support.player import Page


def test_a_get_on_any_moves_address_leads_back_to_its_page(app, player):
    table = player.open_table()
    checked = 0
    for rule in app.url_map.iter_rules():
        if {"GET", "POST"} <= rule.methods and not rule.rule.startswith("/admin"):
            path = re.sub("<any.*?>", "values", re.sub("<id:.*?>", "<id>", rule.rule))
            path = path.replace("<page:page>", "screen/")
            answer = player.get(path.replace("<id>", table.rpartition("/")[2]))
            assert answer.status == 303, rule
            checked += 1
    assert checked > 25
    assert player.get("/blackjack/hit").response.location == "/blackjack"
    assert player.get(f"{table}/hit").response.location == table


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://localhost:81"])
def test_a_post_from_another_site_is_refused(player, origin):
    answer = player.client.post("/blackjack/buy-in", data={"amount": 5}, headers={"Origin": origin})
    assert (answer.status_code, Page(answer).words("h1")) == (
        403,
        "That move came from another site",
    )
    assert player.get("/blackjack").phase == "buy-in"


@pytest.mark.own_app
def test_friendly_error_pages(app, player):
    app.add_url_rule("/broken", "broken", lambda: 1 / 0)
    pages = [
        player.get("/nowhere"),
        player.post("/blackjack"),
        player.post("/blackjack/buy-in", amount="1" * 70_000),
        player.get("/broken"),
    ]
    assert [page.status for page in pages] == [404, 405, 413, 500]
    assert all(page.alert and page.soup.select_one("main a[href='/']") for page in pages)


def test_the_policy_allows_nothing_inline_or_from_elsewhere(player):
    headers = player.get("/blackjack").response.headers
    sources = {
        word for rule in headers["Content-Security-Policy"].split(";") for word in rule.split()[1:]
    }
    assert sources == {"'self'", "'none'"}
    assert headers["Referrer-Policy"] == "same-origin"


def test_static_files_are_compressed_and_cached_under_a_fingerprint(player):
    url = player.get("/").soup.select_one("link[rel=stylesheet]")["href"]
    plain, packed = (
        player.client.get(url),
        player.client.get(url, headers={"Accept-Encoding": "gzip"}),
    )
    assert "immutable" in plain.headers["Cache-Control"]
    assert gzip.decompress(packed.data) == plain.data
    assert player.get(url.replace("css/casino.css", "../app.py")).status == 404


def test_a_page_has_one_sheet_and_it_holds_every_source_file(app, player):
    [link] = player.get("/blackjack").soup.select("head > link[rel=stylesheet]")
    sheet = player.client.get(link["href"]).text
    sources = list(Path(app.static_folder, "css").rglob("*.css"))
    assert len(sources) > 20
    assert [source.name for source in sources if source.read_text("utf-8") not in sheet] == []


@pytest.mark.usefixtures("app")
def test_every_reason_for_a_refusal_has_its_words():
    source = "".join(path.read_text("utf-8") for path in Path(casino.__file__).parent.rglob("*.py"))
    raised = set(re.findall(r"(?:BadInput|IllegalMove)\(\s*(\w+)\.[A-Z]", source))
    kinds = [kind for kind in Enum.__subclasses__() if kind.__name__ in raised]
    kinds = [kind for kind in kinds if kind.__module__ in sys.modules]  # not a test's own game
    reasons = {reason for kind in kinds for reason in kind}
    assert len(reasons) > 50
    assert reasons - set(SENTENCES) == set()
