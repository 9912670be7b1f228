"""What the admin shows of a deal and a game's timing."""

from statistics import median
from typing import Any

from games.models import Deal, Game
from games.play import visibility
from moderation import flags

CHART_HEIGHT = 100


def deal_facts(deal: Deal, game: Game | None = None) -> dict[str, Any]:
    facts = {"Rules": deal.rules, "Commitment": deal.commitment}
    shown = visibility.is_open(game) if game else not visibility.is_live(deal)
    if shown:
        facts |= {"Seed": deal.seed, "Cards": deal.cards, "Shortest line known": deal.line}
    context: dict[str, Any] = {"deal_facts": facts, "withheld": not shown}
    if game is not None:
        context["timing"] = _timing(flags.gaps_of(game.pk), shown)
        context["replay"] = f"/games/{game.public_id}/review" if shown else None
    return context


def _timing(gaps: list[flags.Gap], with_moves: bool) -> dict[str, Any] | None:
    if not gaps:
        return None
    times = [gap.ms for gap in gaps]
    # One long think would flatten every other bar.
    top = max(1000, min(max(times), 6 * median(times)))
    return {
        "bars": [_bar(gap, top, with_moves) for gap in gaps],
        "top": top / 1000,
        "shortest": min(times) / 1000,
        "typical": median(times) / 1000,
        "longest": max(times) / 1000,
    }


def _bar(gap: flags.Gap, top: float, with_move: bool) -> dict[str, Any]:
    height = max(1, round(CHART_HEIGHT * min(1, gap.ms / top)))
    move = gap.move if with_move else ""
    return {"seconds": gap.ms / 1000, "move": move, "height": height, "y": CHART_HEIGHT - height}
