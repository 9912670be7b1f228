from accounts.models import Ban
from tests.clients import Player
from tests.factories import account, session_key_of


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
    Ban.objects.create(user=ann, reason="Spam")
    assert await socket.close_code() == 4403
