"""The review of a game, and the page that challenges a friend to its deal."""

from typing import Any

from django.db.models import OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.names import display_name
from accounts.players import current_player, personal_page
from frontend.views import rounds
from games import lookup, stopping
from games.analysis import gap
from games.computer.playing import Run
from games.deals import daily
from games.engine import Rules
from games.links import origin_of
from games.models import Game
from games.play import visibility
from games.play.finish import MILLISECOND
from games.play.replay import timed_moves
from games.races.view import is_private, view_by_id
from games.review import challenges, ghosts
from games.rule_sets.table_rules import rules_context
from games.rule_sets.words import GAME_TITLES
from leaderboard import paging
from social import mates

ANSWER_ROWS, LATER_TRIES_SHOWN = 50, 20


@personal_page
def review(request: HttpRequest, public_id: str) -> HttpResponse:
    game, viewer = lookup.find_game(public_id), current_player(request)
    if not visibility.is_open(game):
        return render(request, "review/closed.html", _waiting(game), status=403)
    origin, room = origin_of(request), game.seat and game.seat.race.is_room
    standings = rounds.standings(game, viewer) if room else []
    rival = rounds.beside(game, standings, request.GET.get("with")) if room else _rival(game)
    race = view_by_id(game.seat.race_id, viewer, origin) if game.seat and not room else None
    names = {row["id"]: row["name"] for row in standings}
    if race and game.seat and rival and rival.seat:
        called = {
            each["seat"]: display_name(each["name"], each["nickname"]) for each in race["players"]
        }
        names = {
            game.public_id: called[game.seat.number],
            rival.public_id: called[rival.seat.number],
        }
    games = [_record(each, viewer, names) for each in (game, rival) if each]
    if game.run and "moves" in game.run:
        games.append(_computers_record(game.run))
    has_ghost = game.is_against_computer or game.challenge or game.mode == Game.Mode.RECORDING
    context = {
        **rules_context(Rules.parse(game.deal.rules)),
        "game": game,
        "rival": rival,
        "name": games[0]["name"],
        "rival_name": games[-1]["name"],
        "standings": standings,
        "seen": _answers(request, game),
        "room_code": game.seat.race.code if game.seat and not is_private(game, viewer) else None,
        "stays_in_room": room and rounds.awaits_next_round(game, viewer),
        "page": {
            "cards": game.deal.cards.split(),
            "games": games,
            "gap": gap.gap_between(game.deal.position, *map(_run_of, games)) if games[1:] else None,
            "field": standings,
            "race": race,
            "ghost": ghosts.ghost_view(game, viewer) if has_ghost else None,
            "try_number": challenges.try_number(game),
            "challenge": rival.public_id if rival and game.challenge else None,
            "origin": origin,
        },
    }
    return render(request, "review/review.html", context)


@personal_page
def challenge(request: HttpRequest, public_id: str) -> HttpResponse:
    game, viewer = lookup.find_game(public_id), current_player(request)
    if game.daily and game.daily.date == daily.today():
        return redirect("/daily")
    mine = game.user == viewer
    if not visibility.is_open(game):
        context = {**_waiting(game), "name": game.user.username, "mine": mine}
        context["game_title"] = GAME_TITLES[Rules.parse(game.deal.rules).game]
        return render(request, "review/challenge-closed.html", context)
    own = challenges.answers_to(game).filter(user=viewer).first() if viewer else None
    context = rules_context(Rules.parse(game.deal.rules)) | {"game": game, "mine": mine, "own": own}
    context |= {"try_number": challenges.try_number(game), "seen": _answers(request, game)}
    return render(request, "review/challenge.html", context)


def _waiting(game: Game) -> dict[str, Any]:
    """All that is told of a game that is not open: which wait it is in."""
    if game.kind == Game.Kind.DAILY:
        wait = "daily" if game.daily and game.daily.date == daily.today() else "attempts"
    elif game.seat:
        wait = "race"
    else:
        wait = ("timed" if game.is_timed else "game") if game.is_playing else "attempts"
    return {"public_id": game.public_id, "wait": wait}


def _rival(game: Game) -> Game | None:
    if not game.seat:
        return visibility.rival_of(game)
    rival = Game.objects.in_full().exclude(pk=game.pk).get(seat__race=game.seat.race)
    stopping.expire_if_due(rival)
    return rival


def _record(game: Game, viewer: User | None, names: dict[str, str]) -> dict[str, Any]:
    moves = timed_moves(game.pk)
    return {
        "id": game.public_id,
        "name": names.get(game.public_id, game.user.username),
        "you": game.user == viewer,
        "status": game.status,
        "moves": [text for text, _ in moves],
        "times": [ms for _, ms in moves],
        "delay_ms": _delay_ms(game),
    }


def _delay_ms(game: Game) -> int:
    starts_at = game.seat.race.starts_at if game.seat else None
    return (game.started_at - starts_at) // MILLISECOND if starts_at else 0


def _run_of(record: dict[str, Any]) -> gap.Run:
    return gap.Run(record["moves"], record["times"], record["delay_ms"])


def _computers_record(run: Run) -> dict[str, Any]:
    played = {"status": run["status"], "moves": run["moves"], "times": run["times"]}
    return {"id": None, "name": _("Computer"), "you": False, "delay_ms": 0, **played}


def _answers(request: HttpRequest, game: Game) -> dict[str, Any]:
    """A challenger sees every answer, and anyone else only their own place."""
    player = current_player(request)
    if not player:
        return {}
    if game.user_id != player.pk:
        return {"place": challenges.place_of(player, game)}
    number = paging.parse_page(request.GET.get("answers"))
    nickname = Subquery(mates.nicknames_known_to(game.user, OuterRef("user"))[:1])
    ranked = challenges.ranked_answers(game).annotate(nickname=nickname)
    later = challenges.later_tries(game).annotate(nickname=nickname)
    return {
        "ranked": paging.page_of(ranked[paging.window(number, ANSWER_ROWS)], number, ANSWER_ROWS),
        "later": list(later[:LATER_TRIES_SHOWN]),
        "place": game.challenge and challenges.place_of(player, game.challenge),
    }
