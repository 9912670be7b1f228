"""Those whom a player has raced one to one, and could race again."""

from typing import NamedTuple

from django.db.models import Exists, OuterRef, Subquery

from accounts.models import Ban, User
from accounts.names import display_name
from games.models import Presence, Race, Seat
from leaderboard.models import Rivalry
from social import mates
from social.models import Block

SHOWN = 4
RACES_READ = 200


class Opponent(NamedTuple):
    name: str
    """Their nickname, if they are a club mate."""
    record: Rivalry
    rules: str
    """Of their last race."""
    is_here: bool


def recent(player: User) -> list[Opponent]:
    """The latest first."""
    duels = (
        player.seats.exclude(race__kind=Race.Kind.ROOM)
        .exclude(race__starts_at=None)
        .order_by("-pk")
    )
    other = Seat.objects.filter(race=OuterRef("race")).exclude(pk=OuterRef("pk")).values("user")
    last_rules: dict[int, str] = {}
    for user_id, rules in duels.values_list(Subquery(other[:1]), "race__deal__rules")[:RACES_READ]:
        last_rules.setdefault(user_id, rules)
    records = (
        Rivalry.objects.filter(user=player, opponent__is_active=True)
        .filter(opponent__in=last_rules.keys() - Block.apart_from(player.pk))
        .exclude(opponent__in=Ban.objects.active().values("user"))
        .annotate(is_here=Exists(Presence.objects.filter(user=OuterRef("opponent"))))
        .annotate(nickname=Subquery(mates.nicknames_known_to(player, OuterRef("opponent"))[:1]))
        .select_related("opponent")
    )
    found = {record.opponent_id: record for record in records}
    latest = [found[user_id] for user_id in last_rules if user_id in found][:SHOWN]
    return [
        Opponent(
            display_name(record.opponent.username, record.nickname),
            record,
            last_rules[record.opponent_id],
            record.is_here and not record.opponent.is_private,
        )
        for record in latest
    ]
