"""Codes set by a friend, and the daily codes. Either is played on the usual board."""

from dataclasses import replace
from datetime import date, timedelta

from flask import Blueprint, Response, abort, request, session, url_for

from casino.mastermind import challenge as engine
from casino.mastermind.challenge import BadDaily, Challenge, Daily, Illegal
from casino.mastermind.rules import CLASSIC, Rules, parse_rules
from casino.refusal import BadInput
from casino.store import challenges, players, topics
from casino.store.results import number_of_try
from casino.web.core import forms, identity, problems
from casino.web.core.clock import now
from casino.web.core.ids import new_id
from casino.web.core.live import Pace, live_page
from casino.web.core.moves import Moves, refusal_page
from casino.web.core.services import get_db, services
from casino.web.core.sharing import share
from casino.web.core.templating import offer_to_templates, page
from casino.web.core.words import lazy_gettext
from casino.web.mastermind import daily_text, sitting
from casino.web.mastermind.challenge_results import (
    dailies_of,
    my_states,
    my_streak,
    results_of,
    today,
)
from casino.web.mastermind.forms import sent_code

blueprint = Blueprint("challenges", __name__)
problems.add_sentences(
    {
        Illegal.OWN_CHALLENGE: lazy_gettext("You set this code, so you cannot play it."),
        Illegal.ALREADY_TRIED: lazy_gettext("You have had your one try at this code."),
        Illegal.NOT_THE_SETTER: lazy_gettext(
            "Only the player who set this challenge can delete it."
        ),
        Illegal.TOO_MANY: lazy_gettext(
            "You have %(most)s challenges, the most for one player. Delete one first."
        ),
        BadDaily.NO_SUCH_VARIANT: lazy_gettext(
            "Choose a variant that has a daily code: classic, standard or super."
        ),
    },
    {BadDaily: "variant"},
)
offer_to_templates(blueprint, daily_text=daily_text)
EARLIER_DAYS_LISTED = 7
JUST_SET = 10 * 60  # seconds


@blueprint.get("/challenges")
def show_own() -> str | Response:
    try:
        return _setting_page(parse_rules(forms.fields()))
    except BadInput as refused:
        return refusal_page(refused, lambda: _setting_page(CLASSIC))


def _setting_page(rules: Rules) -> str:
    me = identity.me()
    own = challenges.set_by(get_db(), me.id)
    return page(
        "mastermind/challenges/set.html",
        me=me,
        rules=rules,
        turn=_codes_set(),
        own=own,
        # Whoever comes back so soon may never have seen the answer, and would set the code again.
        is_just_set=any(now() - challenge.set_at < JUST_SET for challenge in own),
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
        "mastermind/challenges/challenge.html",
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
    return _answer_for_day(today())


@blueprint.get("/daily/<day>")
def show_day(day: str) -> Response:
    return _answer_for_day(_day_so_far(day))


def _day_so_far(typed: str) -> date:
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        abort(404)
    return day if engine.FIRST_DAY <= day <= today() else abort(404)


def _answer_for_day(day: date) -> Response:
    try:
        return _daily_page(engine.parse_daily(day, forms.fields()))
    except BadInput as refused:
        return refusal_page(refused, lambda: _daily_page(Daily(day)))


def _daily_page(daily: Daily) -> Response:
    is_today, mine = daily.day == today(), _as_i_would_play(daily)
    results = results_of(daily.id, daily.rules, mine.id)
    review = number_of_try(get_db(), results.me.id, mine.id) if results.own else None
    days_before = (daily.day - timedelta(days=back + 1) for back in range(EARLIER_DAYS_LISTED))
    earlier = [Daily(day, daily.variant) for day in days_before if day >= engine.FIRST_DAY]
    return _live(
        "mastermind/challenges/daily.html",
        daily.id,
        daily=mine,
        same_day=my_states(dailies_of(daily.day)),
        is_today=is_today,
        results=results,
        review=review,
        streak=my_streak(),
        earlier=my_states(earlier) if earlier else {},
        share=share(url_for(".show_daily", variant=daily.variant)),
    )


def _as_i_would_play(daily: Daily) -> Daily:
    """A past day's code is played late, unless the try at it began on the day."""
    is_in_time = daily.day == today() or _has_tried(daily.id)
    return daily if is_in_time else daily.played_late


def _drawn(day: str | None = None) -> tuple[Daily, Challenge]:
    """The day's first player draws its code, so nothing but the database knows it."""
    daily = engine.parse_daily(_day_so_far(day) if day else today(), request.form)
    if stored := challenges.load(get_db(), daily.id):
        return daily, stored
    if daily.is_puzzle:
        return daily, engine.daily_puzzle(daily, services().chance.source)
    return daily, Challenge(daily.id, None, daily.rules, services().chance.secret(daily.rules))


@Moves(blueprint, show_day).at("/daily/<day>/play", name="play_day", prepare=_drawn)
@Moves(blueprint, show_daily).at("/daily/play", prepare=_drawn)
def play_daily(drawn: tuple[Daily, Challenge], day: str | None = None) -> str:
    daily, challenge = drawn
    challenges.create(get_db(), challenge, now())
    challenge = replace(_load(daily.id), id=_as_i_would_play(daily).id)
    if challenge.id != daily.id:
        challenges.create(get_db(), challenge, now())
    return _begin(challenge)


@Moves(blueprint, show_day).at("/daily/<day>/name")
def sign_result(day: str) -> str:
    daily = engine.parse_daily(_day_so_far(day), request.form)
    identity.rename_me()
    return url_for(".show_day", day=day, variant=daily.variant)


def _live(template: str, challenge_id: str, /, **shown: object) -> Response:
    listens_to = [topics.challenge(challenge_id), topics.NAMES]
    return live_page(shown, lambda: page(template, **shown), listens_to, Pace.BOARD)


def _load(challenge_id: str) -> Challenge:
    """A deleted challenge is there only for those who played it."""
    challenge = challenges.load(get_db(), challenge_id)
    if challenge is None or (challenge.is_deleted and not _has_tried(challenge_id)):
        abort(404)
    return challenge


def _has_tried(challenge_id: str) -> bool:
    return challenges.attempt_of(get_db(), challenge_id, identity.my_id()) is not None


def _begin(challenge: Challenge) -> str:
    solo = sitting.load()
    if not engine.is_on_the_board(challenge.id, solo):  # it is there after a second tap
        player = identity.ensure_player()
        change = engine.begin(challenge, player, _has_tried(challenge.id), solo)
        identity.rename_me_if_asked()
        challenges.begin_attempt(get_db(), challenge.id, player, now())
        sitting.save(change)
    return url_for("mastermind.show")
