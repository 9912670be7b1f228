"""Clubs, notices and blocks through a merge, a deletion, a ban, a purge and the audit."""

from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts.models import User
from accounts.players import create_guest
from games.review import challenges
from pyramid_site.workflows import players as workflows
from social import blocks
from social.clubs import memberships, owners
from social.models import Block, Club, Notice, Removal
from tests.factories import account, client_of, issue_ban, win
from tests.games.review.games import won
from tests.playing import sign_up
from tests.social.company import club_of, inbox_of, names_in, post


def test_guest_who_signs_up_keeps_clubs_inbox_and_blocks(club, ann, bob):
    guest, cyd = create_guest(), account("Cyd")
    memberships.join(club, guest, "Gran")
    own = club_of(guest, "Family", Annie=ann)
    post(ann, f"clubs/{club.code}/room")
    win(challenges.start_challenge(guest, won(ann).public_id, "test"))
    blocks.block(guest, bob)
    blocks.block(cyd, guest)
    sign_up(client_of(guest), "Granny")

    granny = User.objects.get(username="Granny")
    assert (names_in(club), names_in(own)) == (["Ann", "Bobby", "Gran"], ["Granny", "Annie"])
    assert Club.objects.get(pk=own.pk).owner == granny
    assert (inbox_of(granny, "name"), inbox_of(ann, "name")) == ([("Ann",)], [("Gran",)])
    assert Block.apart_from(granny.pk) == {bob.pk, cyd.pk}


def test_log_in_joins_two_of_everything_into_one_and_undoes_no_removal(club, ann, bob):
    guest, cyd = create_guest(), account("Cyd")
    memberships.join(club, guest, "Also Bob")
    owners.hand_on(ann.memberships.get(), guest.memberships.get())
    post(guest, f"clubs/{club.code}/room")
    strict = club_of(cyd, "Strict", Bobby=bob, Sneak=guest)
    owners.remove(cyd.memberships.get(), strict.members.get(user=bob))
    for blocker, blocked in [(guest, cyd), (bob, cyd), (guest, bob)]:
        Block.objects.create(blocker=blocker, blocked=blocked)
    workflows.merge(guest.pk, bob)

    assert (names_in(club), names_in(strict)) == (["Ann", "Bobby"], ["Cyd"])
    assert Club.objects.get(pk=club.pk).owner == bob
    assert list(Block.objects.values_list("blocker", "blocked")) == [(bob.pk, cyd.pk)]
    assert inbox_of(bob, "kind") == [("club_handed_on",)]


def test_export_has_it_all_and_deletion_leaves_none_of_it(club, ann, bob):
    cyd = account("Cyd")
    club_of(ann, "Alone")
    Removal.objects.create(club=club_of(cyd, "Strict"), user=ann)
    blocks.block(ann, cyd)
    post(bob, "invitations", name="Ann")
    post(ann, f"clubs/{club.code}/room")
    data = client_of(ann).get("/accounts/games.json").json()
    assert [(each["name"], each["nickname"], each["owner"]) for each in data["clubs"]] == [
        ("Lunch club", "Ann", True),
        ("Alone", "Ann", True),
    ]
    assert (data["blocked"][0]["name"], data["inbox"][0]["name"]) == ("Cyd", "Bobby")

    workflows.close_account(ann)
    assert set(Club.objects.values_list("name", "owner")) == {
        ("Lunch club", bob.pk),
        ("Strict", cyd.pk),
    }
    assert list(Notice.objects.values_list("user", "kind")) == [(bob.pk, "club_handed_on")]
    assert (Block.objects.count(), Removal.objects.count()) == (0, 0)


def test_ban_takes_back_invitations_and_one_for_good_hands_the_club_on(club, ann, bob):
    post(ann, "invitations", name="Bob")
    issue_ban(user=ann, reason="Spam", until=timezone.now() + timedelta(1))
    assert (inbox_of(bob), Club.objects.get().owner) == ([], ann)
    assert post(ann, f"clubs/{club.code}/room").json()["code"] == "banned"
    assert client_of(ann).post(f"{club.path}/settings", {"action": "link"}).status_code == 403
    assert post(bob, "invitations", name="Ann").json()["code"] == "cannot_invite"
    post(bob, f"clubs/{club.code}/room")
    assert inbox_of(ann) == []
    issue_ban(user=ann, reason="More spam")
    assert Club.objects.get().owner == bob


def test_purge_spares_guests_in_clubs_but_not_a_club_that_nobody_joined(scenario, club):
    member, founder = create_guest(), create_guest()
    memberships.join(club, member, "Gran")
    club_of(founder, "Empty")
    for days, left in [(7, 2), (30, 1)]:
        scenario.wait(days=days)
        workflows.purge_guests()
        assert (User.objects.filter(is_guest=True).count(), Club.objects.count()) == (left, left)
    assert "Gran" in names_in(club)


def test_audit_names_what_is_wrong(ann, bob, capsys):
    club = club_of(ann, Bobby=bob)
    call_command("audit")
    club.members.filter(user=ann).delete()
    Removal.objects.create(club=club, user=bob)
    Notice.objects.create(user=ann, kind="challenge_answered", sender=bob, game=won(bob))
    with pytest.raises(CommandError, match="3 other records"):
        call_command("audit")
    assert f"Club {club.pk}: its owner is not a member" in capsys.readouterr().out
