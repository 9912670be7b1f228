import asyncio
import json
from datetime import timedelta

import pytest
from django.utils import timezone
from websockets.exceptions import InvalidStatus
from websockets.frames import Frame, Opcode

from games.models import Game, Move, Result
from tests.clients import Player
from tests.factories import deck_with, pool_deal, pool_deck


async def sit_down(server):
    player = Player(server.url)
    game = await player.new_game()
    return player, game, await player.game_socket(game)


async def test_moves_sent_without_waiting_are_acknowledged_in_order_and_win(server):
    deal = pool_deal()
    line = deal.line.split()
    player, game, socket = await sit_down(server)
    for seq, move in enumerate(line, 1):
        await socket.send("move", seq=seq, move=move)
    acks = [await socket.receive() for _ in line]

    assert [ack["seq"] for ack in acks] == list(range(1, len(line) + 1))
    assert [ack["status"] for ack in acks] == ["playing"] * (len(line) - 1) + ["won"]
    ended = (await player.get(f"/api/v1/games/{game['id']}")).json()
    assert (ended["moves"], ended["seed"], ended["status"]) == (line, deal.seed, "won")
    assert (ended["score"], ended["time_ms"]) == (acks[-1]["score"], acks[-1]["time_ms"])
    assert Result.objects.get().moves == len(line)
    assert await socket.move(len(line), line[-1]) == acks[-1]
    assert (await socket.move(len(line) + 1, "draw"))["code"] == "game_over"


async def test_resent_move_is_acknowledged_and_applied_once(server):
    cards = pool_deal().cards.split()
    player, game, socket = await sit_down(server)
    ack = await socket.move(1, "draw")
    assert ack["revealed"] == {"28": cards[28]}
    await socket.move(2, "draw")
    assert await socket.move(1, "draw") == ack
    assert await (await player.game_socket(game)).move(1, "draw") == ack
    assert Move.objects.count() == 2


async def test_two_tabs_moving_at_once_store_one_move_and_end_up_agreeing(server):
    pool_deck(deck_with({21: "KC", 22: "KD"}))
    player, game, first = await sit_down(server)
    second = await player.game_socket(game)
    answers = await asyncio.gather(first.move(1, "21"), second.move(1, "draw"))

    assert sorted(answer["type"] for answer in answers) == ["ack", "rejected"]
    loser = first if answers[0]["type"] == "rejected" else second
    assert (await loser.next("state"))["game"]["moves"] == [Move.objects.get().text]


async def test_bad_messages_are_rejected_with_a_state_and_change_nothing(server):
    pool_deck(deck_with({0: "KC", 21: "6C", 22: "7C"}))
    _, game, socket = await sit_down(server)

    def move(seq, text):
        return json.dumps({"type": "move", "seq": seq, "move": text})

    cases = [
        (move(1, "0"), "illegal_move", 1),
        (move(1, "21+21"), "illegal_move", 1),
        (move(1, "21+28"), "illegal_move", 1),
        (move(1, "999"), "illegal_move", 1),
        (move(1, "recycle"), "illegal_move", 1),
        (move(2, "draw"), "stale", 2),
        (move(0, "draw"), "stale", 0),
        (move(1, "undo"), "malformed", 1),
        (move(1, 21), "malformed", 1),
        (move("1", "draw"), "malformed", None),
        (move(True, "draw"), "malformed", None),
        (move(10**30, "draw"), "malformed", None),
        ('{"type": "ready"}', "wrong_phase", None),
        ('{"type": "cheat"}', "malformed", None),
        ("[" * 1000, "malformed", None),
        ("", "malformed", None),
        (b"\x00\x01", "malformed", None),
        (move(1, "x" * 100_000), "too_large", None),
    ]
    for frame, code, seq in cases:
        await socket.connection.send(frame)
        rejected = await socket.receive()
        assert (rejected["type"], rejected["code"], rejected["seq"]) == ("rejected", code, seq)
        assert await socket.receive() == {"type": "state", "game": game, "race": None}
    assert (await socket.move(1, "22+21"))["score"] == 20
    assert Move.objects.get().text == "21+22"


async def test_a_huge_frame_closes_only_its_own_socket(server):
    player, game, socket = await sit_down(server)
    other = await player.game_socket(game)
    await socket.connection.send("x" * 300_000)
    assert await socket.close_code() == 1009
    assert (await other.move(1, "draw"))["type"] == "ack"


async def test_a_page_of_another_site_cannot_use_a_players_cookie(server):
    player, game, _ = await sit_down(server)
    for origin in ("https://elsewhere.example", "http://127.0.0.1:1", None):
        with pytest.raises(InvalidStatus, match="403"):
            await player.game_socket(game, origin=origin)
    with pytest.raises(InvalidStatus, match="400"):
        await player.game_socket(game, origin="null")


async def test_nobody_else_can_connect_to_a_game(server):
    _, game, _ = await sit_down(server)
    rival = Player(server.url)
    await rival.new_game()
    for other in (rival, Player(server.url)):
        socket = await other.game_socket(game)
        assert await socket.close_code() == 4404
        assert [message["type"] for message in socket.heard] == ["rejected"]
    assert await (await rival.connect("/ws/v1/nowhere")).close_code() == 4404


async def test_resigning_ends_the_game_in_every_tab_and_reveals_the_seed(server):
    deal = pool_deal()
    player, game, socket = await sit_down(server)
    other = await player.game_socket(game)
    await socket.send("resign")
    for each in (socket, other):
        ended = (await each.next("state"))["game"]
        assert (ended["status"], ended["seed"]) == ("resigned", deal.seed)


async def test_a_deadline_reaches_an_idle_socket(server):
    _, _, socket = await sit_down(server)
    Game.objects.update(ends_at=timezone.now() - timedelta(seconds=1))
    assert (await socket.next("state"))["game"]["status"] == "expired"


async def test_a_change_whose_news_was_lost_is_repaired(server):
    _, _, socket = await sit_down(server)
    Move.objects.create(game=Game.objects.get(), seq=1, text="draw", at_ms=1)
    Game.objects.update(last_seq=1)
    assert (await socket.next("state"))["game"]["moves"] == ["draw"]
    await socket.send("ping")
    assert (await socket.next("pong"))["now"].endswith("Z")


@pytest.mark.parametrize("packet", [1, 7, 10_000], ids=["bytewise", "torn", "together"])
async def test_frames_are_read_alike_however_the_network_cuts_them(server, packet):
    *_, socket = await sit_down(server)
    draw = '{"type":"move","seq":%d,"move":"draw"}'
    frames = [
        Frame(Opcode.TEXT, (draw % 1).encode()),
        Frame(Opcode.TEXT, (draw % 2)[:9].encode(), fin=False),
        Frame(Opcode.PING, b"between"),
        Frame(Opcode.CONT, (draw % 2)[9:].encode()),
        Frame(Opcode.TEXT, (draw % 3).ljust(126).encode()),
    ]
    data = b"".join(frame.serialize(mask=True) for frame in frames)
    for at in range(0, len(data), packet):
        socket.connection.transport.write(data[at : at + packet])
        await asyncio.sleep(0.001)
    assert [(await socket.next("ack", "rejected"))["type"] for _ in range(3)] == ["ack"] * 3


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        (Frame(Opcode.TEXT, b'"\xff"').serialize(mask=True), 1007),
        (Frame(Opcode.TEXT, b'{"type":"ping"}').serialize(mask=False), 1002),
    ],
    ids=["not UTF-8", "not masked"],
)
async def test_a_short_frame_that_breaks_the_standard_closes_the_socket(server, frame, code):
    *_, socket = await sit_down(server)
    socket.connection.transport.write(frame)
    assert await socket.close_code() == code
