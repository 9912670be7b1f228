"""Flags ranked wins that look inhuman. A flag asks a moderator to look, and does nothing else."""

from functools import reduce
from itertools import pairwise
from statistics import median, quantiles
from typing import NamedTuple

from django.db import transaction
from django.db.models import F

from accounts.locks import lock_players
from games.engine import Rules
from games.models import Deal, Game, Report, Result
from games.play.holding import MIN_MS_PER_MOVE, RANKED
from games.play.replay import timed_moves
from moderation.reports import with_line

MIN_MS_PER_REMOVAL = 150
MIN_SPREAD = 0.12
TURNS = ("draw", "recycle")


class Gap(NamedTuple):
    """A move, and the time since the move before it or since the start."""

    move: str
    ms: int


def gaps_of(game_id: int) -> list[Gap]:
    steps = pairwise([("", 0), *timed_moves(game_id)])
    # Two processes' clocks may differ a little.
    return [Gap(text, max(0, at - before)) for (_, before), (text, at) in steps]


def is_ranked_win(result: Result) -> bool:
    return result.kind in RANKED and result.outcome == Game.Status.WON


def check_win(game_id: int) -> None:
    for win in Result.objects.filter(pk=game_id, user__is_active=True).select_related("game__deal"):
        _flag(
            win, _timing(gaps_of(win.pk), Rules.parse(win.rules)) + _best_line(win, win.game.deal)
        )


def check_earlier_wins(deal_id: int) -> None:
    """With no worker running, a daily can be won before its best line has been found."""
    wins = Result.objects.filter(game__deal=deal_id, outcome=Game.Status.WON, kind=Game.Kind.DAILY)
    for win in wins.filter(moves=F("game__deal__fewest_moves")).select_related("game__deal"):
        _flag(win, _best_line(win, win.game.deal))


def _flag(win: Result, evidence: list[str]) -> None:
    if not evidence:
        return
    with transaction.atomic():
        lock_players(win.user_id, may_be_closed=True)
        flag, _new = Report.objects.get_or_create(
            topic=Report.Topic.FLAG, game_id=win.pk, player_id=win.user_id
        )
        flag.details = reduce(with_line, evidence, flag.details)
        flag.save(update_fields=["details"])


def _timing(gaps: list[Gap], rules: Rules) -> list[str]:
    # People tap through the stock quickly and in rhythm, so only removals show thought.
    removals = [gap.ms for gap in gaps[1:] if gap.move not in TURNS]
    if len(removals) < 2:
        return []
    choices, called = removals, "removals"
    # They tap out a run that they have seen in the same way, so there only its first card does.
    if rules.matching == "neighbours" and len(firsts := _firsts_of_runs(gaps)) >= 2:
        choices, called = firsts, "runs’ first cards"
    evidence = []
    total, typical = sum(gap.ms for gap in gaps), median(choices)
    if total < MIN_MS_PER_MOVE[rules.matching] * len(gaps):
        evidence.append(
            f"Pace: {len(gaps)} moves in {total / 1000:.1f} s, which is "
            f"{total / len(gaps) / 1000:.2f} s a move, with the first look at the cards counted."
        )
    elif typical < MIN_MS_PER_REMOVAL:
        evidence.append(
            f"Pace: half of the {called} came within {typical / 1000:.2f} s of the move before. "
            "A connection that came back can deliver honest moves in such a rush."
        )
    low, _, high = quantiles(removals)
    is_even = high - low < MIN_SPREAD * median(removals)
    if is_even and MIN_MS_PER_REMOVAL <= typical < (1 + MIN_SPREAD) * high:
        evidence.append(
            f"Even timing: the middle half of {len(removals)} removals all took from "
            f"{low / 1000:.2f} s to {high / 1000:.2f} s, easy and hard ones alike."
        )
    return evidence


def _firsts_of_runs(gaps: list[Gap]) -> list[int]:
    steps = pairwise(gaps)
    return [gap.ms for before, gap in steps if before.move in TURNS and gap.move not in TURNS]


def _best_line(result: Result, deal: Deal) -> list[str]:
    # Only a daily's stock can be learnt beforehand. On a fresh deal the best line is just luck.
    if result.attempt != 1 or result.moves != deal.fewest_moves:
        return []
    return [
        f"Fewest moves: won in {result.moves}, the fewest possible, at the first attempt. "
        "On an easy deal that is often luck."
    ]
