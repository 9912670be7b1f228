"""Removes what nobody will come back for: idle guests and unused deals."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import Ban, FormerName, User
from games.models import Deal, Game, Presence, Race, Seat

# Longer than a daily is live, so that being purged never gives back a first attempt.
GRACE = timedelta(days=2)
BATCH_SIZE = 200
GUESTS_PER_BATCH = 25


def delete_games(games: QuerySet[Game]) -> None:
    """Delete games with their moves and results, and the deals that only they used."""
    doomed = list(games.values_list("pk", "deal_id"))
    for start in range(0, len(doomed), BATCH_SIZE):
        game_ids, deal_ids = zip(*doomed[start : start + BATCH_SIZE], strict=True)
        Game.objects.filter(pk__in=game_ids).delete()
        _delete_if_unused(deal_ids)


def idle_guests() -> QuerySet[User]:
    now = timezone.now()
    # An opponent's history needs the guest who sat across the table, moves or none.
    worth_keeping = (
        Q(last_seq__gt=0)
        | Q(mode=Game.Mode.RACE)
        | Q(started_at__gt=now - GRACE)
        | Q(time_ms=None, ends_at__gt=now)
    )
    return User.objects.filter(
        ~Exists(Game.objects.filter(worth_keeping, user=OuterRef("pk"))),
        ~Exists(Seat.objects.filter(user=OuterRef("pk"), race__lobby_until__gt=now - GRACE)),
        ~Exists(Presence.objects.filter(user=OuterRef("pk"))),
        ~Exists(Ban.objects.active().filter(user=OuterRef("pk"))),
        ~Exists(FormerName.objects.filter(user=OuterRef("pk"))),
        is_guest=True,
        date_joined__lt=now - GRACE,
    ).order_by("pk")


def delete_guests(ids: list[int]) -> None:
    hosted = dict(Seat.objects.filter(user__in=ids, number=0).values_list("race", "race__deal"))
    Race.objects.filter(pk__in=hosted).delete()
    _delete_if_unused(hosted.values())
    Seat.objects.filter(user__in=ids).delete()
    delete_games(Game.objects.filter(user__in=ids))
    User.objects.filter(pk__in=ids).delete()


def _delete_if_unused(deal_ids: Iterable[int]) -> None:
    played = Exists(Game.objects.filter(deal=OuterRef("pk")))
    deals = Deal.objects.filter(pk__in=set(deal_ids), in_stock=False, races=None, daily=None)
    deals.exclude(played).delete()
