"""A player's latest games beside their earlier ones, and beside everyone else's."""

from collections import Counter
from collections.abc import Sequence
from statistics import median, quantiles
from typing import Any, NamedTuple

from django.db.models import QuerySet

from accounts.models import User
from games.clock import tenths
from games.models import Game, Result

LATEST, EARLIER, OTHERS, DOTS = 20, 500, 5000, 60
# Others' games are looked for among this many, so that rare rules cost no more.
SEARCHED = 50_000
FEWEST_FOR_A_BAND = 10


class Played(NamedTuple):
    id: int
    outcome: str
    moves: int
    time_ms: int
    fewest: int | None

    @property
    def pace(self) -> float:
        return self.time_ms / max(1, self.moves) / 1000


def of(player: User, in_question: Sequence[Result]) -> dict[str, Any] | None:
    """Under the rules of the results in question or, with none, those that they play most."""
    lately = player.games.order_by("-pk").values_list("deal__rules", flat=True)[:LATEST]
    usual = Counter([each.rules for each in in_question] or lately).most_common(1)
    if not usual:
        return None
    rules = usual[0][0]
    own = _played(player.results.filter(rules=rules).order_by("-ended_at"), LATEST + EARLIER)
    if not own:
        return None
    newest = Result.objects.order_by("-pk").values_list("pk", flat=True)[0]
    fair = Result.objects.filter(
        pk__gt=newest - SEARCHED, rules=rules, voided_at=None, is_held=False
    )
    others = _played(fair.exclude(user=player).order_by("-pk"), OTHERS)
    columns = [_figures(each) for each in (own[:LATEST], own[LATEST:], others)]
    return {
        "rules": rules,
        "rows": [(name, [column[name] for column in columns]) for name in columns[0]],
        "chart": _chart(_wins(own)[:DOTS][::-1], _wins(others), {r.pk for r in in_question}),
    }


def _played(results: QuerySet[Result], most: int) -> list[Played]:
    fields = ("pk", "outcome", "moves", "time_ms", "game__deal__fewest_moves")
    return [Played(*row) for row in results.values_list(*fields)[:most]]


def _wins(games: list[Played]) -> list[Played]:
    return [each for each in games if each.outcome == Game.Status.WON]


def _figures(games: list[Played]) -> dict[str, str]:
    wins = _wins(games)
    known = [each.moves == each.fewest for each in wins if each.fewest]
    return {
        "Games": f"{len(games):,}",
        "Won": f"{len(wins) / len(games):.0%}" if games else "–",
        "A typical win": tenths(round(median(each.time_ms for each in wins))) if wins else "–",
        "Seconds a move": f"{median(each.pace for each in wins):.2f}" if wins else "–",
        "Wins in the fewest moves": f"{sum(known)} of {len(known):,}" if known else "–",
    }


def _chart(wins: list[Played], others: list[Played], marked: set[int]) -> dict[str, Any] | None:
    """In hundredths of its width and height."""
    if not wins:
        return None
    paces = [each.pace for each in others]
    low, *_, high = quantiles(paces, n=10) if len(paces) >= FEWEST_FOR_A_BAND else (0, 0)
    top = max(1, 1.2 * high, 1.5 * median(each.pace for each in wins))

    def y(pace: float) -> float:
        return round(96 - 92 * min(1, pace / top), 1)

    dots = [
        (round(100 * (at + 0.5) / len(wins), 1), y(each.pace), each.pace, each.id in marked)
        for at, each in enumerate(wins)
    ]
    band = {"y": y(high), "height": round(y(low) - y(high), 1), "low": low, "high": high}
    return {
        "dots": dots,
        "top": top,
        "is_marked": any(dot[3] for dot in dots),
        "band": band if high else None,
    }
