"""Checks clubs, events, notices and blocks, each in one statement that play cannot disturb."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from games.audit import Finding
from social.events import audit as events
from social.models import Block, Club, Member, Notice, Removal
from social.push.models import Subscription


def findings() -> Iterator[Finding]:
    for rows, fault in [*_checks(), *events.checks()]:
        for pk in rows.order_by("pk").values_list("pk", flat=True):
            yield f"{rows.model.__name__} {pk}", [fault]


def _checks() -> list[tuple[QuerySet[Any], str]]:
    owner = Member.objects.filter(club=OuterRef("pk"), user=OuterRef("owner"))
    same = {"club": OuterRef("club"), "user": OuterRef("user")}
    namesakes = Member.objects.filter(club=OuterRef("club"), nickname=OuterRef("nickname"))
    answers = Notice.objects.filter(kind=Notice.Kind.CHALLENGE_ANSWERED)
    is_true = Q(game__user=F("sender"), game__challenge__user=F("user"), game__time_ms__gte=0)
    return [
        (Club.objects.exclude(Exists(owner)), "its owner is not a member"),
        (Member.objects.filter(user__is_active=False), "its player has left the site"),
        (Member.objects.filter(Exists(Removal.objects.filter(**same))), "its player was removed"),
        (
            Member.objects.exclude(nickname="").filter(
                Exists(namesakes.exclude(pk=OuterRef("pk")))
            ),
            "another member has its nickname",
        ),
        (
            Block.objects.filter(Q(blocker__is_active=False) | Q(blocked__is_active=False)),
            "one of its players has left the site",
        ),
        (
            Notice.objects.exclude(club=None).exclude(Exists(Member.objects.filter(**same))),
            "it tells of a club that its player is not in",
        ),
        (Subscription.objects.filter(user__is_active=False), "its player has left the site"),
        (Notice.objects.filter(kind=Notice.Kind.RACE_INVITE, race=None), "it invites to no race"),
        (
            answers.exclude(pk__in=answers.filter(is_true)),
            "its game is no ended answer from its sender to its player",
        ),
    ]
