"""Play a game into every phase, and print the database as SQL: `python -m tests.store.make_dump`.

Run it once for each new format. A dump that is committed is never made again.
"""

import tempfile
from pathlib import Path

from casino.web import create_app
from casino.web.core.services import services_of
from casino.web.nights import awards
from tests.support.databases import connect, empty_database, table_names
from tests.support.party import Guest, Party
from tests.support.player import Player
from tests.support.stacked import Clock, StackedChance


def play_blackjack(named, chance):
    def dealt(name, kind, hand, dealer, draws=""):
        player = named(name)
        player.blackjack("buy-in", amount="100", table=kind)
        chance.stack(hand, dealer=dealer, draws=draws)
        player.blackjack("bet", amount="10")
        return player

    named("newcomer")
    named("betting").blackjack("buy-in", amount="100")
    dealt("playing", "classic", "10 6", "10 7", "5").blackjack("help", level="before")
    dealt("insuring", "vegas", "10 9", "A K")
    dealt("split", "vegas", "8 8", "10 7", "10 10").blackjack("split")
    settled = dealt("settled", "endless", "10 10", "10 7")
    settled.blackjack("stand")
    for _ in range(19):  # enough for a place on the board
        chance.stack("A K", dealer="9 7")
        settled.blackjack("bet", amount="1")
    gone = named("gone")
    gone.blackjack("buy-in", amount="100")
    gone.blackjack("leave")


def play_mastermind(named, chance):
    chance.secrets.extend(["ROYG", "ROYG", "ROYG", "RRCMB", "ROYG", "GYOR"])
    named("guessing").guess("BBRR")
    named("won").guess("BBRR", "ROYG")
    named("lost").guess(*["BBRR"] * 10)
    hinted = named("hinted")
    hinted.move("/mastermind/new", variant="super")
    hinted.move("/mastermind/hint")
    walked_out = named("walked out")
    walked_out.guess("BBRR")
    walked_out.move("/mastermind/leave")
    named("daily").move("/daily/play")

    challenge = named("setter 小明").post("/challenges", code="PBGY").response.location
    for name, guess in (("challenged", "RRRR"), ("champion", "PBGY")):
        friend = named(name)
        friend.move(f"{challenge}/play")
        friend.guess(guess)


def play_together(named, chance):
    def opened(name, kind, bets):
        pair = [named(f"{name} host"), named(f"{name} guest")]
        path = pair[0].open_table(kind)
        for player in pair:
            player.move(f"{path}/sit", amount="100")
        for player in pair[:bets]:
            player.move(f"{path}/bet", amount="10")
        return path, *pair

    named("empty host").open_table()
    opened("betting", "classic", bets=1)
    chance.stack("10 9", "9 9", dealer="A 6")
    opened("insuring", "vegas", bets=2)
    chance.stack("10 10", "9 7", dealer="K 7")
    path, _, guest = opened("playing", "classic", bets=2)
    guest.move(f"{path}/leave")
    chance.stack("10 10", "9 7", dealer="K 7")
    path, host, guest = opened("settled", "endless", bets=2)
    host.move(f"{path}/stand")
    guest.move(f"{path}/leave")


def play_format_2(named, chance):
    """What the first release did not have."""
    house = named("house rules")
    house.blackjack("buy-in", amount="100", table="european", pays="6:5")
    house.blackjack("count", on="yes")
    chance.stack("A K", dealer="9 7")
    house.blackjack("bet", amount="10")

    chance.secrets.append("ROYGBM")
    hard = named("hard")
    hard.move("/mastermind/new", pegs="6", colours="8", hard="yes")
    hard.guess("ROYGCP")
    named("puzzled").move("/mastermind/new", puzzle="yes")

    learner = named("learner")
    learner.move("/learn/table", table="vegas")
    learner.move("/learn/cards/start", table="vegas")
    learner.move("/learn/cards/answer", move="stand")
    learner.move("/learn/test/start", table="vegas")
    learner.move("/learn/counting/values/start")
    learner.move("/devices/code")

    for game in ("blackjack", "mastermind"):
        party = Party(lambda: Player(house.app), named(f"{game} night"))
        guests = [Guest(named(f"{game} {place}"), party.path) for place in ("early", "late")]
        for guest, place in zip(guests, ("early", "late"), strict=True):
            guest.move("join", name=f"{game} {place}")
        chance.secrets.append("ROYG")
        party.start(game, rounds=1)
        if game == "blackjack":
            guests[0].move("bet", amount="10")
        else:
            guests[0].guess("ROYG")
        chance.secrets.clear()


def play_format_3(named, chance):
    """Nights with every kind of event, seat and result, the course, and the daily puzzle."""

    def night(title):
        host = named(f"{title} night")
        party = Party(lambda: Player(host.app), host)
        guests = [Guest(named(f"{title} {place}"), party.path) for place in ("early", "late")]
        for guest, place in zip(guests, ("early", "late"), strict=True):
            guest.move("join", name=f"{title} {place}")
        return party, *guests

    party, early, _ = night("programme")
    party.host.move("teams", count=2)
    party.host.move("title", title="Año nuevo")
    early.move("badge", badge="rocket")
    party.host.move("programme", minutes=15)
    early.move("ready")

    for game, move, fields in (
        ("quiz", "answer", {"move": "hit"}),
        ("puzzles", "guess", {"guess": "ROYG"}),
    ):
        party, early, _ = night(game)
        party.start(game, rounds=1, variant="classic")
        early.move(move, **fields)

    party, early, late = night("duel")
    party.start("duel", rounds=1, variant="classic")
    early.move("code", code="ROYG")
    late.move("code", code="PBGY")
    early.guess("RRRR", "PBGY")
    (namesake,) = party.join("duel early")
    namesake.move("claim", mine="yes")

    party, early, late = night("finished")
    party.start(rounds=1)
    chance.stack("10 10", "10 6", dealer="10 9")
    for move, fields in (("bet", {"amount": "all"}), ("stand", {})):
        for guest in (early, late):
            guest.move(move, **fields)
    assert party.screen.all("data-award")
    party.host.move("remove", guest="finished late")
    party.host.move("finish")

    pupil = named("pupil")
    pupil.move("/learn/table", table="european")
    pupil.move("/learn/lessons/weak-dealer/start")
    pupil.move("/learn/indices/cards/start", table="vegas")
    pupil.move("/daily/play", variant="puzzle")
    pupil.move("/mastermind/give-up")


def print_dump(connection):
    print("-- Made by tests/store/make_dump.py. Never edit it: it stands for databases in use.")
    for name in table_names(connection):
        schema = "SELECT sql FROM sqlite_master WHERE tbl_name = ? AND sql NOTNULL ORDER BY rowid"
        for (statement,) in connection.execute(schema, [name]).fetchall():
            print(" ".join(statement.split()) + ";")
        for line in connection.iterdump():
            if line.startswith(f'INSERT INTO "{name}"'):
                print(line)


def main():
    with tempfile.TemporaryDirectory() as folder, empty_database("sqlite", Path(folder)) as url:
        chance = StackedChance()
        awards.LONGEST_WAIT = 60  # so that the dump has them, however slow the machine
        app = create_app(url, chance=chance, clock=Clock())

        def named(name):
            player = Player(app)
            player.move("/room/name", name=name)
            return player

        for play in (play_blackjack, play_mastermind, play_together, play_format_2, play_format_3):
            play(named, chance)
        services_of(app).database.close()
        with connect(url) as connection:
            print_dump(connection)


if __name__ == "__main__":
    main()
