"""Where a player stands in ways that one cheat at the top cannot spoil."""

from dataclasses import dataclass

from accounts.models import Ban, User
from games.shapes import Placing
from leaderboard import standings
from leaderboard.models import Standing
from social.models import Member

# A percentile among fewer says nothing.
MIN_OTHERS = 5


class ClubPlacing(Placing):
    club: str


@dataclass(frozen=True)
class OwnStanding:
    place: Placing
    percentile: int | None
    """The share of the others on the board who are behind, rounded down."""
    club: ClubPlacing | None
    """In the club where most have a row on that board."""


def on(
    board: str, player: User, own: standings.Row | None, has_club: bool, size: int | None = None
) -> OwnStanding | None:
    if own is None:
        return None
    field = max(own.rank, (standings.size_of(board) if size is None else size) + (not own.listed))
    percentile = 100 * (field - own.rank) // (field - 1) if field > MIN_OTHERS else None
    club = _among_mates(board, player) if has_club else None
    return OwnStanding({"number": own.rank, "of": field}, percentile, club)


def _among_mates(board: str, player: User) -> ClubPlacing | None:
    mates = Member.objects.filter(club__in=player.memberships.values("club"))
    mates = mates.exclude(user__in=Ban.objects.active().values("user"))
    if not (members := list(mates.values_list("club", "club__name", "user"))):
        return None
    rows = Standing.objects.filter(board=board, user__in=mates.values("user"))
    orders = dict(rows.values_list("user", "order"))
    clubs: dict[tuple[int, str], list[str]] = {}
    for club_id, name, user_id in members:
        if user_id in orders:
            clubs.setdefault((club_id, name), []).append(orders[user_id])
    (_, name), field = max(
        sorted(clubs.items()), key=lambda club: len(club[1]), default=((0, ""), [])
    )
    if len(field) < 2 or player.pk not in orders:
        return None
    ahead = sum(order < orders[player.pk] for order in field)
    return {"club": name, "number": ahead + 1, "of": len(field)}
