"""Related players do everything at once, and nothing deadlocks, fails or goes out of step."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from threading import Barrier

import pytest
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from accounts.players import create_guest
from core.refusals import Refusal
from games import stopping
from games.engine import Move
from games.models import Game, Race
from games.play import moves
from games.play.state import load_game
from games.races import commands
from moderation import acts
from pyramid_site.workflows import follow_ups, players
from pyramid_site.workflows.models import FollowUp
from social.clubs import memberships, owners
from social.matching import matchmaker, seeking
from tests.factories import client_of, open_lobby, play_moves, pool_deal, store_move
from tests.pyramid_site.workflows.company import (
    finish,
    matched_lobby,
    plain_account,
    rated_race,
    referee,
)

pytestmark = pytest.mark.slow

GROUPS = 12
AT_ONCE = 7


def last_move_of(game):
    *line, last = game.deal.line.split()
    state = load_game(play_moves(game, line[game.last_seq :]))
    return moves.judge(state, len(line) + 1, Move.parse(last), timezone.now())


def deeds_of_a_group(number, random):
    """Two accounts and two guests, who share races, a club and a lobby."""
    everyone = [plain_account(f"Ann {number}"), plain_account(f"Bob {number}")]
    everyone += [create_guest(), create_guest()]
    ann, bob, guest, other = everyone
    one, two, three, four = random.sample(everyone, 4)
    club = memberships.create(one, "A club", "", "test")
    members = [memberships.join(club, player, None) for player in everyone]
    owner = next(each for each in members if each.user_id == one.pk)

    first, won, _ = rated_race(one, two)
    won = finish(won)
    for player in (one, two):
        pool_deal()
        commands.ask_rematch(first.pk, player.pk, "test")
    now = timezone.now()
    Race.objects.filter(previous=first).update(starts_at=now)
    Game.objects.filter(user__in=[one, two]).open().update(started_at=now)
    rematch_win = last_move_of(two.games.open().get())
    second, game, _ = rated_race(three, one)
    second_win = last_move_of(game)
    unmet, lobby, by = matched_lobby(four, two), open_lobby(three), referee()

    def no_show():
        Race.objects.filter(pk=unmet.pk).update(lobby_until=timezone.now())
        stopping.sweep()

    def win_and_rematch():
        store_move(second_win)
        for player in (three, one):
            commands.ask_rematch(second.pk, player.pk, "test")

    def seek():
        for player in everyone:
            with suppress(Refusal):
                seeking.begin(player, "test")
        seeking.alive().update(since=timezone.now() - matchmaker.ALONE_AFTER)
        matchmaker.serve_queue()

    def posts(player, path):
        client = client_of(player)

        def post():
            response = client.post(f"/api/v1/{path}", {}, "application/json")
            assert response.status_code in (200, 201, 403, 404, 409), response.text

        return post

    paths = ("match", "games", "races", f"races/{lobby.code}/join", f"clubs/{club.code}/room")
    return [
        lambda: store_move(rematch_win),
        win_and_rematch,
        no_show,
        seek,
        lambda: acts.cancel_race(first, by, "A test"),
        lambda: acts.void(won.result, by, "A test"),
        lambda: acts.ban(two, by, "A test", None),
        lambda: players.merge(guest.pk, ann),
        lambda: players.merge(other.pk, random.choice([ann, bob])),
        lambda: players.close_account(bob),
        lambda: memberships.leave(owner),
        lambda: owners.hand_on(owner, next(each for each in members if each != owner)),
        *(posts(guest, path) for path in random.sample(paths, 2)),
    ]


def at_once(deeds):
    together = Barrier(len(deeds), timeout=90)

    def do(deed):
        together.wait()
        try:
            with suppress(Refusal):
                deed()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(deeds)) as threads:
        list(threads.map(do, deeds))


def test_related_players_do_everything_at_once(transactional_db, settings, caplog):
    settings.RATE_LIMITS = False
    for number in range(GROUPS):
        random = Random(number)
        deeds = deeds_of_a_group(number, random)
        random.shuffle(deeds)
        at_once(deeds[:AT_ONCE])
        at_once(deeds[AT_ONCE:])
    FollowUp.objects.update(due_at=timezone.now())
    follow_ups.run_due()
    assert [each.getMessage() for each in caplog.records if each.levelname == "ERROR"] == []
    assert not FollowUp.objects.exists()
    call_command("audit")


@pytest.mark.parametrize("path", ["match", "games", "races", "clubs"])
def test_request_of_a_guest_who_has_just_logged_in_is_told_so(transactional_db, monkeypatch, path):
    guest, ann = create_guest(), plain_account("Ann")
    client = client_of(guest)
    monkeypatch.setattr("accounts.players.refuse_if_banned", lambda _: players.merge(guest.pk, ann))
    body = {"name": "A club"} if path == "clubs" else {}
    response = client.post(f"/api/v1/{path}", body, "application/json")
    assert (response.status_code, response.json()["code"]) == (409, "gone")
