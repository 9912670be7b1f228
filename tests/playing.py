"""Whole games, played through the site's services while a stopped clock is moved by hand."""

import datetime as dt

import pytest
from django.forms.models import model_to_dict
from django.utils import timezone

from accounts.models import User
from games import stopping
from games.daily import attempts
from games.deals import daily, pool
from games.engine import Rules
from games.models import DailyDeal, Game, Result
from games.play import counting, start
from games.solver import dealing
from leaderboard import checking, standings, summaries
from leaderboard.models import Rivalry, Standing, Tally
from moderation import acts
from tests.factories import PASSWORD, play_moves, pool_deal, started_race, win

THURSDAY = dt.date(2026, 9, 17)
NOON = dt.datetime(2026, 9, 17, 12, tzinfo=dt.UTC)
DAY = dt.timedelta(days=1)


class Scenario:
    def __init__(self, time_machine):
        self.time_machine = time_machine
        self.go_to(NOON)

    def go_to(self, moment):
        self.time_machine.move_to(moment, tick=False)

    def wait(self, **span):
        self.go_to(timezone.now() + dt.timedelta(**span))

    def start_daily(self, player, date=None):
        date = date or daily.today()
        make_daily(date)
        self.wait(seconds=1)
        return attempts.start_daily(player, date, "test")[0]

    def start_solo(self, player, rules="classic"):
        pool_deal(rules)
        self.wait(seconds=1)
        return start.start_solo(player, Rules.parse(rules), "test")

    def end(self, game, seconds=60, won=True):
        self.wait(seconds=seconds)
        if won:
            return win(game)
        stopping.stop(play_moves(game, ["draw"]), Game.Status.RESIGNED)
        return game

    def daily(self, player, seconds=60, won=True, date=None):
        return self.end(self.start_daily(player, date), seconds, won)

    def solo(self, player, seconds=60, won=True, rules="classic"):
        return self.end(self.start_solo(player, rules), seconds, won)

    def race(self, winner, loser, seconds=60):
        pool_deal()
        race, ahead, behind = started_race(winner, loser)
        self.end(ahead, seconds)
        self.end(behind, 1, won=False)
        return race


@pytest.fixture
def scenario(db, time_machine):
    return Scenario(time_machine)


def make_daily(date):
    """A date's daily, without the search for one of the right difficulty."""
    if not DailyDeal.objects.filter(date=date).exists():
        deal = daily.deal_of(dealing.GradedDeal(*dealing.winnable_deal(pool.CLASSIC), 0.5))
        DailyDeal.objects.create(date=date, deal=deal)
    return DailyDeal.objects.get(date=date)


def names_on(board):
    return [row.name for row in standings.view(board, None).page.rows]


def tally_of(player, rules="classic"):
    return Tally.objects.get(user=player, rules=rules)


def set_voided(game, voided):
    result = Result.objects.get(game=game)
    if voided != bool(result.voided_at):
        referee, _ = User.objects.get_or_create(username="Referee", is_superuser=True)
        (acts.void if voided else acts.restore)(result, referee, "A test")


def assert_summaries_equal_a_rebuild():
    def stored():
        models = (Tally, Rivalry, Standing)
        return [list(map(model_to_dict, model.objects.order_by("pk"))) for model in models]

    assert [faults for _, faults in checking.audit_summaries(lambda _: False) if faults] == []
    in_sql = counting.results().order_by("ended_at", "pk").values_list("counts_as", flat=True)
    assert list(in_sql) == [entry.counts_as for entry in counting.entries()]
    kept = stored()
    for user_id in User.objects.values_list("pk", flat=True):
        summaries.rebuild(user_id)
    assert kept == stored()


def sign_up(client, name, **fields):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD} | fields
    return client.post("/accounts/signup/", form)


def log_in(client, name, password=PASSWORD, **options):
    return client.post("/accounts/login/", {"login": name, "password": password}, **options)


def claim(client, mine=True):
    return client.post("/api/v1/me/claim", {"mine": mine}, "application/json")


def log_in_and_claim(client, name):
    log_in(client, name)
    return claim(client)
