"""Challenges: a lobby that becomes one, and the games that answer one."""

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import User
from core.refusals import Refusal
from games import endings
from games.models import Game, Race
from games.play import start
from games.races import commands


def play_now(race: Race, host: User, address: str) -> Game:
    """Close a lobby whose host is alone, and start them on its deal. Its invite follows."""
    start.count_new_game(host, address)
    with transaction.atomic():
        start.lock_player(host)
        with commands.seated(race.pk, host.pk) as (lobby, _):
            commands.require_lobby(lobby)
            if lobby.seats.count() > 1:
                raise Refusal("not_alone", "Both seats are taken, so you can race.", 409)
            lobby.challenge = game = start.start_alone(host, race.deal, kind=Game.Kind.SOLO)
            endings.cancel_race(lobby, Race.Reason.CHALLENGE)
    return game


def answers_to(game: Game) -> QuerySet[Game]:
    """The games played against this one's ghost, newest first."""
    return game.answers.select_related("user").order_by("-started_at")
