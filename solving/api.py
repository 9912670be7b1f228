"""The routes under ``/api/v1/solve``, as docs/solving.md gives them."""

import msgspec
from django.http import HttpRequest, HttpResponse

from core import limits
from core.addresses import client_address
from games.api.endpoint import answer, body, endpoint
from games.links import origin_of
from games.review import practice
from games.solver.solution import as_json
from solving import entries


class Entered(msgspec.Struct, forbid_unknown_fields=True):
    deck: str
    rules: str = "classic"


class Played(Entered):
    moves: list[str] = []


@endpoint("POST")
def solve(request: HttpRequest) -> HttpResponse:
    asked = body(request, Entered)
    entry = entries.read(asked.deck, asked.rules)
    return answer(as_json(entries.solution_of(entry, client_address(request))))


@endpoint("POST")
def link(request: HttpRequest) -> HttpResponse:
    """Refuses all that the link would, while the page still has what was typed."""
    asked = body(request, Entered)
    entry = entries.read(asked.deck, asked.rules)
    limits.SOLVER_WORK.check(client_address(request))
    return answer({"url": origin_of(request) + entry.link()})


@endpoint("POST")
def hint(request: HttpRequest) -> HttpResponse:
    asked = body(request, Played)
    entry = entries.read(asked.deck, asked.rules)
    solution = practice.advise(entry.dealt, asked.moves, client_address(request))
    return answer({"verdict": solution.verdict, "line": [*map(str, solution.moves or ())]})
