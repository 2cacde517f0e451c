"""A learner's course: the table that they will play at, and how they like to practise."""

from dataclasses import dataclass

from casino.blackjack.rules import Rules


@dataclass(frozen=True)
class Course:
    rules: Rules | None = None  # None until the learner has said where they will play
