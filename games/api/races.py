import msgspec
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.players import acting_player, current_player
from core.addresses import client_address
from games import lookup
from games.api.endpoint import answer, body, endpoint
from games.deals import pool
from games.links import origin_of
from games.races import commands
from games.races.view import race_view, view_by_id


class NewRace(msgspec.Struct, forbid_unknown_fields=True):
    rules: str = "classic"


@endpoint("POST")
def new_race(request: HttpRequest) -> HttpResponse:
    rules = pool.parse_rules(body(request, NewRace).rules)
    host = acting_player(request)
    created = commands.create(host, rules, client_address(request))
    return answer(race_view(created, host.pk, origin_of(request), timezone.now()), 201)


@endpoint("GET")
def race(request: HttpRequest, code: str) -> HttpResponse:
    viewer = current_player(request)
    found = lookup.race_by_code(code, client_address(request), viewer)
    return answer(view_by_id(found.pk, viewer, origin_of(request)))


@endpoint("POST")
def join(request: HttpRequest, code: str) -> HttpResponse:
    found = lookup.race_by_code(code, client_address(request), current_player(request))
    player = acting_player(request)
    joined = commands.join(found.pk, player)
    return answer(race_view(joined, player.pk, origin_of(request), timezone.now()))
