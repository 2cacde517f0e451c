"""The Mastermind board."""

from flask import Blueprint, request, url_for

from casino.mastermind import game as games
from casino.mastermind import solo, solver
from casino.mastermind.challenge import daily_of
from casino.mastermind.game import Game, Illegal
from casino.mastermind.puzzles import make_puzzle
from casino.mastermind.rules import CLASSIC, Rules, parse_rules
from casino.mastermind.solo import Solo
from casino.mastermind.view import GameView, view_game
from casino.refusal import IllegalMove
from casino.store import challenges, results
from casino.web.core import forms, identity, problems
from casino.web.core.moves import Moves
from casino.web.core.services import get_db, services
from casino.web.core.templating import offer_to_templates, page
from casino.web.core.words import _, sentences
from casino.web.mastermind import forms as mastermind_forms
from casino.web.mastermind import refusals, text
from casino.web.mastermind.challenge_results import my_day, my_standing, my_streak
from casino.web.mastermind.forms import sent_code, sent_notes, warn_of_repeat
from casino.web.mastermind.hints import hint_for
from casino.web.mastermind.sitting import at_stake, load, save

blueprint = Blueprint("mastermind", __name__)
problems.add_sentences(refusals.SENTENCES, refusals.FIELDS)
offer_to_templates(blueprint, mastermind_text=text, mastermind_forms=mastermind_forms)


@blueprint.get("/mastermind")
def show() -> str:
    sitting = load()
    view = view_game(sitting.game)
    hint = hint_for(view)
    status = sentences(text.announcement(view), hint.spoken if hint else None)
    daily = daily_of(view.challenge) if view.revealed else None
    standing = my_standing(daily) if daily else None
    return page(
        "mastermind/play.html",
        view=view,
        turn=sitting.turn,
        game_id=sitting.started_at,
        kept_notes=sitting.notes,
        given_up=sitting.given_up,
        farewell=sitting.farewell,
        is_first_game=not sitting.played,
        status=_("Goodbye, and thanks for playing") if sitting.farewell else status,
        hint=hint,
        fitting=_codes_fitting(view),
        daily=daily,
        standing=standing,
        asks_for_name=standing and not identity.me().name,
        streak=my_streak() if daily and not daily.is_late else 0,
        record_number=_number_on_record(sitting.game) if sitting.game and view.revealed else None,
        results_url=_results_url(view.challenge) if view.challenge and view.revealed else None,
    )


def _codes_fitting(view: GameView) -> int | None:
    """The count is a kind of hint, so a challenge has none."""
    if view.challenge or view.revealed:
        return None
    return solver.remaining_counts(view.rules, view.rows)[-1]


def _number_on_record(game: Game) -> int | None:
    """A game that has been erased has none."""
    return results.number_of(get_db(), identity.my_id(), game)


def _results_url(challenge_id: str) -> str | None:
    if daily := daily_of(challenge_id):
        return url_for("challenges.show_day", day=daily.day.isoformat(), variant=daily.variant)
    if challenges.load(get_db(), challenge_id) is None:
        return None
    return url_for("challenges.show", challenge_id=challenge_id)


moves = Moves(blueprint, show, turn=lambda: load().turn)


@blueprint.get("/mastermind/puzzles")
def puzzles() -> str:
    sitting = load()
    view = view_game(sitting.game)
    return page(
        "mastermind/puzzles.html",
        rules=view.rules if view.given and not view.challenge else CLASSIC,
        turn=sitting.turn,
        has_one_open=view.given and not view.revealed and not view.challenge,
        would_forfeit=at_stake(sitting),
        today=my_day(),
    )


def _puzzle_if_asked() -> Game | None:
    if not _is_asked_for("puzzle"):
        return None
    rules = parse_rules(request.form)
    return games.puzzle(rules, *make_puzzle(rules, services().chance.source))


def _page_of_the_form() -> str:
    return puzzles() if forms.word("puzzle") == "yes" else show()


@moves.at("/mastermind/new", prepare=_puzzle_if_asked, if_refused=_page_of_the_form)
def new(puzzle: Game | None) -> None:
    game = puzzle or _new_game(parse_rules(request.form), guided=_is_asked_for("guided"))
    save(solo.start(load(), game))


@moves.at("/mastermind/guess")
def guess() -> None:
    sitting = load()
    game = _game_of(sitting)
    games.check_in_play(game)  # before the fields are read, as no other guess would help
    code = sent_code(game.rules)
    played = games.guess(game, code)
    warn_of_repeat(game.rows, code)
    notes = sent_notes(request.form, game.rules, sitting.notes)
    save(solo.advance(sitting, played, notes.after_playing(code)))


@moves.at("/mastermind/hint")
def hint() -> None:
    """This only marks the game. The page works the hint out, once the move is committed."""
    sitting = load()
    game = games.take_hint(_game_of(sitting))
    save(solo.advance(sitting, game, sent_notes(request.form, game.rules, sitting.notes)))


@moves.at("/mastermind/skip-guide")
def skip_guide() -> None:
    sitting = load()
    save(solo.advance(sitting, games.skip_guide(_game_of(sitting))))


@moves.at("/mastermind/give-up")
def give_up() -> None:
    sitting = load()
    if sitting.game is None:
        raise IllegalMove(Illegal.NO_GAME)
    save(solo.advance(sitting, games.give_up(sitting.game)))


@moves.at("/mastermind/leave")
def leave() -> None:
    save(solo.leave(load()))


def _is_asked_for(name: str) -> bool:
    return bool(forms.word(name)) and forms.yes_or_no(name)


def _new_game(rules: Rules, guided: bool = False) -> Game:
    return Game(rules, services().chance.secret(rules), guided=guided)


def _game_of(sitting: Solo) -> Game:
    """The empty board that a newcomer sees is a classic game whose secret is not yet drawn."""
    return sitting.game or _new_game(CLASSIC)
