"""Challenges: a lobby that becomes one, and the games that answer one."""

from typing import Any

from django.db import transaction
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from accounts.models import User
from core.refusals import Refusal
from games import lookup
from games.models import Game, Race
from games.play import start, visibility
from games.races import loading, store
from games.races.state import RACE_LIMIT


def start_challenge(player: User, public_id: str, address: str) -> Game:
    start.count_new_game(player.pk, address)
    earlier = lookup.game_for(player, public_id)
    visibility.refuse_unless_open(earlier)
    return start.start_alone(player, earlier.deal, kind=Game.Kind.CHALLENGE, challenge=earlier)


def play_now(race: Race, host: User, address: str) -> Game:
    """Close a lobby whose host is alone, and start them on its deal. Its invite follows."""
    start.count_new_game(host.pk, address)
    with transaction.atomic():
        start.lock_player(host)
        lobby, now = loading.lock(race.pk), timezone.now()
        lobby.seated(host.pk)
        if len(lobby.as_lobby(now).seats) > 1:
            raise Refusal("not_alone", _("Both seats are taken, so you can race."), 409)
        game = start.start_alone(host, race.deal, kind=Game.Kind.SOLO)
        # The friend cannot play the deal until this game ends, so it has a race's time.
        game.timed, game.ends_at = True, game.started_at + RACE_LIMIT
        game.save(update_fields=["timed", "ends_at"])
        closed = lobby.cancel("challenge", now)
        store.save(lobby, replace(closed, challenge_id=game.pk, challenge=game.public_id))
    return game


def answers_to(game: Game) -> QuerySet[Any]:
    """The games played against this one's ghost, newest first, each with its ``try_number``."""
    so_far = _tries(OuterRef("user"), game.deal_id, OuterRef("pk")).values("user")
    numbered = game.answers.annotate(
        try_number=Subquery(so_far.annotate(n=Count("pk")).values("n"))
    )
    return numbered.select_related("user").order_by("-started_at")


def try_number(game: Game) -> int:
    """Which of its player's games on that deal a challenge's game is, from 1."""
    if game.kind != Game.Kind.CHALLENGE:
        return 1
    return _tries(game.user_id, game.deal_id, game.pk).count()


def _tries(user: Any, deal_id: int, up_to: Any) -> QuerySet[Game]:
    return Game.objects.filter(user=user, deal=deal_id, pk__lte=up_to)
