"""Finds a real person's run for a seeker who is alone, or else gives them the computer."""

from collections import Counter
from datetime import timedelta
from random import SystemRandom
from typing import Any, NamedTuple

from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from accounts.models import Ban, User
from games.deals import pool
from games.models import Deal, Game, Report, Result
from games.play import finish, start, visibility
from games.races.state import RACE_LIMIT
from games.review import ghosts
from matching import skill
from matching.models import Handicap, Rating, RatingChange, RecordedRace
from social.models import Block

MAX_RATED_PER_RUNNER = 3
RATED_WITHIN = timedelta(days=1)
# A search reads this many of the nearest ratings each way, and of the site's latest runs.
NEAREST_RATINGS = 20
LATEST_RUNS = 100
# Runners no further from the nearest than this are as good, which varies the opponents.
LEEWAY = 50
COMPUTER_PACE = "steady"


class Run(NamedTuple):
    source: Game
    skill: skill.Skill
    rated: bool


def choose(seeker_id: int) -> Run | None:
    """The latest run of someone near the seeker's rating, a rated one if there is any."""
    own = Rating.objects.filter(pk=seeker_id).values_list("mu", flat=True).first() or skill.START
    runs = _runs_for(seeker_id)
    runners = {
        *Rating.objects.filter(mu__gte=own).order_by("mu").values_list("pk")[:NEAREST_RATINGS],
        *Rating.objects.filter(mu__lt=own).order_by("-mu").values_list("pk")[:NEAREST_RATINGS],
        *runs.order_by("-pk").values_list("user")[:LATEST_RUNS],
    }
    players = User.objects.filter(pk__in=[pk for (pk,) in runners if pk != seeker_id])
    able = players.filter(Exists(runs.filter(user=OuterRef("pk")))).select_related("rating")
    skills = {each.pk: getattr(each, "rating", Rating()).as_skill for each in able}
    spent = _spent_runners(seeker_id)
    distance = {pk: abs(skills[pk].mu - own) for pk in skills.keys() - spent or skills}
    if not distance:
        return None
    nearest = min(distance.values())
    runner = SystemRandom().choice([pk for pk in distance if distance[pk] <= nearest + LEEWAY])
    latest = runs.filter(user=runner).select_related("game__deal").order_by("-ended_at").first()
    return Run(latest.game, skills[runner], runner not in spent) if latest else None


def race(player: User, run: Run | None) -> Game:
    """Start a locked player's game against a run, or with none against the computer."""
    if run is None:
        deal = pool.winnable_deal(pool.CLASSIC, "")
        return start.start_beside(player, deal, RACE_LIMIT, kind="solo", pace=COMPUTER_PACE)
    source, recording = run.source, ghosts.recording_of(run.source)
    game = start.start_beside(
        player, source.deal, RACE_LIMIT, kind=Game.Kind.CHALLENGE, recording=recording
    )
    mu = run.skill.mu - (Handicap.objects.first() or Handicap()).points
    RecordedRace.objects.create(
        game=game, source=source, runner=source.user, rated=run.rated, mu=mu, sigma=run.skill.sigma
    )
    return game


def _runs_for(seeker_id: int) -> Any:
    deal = OuterRef("game__deal")
    bans = Ban.objects.filter(user=OuterRef("user"))
    return Result.objects.filter(
        ~Exists(Game.objects.filter(deal=deal).alias(who=F("user") + 0).filter(who=seeker_id)),
        ~Exists(visibility.live_among(Deal.objects.filter(pk=deal))),
        ~Exists(Report.objects.filter(game=OuterRef("pk"), topic=Report.Topic.FLAG)),
        ~Exists(bans.active()),
        ~Exists(bans.filter(for_cheating=True, lifted_at=None, issued_at__gt=OuterRef("ended_at"))),
        ~Q(user__in=Block.apart_from(seeker_id)),
        ~Q(race_outcome=Result.RaceOutcome.CANCELLED),
        rules="classic",
        kind__in=(Game.Kind.SOLO, Game.Kind.RACE),
        outcome__in=(Game.Status.WON, Game.Status.STUCK),
        time_ms__lte=RACE_LIMIT // finish.MILLISECOND,
        voided_at=None,
        game__clock_ran_back=False,
        game__deal__verdict=Deal.Verdict.WINNABLE,
        user__is_active=True,
    )


def _spent_runners(seeker_id: int) -> set[int]:
    recent = RatingChange.objects.filter(
        user=seeker_id, at__gt=timezone.now() - RATED_WITHIN, kind=RatingChange.Kind.RECORDING
    )
    counts = Counter(recent.values_list("opponent", flat=True))
    return {runner for runner, count in counts.items() if count >= MAX_RATED_PER_RUNNER}
