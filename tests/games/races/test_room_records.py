"""Rooms in the database: their pages and records, and all that can happen to their players."""

import datetime as dt
import io

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts.models import User
from accounts.players import create_guest
from core.refusals import Refusal
from games import stopping
from games.live import presence
from games.models import Game, Presence, Race, Removal, Report, Result, Seat
from games.play import counting
from games.races import commands, loading, members, rounds, store
from leaderboard import statistics
from leaderboard.models import Rivalry
from moderation.admin.display import page_of
from pyramid_site.workflows import players as workflows
from tests.factories import (
    account,
    client_of,
    issue_ban,
    open_lobby,
    play_moves,
    pool_deal,
    skip_countdown,
    win,
)
from tests.frontend.test_pages import page_data
from tests.markup import flat
from tests.moderation.staff import act, moderator
from tests.playing import assert_summaries_equal_a_rebuild, set_voided, tally_of

pytestmark = pytest.mark.django_db


def gather(host, *others):
    """A room in which everyone is connected, under a nickname."""
    pool_deal()
    race = open_lobby(host, capacity=10)
    for number, player in enumerate((host, *others)):
        commands.join(race.pk, player, f"Nick {number}")
        presence.arrive(Presence(f"s{player.pk}", "web", "", True, user=player, race=race))
    return race


def by_host(race, transition, *arguments):
    def change(state, now):
        return transition(state, state.numbered(state.room.host).user_id, *arguments, now)

    return store.change(race.pk, change)


def deal(race):
    """Start the first round, or the next. Gives it, and its games."""
    if race.starts_at:
        pool_deal()
        state = loading.load(race.pk)
        commands.ask_rematch(race.pk, state.numbered(state.room.host).user_id, "test")
        race = race.rounds().last()
    else:
        by_host(race, rounds.start)
    skip_countdown(race)
    return race, list(Game.objects.in_full().filter(seat__race=race).order_by("seat__number"))


def join(player, race, **body):
    path = f"/api/v1/races/{race.code}/join"
    return client_of(player).post(path, body, content_type="application/json")


@pytest.fixture
def people():
    return [account(name) for name in ("Ada", "Bob", "Cyd", "Dee")]


def test_rounds_count_as_games_and_podiums_but_never_as_duels(people):
    ada, bob, cyd, dee = people
    first, games = deal(gather(*people))
    for game in games[1:3]:
        play_moves(game, game.deal.line.split()[:-1])
    stopping.stop(games[2], "resigned")
    win(games[0])
    assert {game.ends_at for game in Game.objects.open()} == {loading.load(first.pk).ends_at}
    second, later = deal(first)
    counts = counting.results().order_by("user").values_list("counts_as", "place")
    assert list(counts) == [("win", 1), ("cut_short", 2), ("loss", 4), ("missed", 3)]
    assert statistics.room_record(bob) == {"rooms": 1, "rounds": 1, "wins": 0, "podiums": 1}
    assert "2nd of 4" in client_of(bob).get("/stats").text
    assert "Podiums" in client_of(bob).get("/players/Ada").text

    for game in later[::-1]:
        stopping.stop(play_moves(game, ["draw"]), "resigned")
    assert statistics.room_record(ada) == {"rooms": 1, "rounds": 2, "wins": 2, "podiums": 1}
    assert (tally_of(ada).streak, tally_of(ada).races, Rivalry.objects.count()) == (1, 0, 0)
    assert [seat.earlier_points for seat in loading.load(second.pk).seats] == [3, 2, 0, 1]
    set_voided(games[0], True)
    commands.recount_series(first.pk)
    assert [seat.earlier_points for seat in loading.load(second.pk).seats] == [0, 2, 0, 1]
    assert_summaries_equal_a_rebuild()
    call_command("audit")

    Seat.objects.filter(race=second, user=cyd).update(earlier_points=9)
    Result.objects.filter(game=later[3]).update(place=1)
    with pytest.raises(CommandError):
        call_command("audit", stdout=(found := io.StringIO()))
    assert "takes 9 points from it, but has won 0" in found.getvalue()
    assert "place is stored as 1, but should be 4" in found.getvalue()
    assert statistics.room_record(dee)["rounds"] == 1


def test_one_link_lasts_and_a_public_game_tells_strangers_no_code_or_nickname(client, people):
    *players, late = people
    first, games = deal(gather(*players))
    win(games[1])
    second, _ = deal(first)
    assert client.get(f"/races/{first.code}?screen").url == f"/races/{second.code}?screen="
    assert (
        f'value="http://testserver/races/{first.code}"' in client.get(f"/races/{second.code}").text
    )
    joined = join(late, first, nickname=" Late\n").json()
    assert (joined["code"], joined["waiting"][0]["nickname"]) == (second.code, "Late")
    assert join(late, first).json() == joined
    for nickname, status in [("x", 400), (7, 400), ("nick 1", 409)]:
        assert join(late, first, nickname=nickname).status_code == status

    own, other = games[0].public_id, games[2].public_id
    review = client_of(players[0]).get(f"/games/{own}/review?with={other}")
    assert [game["name"] for game in page_data(review)["games"]] == ["Nick 0", "Nick 2"]
    assert [row["points"][-1][1] for row in page_data(review)["field"]] == [28, 0, 0]
    for path in ("/games/ID/review", "/games/ID", "/api/v1/games/ID", "/report?game=ID"):
        shown = client.get(path.replace("ID", own))
        assert (shown.status_code, first.code in shown.text, "Nick" in shown.text) == (200, 0, 0)


@pytest.mark.parametrize("seats", [1, 41, "4", None])
def test_a_room_has_two_to_forty_seats(client, seats):
    response = client.post("/api/v1/races", {"seats": seats}, content_type="application/json")
    assert (response.status_code, response.json()["code"]) == (400, "malformed")


def test_a_removed_player_is_reported_and_their_nickname_cleared_for_good(people):
    ada, bob, cyd, stranger = people
    race, mod = gather(ada, bob, cyd), client_of(moderator())
    by_host(race, members.remove, 1)
    path = f"/report?race={race.code}&player=Bob"
    assert client_of(stranger).get(path).status_code == 403
    assert 'Report <bdi translate="no">Nick 1' in flat(client_of(ada).get(path).text)
    client_of(ada).post(path, {"topic": "name"})
    report = Report.objects.get(player=bob, race=race)
    assert "Clear the nickname" in mod.get(page_of(report)).text
    assert "The nickname is cleared" in act(mod, report, "nickname").text
    assert "moderator removed" in join(bob, open_lobby(stranger), nickname="NICK l").text

    assert "Cyd, as Nick 2" in mod.get(page_of(race)).text
    assert "Nobody in this race" in act(mod, race, "nickname", nickname="Nick 9").text
    act(mod, race, "nickname", nickname="nick 2")
    assert [seat.nickname for seat in loading.load(race.pk).seats] == ["Nick 0", ""]


def test_signing_up_banning_and_deleting_leave_the_room_playing(people):
    ada, bob, cyd, dee = people
    removed, guest = create_guest(), create_guest()
    race, games = deal(gather(ada, bob, cyd, removed, guest))
    by_host(race, members.remove, 3)
    workflows.merge(removed.pk, dee)
    with pytest.raises(Refusal, match="removed you"):
        commands.join(race.pk, dee)
    workflows.merge(guest.pk, eve := account("Eve"))
    assert loading.load(race.pk).member(eve.pk).nickname == "Nick 4"
    exported = client_of(dee).get("/accounts/games.json").json()
    assert exported["removed_from_rooms"] == [{"code": race.code, "nickname": "Nick 3"}]
    assert exported["room_rounds"][0].items() >= {"place": 5, "room": race.code}.items()

    issue_ban(user=ada, reason="Spam")
    win(games[1])
    by_host(race, rounds.end)
    workflows.close_account(bob)
    state = loading.load(race.pk)
    assert (state.room.host, state.at(1).nickname, state.places()[:2]) == (2, "", (4, 1))
    commands.join(race.pk, eve)
    assert [game.user for game in deal(race)[1]] == [cyd, eve]
    call_command("audit")
    assert_summaries_equal_a_rebuild()


def test_purging_takes_idle_guests_and_leaves_the_rounds_that_they_watched(people, time_machine):
    host, watcher, removed, alone = (create_guest() for _ in range(4))
    race = gather(host, *people[:2], removed)
    by_host(race, members.remove, 3)
    store.change(race.pk, lambda state, now: members.sit_out(state, host.pk, True))
    win(deal(race)[1][0])
    commands.join(race.pk, watcher, "Watcher")
    gather(alone)
    Presence.objects.all().delete()
    time_machine.move_to(timezone.now() + dt.timedelta(days=3))
    stopping.sweep()
    workflows.purge_guests()
    assert list(User.objects.filter(is_guest=True)) == [host]
    assert (Race.objects.get(), Removal.objects.count()) == (race, 0)
    call_command("audit")
