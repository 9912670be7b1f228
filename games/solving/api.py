"""The routes under ``/api/v1/solve``, as docs/programmers/api.md gives them."""

from typing import TypedDict

import msgspec
from django.http import HttpRequest

from core import limits
from core.addresses import client_address
from core.api import Answer, Body, endpoint
from games.links import origin_of
from games.practice import hints
from games.shapes import MoveText, RulesText
from games.solver.solution import SolutionView, as_json
from games.solving import entries


class EnteredDeck(msgspec.Struct, forbid_unknown_fields=True):
    """`deck` is every card in the order dealt, such as `TD 7H AS ...`."""

    deck: str
    rules: RulesText = "classic"


class EnteredPosition(EnteredDeck):
    moves: list[MoveText] = []


class SolutionLink(TypedDict):
    url: str


@endpoint("POST")
def solve(request: HttpRequest, sent: Body[EnteredDeck]) -> Answer[SolutionView]:
    """A deck's verdict and shortest solution."""
    asked = sent.read()
    entry = entries.read(asked.deck, asked.rules)
    return Answer(as_json(entries.solution_of(entry, client_address(request))))


@endpoint("POST")
def link(request: HttpRequest, sent: Body[EnteredDeck]) -> Answer[SolutionLink]:
    """The address of a deck's solution. It refuses all that the address would."""
    asked = sent.read()
    entry = entries.read(asked.deck, asked.rules)
    limits.SOLVER_WORK.check(client_address(request))
    return Answer({"url": origin_of(request) + entry.link()})


@endpoint("POST")
def hint(request: HttpRequest, sent: Body[EnteredPosition]) -> Answer[hints.Hint]:
    """Whether a position of a deck can be won, and how."""
    asked = sent.read()
    entry = entries.read(asked.deck, asked.rules)
    return Answer(hints.hint(entry.dealt, asked.moves, client_address(request)))
