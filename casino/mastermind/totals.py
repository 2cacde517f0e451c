"""A player's running totals at Mastermind, kept apart for each set of rules."""

from dataclasses import dataclass, replace

from casino.mastermind.game import Game, Phase
from casino.mastermind.rules import PRESETS, Rules
from casino.standings import Entry, Leaderboard

LEADERBOARDS = {
    name: Leaderboard(name, games_to_rank=5, decimals=2, ranks_by_mean=True) for name in PRESETS
}


@dataclass(frozen=True)
class Tally:
    rules: Rules
    wins_by_guesses: tuple[int, ...]  # wins in one guess first
    games: int = 0
    streak: int = 0  # wins in a row
    best_streak: int = 0

    @property
    def wins(self) -> int:
        return sum(self.wins_by_guesses)

    def including(self, game: Game) -> "Tally":
        wins, streak = list(self.wins_by_guesses), 0
        if game.phase is Phase.WON:
            wins[len(game.rows) - 1] += 1
            streak = self.streak + 1
        return Tally(self.rules, tuple(wins), self.games + 1, streak, max(streak, self.best_streak))


@dataclass(frozen=True)
class Totals:
    tallies: tuple[Tally, ...] = ()  # the rules played last come first
    puzzles: int = 0  # They are counted apart, as they are not whole games.
    puzzles_solved: int = 0

    def including(self, game: Game) -> "Totals":
        if game.given:
            solved = self.puzzles_solved + (game.phase is Phase.WON)
            return replace(self, puzzles=self.puzzles + 1, puzzles_solved=solved)
        by_rules = {tally.rules: tally for tally in self.tallies}
        tally = by_rules.pop(game.rules, Tally(game.rules, (0,) * game.rules.rows))
        return replace(self, tallies=(tally.including(game), *by_rules.values()))


def guesses_charged(game: Game) -> int:
    """A loss counts as one guess more than the board holds, so giving up early never pays."""
    return len(game.rows) if game.phase is Phase.WON else game.rules.rows + 1


def board_entry(player: int, game: Game) -> Entry | None:
    """A win with hints is left out, unless one came on the last row: that must not dodge a loss."""
    if game.guided or game.given or game.rules.name is None:
        return None
    board, rows = LEADERBOARDS[game.rules.name], game.rules.rows
    if rows - 1 in game.hinted_at:
        return Entry(player, board, rows + 1)
    won_with_hints = game.hinted_at and game.phase is Phase.WON
    return None if won_with_hints else Entry(player, board, guesses_charged(game))
