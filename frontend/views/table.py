"""The pages on which games are played, and the check of their shuffles."""

import re
from dataclasses import asdict
from typing import Any
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts.names import display_name
from accounts.players import current_player, personal_page
from core.addresses import client_address
from frontend.views.ending import facts_of
from games import lookup
from games.engine import Rules
from games.links import is_local_only, origin_of, qr_code
from games.models import Race
from games.play import counting, start, visibility
from games.races import loading, sheets
from games.races.rounds import refuse_unless_room
from games.races.standings import Standings
from games.races.view import game_view_for, view_by_id
from games.review import challenges
from games.rule_sets.table_rules import rules_context
from games.rule_sets.words import rules_title
from social.clubs import rooms
from social.events.models import Event

_OTHER_INVITE = re.compile(
    r"(?<!/)/(?:challenge/[A-Za-z0-9]+|games/[A-Za-z0-9]+(?:/review)?|daily\b(?:/[0-9-]{10})?"
    r"|(?:clubs|events)/[A-Za-z0-9-]+)"
)


@personal_page
def game(request: HttpRequest, public_id: str) -> HttpResponse:
    viewer = current_player(request)
    found = lookup.find_game(public_id)
    if found.is_playing and found.user != viewer:
        context: dict[str, Any] = {"is_logged_in": request.user.is_authenticated}
        return render(request, "someone-elses.html", context, status=403)
    visibility.refuse_unless_shown(found, viewer)
    is_mine = found.user == viewer
    if is_mine and found.seat:
        if found.seat.race.is_room and found.seat.race.rematch_id:
            return redirect("review", public_id)
        return redirect("race", found.seat.race.code)
    rules, origin = Rules.parse(found.deal.rules), origin_of(request)
    shows_total = is_mine and rules.scoring == "par"
    context = {
        **rules_context(rules),
        "game": found,
        # So that a game which has ended needs no request to say all it knows.
        "facts": None if found.is_playing else asdict(facts_of(found, request)),
        "commitment": found.deal.commitment,
        "par_scores": start.par_scores(found.user) if shows_total else None,
        "page": {
            "game": game_view_for(viewer, found, origin),
            "mine": is_mine,
            "try_number": challenges.try_number(found),
            "is_replay": counting.is_replay(found),
            "origin": origin,
            "now": timezone.now(),
        },
    }
    return render(request, "game.html", context)


@personal_page
def race(request: HttpRequest, code: str) -> HttpResponse:
    """Any of a room's codes leads to its current round."""
    viewer, origin = current_player(request), origin_of(request)
    found = lookup.race_by_code(code, client_address(request), viewer).current_round()
    if code != found.code:
        return redirect(reverse("race", args=[found.code], query=request.GET))
    view = view_by_id(found.pk, viewer, origin)
    if view["challenge"]:
        return redirect(f"/challenge/{view['challenge']}")
    code = view["room"]["code"] if view["room"] else code
    event = Event.objects.filter(race=found).first() if found.kind == Race.Kind.EVENT else None
    url = origin + (event.path if event else reverse("race", args=[code]))
    page: dict[str, Any] = {"race": view, "origin": origin, "now": timezone.now()}
    context = {
        **rules_context(Rules.parse(found.deal.rules)),
        "race": view,
        "commitment": found.deal.commitment,
        "invite": {"code": code, "url": url, "site": urlsplit(origin).netloc},
        "qr_code": qr_code(url),
        "local_only": is_local_only(origin),
        "page": page,
    }
    if not view["room"]:
        page["is_guest"] = viewer is None or viewer.is_guest
        names = dict.fromkeys([*counting.BOARD_RULES, found.deal.rules])
        context["rule_titles"] = lambda: {name: rules_title(Rules.parse(name)) for name in names}
        return render(request, "race.html", context)
    page |= {"invite": url, "big_screen": "screen" in request.GET}
    context |= {"event": event, "sheet": f"/races/{code}/results.csv"}
    if event:
        may_enter = not event.club_id or (viewer and viewer.memberships.filter(club=event.club_id))
        page["event"] = {"code": event.code, "name": event.name, "path": event.path}
        page["event"] |= {"may_enter": bool(may_enter)}
    page["club_nickname"] = rooms.nickname_in(found.first_round_id or found.pk, viewer)
    hosts = (each for each in view["players"] + view["waiting"] if each["seat"] == view["host"])
    context["host"] = next((display_name(each["name"], each["nickname"]) for each in hosts), None)
    return render(request, "room.html", context)


@personal_page
def results(request: HttpRequest, code: str) -> HttpResponse:
    """A room's standings. Its code shows them to anyone."""
    found = lookup.race_by_code(code, client_address(request), current_player(request))
    room = refuse_unless_room(loading.load(found.current_round().pk))
    return sheets.download(request, Standings(room).table())


@require_safe
def race_by_typed_code(request: HttpRequest) -> HttpResponse:
    """Where the code box goes. A link to a challenge, a game or a daily opens too."""
    if "code" not in request.GET:
        return redirect("home")
    typed, viewer = request.GET["code"], current_player(request)
    if link := _OTHER_INVITE.search(typed):
        return redirect(link[0])
    return redirect("race", lookup.race_by_code(typed, client_address(request), viewer).code)


@personal_page
def shuffle(request: HttpRequest, public_id: str) -> HttpResponse:
    viewer = current_player(request)
    game = lookup.game_for(viewer, public_id)
    context = {
        **rules_context(Rules.parse(game.deal.rules)),
        "game": game_view_for(viewer, game, origin_of(request)),
    }
    return render(request, "shuffle.html", context)
