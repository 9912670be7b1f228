"""Putting notices into inboxes, and taking them out. Each change reaches the player's sockets."""

from collections.abc import Collection
from typing import Any

from django.db.models import QuerySet
from django.dispatch import receiver

from accounts.models import User
from games import news, signals
from games.models import Game, Result
from games.races.state import RaceState
from social.models import Block, Notice

MAX_NOTICES = 100


def send(user_id: int, kind: Notice.Kind, **about: Any) -> None:
    send_to_all([user_id], kind, **about)
    older = Notice.objects.filter(user=user_id).order_by("-pk").values("pk")[MAX_NOTICES:]
    Notice.objects.filter(pk__in=older).delete()


def send_to_all(user_ids: Collection[int], kind: Notice.Kind, **about: Any) -> None:
    """It trims no inbox, so it is for notices that replace earlier ones."""
    Notice.objects.bulk_create(Notice(user_id=each, kind=kind, **about) for each in user_ids)
    news.players_changed(user_ids)


def withdraw(notices: QuerySet[Notice]) -> None:
    if concerned := _concerned(notices):
        notices.delete()
        news.players_changed(concerned)


def mark_read(player: User, ids: Collection[int] | None = None) -> None:
    """These notices, or all of them."""
    unread = player.notices.filter(read=False)
    if (unread if ids is None else unread.filter(pk__in=ids)).update(read=True):
        news.players_changed([player.pk])


def _concerned(notices: QuerySet[Notice]) -> set[int]:
    return {each for pair in notices.values_list("user", "sender") for each in pair if each}


@receiver(signals.called_off)
def _invitations_lapsed(race: RaceState, **_: Any) -> None:
    if concerned := _concerned(Notice.objects.filter(race=race.id)):
        news.players_changed(concerned)


@receiver(signals.settled)
def _challenges_answered(results: list[Result], **_: Any) -> None:
    for answer in (result.game for result in results):
        if answer.kind == Game.Kind.CHALLENGE and answer.challenge_id and not answer.recording:
            _tell_challenger(answer)


def _tell_challenger(answer: Game) -> None:
    """Another try takes the place of the last, so that nobody can fill an inbox."""
    others = User.objects.filter(is_active=True).exclude(pk=answer.user_id)
    challenger = others.filter(games=answer.challenge_id).first()
    if challenger is None or answer.user_id in Block.apart_from(challenger.pk):
        return
    challenger.notices.filter(sender=answer.user_id, game__challenge=answer.challenge_id).delete()
    send(challenger.pk, Notice.Kind.CHALLENGE_ANSWERED, sender_id=answer.user_id, game_id=answer.pk)
