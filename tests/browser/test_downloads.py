"""What a phone fetches: little at first, and after that only pages."""

import pytest

from tests.browser.actions import become, reaches, tap
from tests.support.browser import PHONE
from tests.support.party import Party

pytestmark = pytest.mark.slow

LARGEST_FIRST_LOAD = 100_000


def watch_downloads(page):
    """A list that grows by each finished request's address and its bytes, headers included."""
    network, addresses, downloads = page.context.new_cdp_session(page), {}, []
    network.send("Network.enable")
    network.on(
        "Network.requestWillBeSent",
        lambda sent: addresses.update({sent["requestId"]: sent["request"]["url"]}),
    )
    network.on(
        "Network.loadingFinished",
        lambda done: downloads.append((addresses[done["requestId"]], done["encodedDataLength"])),
    )
    return downloads


def weight_of(downloads):
    """An outcome's animation is left out, because the page does not wait for it."""
    return sum(size for address, size in downloads if not address.endswith(".gif"))


@pytest.mark.parametrize("path", ["/blackjack", "/mastermind"])
def test_a_first_load_is_small_and_a_second_fetches_only_the_page(
    open_page, player, chance, url, path
):
    player.blackjack("buy-in", amount="100", table="vegas")
    chance.stack("KS QH", dealer="JD 2C", draws="5C")  # every suit and court card
    player.blackjack("bet", amount="10")
    player.blackjack("stand")
    player.guess(*["RRRR"] * 9)
    page = open_page(PHONE)
    become(page, player, url)
    downloads = watch_downloads(page)

    page.goto(path)
    page.wait_for_timeout(500)
    print(f"{path}: {weight_of(downloads):,} bytes")
    assert 20_000 < weight_of(downloads) < LARGEST_FIRST_LOAD
    downloads.clear()
    page.goto(path)
    assert [address for address, size in downloads if size] == [url + path]


def test_a_guest_who_has_joined_fetches_no_style_or_script(open_page, app):
    party = Party.at(app)
    page = open_page(PHONE)
    downloads = watch_downloads(page)
    page.goto(party.path)
    page.fill("#name", "Ada")
    tap(page, "Join")
    reaches(page, "lobby")
    assert 20_000 < weight_of(downloads) < LARGEST_FIRST_LOAD

    downloads.clear()
    for game, phase in (("blackjack", "bet"), ("mastermind", "play")):
        party.start(game)
        reaches(page, phase)
        party.host.move("end")
    assert downloads
    assert [address for address, _ in downloads if address.endswith((".css", ".js"))] == []
