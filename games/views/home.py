from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie

from accounts.bans import active_ban
from accounts.models import User
from accounts.players import current_player, personal_page
from games.deals import daily
from games.engine import Rules
from games.models import Game, Race
from games.play import start
from games.races.state import LOBBY_LIMIT
from games.views.rule_sets import rule_sets, rules_title

SHOWN_UNFINISHED, SHOWN_LOBBIES = 3, 10
# A pyramid in the middle of a game, with a pair to be found in its base.
ILLUSTRATION = (("KS",), ("QH", "AC"), ("4S", "JD", "9C"), ("TH", "6S", "7D", "2C"))
Unfinished = tuple[str, str, str]  # Its path, title and detail.


@personal_page
@ensure_csrf_cookie
def home(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    context = {
        "unfinished": _unfinished(player) if player and not active_ban(player) else [],
        "rule_sets": rule_sets(),
        "pass_counts": (1, 2, 3, 4),
        "today": daily.today(),
        "illustration": ILLUSTRATION,
    }
    return render(request, "home.html", context)


def _unfinished(player: User) -> list[Unfinished]:
    lobbies = Race.objects.filter(
        seats__user=player, closed="", starts_at=None, lobby_until__gt=timezone.now()
    )
    found = [_game(game) for game in start.unfinished(player)[:SHOWN_UNFINISHED]]
    undecided = Race.objects.filter(closed="", reason="", capacity=2, ends_at__gt=timezone.now())
    for race in undecided.filter(seats__user=player, seats__game__status=Game.Status.STUCK):
        path = reverse("race", args=[race.code])
        found.append((path, _("Back to your race"), _("Your opponent is still playing")))
    for lobby in lobbies.select_related("deal").order_by("-created_at")[:SHOWN_LOBBIES]:
        rules = rules_title(Rules.parse(lobby.deal.rules))
        detail = _("%(rules)s · The race has not started yet") % {"rules": rules}
        found.append((reverse("race", args=[lobby.code]), _("Back to your lobby"), detail))
    rooms = Race.objects.filter(
        seats__user=player,
        seats__left=False,
        capacity__gt=2,
        rematch=None,
        starts_at__gt=timezone.now() - LOBBY_LIMIT,
    )
    for room in rooms.exclude(closed="cancelled").order_by("-pk")[:SHOWN_UNFINISHED]:
        if (path := reverse("race", args=[room.code])) not in [each[0] for each in found]:
            detail = _("Round %(round)d") % {"round": room.round}
            found.append((path, _("Back to your room"), detail))
    return found


def _game(game: Game) -> Unfinished:
    rules = Rules.parse(game.deal.rules)
    figures = {"rules": rules_title(rules), "cleared": game.cleared, "total": rules.to_clear}
    detail = _("%(rules)s · %(cleared)d of %(total)d cleared") % figures
    if game.seat:
        return reverse("race", args=[game.seat.race.code]), _("Back to your race"), detail
    if game.recording:
        return reverse("game", args=[game.public_id]), _("Back to your race"), detail
    title = _("Continue your daily") if game.daily else _("Continue your game")
    return reverse("game", args=[game.public_id]), title, detail
