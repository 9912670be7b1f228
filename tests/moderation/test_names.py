"""A name that a moderator removes is gone everywhere, and can be given back."""

import pytest
from django.core.exceptions import ValidationError

from accounts import renaming
from accounts.models import User
from accounts.players import create_guest
from core.refusals import Refusal
from games.engine import Rules
from games.models import Report
from games.races import commands, nicknames
from moderation.admin.display import case_of
from pyramid_site.workflows.players import merge
from social.clubs import memberships, owners, rooms
from social.inbox import invitations, pushes
from social.models import Club
from tests.factories import account, client_of, open_lobby
from tests.moderation.staff import act, moderator
from tests.playing import sign_up


@pytest.fixture
def staff(scenario):
    return client_of(moderator())


def names_in(club):
    return [member.name for member in club.members.order_by("pk")]


def test_forced_rename_takes_the_name_from_nicknames_and_clubs_and_nobody_gets_it(staff):
    player, host = account("Rascal"), account("Host")
    club = memberships.create(player, "Rascal", "rascal", "test")
    room = open_lobby(host, capacity=4)
    commands.join(room.pk, player, "RASCAL")
    act(staff, player, "rename")
    club.refresh_from_db()
    assert "rascal" not in client_of(host).get(f"/api/v1/races/{room.code}").text.lower()
    assert "rascal" not in f"{club.name} {names_in(club)}".lower()
    with pytest.raises(Refusal, match="moderator removed"):
        nicknames.clean("Rasca1")

    act(staff, player, "rename", name="Rascal")
    assert User.objects.get(pk=player.pk).username == "Rascal"


def test_the_reported_name_is_barred_and_not_the_one_that_replaced_it(scenario, staff):
    player = account("Rascal")
    client_of(account("Ann")).post("/report?player=Rascal", {"topic": "name"})
    scenario.wait(seconds=1)
    renaming.change_name(player, "Innocent")
    act(staff, player, "rename")
    player.refresh_from_db()
    assert player.username == "Innocent"
    assert "removed a name that you had before" in client_of(player).get("/inbox").text
    scenario.wait(days=31)
    with pytest.raises(ValidationError, match="moderator removed"):
        renaming.change_name(player, "Rascal")

    act(staff, player, "give-back", name="rascal")
    renaming.change_name(player, "Rascal")
    assert User.objects.get(pk=player.pk).username == "Rascal"


def test_clubs_name_is_reported_as_its_own_and_once_removed_no_new_club_takes_it(staff):
    owner = account("Owner")
    club = memberships.create(owner, "Rascals", "", "test")
    client_of(account("Ann")).post(f"{club.path}/report")
    assert str(Report.objects.get()) == "Offensive club name: Rascals"
    assert "Their club’s name, Rascals" in staff.get(case_of(owner.pk)).text
    act(staff, club, "rename")
    owners.close(club.members.get())
    found = client_of(owner).post("/api/v1/clubs", {"name": "RascaIs"}, "application/json")
    assert (found.json()["code"], Club.objects.count()) == ("bad_name", 0)


def test_renaming_a_club_back_frees_its_name(staff):
    club = memberships.create(account("Owner"), "Rascals", "", "test")
    act(staff, club, "rename")
    act(staff, club, "rename", name="Rascals")
    assert Club.objects.get().name == nicknames.clean("Rascals")


def test_cleared_nickname_is_told_of_and_can_be_given_back(staff):
    player = account("Ann")
    club = memberships.create(player, "Ours", "Rascal", "test")
    room = open_lobby(player, capacity=4)
    commands.join(room.pk, player, "Rascal")
    act(staff, room, "nickname", nickname="Rascal")
    assert names_in(club) == ["Ann"]
    assert "removed your nickname" in client_of(player).get("/inbox").text
    act(staff, player, "give-back", name="Rascal")
    assert names_in(club) == ["Rascal"]
    assert commands.join(room.pk, player, "Rascal").at(0).nickname == "Rascal"


def test_members_keep_distinct_names_through_a_sign_up_and_a_rename(scenario):
    club = memberships.create(account("Owner"), "Ours", "Alice", "test")
    memberships.join(club, account("Second"), "Bobby")
    memberships.join(club, guest := create_guest(), None)
    memberships.join(club, other := account("Other"), None)
    merge(guest.pk, account("Alice"), is_new=True)
    renaming.change_name(other, "Bobby")
    assert names_in(club) == ["Alice", "Bobby", "Alice 2", "Bobby 2"]


def test_member_who_is_removed_leaves_the_clubs_room_and_can_be_let_back(scenario):
    owner, mate = account("Owner"), account("Mate")
    club = memberships.create(owner, "Ours", "", "test")
    member = memberships.join(club, mate, "Bo")
    for each in club.members.select_related("club").order_by("pk"):
        room = rooms.open_room(each, Rules(), "test")
    client = client_of(owner)
    client.post(member.path, {"action": "remove"})
    view = client_of(mate).get(f"/api/v1/races/{room.code}").json()
    assert (view["room"]["removed"], len(view["players"])) == (True, 1)

    assert ">Bo</bdi>" in client.get(f"{club.path}/settings").text
    client.post(f"{club.path}/settings?id={club.removals.get().pk}", {"action": "readmit"})
    assert names_in(club) == ["Owner", "Bo"]
    assert commands.join(room.pk, mate).member(mate.pk)


def test_club_has_one_room_though_its_opener_steps_out(scenario):
    club = memberships.create(account("Owner"), "Ours", "", "test")
    memberships.join(club, account("Mate"), None)
    opened = []
    for member in club.members.order_by("pk"):
        opened.append(rooms.open_room(member, Rules(), "test"))
        scenario.wait(minutes=20)
    assert opened[0] == opened[1]


def test_sender_of_an_invitation_is_told_that_it_was_accepted(scenario):
    owner, mate = account("Owner"), account("Mate")
    memberships.join(memberships.create(owner, "Ours", "", "test"), mate, "Bo")
    invitations.invite(owner, mate, Rules(), "test")
    scenario.wait(minutes=20)
    before = pushes.inbox_versions([owner.pk])
    assert not pushes.inbox_message(owner.pk)["sent"]["waiting"]
    invitations.accept(mate.notices.get(), mate)
    sent = pushes.inbox_message(owner.pk)["sent"]
    assert (sent["waiting"], sent["name"]) == (True, "Bo")
    assert pushes.inbox_versions([owner.pk]) != before


def test_removed_name_does_not_come_back_with_a_separator_or_a_number(staff, client):
    act(staff, account("PooHead"), "rename")
    for name in ("Poo_Head", "poo.head", "PooHead1"):
        assert "A moderator removed that name" in sign_up(client, name).text
