"""The routes that start, find and join games and races."""

import datetime as dt
from typing import Annotated, TypedDict

import msgspec
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec import Meta

from accounts.bans import active_ban
from accounts.players import acting_player, current_player
from core.addresses import client_address
from core.api import Answer, Body, endpoint
from core.refusals import Refusal
from games import lookup
from games.computer.levels import LEVELS
from games.daily import attempts
from games.deals import daily, pool
from games.engine import Rules
from games.links import origin_of
from games.models import Game
from games.play import start
from games.play.state import GameView, game_view
from games.races import commands, nicknames, removals
from games.races.room import MAX_SEATS
from games.races.terms import FirstTo, HeadStartAsked, Terms
from games.races.view import RaceView, game_view_for, race_view, view_by_id
from games.review import challenges, ghosts
from games.shapes import Difficulty, RulesText, one_of


class NewGame(msgspec.Struct, forbid_unknown_fields=True):
    """Ask for one thing: a `daily`, a `challenge`, or with the other fields a fresh deal."""

    rules: RulesText | None = None
    winnable: Annotated[bool, Meta(description="False is a plain shuffle.")] | None = None
    daily: Annotated[str, Meta(description="A UTC date, or `today`.")] | None = None
    challenge: Annotated[str, Meta(description="The `id` of a game that has ended.")] | None = None
    pace: Annotated[str, one_of([*LEVELS, ghosts.OWN_BEST])] | None = None
    difficulty: Difficulty | None = None


class Playing(TypedDict):
    """`game` is the open game that starting another alone would give up.

    `streak_needs` is yesterday's date, while winning that daily would keep a streak.
    """

    game: start.AtStake | None
    daily_won: bool
    streak_needs: dt.date | None


@endpoint("GET")
def playing(request: HttpRequest) -> Answer[Playing]:
    """What a page should know before it starts a game."""
    get_token(request)
    player = current_player(request)
    if player is None or active_ban(player):
        return Answer({"game": None, "daily_won": False, "streak_needs": None})
    today = daily.today()
    return Answer(
        {
            "game": start.at_stake(player),
            "daily_won": attempts.has_won(player, today),
            "streak_needs": attempts.streak_needs(player, today),
        }
    )


@endpoint("POST", statuses=(201, 200))
def new_game(request: HttpRequest, sent: Body[NewGame]) -> Answer[GameView]:
    """Start a game: a fresh deal, a daily or a challenge."""
    asked, address, created = sent.read(), client_address(request), True
    if asked.daily is not None and asked.rules is not None:
        raise Refusal("malformed", _("The daily is always Classic Pyramid, and takes no rules."))
    fresh = {asked.rules, asked.winnable, asked.pace, asked.difficulty} != {None}
    if fresh + (asked.daily is not None) + (asked.challenge is not None) > 1:
        raise Refusal("malformed", _("Ask for one thing: a fresh deal, a daily or a challenge."))
    if asked.daily is not None:
        date = None if asked.daily == "today" else daily.parse_date(asked.daily)
        game, created = attempts.start_daily(acting_player(request), date or daily.today(), address)
    elif asked.challenge is not None:
        game = challenges.start_challenge(acting_player(request), asked.challenge, address)
    else:
        rules = pool.parse_rules("classic" if asked.rules is None else asked.rules)
        game = _start_fresh(request, rules, asked)
    return Answer(game_view(game, origin_of(request)), 201 if created else 200)


def _start_fresh(request: HttpRequest, rules: Rules, asked: NewGame) -> Game:
    address, winnable = client_address(request), asked.winnable is not False
    if asked.difficulty is not None:
        pool.check_difficulty(asked.difficulty, rules, winnable)
        if asked.pace is not None:
            raise Refusal("bad_difficulty", _("A race against the computer has no difficulty."))
        return start.start_graded(acting_player(request), asked.difficulty, address)
    if asked.pace is None:
        return start.start_solo(acting_player(request), rules, address, winnable)
    if not winnable:
        raise Refusal("malformed", _("The computer is raced only on winnable deals."))
    return ghosts.start_against_computer(acting_player(request), rules, asked.pace, address)


@endpoint("GET")
def game(request: HttpRequest, public_id: str) -> Answer[GameView]:
    """A game, to its player; to others once it has ended and its deal is not live."""
    viewer = current_player(request)
    return Answer(game_view_for(viewer, lookup.game_for(viewer, public_id), origin_of(request)))


class NewRace(msgspec.Struct, forbid_unknown_fields=True):
    """Two `seats` make a duel, and more a room. `reuse` prefers a lobby in which one waits."""

    rules: RulesText = "classic"
    reuse: bool = False
    seats: Annotated[int, Meta(ge=2, le=MAX_SEATS)] = 2
    first_to: FirstTo | None = None
    head_start: HeadStartAsked | None = None


class JoiningRace(msgspec.Struct, forbid_unknown_fields=True):
    nickname: str | None = None


@endpoint("POST", statuses=(201, 200))
def new_race(request: HttpRequest, sent: Body[NewRace]) -> Answer[RaceView]:
    """Open a lobby, with the caller seated."""
    asked = sent.read()
    rules = pool.parse_rules(asked.rules)
    terms = Terms("", asked.first_to, asked.head_start.given() if asked.head_start else None)
    if asked.seats > 2 and terms != Terms():
        raise Refusal("malformed", _("A match or a head start is for a race between two."))
    host, address = acting_player(request), client_address(request)
    reuses = asked.reuse and terms == Terms()
    waiting = commands.waiting_lobby(host, rules, asked.seats) if reuses else None
    lobby = waiting or commands.create(host, rules, address, asked.seats, terms=terms)
    view = race_view(lobby, host.pk, origin_of(request), timezone.now())
    return Answer(view, 200 if waiting else 201)


@endpoint("GET")
def race(request: HttpRequest, code: str) -> Answer[RaceView]:
    """A race."""
    viewer = current_player(request)
    found = lookup.race_by_code(code, client_address(request), viewer)
    return Answer(view_by_id(found.pk, viewer, origin_of(request)))


@endpoint("POST")
def join(request: HttpRequest, code: str, sent: Body[JoiningRace]) -> Answer[RaceView]:
    """Take a seat. It is harmless to repeat."""
    found = lookup.race_by_code(code, client_address(request), current_player(request))
    typed = sent.read().nickname
    nickname, player = typed and nicknames.clean(typed), acting_player(request)
    if found.is_room or nickname is not None:
        commands.JOINS.spend(player.pk)
    joined = commands.join(found.current_round().pk, player, nickname)
    return Answer(race_view(joined, player.pk, origin_of(request), timezone.now()))


class Removals(TypedDict):
    removals: list[removals.RemovalView]


@endpoint("GET")
def room_removals(request: HttpRequest, code: str) -> Answer[Removals]:
    """To a room's host, those who have been removed from it."""
    viewer = current_player(request)
    room = lookup.race_by_code(code, client_address(request), viewer)
    return Answer({"removals": removals.listed_for(room, viewer.pk if viewer else None)})


class Readmission(msgspec.Struct, forbid_unknown_fields=True):
    removal: Annotated[int, Meta(ge=0, le=2**53)]


@endpoint("POST")
def readmit(request: HttpRequest, code: str, sent: Body[Readmission]) -> Answer[Removals]:
    """Undo a removal from a room. It is harmless to repeat."""
    removal_id = sent.read().removal
    room = lookup.race_by_code(code, client_address(request), current_player(request))
    host = acting_player(request)
    removals.undo(room, host.pk, removal_id)
    return Answer({"removals": removals.listed_for(room, host.pk)})


urlpatterns = [
    path("api/v1/me/playing", playing),
    path("api/v1/games", new_game),
    path("api/v1/games/<public_id>", game),
    path("api/v1/races", new_race),
    path("api/v1/races/<code>", race),
    path("api/v1/races/<code>/join", join),
    path("api/v1/races/<code>/removals", room_removals),
    path("api/v1/races/<code>/readmit", readmit),
]
