from core import events
from games.engine import Rules
from games.live import player
from social.inbox import invitations
from tests.clients import Player
from tests.factories import account, issue_ban, session_key_of
from tests.pyramid_site.workflows.company import matched_lobby
from tests.social.company import club_of


async def test_visitor_who_is_nobody_yet_has_no_socket_of_their_own(server):
    socket = await Player(server.url).connect("/ws/v1/me")
    assert await socket.close_code() == 4401


async def test_own_socket_answers_pings_takes_no_orders_and_ends_with_a_ban(server):
    ann = account("Ann")
    socket = await Player(server.url, session_key_of(ann)).own_socket()
    await socket.send("ping")
    assert (await socket.next("pong"))["now"]
    await socket.send("resign")
    assert (await socket.next("rejected"))["code"] == "wrong_phase"
    issue_ban(user=ann, reason="Spam")
    assert await socket.close_code() == 4403


async def test_every_push_whose_event_is_dropped_is_repaired(server, monkeypatch):
    monkeypatch.setattr(events, "_deliver", lambda event, processes: None)
    ann, bob = account("Ann"), account("Bob")
    club_of(ann, Bobby=bob)
    anns, bobs = [
        await Player(server.url, session_key_of(each)).own_socket() for each in (ann, bob)
    ]

    async def inbox_where(socket, holds):
        while not holds(await socket.next("inbox")):
            pass

    for socket in (anns, bobs):
        await socket.next("inbox")
    invitations.invite(ann, bob, Rules(), "test")
    await inbox_where(bobs, lambda inbox: "invitation" in inbox)
    await inbox_where(anns, lambda inbox: "sent" in inbox)
    invitations.decline(bob.notices.get())
    await inbox_where(anns, lambda inbox: inbox["sent"]["declined"])
    race = matched_lobby(ann, bob)
    assert (await bobs.next("match"))["race"] == race.code


def test_time_running_down_on_an_invitation_is_no_news():
    told = {"type": "inbox", "unread": 1, "invitation": {"id": 1, "ms_left": 9000}}
    assert not player.is_news(told | {"invitation": {"id": 1, "ms_left": 5000}}, [told])
    assert player.is_news(told | {"invitation": {"id": 2, "ms_left": 9000}}, [told])
