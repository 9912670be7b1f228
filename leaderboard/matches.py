"""The matches that a player has finished, against each opponent."""

from collections import Counter, defaultdict
from collections.abc import Collection

from django.db.models import OuterRef, Subquery

from accounts.models import User
from games.models import Seat
from leaderboard.models import Rivalry


def add_to(rivalries: Collection[Rivalry], player: User) -> None:
    """Give each its ``matches_won`` and ``matches_lost``."""
    if not rivalries:
        return
    other = Seat.objects.filter(race=OuterRef("race")).exclude(pk=OuterRef("pk")).values("user")
    ended = player.seats.filter(won_match__isnull=False)
    counts: dict[int, Counter[bool | None]] = defaultdict(Counter)
    for opponent_id, won in ended.values_list(Subquery(other[:1]), "won_match"):
        counts[opponent_id][won] += 1
    for each in rivalries:
        count = counts[each.opponent_id]
        each.matches_won, each.matches_lost = count[True], count[False]


def record_of(player: User, opponent: User) -> Rivalry | None:
    found = list(Rivalry.objects.filter(user=player, opponent=opponent))
    add_to(found, player)
    return found[0] if found else None
