import asyncio

import pytest
from django.utils import timezone

from accounts.players import create_guest
from games.models import Game, Presence, Race
from games.races import commands
from games.review import challenges
from social import opponents
from social.clubs import memberships
from social.inbox import invitations, notices
from social.models import Block, Notice
from tests.clients import Player
from tests.factories import (
    account,
    cancel,
    client_of,
    get_ready,
    issue_ban,
    session_key_of,
    skip_countdown,
    started_race,
    win,
)
from tests.games.review.games import won
from tests.social.company import club_of, inbox_of, post, told


def invite(player, other, **more):
    return post(player, "invitations", name=other.username, **more)


@pytest.fixture
def raced(scenario, ann, bob):
    return scenario.race(ann, bob)


def test_front_page_lists_recent_opponents_with_the_head_to_head(scenario, raced, ann, bob, client):
    guest = create_guest()
    scenario.race(guest, ann)
    scenario.race(ann, bob)
    assert [each.name for each in opponents.recent(ann)] == ["Bob", guest.username]
    page = client_of(ann).get("/").text
    assert page.index("You lead 2–0") < page.index("You trail 0–1")
    issue_ban(user=guest, reason="Bot")
    assert [each.name for each in opponents.recent(ann)] == ["Bob"]
    assert "Race again" not in client.get("/").text


def test_only_those_who_can_be_reached_listen(scenario, raced, ann, bob, client):
    def listens(player, path):
        return "listening.js" in (client_of(player) if player else client).get(path).text

    loner = account("Loner")
    assert not listens(None, "/")
    assert not listens(loner, "/")
    scenario.solo(loner)
    assert listens(loner, "/")
    assert not listens(loner, f"/games/{scenario.start_solo(loner).public_id}")
    assert listens(ann, f"/games/{scenario.start_solo(ann).public_id}")
    issue_ban(user=bob, reason="Bot")
    assert not listens(bob, "/")


def test_only_past_opponents_and_club_mates_can_invite(raced, ann, bob):
    cyd = account("Cyd")
    assert invite(cyd, ann).json()["code"] == "cannot_invite"
    assert invite(bob, ann, rules="giza").status_code == 200
    assert Race.objects.latest("pk").deal.rules == "giza"
    club = club_of(ann, Cyddy=cyd)
    assert post(cyd, "invitations", member=club.members.get(user=ann).pk).status_code == 200
    assert (told(ann)["invitation"]["name"], told(cyd)["sent"]["name"]) == ("Cyddy", "Ann")
    assert inbox_of(ann, "kind", "name", "state") == [
        ("race_invite", "Cyddy", "open"),
        ("race_invite", "Bob", "open"),
    ]


def test_two_players_get_one_lobby_however_often_either_presses(raced, ann, bob):
    urls = {invite(*pair).json()["url"] for pair in [(ann, bob), (ann, bob), (bob, ann)]}
    lobby = Race.objects.exclude(pk=raced.pk).get()
    assert (urls, lobby.seats.count()) == ({f"http://testserver/races/{lobby.code}"}, 2)
    assert (inbox_of(bob, "url", "read"), inbox_of(ann)) == ([(*urls, True)], [])


def test_both_pressing_at_the_same_moment_still_meet(raced, ann, bob, monkeypatch):
    create = commands.create

    def overtaken(*arguments, **options):
        monkeypatch.undo()
        invite(bob, ann)
        return create(*arguments, **options)

    monkeypatch.setattr(commands, "create", overtaken)
    code = invite(ann, bob).json()["code"]
    lobby = Race.objects.get(closed="")
    assert (lobby.code, lobby.seats.count()) == (code, 2)


def test_invitation_stays_true_as_it_is_declined_renewed_left_and_played(scenario, raced, ann, bob):
    code = invite(ann, bob).json()["code"]
    ringing = told(bob)["invitation"]
    assert (ringing["race"], ringing["name"], told(ann)["sent"]["name"]) == (code, "Ann", "Bob")
    post(bob, f"inbox/{ringing['id']}/decline")
    assert (told(bob), told(ann)["sent"]["declined"]) == ({"type": "inbox", "unread": 0}, True)

    assert invite(ann, bob).json()["code"] == code
    scenario.wait(minutes=11)
    assert (told(bob), inbox_of(bob, "state")) == ({"type": "inbox", "unread": 1}, [("open",)])
    cancel(Race.objects.get(code=code), "host_left")
    [(notice,)] = inbox_of(bob, "id")
    assert post(bob, f"inbox/{notice}/accept").json()["code"] == "closed"
    assert "Invite back" in client_of(bob).get("/inbox").text

    post(ann, f"races/{invite(ann, bob).json()['code']}/play")
    assert "invitation" not in told(bob)
    assert "left you a challenge" in client_of(bob).get("/inbox").text


def test_pestering_is_limited(raced, ann, bob):
    for _ in range(invitations.INVITATIONS_TO_ONE.count):
        assert invite(ann, bob).status_code == 200
        notices.mark_read(bob)
    assert (invite(ann, bob).status_code, told(bob)["unread"]) == (429, 0)


def test_blocking_a_stranger_just_raced_keeps_both_apart_until_it_is_undone(raced, ann, bob):
    invite(bob, ann)
    club, source = club_of(bob, Annie=ann), won(ann)
    client_of(ann).post(f"/block?race={raced.code}")
    assert Block.objects.values_list("blocker", "blocked").get() == (ann.pk, bob.pk)
    assert (invite(bob, ann).status_code, invite(ann, bob).status_code) == (403, 403)
    assert opponents.recent(ann) == opponents.recent(bob) == []
    assert post(bob, f"clubs/{club.code}/room").status_code == 200
    win(challenges.start_challenge(bob, source.public_id, "test"))
    assert inbox_of(ann) == []

    client_of(bob).post("/block?player=Ann", {"action": "unblock"})
    assert invite(bob, ann).status_code == 403
    client_of(ann).post("/block?player=Bob", {"action": "unblock"})
    assert invite(bob, ann).status_code == 200


def test_club_has_one_room_while_its_lobby_lasts(scenario, club, ann, bob):
    first = post(ann, f"clubs/{club.code}/room").json()["code"]
    tab = Presence.objects.create(name="tab", user=ann, race=Race.objects.get(code=first))
    scenario.wait(minutes=5)
    assert post(bob, f"inbox/{told(bob)['invitation']['id']}/accept").json()["code"] == first
    assert bob.seats.get().nickname == "Bobby"
    tab.delete()
    assert inbox_of(bob, "state", "read") == [("open", True)]
    scenario.wait(hours=1)
    assert inbox_of(bob, "state", "read") == [("closed", True)]
    second = post(ann, f"clubs/{club.code}/room").json()["url"]
    assert inbox_of(bob, "url", "read") == [(second, False)]
    assert first not in second
    memberships.leave(bob.memberships.get())
    assert inbox_of(bob) == []


def test_a_duel_between_club_mates_tells_outsiders_no_nickname(club, ann, bob, client):
    race = Race.objects.get(code=invite(bob, ann).json()["code"])
    commands.join(race.pk, ann)
    get_ready(race, ann, bob)
    skip_countdown(race)
    games = [win(game) for game in Game.objects.in_full()]
    paths = [f"/api/v1/races/{race.code}", f"/races/{race.code}"]
    for path in [*paths, f"/games/{games[0].public_id}/review"]:
        assert "Bobby" in client_of(ann).get(path).text
        assert "Bobby" not in client.get(path).text


def test_a_tab_left_open_overnight_does_not_hold_the_clubs_room(scenario, club, ann, bob):
    first = post(ann, f"clubs/{club.code}/room").json()["code"]
    Presence.objects.create(name="tab", user=ann, race=Race.objects.get(code=first))
    Race.objects.update(starts_at=timezone.now(), closed="finished")
    scenario.wait(minutes=61)
    assert post(bob, f"clubs/{club.code}/room").json()["code"] != first
    assert inbox_of(ann, "name", "state") == [("Bobby", "open")]


async def test_the_heartbeat_makes_up_for_lost_news_of_an_inbox(server):
    ann = account("Ann")
    socket = await Player(server.url, session_key_of(ann)).own_socket()
    assert await socket.receive() == {"type": "inbox", "unread": 0}
    Notice.objects.create(user=ann, kind=Notice.Kind.CLUB_HANDED_ON)
    assert await socket.receive() == {"type": "inbox", "unread": 1}


def test_inbox_keeps_the_newest_and_marks_only_its_own_as_read(ann, bob, monkeypatch):
    monkeypatch.setattr(notices, "MAX_NOTICES", 2)
    for player in (bob, ann, ann, ann):
        notices.send(player.pk, Notice.Kind.CLUB_HANDED_ON)
    others, older, newer = Notice.objects.order_by("pk").values_list("pk", flat=True)
    assert post(ann, "inbox/read", ids=[others, older]).json() == {"unread": 1}
    assert inbox_of(ann, "id", "read") == [(newer, False), (older, True)]
    assert 'aria-label="Inbox, 1 unread"' in client_of(bob).get("/").text


async def test_news_reaches_the_own_socket_and_presses_at_once_make_one_lobby(server):
    ann, bob = account("Ann"), account("Bob")
    win(started_race(ann, bob)[1])
    source, friend = won(ann), Player(server.url, session_key_of(bob))
    own = Player(server.url, session_key_of(ann))
    socket = await own.own_socket()
    assert await socket.receive() == {"type": "inbox", "unread": 0}

    table = await friend.game_socket(await friend.new_game(challenge=source.public_id))
    await table.play(source.deal.line.split())
    assert await socket.receive() == {"type": "inbox", "unread": 1}

    lobby = (await friend.post("/api/v1/invitations", {"name": "Ann"})).json()
    assert (await socket.receive())["invitation"]["race"] == lobby["code"]
    await (await friend.race_socket(lobby)).send("leave")
    assert await socket.receive() == {"type": "inbox", "unread": 2}

    club, both = club_of(ann, Bobby=bob), {"Bob": own, "Ann": friend}
    await own.get("/api/v1/me")
    presses = [*both.items()] * 3
    duels = [each.post("/api/v1/invitations", {"name": name}) for name, each in presses]
    rooms = [each.post(f"/api/v1/clubs/{club.code}/room") for _, each in presses]
    codes = [answer.json()["code"] for answer in await asyncio.gather(*duels, *rooms)]
    lobbies = Race.objects.filter(closed="", starts_at=None).order_by("capacity")
    assert codes == [lobby.code for lobby in lobbies for _ in presses]
    assert [lobby.seats.count() for lobby in lobbies] == [2, 2]
