import pytest
from django.contrib.admin.models import LogEntry

from games.models import Report
from moderation.admin.display import list_of, page_of
from social.clubs import memberships
from social.models import Club
from tests.factories import client_of
from tests.moderation.staff import act, moderator
from tests.social.company import inbox_of, names_in, post


@pytest.fixture
def mod(db):
    return client_of(moderator())


def test_clubs_name_is_reported_and_taken_away_for_good(club, ann, bob, mod):
    for details in ("It is rude", "Very"):
        client_of(bob).post(f"{club.path}/report", {"details": details})
    report = Report.objects.get()
    assert (report.player, report.evidence) == (ann, "Club name: Lunch club\nIt is rude\nVery")
    assert "Rename the club" in mod.get(page_of(report)).text
    for typed in ("lunch", f"https://pyramid.test{club.path}."):
        assert page_of(club) in mod.get(list_of(Club, q=typed)).text
    assert club.code not in mod.get(page_of(club)).text

    act(mod, club, "rename", "Not here")
    assert Club.objects.get().name.startswith("Club ")
    assert inbox_of(ann, "kind", "reason") == [("club_renamed", "Not here")]
    assert "Renamed the club Lunch club" in LogEntry.objects.earliest("pk").change_message
    again = client_of(ann).post(f"{club.path}/settings", {"action": "rename", "name": "LUNCH CLUB"})
    assert "A moderator removed that name" in again.text


def test_nickname_is_reported_as_it_was_and_taken_away_for_good(club, ann, bob, mod):
    member = bob.memberships.get()
    client_of(ann).post(f"{club.path}/report?member={member.pk}")
    memberships.join(club, bob, "Still rude")
    report = Report.objects.get()
    assert (report.player, report.evidence) == (bob, "Nickname: Bobby in Lunch club")
    assert "Remove the nickname" in mod.get(page_of(report)).text

    post(bob, f"clubs/{club.code}/room")
    act(mod, member, "reset", "Not here")
    assert (names_in(club), bob.seats.get().nickname) == (["Ann", "Bob"], "")
    assert "Reason: Not here" in client_of(bob).get("/inbox").text
    assert post(bob, f"clubs/{club.code}/join", nickname="still rude").status_code == 400
    assert "has no nickname" in act(mod, member, "reset").text


def test_forced_rename_reaches_a_member_who_goes_by_their_own_name(club, ann, mod):
    post(ann, f"clubs/{club.code}/join", nickname="Ann")
    act(mod, ann, "rename", name="Polite")
    assert names_in(club) == ["Polite", "Bobby"]
