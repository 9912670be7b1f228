import re
from datetime import timedelta

import pytest
import time_machine
from django.contrib.admin.models import LogEntry
from django.test import Client
from django.utils import timezone

from accounts.models import Ban, User
from games.deals import daily
from games.models import DailyDeal, Deal, Game, Race, Report, Result
from games.solver import dealing
from moderation.admin import base, lists
from moderation.admin.display import list_of, page_of
from pyramid_site.workflows.players import close_account
from tests.factories import PASSWORD, account, client_of, started_race, win
from tests.moderation.staff import act, moderator, solo_game, superuser, win_at_once


def new_game(client):
    return client.post("/api/v1/games", {}, content_type="application/json")


def test_void_and_restore_are_logged_with_who_and_why(mod, ann):
    result = win(solo_game(ann)).result

    act(mod, result, "void", "Solver used")
    result.refresh_from_db()
    assert (result.voided_by.username, result.void_reason) == ("Mod", "Solver used")
    act(mod, result, "restore", "My mistake")
    result.refresh_from_db()
    assert result.voided_at is None

    for url in (page_of(result), page_of(result, "history"), page_of(ann), "/admin/"):
        page = mod.get(url).text
        assert "Reason: Solver used" in page
        assert "Reason: My mistake" in page
    assert {entry.user.username for entry in LogEntry.objects.all()} == {"Mod"}


@pytest.mark.parametrize("reason", ["", " \n ", "x" * 501, "a\0b"])
def test_nothing_is_done_without_a_usable_reason(mod, ann, reason):
    assert "errorlist" in act(mod, ann, "ban", reason, length="1").text
    assert not Ban.objects.exists()


def test_opening_the_page_of_an_action_does_nothing(mod, ann):
    mod.get(page_of(ann, "ban"), {"reason": "Spam", "length": "1"})
    assert not Ban.objects.exists()


def test_second_moderator_is_told_that_it_was_done_already(mod, ann):
    result = win(solo_game(ann)).result
    act(mod, result, "void", "First")
    assert "void already" in act(client_of(moderator("Other")), result, "void", "Second").text
    assert Result.objects.get().void_reason == "First"


def test_banned_player_is_told_why_and_until_when_and_can_play_once_it_runs_out(mod, ann):
    player = client_of(ann)
    act(mod, ann, "ban", "Used a <b>bot</b>", length="7")
    until = Ban.objects.get().until
    assert abs(until - timezone.now() - timedelta(7)) < timedelta(hours=1)

    page = player.get("/").text
    assert f"until {until.day} {until:%B %Y}" in page
    assert "Used a &lt;b&gt;bot&lt;/b&gt;" in page
    assert new_game(player).json()["code"] == "banned"
    with time_machine.travel(until + timedelta(seconds=1)):
        assert "banned" not in player.get("/").text
        assert new_game(player).status_code == 201


def test_ban_for_good_lasts_until_it_is_lifted(mod, ann):
    player = client_of(ann)
    act(mod, ann, "ban", length="0")
    assert "for good" in new_game(player).json()["message"]
    assert "Lift the ban" in mod.get(page_of(ann)).text
    act(mod, Ban.objects.get(), "lift")
    assert new_game(player).status_code == 201
    assert Ban.objects.get().lifted_by.username == "Mod"


def test_forced_rename_is_explained_locks_nobody_out_and_can_be_undone(mod):
    rude = account("Rudeword")
    act(mod, rude, "rename", "Keep it polite")
    rude.refresh_from_db()
    assert rude.username != "Rudeword"

    player = Client()
    player.post("/accounts/login/", {"login": "Rudeword", "password": PASSWORD})
    assert "Reason: Keep it polite" in player.get("/").text
    player.post("/rename-seen")
    assert "Keep it polite" not in player.get("/").text
    assert User.objects.named_like("rudeword").get() == rude

    act(mod, rude, "rename", name="Rudeword")
    rude.refresh_from_db()
    assert rude.username == "Rudeword"


@pytest.mark.parametrize("name", ["mod", "x", "<script>", "Ann"])
def test_rename_follows_the_rules_for_names_and_keeps_the_reason_typed(mod, ann, name):
    page = act(mod, ann, "rename", "Typed once", name=name).text
    assert "errorlist" in page
    assert "Typed once" in page
    assert User.objects.get(pk=ann.pk).username == "Ann"


@pytest.mark.parametrize("decided", [False, True])
def test_cancelled_race_counts_for_nobody(mod, ann, decided):
    race, first, _ = started_race(ann, account("Bob"))
    if decided:
        win(first)
    act(mod, race, "cancel")
    race.refresh_from_db()
    assert (race.phase, race.reason, race.winner) == ("cancelled", Race.Reason.MODERATOR, None)
    assert not Game.objects.filter(status="playing").exists()
    assert list(Result.objects.values_list("race_outcome", flat=True)) == ["cancelled"] * 2


def test_only_a_future_daily_can_be_replaced(mod):
    today = daily.daily_for(daily.today())
    deal = daily.deal_of(dealing.graded_deal(0))
    coming = DailyDeal.objects.create(date=today.date + timedelta(2), deal=deal)

    act(mod, coming, "replace")
    fresh = DailyDeal.objects.get(pk=coming.pk).deal
    assert fresh.position.after(fresh.winning_moves).is_won
    assert not Deal.objects.filter(seed=deal.seed).exists()

    assert "has not begun" in act(mod, today, "replace").text
    assert DailyDeal.objects.get(pk=today.pk).deal == today.deal


@pytest.mark.parametrize(("name", "status"), [("resolve", "resolved"), ("dismiss", "dismissed")])
def test_closed_report_leaves_the_front_page_until_it_is_reopened(mod, ann, name, status):
    report = Report.objects.create(topic="name", player=ann)
    assert "No case is waiting" not in mod.get("/admin/").text
    act(mod, report, name)
    assert Report.objects.get().status == status
    assert "No case is waiting" in mod.get("/admin/").text
    act(mod, report, "reopen")
    assert Report.objects.get().status == "open"


def test_several_rows_take_one_reason_and_a_refused_one_stops_no_other(mod, ann):
    bob, staff, _ = account("Bob"), moderator("Other"), account("Unticked")
    ticked = {"action": "ban", "_selected_action": [ann.pk, staff.pk, bob.pk]}

    asked = mod.post(list_of(User), {**ticked, "index": 0, "select_across": 0})
    assert "How long" in asked.text
    assert "Unticked" not in asked.text
    assert not Ban.objects.exists()
    done = mod.post(list_of(User), {**ticked, "reason": "Spam", "length": "1"}, follow=True)
    assert {ban.user for ban in Ban.objects.all()} == {ann, bob}
    assert "(2 of 3)" in done.text
    assert "Other is staff" in done.text


@pytest.mark.parametrize(("max_rows", "count"), [(1000, 60), (55, 55)])
def test_select_all_acts_on_as_many_as_it_says(mod, ann, monkeypatch, max_rows, count):
    for module in (base, lists):
        monkeypatch.setattr(module, "MAX_ROWS", max_rows)
    unlisted = Report.objects.create(topic="flag", player=ann)
    reports = [Report.objects.create(topic="name", player=ann) for _ in range(60)]
    url = list_of(Report, source="players")
    assert f"Select all {count} reports" in mod.get(url).text

    ticked = {"action": "dismiss", "_selected_action": [each.pk for each in reports[10:]]}
    asked = mod.post(url, {**ticked, "index": 0, "select_across": 1})
    assert f"{count} selected" in asked.text
    late = Report.objects.create(topic="name", player=ann)
    fields = {"action": "dismiss", "_selected_action": asked.context["selected"], "reason": "Spam"}
    assert f"({count} of {count})" in mod.post(url, fields, follow=True).text
    assert set(Report.objects.filter(status="open")) == {unlisted, late, *reports[:-count]}


def test_a_report_leads_to_every_act_and_its_history_shows_them(mod, ann):
    act(mod, ann, "rename", "Long before", name="Annie")
    race, game, _ = started_race(ann, account("Bob"))
    win_at_once(game)
    flag, report = (
        Report.objects.get(),
        Report.objects.create(topic="cheating", player=ann, race=race),
    )
    for each in (flag, report):
        buttons = dict(mod.get(page_of(each)).context["buttons"])
        assert {"Cancel the race", "Force a rename", "Ban the player"} <= buttons.keys()

    act(mod, game.result, "void", "A program")
    act(mod, race, "cancel", "Arranged")
    act(mod, ann, "ban", "Twice now", length="1")
    for url in (page_of(flag), page_of(flag, "history")):
        reasons = re.findall(r"\. Reason: ([\w ]+)", mod.get(url).text)
        assert reasons == ["Twice now", "Arranged", "A program"]


@pytest.mark.parametrize("action", ["ban", "rename"])
def test_a_deleted_account_is_neither_offered_an_act_nor_given_one(mod, ann, action):
    close_account(ann)
    assert mod.get(page_of(ann)).context["buttons"] == []
    assert "That account is closed" in act(mod, ann, action, length="1").text


def test_action_never_leads_on_to_another_site(mod, ann):
    url = page_of(ann, "ban") + "?next=//elsewhere.example/"
    assert mod.post(url, {"reason": "Spam", "length": "1"}).url == page_of(ann)


def test_superuser_appoints_and_removes_a_moderator(mod, ann):
    root, player = client_of(superuser()), client_of(ann)
    act(root, ann, "appoint")
    assert player.get(list_of(Report)).status_code == 200
    act(root, ann, "remove")
    assert player.get(list_of(Report)).status_code == 302
    assert not ann.groups.exists()
