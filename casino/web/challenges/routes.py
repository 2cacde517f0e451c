"""Codes set by a friend, and the daily codes. Either is played on the usual board."""

from datetime import date

from flask import Blueprint, Response, abort, request, session, url_for

from casino.mastermind import challenge as engine
from casino.mastermind.challenge import BadDaily, Challenge, Daily, Illegal
from casino.mastermind.rules import CLASSIC, Rules, parse_rules
from casino.refusal import BadInput
from casino.store import challenges, players, topics
from casino.web import forms, identity, problems
from casino.web.challenges.results import results_of
from casino.web.clock import now
from casino.web.db import get_db
from casino.web.english import listed
from casino.web.ids import new_id
from casino.web.live import Pace, live_page
from casino.web.mastermind import sitting
from casino.web.mastermind.forms import sent_code
from casino.web.mastermind.hints import par_for
from casino.web.moves import Moves, refusal_page
from casino.web.services import services
from casino.web.sharing import share
from casino.web.templating import page

blueprint = Blueprint("challenges", __name__)
problems.add_sentences(
    {
        Illegal.OWN_CHALLENGE: "You set this code, so you cannot play it.",
        Illegal.ALREADY_TRIED: "You have had your one try at this code.",
        Illegal.NOT_THE_SETTER: "Only the player who set this challenge can delete it.",
        Illegal.TOO_MANY: "You have {most} challenges, the most for one player. Delete one first.",
        BadDaily.NO_SUCH_VARIANT: (
            f"Choose a variant that has a daily code: {listed(engine.DAILY_VARIANTS, 'or')}."
        ),
    },
    {BadDaily: "variant"},
)
EARLIER_DAYS_LISTED = 7


@blueprint.get("/challenges")
def show_own() -> str | Response:
    try:
        return _setting_page(parse_rules(forms.fields()))
    except BadInput as refused:
        return refusal_page(refused, lambda: _setting_page(CLASSIC))


def _setting_page(rules: Rules) -> str:
    me = identity.me()
    return page(
        "challenges/set.html",
        me=me,
        rules=rules,
        turn=_codes_set(),
        own=challenges.set_by(get_db(), me.id),
        most=engine.MOST_FOR_A_SETTER,
    )


def _codes_set() -> int:
    """This is the turn of the form that sets a code, so a form sent twice sets only one."""
    return int(session.get("codes_set", 0))


@Moves(blueprint, show_own, turn=_codes_set).at("/challenges", methods=["POST"])
def set_code() -> str:
    rules = parse_rules(forms.fields())
    secret = sent_code(rules, "code")
    setter = identity.ensure_player()
    already_set = len(challenges.set_by(get_db(), setter))
    challenge = engine.set_code(new_id(), setter, rules, secret, already_set)
    identity.rename_me_if_asked()
    services().rate_limits.count_new("challenges")
    challenges.create(get_db(), challenge, now())
    session["codes_set"] = _codes_set() + 1
    return url_for(".show", challenge_id=challenge.id)


@blueprint.get("/challenges/<id:challenge_id>")
def show(challenge_id: str) -> Response:
    challenge = _load(challenge_id)
    setter = challenge.setter or identity.NOBODY
    return _live(
        "challenges/challenge.html",
        challenge_id,
        is_deleted=challenge.is_deleted,
        setter=players.named(get_db(), [setter])[setter],
        results=results_of(challenge_id, challenge.rules),
        share=share(url_for(".show", challenge_id=challenge_id)),
    )


moves = Moves(blueprint, show)


@moves.at("/challenges/<id:challenge_id>/play")
def play(challenge_id: str) -> str:
    return _begin(_load(challenge_id))


@moves.at("/challenges/<id:challenge_id>/delete")
def delete(challenge_id: str) -> str:
    engine.check_may_delete(_load(challenge_id), identity.my_id())
    challenges.delete(get_db(), challenge_id, now())
    return url_for(".show_own")


@blueprint.get("/daily")
def show_daily() -> Response:
    return _answer_for_day(_today())


@blueprint.get("/daily/<day>")
def show_day(day: str) -> Response:
    try:
        wanted = date.fromisoformat(day)
    except ValueError:
        abort(404)
    if not engine.FIRST_DAY <= wanted <= _today():
        abort(404)
    return _answer_for_day(wanted)


def _answer_for_day(day: date) -> Response:
    try:
        return _daily_page(engine.daily_for(day, parse_rules(forms.fields())))
    except BadInput as refused:
        return refusal_page(refused, lambda: _daily_page(Daily(day)))


def _daily_page(daily: Daily) -> Response:
    db, today = get_db(), _today()
    results = results_of(daily.id, daily.rules)
    # Par tells something about the code, so it waits until the viewer can no longer play.
    may_still_play = results.is_on_my_board or (daily.day == today and results.own is None)
    challenge = None if may_still_play else challenges.load(db, daily.id)
    return _live(
        "challenges/daily.html",
        daily.id,
        daily=daily,
        variants=engine.DAILY_VARIANTS,
        is_today=daily.day == today,
        results=results,
        par=par_for(challenge.rules, challenge.secret) if challenge else None,
        streak=engine.streak(challenges.days_won(db, results.me.id), today),
        earlier=challenges.dailies_before(db, daily, EARLIER_DAYS_LISTED),
        share=share(url_for(".show_daily", variant=daily.variant)),
    )


@Moves(blueprint, show_daily).at("/daily/play")
def play_daily() -> str:
    """The day's first player draws its code, so nothing but the database knows it."""
    daily = engine.daily_for(_today(), parse_rules(request.form))
    drawn = Challenge(daily.id, None, daily.rules, services().chance.secret(daily.rules))
    challenges.create(get_db(), drawn, now())
    return _begin(_load(daily.id))


def _today() -> date:
    """The day changes at the server's midnight."""
    return date.fromtimestamp(now())


def _live(template: str, challenge_id: str, /, **shown: object) -> Response:
    listens_to = [topics.challenge(challenge_id), topics.NAMES]
    return live_page(shown, lambda: page(template, **shown), listens_to, Pace.BOARD)


def _load(challenge_id: str) -> Challenge:
    """A deleted challenge is there only for those who played it."""
    challenge = challenges.load(get_db(), challenge_id)
    if challenge is None or (challenge.is_deleted and not _has_tried(challenge)):
        abort(404)
    return challenge


def _has_tried(challenge: Challenge) -> bool:
    return challenges.attempt_of(get_db(), challenge.id, identity.my_id()) is not None


def _begin(challenge: Challenge) -> str:
    solo = sitting.load()
    if not engine.is_on_the_board(challenge.id, solo):  # it is there after a second tap
        player = identity.ensure_player()
        change = engine.begin(challenge, player, _has_tried(challenge), solo)
        identity.rename_me_if_asked()
        challenges.begin_attempt(get_db(), challenge.id, player, now())
        sitting.save(change)
    return url_for("mastermind.show")
