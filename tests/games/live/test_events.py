"""An event goes only where it is needed, and one that is lost does no harm."""

import pytest
from django.db import transaction

from accounts.models import User
from core import events, limits
from games.events import access_changed
from games.live import presence
from games.models import Presence
from games.races import commands
from tests.clients import Player, racing
from tests.factories import account, open_lobby, session_key_of


@pytest.mark.django_db
def test_a_race_is_announced_only_to_processes_with_a_socket_in_it(monkeypatch):
    told = []
    monkeypatch.setattr(events, "_deliver", lambda event, processes: told.append(set(processes)))
    ada = account("Ada")
    here, elsewhere = open_lobby(ada), open_lobby(ada)
    presence.arrive(Presence("a", "racers", "test", user=ada, race=here))
    presence.arrive(Presence("b", "watchers", "test", race=here))
    presence.arrive(Presence("c", "others", "test", race=elsewhere))
    told.clear()
    with transaction.atomic():
        commands.join(here.pk, account("Bob"))
        access_changed(ada.pk)
    assert told == [{"racers", "watchers"}, {"racers"}]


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
