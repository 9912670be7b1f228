"""Putting notices into inboxes, and taking them out. Each change reaches the player's sockets."""

from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from accounts.locks import lock_players
from accounts.models import User
from games import events
from games.models import Game
from social import hooks
from social.models import Block, Notice

MAX_NOTICES = 100


def send(user_id: int, kind: Notice.Kind, **about: Any) -> None:
    send_to_all([user_id], kind, **about)
    older = Notice.objects.filter(user=user_id).order_by("-pk").values("pk")[MAX_NOTICES:]
    Notice.objects.filter(pk__in=older).delete()


def send_to_all(user_ids: Collection[int], kind: Notice.Kind, **about: Any) -> None:
    """It trims no inbox, so it is for notices that replace earlier ones."""
    sent = [Notice(user_id=each, kind=kind, **about) for each in user_ids]
    hooks.notices_sent(Notice.objects.bulk_create(sent))
    events.players_changed(user_ids)


def withdraw(notices: QuerySet[Notice]) -> None:
    if concerned := _concerned(notices):
        notices.delete()
        events.players_changed(concerned)


def mark_read(player: User, ids: Collection[int] | None = None) -> None:
    """These notices, or all of them."""
    unread = player.notices.filter(read=False)
    if (unread if ids is None else unread.filter(pk__in=ids)).update(read=True):
        events.players_changed([player.pk])


def _concerned(notices: QuerySet[Notice]) -> set[int]:
    return {each for pair in notices.values_list("user", "sender") for each in pair if each}


def invitations_lapsed(race_id: int) -> None:
    if concerned := _concerned(Notice.objects.filter(race=race_id)):
        events.players_changed(concerned)


def tell_challenger(game_id: int) -> None:
    """Another try takes the place of the last, so that nobody can fill an inbox."""
    found = Game.objects.filter(pk=game_id, user__is_active=True, challenge__user__is_active=True)
    for challenge_id, challenger, sender in found.values_list(
        "challenge", "challenge__user", "user"
    ):
        with transaction.atomic():
            lock_players(challenger, sender)
            earlier = Notice.objects.filter(
                user=challenger, sender=sender, game__challenge=challenge_id
            )
            is_told = earlier.filter(game__gte=game_id).exists()
            if not is_told and sender not in {challenger, *Block.apart_from(challenger)}:
                earlier.delete()
                send(challenger, Notice.Kind.CHALLENGE_ANSWERED, sender_id=sender, game_id=game_id)
