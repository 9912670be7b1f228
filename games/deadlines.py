"""Deadlines are rows. Any process may sweep them; each takes effect once, under its row's lock."""

from django.db import transaction
from django.utils import timezone

from games import endings
from games.live import presence
from games.models import Game, Race
from games.races.store import lock_race

BATCH_SIZE = 200


def sweep() -> None:
    now = timezone.now()
    overdue = Game.objects.filter(time_ms=None, ends_at__lte=now).select_related("seat")
    for game in overdue.order_by("ends_at")[:BATCH_SIZE]:
        endings.stop(game, Game.Status.EXPIRED)
    unused = Race.objects.filter(closed="", starts_at=None, lobby_until__lte=now)
    for race_id in unused.values_list("pk", flat=True)[:BATCH_SIZE]:
        with transaction.atomic():
            race = lock_race(race_id)
            if race.phase == "lobby" and race.lobby_until <= now:
                endings.cancel_race(race, Race.Reason.EXPIRED)
    presence.drop_lapsed()
