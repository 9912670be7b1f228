import pytest
from django.contrib.auth.models import Group
from django.test import Client

from accounts.models import Ban, User
from accounts.players import create_guest
from games.models import Report, Result
from moderation.admin import site
from moderation.admin.display import list_of, page_of
from tests.factories import PASSWORD, account, client_of, issue_ban, started_race, win
from tests.moderation.staff import act, moderator, solo_game, superuser


def test_moderators_may_view_and_act_but_not_add_change_or_delete(mod):
    rights = Group.objects.get(name="Moderators").permissions.values_list("codename", flat=True)
    viewed = ["ban", "dailydeal", "game", "race", "report", "result", "user"]
    acts = ["ban_player", "cancel_race", "close_report", "rename_player", "replace_daily"]
    assert sorted(rights) == [*acts, *(f"view_{model}" for model in viewed), "void_result"]


@pytest.mark.parametrize("rank", ["is_staff", "is_superuser"])
def test_moderator_cannot_touch_staff(mod, rank):
    staff = account("Boss", **{rank: True})
    assert "is staff" in act(mod, staff, "ban", length="1").text
    assert "is staff" in act(mod, staff, "rename").text
    assert not Ban.objects.exists()
    assert User.objects.get(pk=staff.pk).username == "Boss"

    ban = issue_ban(user=staff, reason="By a superuser")
    assert "is staff" in act(mod, ban, "lift").text
    assert Ban.objects.active().exists()


def test_moderator_cannot_touch_the_results_races_or_reports_of_staff(mod, ann):
    colleague = moderator("Colleague")
    race, game, _ = started_race(colleague, ann)
    result = win(game).result
    report = Report.objects.create(topic="cheating", player=colleague, game=game)
    for obj, name in [(result, "void"), (report, "dismiss"), (race, "cancel")]:
        assert mod.get(page_of(obj)).context["buttons"] == []
        assert "Colleague is staff" in act(mod, obj, name).text
    assert "The result is void" in act(client_of(superuser()), result, "void").text
    assert "Colleague is staff" in act(mod, result, "restore").text


def test_moderator_cannot_grant_rights(mod, ann):
    assert act(mod, ann, "appoint").status_code == 403
    assert mod.post(page_of(ann), {"is_staff": "on", "is_superuser": "on"}).status_code == 403
    mod.post(list_of(User), {"action": "appoint", "_selected_action": ann.pk, "reason": "Mine"})
    assert not User.objects.get(pk=ann.pk).is_staff


def test_moderator_is_no_judge_in_their_own_case(mod, ann):
    own = User.objects.get(username="Mod")
    result = win(solo_game(own)).result
    act(client_of(superuser()), result, "void")
    report = Report.objects.create(topic="cheating", player=own)
    race, *_ = started_race(own, ann)
    for obj, name in [(result, "restore"), (report, "dismiss"), (race, "cancel")]:
        assert "leave it to a superuser" in act(mod, obj, name).text


def test_not_even_a_superuser_edits_adds_or_deletes(ann):
    root, result = client_of(superuser()), win(solo_game(ann)).result
    assert root.post(page_of(result), {"time_ms": 1}).status_code == 403
    root.post(list_of(Result), {"action": "delete_selected", "_selected_action": result.pk})
    assert Result.objects.get().time_ms == result.time_ms
    for model in site._registry:
        for door in ("add/", "1/delete/"):
            assert root.get(list_of(model) + door).status_code == 404
    for door in ("autocomplete/", "auth/group/", "games/deal/", "games/move/", "r/1/1/"):
        assert root.get(f"/admin/{door}").status_code == 404


def test_staff_with_no_rights_see_nothing(ann):
    Report.objects.create(topic="name", player=ann)
    client = client_of(account("Intern", is_staff=True))
    assert "Ann" not in client.get("/admin/").text
    assert {client.get(list_of(model)).status_code for model in site._registry} == {403}
    assert act(client, ann, "ban", length="1").status_code == 403


def test_banned_moderator_is_kept_out_and_told_why(mod):
    act(client_of(superuser()), User.objects.get(username="Mod"), "ban", "Abuse", length="0")
    response = mod.get("/admin/", follow=True)
    assert response.status_code == 403
    assert "Reason: Abuse" in response.text


def test_players_are_told_whom_the_admin_is_for(ann):
    for client in (Client(), client_of(create_guest())):
        assert client.get("/admin/", follow=True).request["PATH_INFO"] == "/accounts/login/"
    assert "for the site’s moderators" in client_of(ann).get("/admin/", follow=True).text


def test_moderator_logs_in_and_out(db):
    moderator()
    client = Client()
    door, _ = client.get("/admin/", follow=True).redirect_chain[-1]
    page = client.post(door, {"login": "mod", "password": PASSWORD}, follow=True)
    assert "The desk" in page.text
    assert client.post("/admin/logout/").url == "/"
    assert client.get("/admin/").status_code == 302


def test_players_email_addresses_are_not_shown(mod):
    ann = account("Ann", email="ann@private.example")
    for url in (page_of(ann), list_of(User)):
        assert "private.example" not in mod.get(url).text
