"""What every page asks about a player, in one statement, with the version of their figures."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar, TypeVarTuple

from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User
from accounts.players import current_player
from core import caching, sql
from games.deals import daily

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

# A race is over within about an hour, so one that is not is among the player's latest.
_OVERVIEW = """SELECT (SELECT revision FROM leaderboard_summarylock WHERE user_id = own.id),
    (SELECT max(number) FROM accounts_namesversion),
    (SELECT count(*) FROM social_notice WHERE user_id = own.id AND NOT "read"),
    EXISTS(SELECT 1 FROM social_member WHERE user_id = own.id),
    EXISTS(SELECT 1 FROM leaderboard_rivalry WHERE user_id = own.id),
    EXISTS(SELECT 1 FROM games_result WHERE user_id = own.id),
    EXISTS(SELECT 1 FROM accounts_ban
        WHERE user_id = own.id AND lifted_at IS NULL AND ("until" IS NULL OR "until" > %s)),
    EXISTS(SELECT 1 FROM games_game WHERE user_id = own.id AND status = 'playing'),
    (SELECT max(CASE WHEN closed = '' THEN 2 WHEN kind = 'room' THEN 1 END) FROM games_race
        WHERE id IN (
            SELECT race_id FROM games_seat WHERE user_id = own.id ORDER BY id DESC LIMIT 100))
    FROM accounts_user own WHERE own.id = %s"""


class Overview(NamedTuple):
    version: Hashable = None
    """It changes with whatever changes their figures, or the names beside them."""
    unread: int = 0
    has_club: bool = False
    has_opponent: bool = False
    has_played: bool = False
    """Any game that has ended can be sent as a challenge."""
    is_banned: bool = False
    has_open_game: bool = False
    has_open_race: bool = False
    has_room: bool = False

    @property
    def can_be_invited(self) -> bool:
        return self.has_club or self.has_opponent

    @property
    def has_inbox(self) -> bool:
        return self.can_be_invited or self.has_played or self.unread > 0

    def cached(self, make: Callable[[*Ts], T], *arguments: *Ts) -> T:
        """For what follows from this player's results."""
        if self.version is None:
            return make(*arguments)
        return caching.value((self.version, make, arguments), lambda: make(*arguments))


def overview_of(request: HttpRequest, player: User | None = None) -> Overview:
    """Of the request's own player, unless another is named."""
    if (player := player or current_player(request)) is None:
        return Overview()
    known: dict[int, Overview] = request.__dict__.setdefault("_overviews", {})
    if player.pk not in known:
        known[player.pk] = _read(player)
    return known[player.pk]


def _read(player: User) -> Overview:
    rows = sql.run(_OVERVIEW, sql.time(timezone.now()), player.pk)
    if not rows:
        return Overview()
    [(revision, names, unread, *facts, races)] = rows
    found = Overview(None, unread, *map(bool, [*facts, races == 2, races]))
    # Until a race is over, other players' moves can change what its results say.
    if found.has_open_race:
        return found
    who = (player.pk, player.date_joined, found.is_banned)
    return found._replace(version=(who, revision, names, daily.today()))
