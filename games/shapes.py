"""Values that recur in the API, with what its document says of each."""

from collections.abc import Iterable
from typing import Annotated, TypedDict

from msgspec import Meta

from games.models import Game


def one_of(values: Iterable[str]) -> Meta:
    return Meta(extra_json_schema={"enum": [*map(str, values)]})


CardText = Annotated[str, Meta(description="A rank and a suit.", examples=["TD"])]
MoveText = Annotated[
    str, Meta(description="`draw`, `recycle`, or one or two positions.", examples=["draw", "21+28"])
]
RulesText = Annotated[
    str,
    Meta(description="A rule set and any house rules.", examples=["classic", "golf,wrap"]),
]
Status = Annotated[str, one_of(Game.Status.values)]
Kind = Annotated[str, one_of(Game.Kind.values)]
Verdict = Annotated[str, one_of(("winnable", "unwinnable", "unknown"))]
Difficulty = Annotated[str, one_of(("easy", "medium", "hard"))]
Outcome = Annotated[str, one_of(("won", "lost", "drawn"))]


class Placing(TypedDict):
    number: int
    of: int
