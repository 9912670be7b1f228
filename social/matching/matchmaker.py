"""Serves the queue. Every web process does, and the players' locks keep them from clashing."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.locks import lock_players
from accounts.models import Ban, User
from core import sql
from core.refusals import Refusal
from games import events
from games.computer import levels
from games.deals import pool
from games.models import Deal, Game, Presence
from games.play import start
from games.races import commands
from games.races.state import RACE_LIMIT
from games.review import ghosts
from leaderboard.ratings import skill
from leaderboard.ratings.models import Rating
from social.matching import pairing, seeking
from social.matching.models import Seek, Wait
from social.models import Block

EVERY_SECONDS = 0.5
ALONE_AFTER = timedelta(seconds=settings.ALONE_AFTER_SECONDS)
_LOCK_SEEKS = """SELECT 1 FROM matching_seek WHERE user_id IN {} AND since IS NOT NULL
    ORDER BY user_id FOR NO KEY UPDATE"""


def serve_queue() -> None:
    if not sql.run("SELECT 1 FROM matching_seek WHERE since IS NOT NULL LIMIT 1"):
        return
    now, alive = timezone.now(), seeking.alive().values("pk")
    lapsed = Seek.objects.filter(since__isnull=False, asked_at__lte=now - seeking.LAPSE)
    for user_id, asked_at in lapsed.exclude(pk__in=alive).values_list("pk", "asked_at"):
        Seek.objects.filter(pk=user_id, asked_at=asked_at).update(since=None)
    seekers = [
        pairing.Seeker(user_id, skill.START if mu is None else mu, (now - since).total_seconds())
        for user_id, mu, since in seeking.alive().values_list("pk", "user__rating__mu", "since")
        if since
    ]
    blocks = Block.objects.filter(blocker__in=alive, blocked__in=alive)
    paired: set[int] = set()
    for pair in pairing.pairs(seekers, set(blocks.values_list("blocker", "blocked"))):
        for user_id in pair:
            seeking.withdraw_offers(user_id)  # Any made in another tab since they began.
        _make_race(list(pair))
        paired.update(pair)
    # Those with no socket get theirs when they next ask, so that no clock starts unseen.
    listening = Presence.objects.filter(is_own=True).values("user")
    for seek in seeking.alive().filter(since__lte=now - ALONE_AFTER, user__in=listening):
        if seek.pk not in paired:
            serve_alone(seek.pk)


def serve_alone(user_id: int) -> None:
    """Give a seeker who has waited long enough, with nobody to race, the nearest computer."""
    waiting = seeking.alive()
    if not waiting.filter(pk=user_id, since__lte=timezone.now() - ALONE_AFTER).exists():
        return
    if waiting.exclude(pk=user_id).exclude(pk__in=Block.apart_from(user_id)).exists():
        return
    rating = Rating.objects.filter(pk=user_id).values_list("mu", flat=True).first()
    level = levels.nearest(skill.START if rating is None else rating)
    deal = pool.winnable_deal(pool.CLASSIC, "")
    run = ghosts.computer_run(deal, level, RACE_LIMIT)  # With no lock held.
    with transaction.atomic():
        if players := _claim([user_id]):
            fields = {"mode": Game.Mode.RATED, "pace": level.name, "run": run}
            game = start.create(players[0], deal, RACE_LIMIT, **fields)
            Seek.objects.filter(pk=user_id).update(since=None, game=game)
            events.players_changed([user_id])
        else:
            Deal.objects.filter(pk=deal.pk).update(in_stock=True)


@transaction.atomic
def _make_race(user_ids: list[int]) -> None:
    if players := _claim(user_ids):
        race = commands.create_matched(players, pool.winnable_deal(pool.CLASSIC, ""))
        for user_id in user_ids:
            sql.update(Seek, user_id, {"since": None, "race_id": race.id})
        events.players_changed(user_ids)


def _claim(user_ids: list[int]) -> list[User]:
    """Lock these players. Give them if all are still seeking and free to race: their wait ends."""
    try:
        players = lock_players(*user_ids)
    except Refusal:
        return []
    if len(sql.run(_LOCK_SEEKS.format(sql.marks(user_ids)), *user_ids)) < len(user_ids):
        return []
    banned = Ban.objects.active().filter(user__in=user_ids).values_list("user", flat=True)
    if unfree := {*banned, *filter(seeking.is_racing, user_ids)}:
        Seek.objects.filter(pk__in=unfree).update(since=None)
        return []
    now = timezone.now()
    began = Seek.objects.filter(pk__in=user_ids).values_list("since", flat=True)
    waits = (max(0, (now - since).total_seconds()) for since in began if since)
    Wait.objects.bulk_create(Wait(date=now.date(), seconds=round(each, 1)) for each in waits)
    return players


def forget_old_waits() -> None:
    Wait.objects.filter(date__lt=timezone.now().date() - Wait.KEPT).delete()
