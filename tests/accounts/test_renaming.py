import pytest
from django.test import Client

from accounts.models import FormerName, User
from games.models import Report
from moderation import names
from tests.factories import account, client_of, issue_ban
from tests.moderation.staff import moderator
from tests.playing import log_in, sign_up


def choose(client, name):
    return client.post("/accounts/name/", {"name": name}, follow=True).text


def logs_in_as(name):
    client = Client()
    log_in(client, name)
    return client.get("/api/v1/me").json()["name"]


def is_held(name):
    return "That name is taken" in sign_up(Client(), name).text


def test_a_name_can_be_changed_once_in_thirty_days_and_the_old_one_stays_the_players(scenario):
    client = client_of(account("Bill"))
    assert "Your name is now William." in choose(client, "William")
    assert "Your name is now William." in choose(client, "William")
    assert (logs_in_as("bill"), is_held("BiII")) == ("William", True)
    scenario.wait(days=29)
    assert "again from 17 October 2026, 12:00 UTC" in choose(client, "Bill")
    scenario.wait(days=1)
    assert "Your name is now Bill." in choose(client, "Bill")


@pytest.mark.parametrize("name", ["BiII", "Admin", "<b>", "x", "", "a\0b"])
def test_a_chosen_name_follows_the_rules_of_signing_up(db, name):
    account("Bill")
    assert "errorlist" in choose(client_of(account("Ada")), name)
    assert not FormerName.objects.exists()


def test_after_a_forced_rename_the_player_chooses_at_once_but_not_the_removed_name(db):
    player = account("Fine")
    client = client_of(player)
    choose(client, "Villain")
    names.rename(player, moderator(), "Keep it polite")
    assert "Choose a name" in client.get("/").text
    assert "A moderator removed that name" in choose(client, "ViIIain")
    page = choose(client, "Hero")
    assert "Your name is now Hero." in page
    assert "Keep it polite" not in page


def test_a_banned_player_cannot_change_their_name(db):
    player = account("Cheat")
    issue_ban(user=player, reason="Bot")
    assert "You are banned" in choose(client_of(player), "Saint")
    assert User.objects.get().username == "Cheat"


def test_every_removed_name_logs_in_and_is_held_with_its_look_alikes(db):
    player, mod = account("Villain"), moderator()
    names.rename(player, mod, "Rude", "Rascal")
    client_of(player).post("/rename-seen")
    names.rename(player, mod, "Rude too", "Polite")
    assert [logs_in_as(name) for name in ("villain", "Rascal")] == ["Polite"] * 2
    assert [is_held(name) for name in ("Villain", "ViIIain", "RascaI")] == [True] * 3


def test_changing_ones_name_does_not_dodge_a_report_that_is_being_written(db, client):
    player = account("Villain")
    choose(client_of(player), "Hero")
    client.post("/report?player=Villain", {"topic": "name"})
    assert Report.objects.get().player == player
