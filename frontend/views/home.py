from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie

from accounts.models import User
from accounts.players import current_player, personal_page
from frontend.finding.about import GAMES
from frontend.overview import Overview, overview_of
from frontend.views.home_daily import dailies
from games.engine import Rules
from games.models import Game, Race
from games.play import start
from games.races.state import LOBBY_LIMIT
from games.rule_sets.words import rules_title
from leaderboard.ratings import changes
from social import opponents
from social.clubs import memberships, rooms
from social.events import listing
from social.inbox import items, pushes

SHOWN_UNFINISHED, SHOWN_LOBBIES, SHOWN_NEWS, SHOWN_CLUBS = 3, 10, 3, 4
# Each game in miniature, a row at a time. `-` is a card's back, and `*` marks a move to be made.
PICTURES = {
    "pyramid": ("KS", "QH AC", "4S JD 9C", "TH 6S* 7D* 2C"),
    "tri-peaks": ("- - -", "- - - - - -", "KS 3H JD 8S* 5C AH 9C", "7D* -"),
    "golf": (
        "QC 4D KH 2S 9D 6C JS",
        "7S AD 3C JH 5S QD 8H",
        "2H 9S 6D KC AS 7C 3D",
        "JC 8D 5H* QS 2C 9H AC",
        "4S* -",
    ),
}
Unfinished = tuple[str, str, str]  # Its path, title and detail.


@personal_page
@ensure_csrf_cookie
def home(request: HttpRequest, game: str = "pyramid") -> HttpResponse:
    player, overview = current_player(request), overview_of(request)
    context: dict[str, Any] = {
        "about": GAMES[game],
        "games": GAMES.values(),
        "pictures": PICTURES,
        "dailies": dailies(player, overview),
        "events": [] if overview.is_banned else listing.near(player if overview.has_club else None),
    }
    if player and not overview.is_banned:
        games = start.unfinished(player) if overview.has_open_game else []
        offered = context["dailies"]["today"].streak.offered
        context |= {
            "unfinished": _unfinished(player, games, overview),
            "is_playing_daily": any(each.daily and each.daily.date == offered for each in games),
            "news": _unread(player) if overview.unread else [],
            "rating": overview.cached(changes.rating_of, player) if overview.has_played else None,
            "opponents": opponents.recent(player) if overview.has_opponent else [],
            "clubs": _clubs(player) if overview.has_club else None,
        }
    return render(request, "home.html", context)


def _unread(player: User) -> list[items.Item]:
    """Less what has lapsed, a coming event, and an invitation that is ringing already."""
    rung = timezone.now() - pushes.RINGS_FOR
    return [
        item
        for item in items.of(player, SHOWN_NEWS, read=False)
        if not (item.notice.event and item.notice.event.is_open)
        and item.state != "closed"
        and (item.state != "open" or item.notice.at <= rung)
    ]


def _clubs(player: User) -> dict[str, Any]:
    """The first few, each with whether it has a room going."""
    mine = [member.club for member in memberships.of(player)]
    shown = [(club, rooms.room_of(club) is not None) for club in mine[:SHOWN_CLUBS]]
    return {"shown": shown, "has_more": len(mine) > SHOWN_CLUBS}


def _unfinished(player: User, games: list[Game], overview: Overview) -> list[Unfinished]:
    found = [_game(game) for game in games[:SHOWN_UNFINISHED]]
    if not (overview.has_open_race or overview.has_room):
        return found
    lobbies = Race.objects.filter(
        seats__user=player, closed="", starts_at=None, lobby_until__gt=timezone.now()
    ).exclude(kind=Race.Kind.EVENT)
    undecided = Race.objects.filter(closed="", reason="", ends_at__gt=timezone.now())
    undecided = undecided.exclude(kind__in=Race.ROOMS)
    for race in undecided.filter(seats__user=player, seats__game__status=Game.Status.STUCK):
        path = reverse("race", args=[race.code])
        found.append((path, _("Back to your race"), _("Your opponent is still playing")))
    for lobby in lobbies.select_related("deal").order_by("-created_at")[:SHOWN_LOBBIES]:
        rules = rules_title(Rules.parse(lobby.deal.rules))
        detail = _("%(rules)s · The race has not started yet") % {"rules": rules}
        title = _("Back to your room") if lobby.is_room else _("Back to your lobby")
        found.append((reverse("race", args=[lobby.code]), title, detail))
    rounds = Race.objects.filter(
        seats__user=player,
        seats__left=False,
        kind=Race.Kind.ROOM,
        rematch=None,
        last_round=None,
        starts_at__gt=timezone.now() - LOBBY_LIMIT,
    )
    for room in rounds.exclude(closed="cancelled").order_by("-pk")[:SHOWN_UNFINISHED]:
        if (path := reverse("race", args=[room.code])) not in [each[0] for each in found]:
            detail = _("Round %(round)s") % {"round": room.round}
            found.append((path, _("Back to your room"), detail))
    return found


def _game(game: Game) -> Unfinished:
    rules = Rules.parse(game.deal.rules)
    figures = {"rules": rules_title(rules), "cleared": game.cleared, "total": rules.to_clear}
    detail = _("%(rules)s · %(cleared)s of %(total)s cleared") % figures
    if game.seat:
        return reverse("race", args=[game.seat.race.code]), _("Back to your race"), detail
    if game.mode in (Game.Mode.RATED, Game.Mode.RECORDING):
        return reverse("game", args=[game.public_id]), _("Back to your race"), detail
    title = _("Continue your daily") if game.daily else _("Continue your game")
    return reverse("game", args=[game.public_id]), title, detail
