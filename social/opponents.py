"""Those whom a player has raced one to one, and could race again."""

from typing import NamedTuple

from django.db.models import Exists, OuterRef, Subquery

from accounts.models import Ban, User
from accounts.names import display_name
from games.models import Presence, Race, Seat
from leaderboard import matches
from leaderboard.models import Rivalry
from social import mates
from social.models import Block

SHOWN = 4
RACES_READ = 200


class Opponent(NamedTuple):
    name: str
    """Their nickname as a club mate, or what a guest was called in their last race."""
    record: Rivalry
    rules: str
    """Of their last race."""
    is_here: bool


def recent(player: User) -> list[Opponent]:
    """The latest first."""
    duels = (
        player.seats.exclude(race__kind__in=Race.ROOMS)
        .exclude(race__starts_at=None)
        .order_by("-pk")
    )
    other = Seat.objects.filter(race=OuterRef("race")).exclude(pk=OuterRef("pk"))[:1]
    about = (Subquery(other.values("user")), Subquery(other.values("nickname")))
    last_rules: dict[int, str] = {}
    raced_as: dict[int, str] = {}
    for user_id, nickname, rules in duels.values_list(*about, "race__deal__rules")[:RACES_READ]:
        last_rules.setdefault(user_id, rules)
        raced_as.setdefault(user_id, nickname)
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
    matches.add_to(latest, player)
    return [
        Opponent(
            display_name(
                record.opponent.username,
                record.nickname
                or (raced_as[record.opponent_id] if record.opponent.is_guest else ""),
            ),
            record,
            last_rules[record.opponent_id],
            record.is_here and not record.opponent.is_private,
        )
        for record in latest
    ]
