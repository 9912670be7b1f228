"""The one order in which locks are taken, and by id within each kind:

1. the turn of ``accounts.locks.take_turn``, or a socket's address and then its player
2. players
3. clubs, and then events
4. races
5. games
6. players' summaries, whose lock covers their ratings too
7. seeks

A transaction may skip any, but never goes back. So one that may end several games takes them all
first. A name is changed, or a player deleted, last of all: that holds up every commit which
refers to them.
"""

from collections.abc import Collection

from django.db.models import Q

from accounts.locks import lock_players, take_turn
from accounts.models import User
from games.models import Game, Race, Seat
from games.races import commands
from leaderboard import storage
from social.clubs import memberships
from social.events.lookup import lock_events_of
from social.matching import seeking


def lock_all_of(
    *user_ids: int, ended_too: int | None = None, races_too: Collection[int] = ()
) -> tuple[list[User], list[int]]:
    """Gives the players, closed or not, and the ids of the races that may still wait on them.

    ``ended_too`` is a player whose games are all locked, and not only the open ones. ``races_too``
    are locked and given as well, however long ago they ended.
    """
    take_turn()
    players = lock_players(*user_ids, may_be_closed=True)
    memberships.lock_clubs_of(user_ids)
    lock_events_of(user_ids)
    race_ids: list[int] = []
    # A rematch may have begun while its race's lock was waited for.
    while new := sorted(commands.unsettled_races(user_ids).union(races_too).difference(race_ids)):
        races = Race.objects.filter(pk__in=new).order_by("pk").select_for_update(no_key=True)
        race_ids += races.values_list("pk", flat=True)
    seats = dict(Seat.objects.filter(race__in=race_ids).values_list("pk", "user"))
    in_play = Game.objects.open().filter(user__in=user_ids).values_list("pk", flat=True)
    games = Game.objects.filter(Q(pk__in=[*in_play]) | Q(seat__in=seats) | Q(user=ended_too or 0))
    list(games.order_by("pk").select_for_update(no_key=True).values_list("pk"))
    concerned = {*user_ids, *seats.values()}
    storage.lock(concerned)
    seeking.lock(concerned)
    return players, race_ids
