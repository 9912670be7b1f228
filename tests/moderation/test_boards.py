"""Impossible times do not stand unseen, and a banned cheat does not stay listed."""

from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from games.deals import daily
from moderation.admin.display import case_of, page_of
from tests.clients import Player, until
from tests.factories import account, client_of, pool_deal, session_key_of, started_race, win
from tests.moderation.staff import act, daily_game, human, moderator, solo_game, win_taking

BOARDS = {"day", "week", "month", "streaks", "fastest", "races"}


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now().replace(hour=12)) as clock:
        yield clock


def standings():
    rows = Client().get(f"/api/v1/daily/{daily.today()}").json()["standings"]
    return [(row["rank"], row["name"]) for row in rows]


def boards_listing(name):
    return {kind for kind in BOARDS if name in Client().get(f"/leaderboard/{kind}").text}


def test_ban_reranks_every_board_at_once_and_lifting_it_restores_them(clock, mod, ann):
    cheat = account("Speedy")
    win_taking(daily_game(ann), human)
    win(daily_game(cheat))
    win(started_race(cheat, ann)[1])
    assert (standings(), boards_listing("Speedy")) == ([(1, "Speedy"), (2, "Ann")], BOARDS)

    act(mod, cheat, "ban", length="0")
    assert (standings(), boards_listing("Speedy")) == ([(1, "Ann")], set())
    act(mod, cheat.bans.get(), "lift")
    assert (standings(), boards_listing("Speedy")) == ([(1, "Speedy"), (2, "Ann")], BOARDS)


def test_player_returns_to_the_boards_when_their_ban_runs_out(clock, mod):
    cheat = account("Speedy")
    win(solo_game(cheat))
    act(mod, cheat, "ban", length="1")
    assert boards_listing("Speedy") == set()
    clock.shift(timedelta(days=1, seconds=1))
    assert boards_listing("Speedy") == {"fastest"}


def test_void_and_restore_change_board_streak_and_statistics_at_once(clock, mod, ann):
    def figures():
        stats = client_of(ann).get("/stats").context
        return standings(), stats["streak"].current, stats["tally"].won

    win(solo_game(ann))
    result = win(daily_game(ann)).result
    assert figures() == ([(1, "Ann")], 1, 2)
    act(mod, result, "void")
    assert figures() == ([], 0, 1)
    act(mod, result, "restore")
    assert figures() == ([(1, "Ann")], 1, 2)


async def test_server_times_and_judges_for_itself_and_an_outlier_reaches_a_moderator(server):
    cheat, line = account("Speedy"), pool_deal().line.split()
    player = Player(server.url, session_key_of(cheat))
    socket = await player.game_socket(await player.new_game())

    await socket.send("move", seq=1, move=line[-1], status="won", time_ms=1)
    assert (await socket.next("ack", "rejected"))["code"] == "illegal_move"
    for seq, move in enumerate(line, 1):
        await socket.send("move", seq=seq, move=move, time_ms=10**9, at_ms=10**9, score=9999)
    acks = [await socket.next("ack") for _ in line]

    result = cheat.results.get()
    assert result.score == acks[-1]["score"] < 9999
    assert timedelta(milliseconds=result.time_ms) <= timezone.now() - result.game.started_at
    mod = Player(server.url, session_key_of(moderator()))
    await until(cheat.reports.exists)
    assert page_of(cheat.reports.get(topic="flag")) in (await mod.get(case_of(cheat.pk))).text
