"""A deleted account's names and words are in nobody else's records."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.db import connection

from accounts.models import User
from accounts.players import create_guest
from games import stopping
from games.models import Game, Report, Result
from games.races import commands
from moderation import acts, names
from moderation import clubs as club_acts
from moderation.admin.display import list_of, page_of
from pyramid_site.workflows import players as workflows
from social.clubs import memberships
from tests.factories import PASSWORD, account, client_of, open_lobby
from tests.social.company import club_of, post
from tests.social.matching.queue import started

MIGRATION = import_module("games.migrations.0013_reports_without_names")


@pytest.fixture
def by(mod):
    return User.objects.get(username="Mod")


def tables_with(word):
    with connection.cursor() as cursor:
        rows = {}
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{table}"')
            rows[table] = cursor.fetchall()
    return {table for table in rows if word in str(rows[table]).lower()}


def delete(player):
    assert client_of(player).post("/accounts/delete/", {"password": PASSWORD}).status_code == 302
    player.refresh_from_db()


def history():
    return list(LogEntry.objects.order_by("pk").values_list("change_message", flat=True))


def test_no_table_keeps_a_leavers_names_or_words_or_what_was_said_of_them(scenario, ann, mod, by):
    leaver = account("Zelda")
    for _ in range(4):
        _, *games = started(scenario, ann, leaver)
        for game in games:
            stopping.stop(game, Game.Status.RESIGNED)
    flag = ann.reports.get()
    assert "races with Zelda in" in mod.get(page_of(flag)).text

    club = club_of(ann, "Lunch", Zeldy=leaver)
    client_of(leaver).post("/report?player=Ann", {"topic": "cheating", "details": "Zelda saw it"})
    client_of(leaver).post(f"{club.path}/report", {"details": "Rude, says Zelda"})
    client_of(ann).post("/report?player=Zelda", {"topic": "name", "details": "Zelda is rude"})
    acts.set_status(leaver.reports.get(topic="name"), by, "Zelda is fine", Report.Status.DISMISSED)
    acts.void(Result.objects.filter(user=leaver).first(), by, "Zelda threw it")
    acts.lift(acts.ban(leaver, by, "Zelda swore", timedelta(1)), by, "Zelda said sorry")
    club_acts.rename_club(club_of(leaver, "Zelda fans"), by, "Zelda again")
    post(leaver, "invitations", name="Ann")

    guest, race = create_guest(), open_lobby(account("Host"))
    commands.join(race.pk, guest, "Zeldita")
    names.clear_nickname_in(race, by, "It is Zelda", "Zeldita")
    workflows.merge(guest.pk, leaver)
    acts.ban(ann, by, "Threw races", None)
    entries = len(history())

    delete(leaver)
    assert tables_with("zeld") == {"accounts_word"}  # A name that was removed stays held.
    assert (len(history()), history()[-1]) == (entries, "Banned for good. Reason: Threw races")
    assert f"races with {leaver.username} in" in mod.get(page_of(flag)).text
    assert "Club name: Lunch" in mod.get(list_of(Report)).text
    assert f"{leaver.username}</a>: Cleared the nickname<" in mod.get("/admin/").text


def test_banned_leaver_stays_in_the_log_but_their_own_words_go(ann, by):
    leaver = account("Zelda")
    client_of(leaver).post("/report?player=Ann", {"topic": "name", "details": "My words"})
    acts.ban(leaver, by, "Used a bot", None)
    delete(leaver)
    MIGRATION.forget_deleted_accounts(apps, None)
    assert history() == ["Banned for good. Reason: Used a bot"] * 2
    assert tables_with("my words") == set()


def test_front_page_names_what_has_been_deleted_since(ann, mod, by):
    club = club_of(ann, "Lunch")
    club_acts.rename_club(club, by, "Rude")
    memberships.delete(club)
    assert "Since deleted: Renamed the club" in mod.get("/admin/").text


def test_upgrade_takes_out_what_earlier_releases_left(scenario, ann, by):
    leaver = account("Zelda")
    scenario.race(leaver, ann)
    result, race = Result.objects.get(user=leaver), leaver.seats.get().race
    about_them = Report.objects.create(topic="name", player=leaver)
    ban = leaver.bans.create(reason="Over", until=result.ended_at)
    stored = {
        "Voided the result of abc. Reason: Zelda threw it": [result, leaver],
        "Banned for good. Reason: Zelda swore": [ban, leaver],
        "Dismissed the report. Reason: Zelda is fine": [about_them],
        "Cleared the nickname Zeldy. Reason: Rude": [leaver, race],
        "Renamed Zelda to Zelda 2. Reason: Rude": [leaver],
        "Renamed Anne to Ann. Reason: Asked": [ann],
    }
    entries = [
        LogEntry.objects.log_actions(by.pk, [each], CHANGE, message, single_object=True)
        for message, concerned in stored.items()
        for each in concerned
    ]
    workflows.close_account(leaver)
    LogEntry.objects.bulk_update(entries, ["object_repr", "change_message"])
    Result.objects.filter(user=leaver).update(void_reason="Zelda threw it")
    trading = "Trading wins: in 4 of 4 rated races with {} in 7 days, the loser cleared at most 4"
    reports = [
        Report.objects.create(player=ann, **fields)
        for fields in (
            {"topic": "flag", "race": race, "details": trading.format("Zelda in 2 days")},
            {"topic": "name", "details": "Club name: Lunch\nSays Zelda\nClub name: Tea"},
            {"topic": "name", "reporter": by, "details": "Nickname: Annie in Tea\nIt is rude"},
        )
    ]

    MIGRATION.separate_names_from_words(apps, None)
    MIGRATION.forget_deleted_accounts(apps, None)
    assert tables_with("zeld") == set()
    assert [Report.objects.get(pk=each.pk).evidence for each in reports] == [
        trading.format(f"Deleted #{leaver.pk}"),
        "Club name: Lunch\nClub name: Tea",
        "Nickname: Annie in Tea\nIt is rude",
    ]
    assert history()[-3:] == ["Cleared the nickname", "Renamed", [*stored][-1]]
