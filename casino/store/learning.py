"""What a player has learnt and is practising: one row for each topic."""

from typing import TypeVar

from casino.blackjack.training.counting import Ladder
from casino.blackjack.training.course import Course
from casino.blackjack.training.flashcards import Practice
from casino.blackjack.training.index_cards import IndexPractice
from casino.blackjack.training.memory import Memory
from casino.blackjack.training.readiness import Readiness
from casino.store.codec import decode, encode
from casino.store.connection import Connection

AnyTopic = Course | Memory | Practice | Readiness | Ladder | IndexPractice
Topic = TypeVar("Topic", bound=AnyTopic)
_TOPIC_NAME: dict[type, str] = {
    Course: "course",
    Memory: "memory",
    Practice: "practice",
    Readiness: "readiness",
    Ladder: "ladder",
    IndexPractice: "index-cards",
}


def load(db: Connection, player: int, kind: type[Topic]) -> Topic:
    """No money is kept here, so a topic that is damaged simply starts again."""
    # A topic's first move has no row of its own to lock, so moves take turns on the player's.
    db.locked_row("SELECT id FROM players WHERE id = :player", player=player)
    row = db.row(
        "SELECT data FROM learning WHERE player = :player AND topic = :topic",
        player=player,
        topic=_TOPIC_NAME[kind],
    )
    return (decode(kind, row[0]) if row else None) or kind()


def save(db: Connection, player: int, *topics: AnyTopic) -> None:
    db.run_for_each(
        "INSERT INTO learning (player, topic, data) VALUES (:player, :topic, :data)"
        " ON CONFLICT (player, topic) DO UPDATE SET data = excluded.data",
        [
            {"player": player, "topic": _TOPIC_NAME[type(topic)], "data": encode(topic)}
            for topic in topics
        ],
    )


def erase(db: Connection, player: int) -> None:
    db.run("DELETE FROM learning WHERE player = :player", player=player)
