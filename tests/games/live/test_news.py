"""News goes only where it is needed, and what is lost or unknown does no harm."""

import asyncio

import msgspec
import pytest
from channels.layers import get_channel_layer

from accounts.models import User
from core import events, limits
from games import news
from games.live import presence, relay
from games.models import Presence
from games.races import commands
from tests.clients import Player, racing
from tests.factories import account, open_lobby, session_key_of


class FromALaterRelease(events.Event):
    answer: int


@pytest.mark.django_db
def test_a_race_is_announced_only_to_processes_with_a_socket_in_it(
    monkeypatch, django_capture_on_commit_callbacks
):
    told = []
    monkeypatch.setattr(events, "_deliver", lambda event, processes: told.append(set(processes)))
    ada = account("Ada")
    here, elsewhere = open_lobby(ada), open_lobby(ada)
    presence.arrive(Presence("a", "racers", "test", user=ada, race=here))
    presence.arrive(Presence("b", "watchers", "test", race=here))
    presence.arrive(Presence("c", "others", "test", race=elsewhere))
    with django_capture_on_commit_callbacks(execute=True):
        commands.join(here.pk, account("Bob"))
        news.access_changed(ada.pk)
    assert told == [{"racers", "watchers"}, {"racers"}]


async def test_an_unknown_event_is_skipped_and_the_rest_of_its_batch_is_heard(transactional_db):
    heard, known = asyncio.Queue(), news.AccessChanged(7)
    listening = asyncio.create_task(relay.listen("test", heard.put_nowait))
    longer = msgspec.msgpack.encode(["AccessChanged", 8, "a new field"])
    packed = [*map(msgspec.msgpack.encode, [FromALaterRelease(42), known]), longer]
    async with asyncio.timeout(30):
        while heard.empty():  # Until it has subscribed.
            batch = {"type": "news", "events": packed}
            await get_channel_layer().group_send(events.group_of("test"), batch)
            await asyncio.sleep(0.05)
        assert [await heard.get(), await heard.get()] == [known, news.AccessChanged(8)]
    listening.cancel()
    await get_channel_layer().flush()


async def test_sockets_outlive_neither_a_password_nor_their_process(server):
    ada = account("Ada")
    player = Player(server.url, session_key_of(ada))
    # What a killed process leaves on record.
    Presence.objects.bulk_create(
        Presence(f"dead {each}", "killed", "test", user=ada)
        for each in range(limits.MAX_SOCKETS_PER_PLAYER)
    )
    socket = await player.game_socket(await player.new_game())
    assert socket.first["type"] == "state"
    User.objects.update(password="changed with no news")
    assert await socket.close_code() == 4401


async def test_claiming_and_withdrawing_over_a_socket(server):
    _, host, friend = await racing(Player(server.url), Player(server.url))
    await host.send("claim")
    assert (await host.next("rejected"))["code"] == "too_early"
    await friend.send("resign")
    await host.race_where(lambda race: race["winner"] == 0)
    for wanted in (True, False):
        await friend.send("rematch", wanted=wanted)
        await host.race_where(lambda race, w=wanted: race["players"][1]["wants_rematch"] is w)
    await friend.close()
    race = await host.race_where(lambda race: not race["players"][1]["connected"])
    assert [bool(player["away_since"]) for player in race["players"]] == [False, True]
