import pytest

from accounts.models import Ban, User
from accounts.players import create_guest
from games.models import Game, Report, Result
from games.races import commands
from leaderboard import boards, standings, statistics, streaks
from tests.factories import account, client_of, issue_ban, open_lobby, play_moves, started_race
from tests.playing import (
    NOON,
    THURSDAY,
    assert_summaries_equal_a_rebuild,
    log_in,
    log_in_and_claim,
    names_on,
    sign_up,
    tally_of,
)


@pytest.fixture
def guest(scenario):
    return create_guest()


@pytest.fixture
def ada(scenario):
    return account("Ada")


def statuses(*games):
    return [Game.objects.get(pk=game.pk).status for game in games]


def test_games_and_streak_follow_a_guest_who_signs_up_even_under_their_given_name(scenario, guest):
    scenario.daily(guest)
    scenario.wait(days=1)
    scenario.daily(guest)
    sign_up(client_of(guest), guest.username)
    player = User.objects.get()
    assert (player.username, player.is_guest) == (guest.username, False)
    assert (tally_of(player).won, streaks.daily_streak(player)) == (2, (2, 2))


@pytest.mark.parametrize("scout_is_the_guest", [True, False])
def test_merging_never_gives_back_a_first_attempt(scenario, guest, ada, scout_is_the_guest):
    scout, winner = (guest, ada) if scout_is_the_guest else (ada, guest)
    scenario.daily(scout, won=False)
    scenario.daily(winner)
    log_in_and_claim(client_of(guest), "Ada")
    assert standings.view(boards.day(THURSDAY), ada).own.attempts == 2
    assert scenario.start_daily(ada).attempt == 3


def test_a_guests_open_attempt_goes_on_with_its_clock_after_logging_in(scenario, guest, ada):
    game, client = scenario.start_daily(guest), client_of(guest)
    scenario.wait(minutes=5)
    log_in_and_claim(client, "Ada")
    assert client.get(f"/api/v1/games/{game.public_id}").json()["player"] == "Ada"
    scenario.end(game, 60)
    assert standings.view(boards.day(THURSDAY), ada).own.time_ms == 360_000


def test_of_two_open_games_the_older_attempt_and_both_games_alone_go_on(scenario, guest, ada):
    attempts = scenario.start_daily(ada), scenario.start_daily(guest)
    alone = scenario.start_solo(ada), scenario.start_solo(guest)
    log_in_and_claim(client_of(guest), "Ada")
    assert statuses(*attempts, *alone) == ["playing", "resigned", "playing", "playing"]
    scenario.start_solo(ada)
    assert statuses(*alone) == ["playing", "resigned"]
    assert Result.objects.get(game=attempts[1]).attempt == 2


def test_a_guest_keeps_their_seat_in_a_race_and_opponents_see_the_account(scenario, guest, ada):
    bob = account("Bob")
    scenario.race(bob, guest)
    race, game, _ = started_race(guest, bob)
    play_moves(game, game.deal.line.split()[:3])
    client = client_of(guest)
    log_in_and_claim(client, "Ada")
    seat = client.get(f"/api/v1/races/{race.code}").json()["players"][0]
    assert (seat["name"], seat["you"]) == ("Ada", True)
    scenario.wait(seconds=30)
    play_moves(game, game.deal.line.split()[3:])
    assert [row.opponent for row in statistics.rivals(bob, 1).rows] == [ada]
    assert names_on(boards.RACES) == ["Bob", "Ada"]
    assert_summaries_equal_a_rebuild()


def test_a_guest_who_raced_that_very_account_is_merged_without_a_win_for_the_board(
    scenario, guest, ada
):
    scenario.race(ada, guest)
    scenario.solo(guest)
    race, mine, theirs = started_race(ada, guest)
    lobby = open_lobby(ada)
    commands.join(lobby.pk, guest)
    client = client_of(guest)
    log_in_and_claim(client, "Ada")
    assert client.get("/stats").status_code == 200
    assert statuses(mine, theirs) == ["expired", "expired"]
    race.refresh_from_db()
    assert (race.closed, race.reason) == ("cancelled", "same_player")
    assert [seat.user for seat in lobby.seats.all()] == [ada]
    assert (tally_of(ada).won, names_on(boards.RACES)) == (2, [])
    assert ada not in [row.opponent for row in statistics.rivals(ada, 1).rows]
    assert_summaries_equal_a_rebuild()


def test_signing_up_escapes_neither_a_ban_nor_a_report(scenario, guest):
    scenario.daily(guest)
    issue_ban(user=guest, reason="Cheating")
    Report.objects.create(player=guest, topic="cheating")
    client = client_of(guest)
    sign_up(client, "Reformed")
    assert client.post("/api/v1/games", {}, "application/json").status_code == 403
    assert names_on(boards.day(THURSDAY)) == []
    assert Report.objects.filter(player__username="Reformed", topic="cheating").exists()


def test_a_guests_ban_and_games_stay_out_of_an_older_account(scenario, guest, ada):
    scenario.daily(guest)
    ban = issue_ban(user=guest, reason="Cheating")
    client = client_of(guest)
    assert "The ban stays with this guest" in client.get("/accounts/login/").text
    assert log_in_and_claim(client, "Ada").json()["code"] == "banned"
    assert (Ban.objects.get().user, Game.objects.get().user) == (guest, guest)
    assert names_on(boards.day(THURSDAY)) == []
    assert client.post("/api/v1/games", {}, "application/json").status_code == 201
    assert User.objects.get(pk=ban.user_id).logged_in_to == ada


def test_a_guest_whose_ban_is_over_brings_its_games_but_not_its_record(scenario, guest, ada):
    scenario.solo(guest)
    issue_ban(user=guest, reason="Flooding", until=NOON)
    log_in_and_claim(client_of(guest), "Ada")
    assert (Ban.objects.get().user.logged_in_to, Game.objects.get().user) == (ada, ada)


def test_a_failed_log_in_leaves_the_guest_as_they_were(scenario, guest, ada):
    scenario.solo(guest)
    client = client_of(guest)
    log_in(client, "Ada", "wrong")
    assert client.get("/stats").context["tally"].user == guest
