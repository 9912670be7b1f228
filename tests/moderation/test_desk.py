import time
from datetime import timedelta

import pytest
from django.core.cache import cache
from django.utils import timezone

from accounts.players import create_guest
from games.deals import daily
from games.models import Deal, Presence
from moderation import figures
from pyramid_site.hosting import alarms, tasks
from social.matching import matchmaker
from social.matching.models import Wait
from tests.factories import account, client_of, pool_deal, started_race
from tests.moderation.staff import daily_game, solo_game, superuser, win_at_once
from tests.playing import make_daily
from tests.social.company import post

pytestmark = pytest.mark.django_db


def alarms_for(client):
    return " ".join(client.get("/admin/").context["alarms"])


def test_each_day_is_counted_from_what_is_stored(scenario):
    scenario.go_to(daily.end_of(daily.today()) - timedelta(seconds=1))
    ann, bob = account("Ann"), account("Bob")
    solo_game(ann)
    scenario.wait(seconds=1)
    make_daily(daily.today())
    daily_game(guest := create_guest())
    pool_deal()
    started_race(ann, bob)
    pool_deal()
    post(guest, "match")
    scenario.wait(seconds=4)
    post(account("Cyd"), "match")
    matchmaker.serve_queue()
    *earlier, yesterday, today = figures.last_days().values()
    assert (len(earlier), {*earlier}) == (28, {(0, 0, 0, 0, 0, 0, None)})
    assert yesterday == figures.Day(1, 0, 1, 0, 0, 2, None)
    assert today == figures.Day(
        players=3, came_back=2, games=3, races=1, daily=1, sign_ups=1, wait=2
    )
    scenario.wait(days=32)
    matchmaker.forget_old_waits()
    assert not Wait.objects.exists()


def test_right_now_counts_people_and_not_their_tabs(ann):
    solo_game(ann), solo_game(bob := account("Bob")), solo_game(account("Away"))
    sockets = [(ann, False), (ann, True), (bob, True), (None, False)]
    for name, (user, is_own) in enumerate(sockets):
        Presence.objects.create(name=name, process="test", address="", user=user, is_own=is_own)
    assert [*figures.right_now().values()] == [2, 1, 0, 0]


def test_alarms_show_only_while_something_needs_attention(
    mod, ann, settings, tmp_path, monkeypatch
):
    for days in (0, 1):
        make_daily(daily.today() + timedelta(days))
    Deal.objects.update(searched=True)
    monkeypatch.setattr(alarms, "_STARTED", 0)
    assert "The worker has stopped" in alarms_for(mod)
    cache.set("task-start:games.tasks.solve_ahead", (time.time(), 0))
    assert alarms_for(mod) == ""

    settings.HOLD_RESULTS = settings.NIGHTLY_BACKUPS = True
    win_at_once(solo_game(ann))
    assert "1 held result is on no board" in alarms_for(mod)
    (tmp_path / "file").touch()
    settings.BACKUP_DIR = tmp_path / "file" / "backups"
    tasks.back_up()
    assert "The nightly backup failed. " in alarms_for(mod)
    assert "Not a directory" in alarms_for(client_of(superuser()))
    settings.BACKUP_DIR = tmp_path
    (tmp_path / f"pyramid-{(timezone.now() - timedelta(hours=3)).date()}").mkdir()
    tasks.back_up()
    assert "backup" not in alarms_for(mod)
