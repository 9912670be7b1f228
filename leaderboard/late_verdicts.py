"""Takes a loss off a tally once its deal is found unwinnable, reading only the streak around it."""

from django.db.models import Q

from games.models import Deal, Game, Result
from games.play import counting
from games.play.counting import Count
from leaderboard import storage
from leaderboard.models import Tally


def discount_unwinnable_losses(deal: Deal) -> None:
    """Call it once, in the transaction that stores the verdict."""
    # Players of open games too: taking their lock settles a game that is ending just now.
    storage.lock(set(Game.objects.filter(deal=deal).values_list("user_id", flat=True)))
    on_deal = counting.results(game__deal=deal, user__is_active=True)
    for result in on_deal.filter(counts_as=Count.UNWINNABLE):
        for tally in Tally.objects.filter(user=result.user_id, rules=result.rules):
            _join_streaks(tally, result)
            tally.unwinnable += 1
            tally.save()


def _join_streaks(tally: Tally, result: Result) -> None:
    history = counting.results(user=result.user_id, rules=result.rules)
    losses = history.filter(counts_as=Count.LOSS).order_by("ended_at", "pk")
    wins = history.filter(counts_as=Count.WIN)
    if earlier := losses.filter(_before(result)).last():
        wins = wins.filter(_after(earlier))
    if later := losses.filter(_after(result)).first():
        wins = wins.filter(_before(later))
    streak = wins.count()
    tally.best_streak = max(tally.best_streak, streak)
    if not later:
        tally.streak = streak


def _before(result: Result) -> Q:
    return Q(ended_at__lte=result.ended_at) & ~Q(ended_at=result.ended_at, pk__gte=result.pk)


def _after(result: Result) -> Q:
    return Q(ended_at__gte=result.ended_at) & ~Q(ended_at=result.ended_at, pk__lte=result.pk)
