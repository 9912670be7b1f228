import csv
import io
import json

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from accounts import renaming
from accounts.models import Ban, User
from accounts.players import create_guest
from games import stopping
from games.models import DailyDeal, Deal, Game, Race, Report
from games.players import deletion, export
from games.races import commands
from leaderboard import boards
from moderation import names
from pyramid_site.workflows import erasure, players
from pyramid_site.workflows.erasure import erase_closed_accounts
from pyramid_site.workflows.tasks import purge_guests
from tests.factories import (
    PASSWORD,
    account,
    client_of,
    issue_ban,
    open_lobby,
    play_moves,
    session_key_of,
    started_race,
)
from tests.moderation.staff import moderator
from tests.playing import (
    THURSDAY,
    assert_summaries_equal_a_rebuild,
    log_in,
    names_on,
    sign_up,
    tally_of,
)


def test_a_download_has_every_game_and_no_live_seed(scenario):
    player = create_guest()
    scenario.solo(account("Other"))
    ended, today = scenario.solo(player), scenario.daily(player)
    raced = scenario.end(started_race(player, account("Rival"))[1])
    playing = scenario.start_solo(player)
    games = client_of(player).get("/accounts/games.json").json()["games"]
    assert [(game["id"], game["seed"]) for game in games] == [
        (ended.public_id, ended.deal.seed),
        *((game.public_id, None) for game in (today, raced, playing)),
    ]
    assert games[0]["moves"] == ended.deal.line.split()
    assert (games[2]["opponent"], games[2]["race_outcome"]) == ("Rival", "won")
    assert Client().get("/accounts/games.json").status_code == 302


def test_names_stay_text_in_a_spreadsheet(scenario):
    player = account("Дмитрий")
    scenario.race(player, account('=HYPERLINK("x",1)'))
    sheet = client_of(player).get("/accounts/games.csv").content.decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(sheet))
    assert (row["player"], row["opponent"]) == ("Дмитрий", '\'=HYPERLINK("x",1)')


def test_deleting_an_account_keeps_the_opponents_history_and_nothing_of_the_player(scenario):
    leaver, stayer = account("Leaver", email="leaver@example.com"), account("Stayer")
    scenario.race(stayer, leaver)
    scenario.daily(leaver)
    scenario.start_solo(leaver)
    started_race(leaver, stayer)
    lobby = open_lobby(leaver)
    here, there = client_of(leaver), client_of(leaver)
    assert "not your password" in here.post("/accounts/delete/", {"password": "wrong"}).text
    assert here.post("/accounts/delete/", {"password": PASSWORD}).status_code == 302

    assert [each.get("/api/v1/me").json()["name"] for each in (here, there)] == [None, None]
    leaver.refresh_from_db()
    assert (leaver.email, set(leaver.games.values_list("mode", flat=True))) == ("", {"race"})
    assert log_in(Client(), leaver.username).status_code == 200
    assert Race.objects.get(pk=lobby.pk).closed == "cancelled"
    assert (names_on(boards.day(THURSDAY)), names_on(boards.RACES)) == ([], ["Stayer"])
    page = client_of(stayer).get("/stats").text
    assert (tally_of(stayer).races_won, "Deleted #" in page, "Leaver" in page) == (2, True, False)
    assert_summaries_equal_a_rebuild()
    assert sign_up(Client(), "Leaver").status_code == 302


def test_a_banned_player_who_leaves_stays_on_record_and_their_name_is_held(scenario):
    cheat = account("Villain")
    report = Report.objects.create(
        player=cheat, topic="cheating", game=scenario.solo(cheat, won=False)
    )
    ban = issue_ban(user=cheat, reason="Bot")
    client = client_of(cheat)
    assert "moderators keep your name" in client.get("/accounts/delete/").text
    client.post("/accounts/delete/", {"password": PASSWORD})

    assert (Ban.objects.get(), Report.objects.get(), Game.objects.count()) == (ban, report, 0)
    assert "That name is taken" in sign_up(client, "ViIIain").text
    assert log_in(client, "Villain").status_code == 200


def test_leaving_frees_the_names_that_a_player_chose_but_none_that_was_removed(scenario):
    leaver = account("Villain")
    names.rename(leaver, moderator(), "Rude", "Given")
    renaming.change_name(leaver, "Chosen")
    client_of(leaver).post("/accounts/delete/", {"password": PASSWORD})
    tried = ("Villain", "Given", "Chosen")
    assert [sign_up(Client(), name).status_code for name in tried] == [200, 302, 302]


@pytest.mark.parametrize(("limit", "size"), [("GAMES_PER_BATCH", 2), ("MOVES_PER_BATCH", 2)])
def test_a_large_account_closes_at_once_and_its_games_go_a_batch_at_a_time(
    scenario, monkeypatch, limit, size
):
    monkeypatch.setattr(deletion, limit, size)
    leaver, suspended = account("Leaver"), account("Suspended")
    kept = scenario.solo(suspended, won=False)
    User.objects.filter(pk=suspended.pk).update(is_active=False)
    for _ in range(7):
        scenario.solo(leaver, won=False)

    client_of(leaver).post("/accounts/delete/", {"password": PASSWORD})
    assert (Client().get("/players/Leaver").status_code, leaver.games.count()) == (404, 5)
    assert erasure.erase_batch(leaver.pk)
    assert leaver.games.count() == 3
    erase_closed_accounts()
    assert (Game.objects.get(), Deal.objects.get()) == (kept, kept.deal)


def test_a_device_of_a_deleted_account_can_play_as_a_guest_and_sign_up_anew(scenario):
    leaver = account("Leaver")
    device = client_of(leaver)
    client_of(leaver).post("/accounts/delete/", {"password": PASSWORD})
    device.post("/api/v1/games", {}, "application/json")
    sign_up(device, "Returner")
    assert Game.objects.get().user.username == "Returner"


def test_only_guests_who_never_moved_are_purged_and_not_at_once(scenario):
    idle, looker, host, mover, racer, banned = (create_guest() for _ in range(6))
    member = account("Member")
    scenario.start_daily(looker)
    scenario.start_solo(looker)
    commands.join(open_lobby(host).pk, idle)
    play_moves(scenario.start_solo(mover), ["draw"])
    started_race(racer, member)
    issue_ban(user=banned, reason="Flooding")
    scenario.wait(days=1)
    purge_guests()
    assert User.objects.count() == 7
    scenario.wait(days=7)
    stopping.sweep()
    purge_guests()
    assert set(User.objects.all()) == {mover, racer, banned, member}
    kept = {*Game.objects.values_list("deal", flat=True), DailyDeal.objects.get().deal_id}
    assert set(Deal.objects.values_list("pk", flat=True)) == kept


def test_expired_sessions_are_purged(scenario):
    away = session_key_of(account("Away"))
    scenario.wait(days=366)
    here = session_key_of(account("Here"))
    purge_guests()
    assert [each.pk for each in Session.objects.filter(pk__in=[away, here])] == [here]


@pytest.mark.parametrize("games", [0, 3])
def test_download_comes_in_parts_that_join_up(scenario, monkeypatch, games):
    monkeypatch.setattr(export, "MOVES_PER_BATCH", 1)
    player = account("Ada")
    ids = [scenario.solo(player).public_id for _ in range(games)]
    parts = list(players.export(player, "json", ","))
    assert [game["id"] for game in json.loads(b"".join(parts))["games"]] == ids
    assert max(part.count(b'"commitment"') for part in parts) <= 1
    assert b"".join(players.export(player, "csv", ",")).count(b"\r\n") == 1 + games
