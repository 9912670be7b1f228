import datetime as dt

import httpx
import pytest

from accounts.players import create_guest
from games import engine
from games.deals import daily
from games.models import Deal, Move
from leaderboard import boards, calendars, standings, streaks
from tests.factories import account, client_of, issue_ban, play_moves
from tests.playing import DAY, NOON, THURSDAY, make_daily, names_on, set_voided, sign_up
from tests.servers import TIMEOUT_SECONDS

TODAY = boards.day(THURSDAY)


def api(client):
    Deal.objects.update(searched=True)
    return client.get(f"/api/v1/daily/{THURSDAY}").json()


def test_first_wins_rank_by_attempt_then_time_then_moves(scenario, client):
    second_try, slow, roundabout, direct = map(account, ["Second", "Slow", "Round", "Direct"])
    scenario.daily(second_try, won=False)
    scenario.daily(second_try, 10)
    scenario.daily(slow, 90)
    scenario.daily(slow, 5)
    once_round = ["draw"] * 24 + ["recycle"]
    scenario.end(play_moves(scenario.start_daily(roundabout), once_round), 60)
    moves = scenario.daily(direct, 60).last_seq
    assert api(client)["standings"] == [
        {"rank": 1, "name": "Direct", "attempt": 1, "time_ms": 60_000, "moves": moves},
        {"rank": 2, "name": "Round", "attempt": 1, "time_ms": 60_000, "moves": moves + 25},
        {"rank": 3, "name": "Slow", "attempt": 1, "time_ms": 90_000, "moves": moves},
        {"rank": 4, "name": "Second", "attempt": 2, "time_ms": 10_000, "moves": moves},
    ]


def test_a_guest_sees_their_place_and_takes_it_by_signing_up(scenario):
    scenario.daily(account("Quick"), 30)
    scenario.daily(account("Slow"), 90)
    guest = create_guest()
    scenario.daily(guest, 60)
    client = client_of(guest)
    assert "You would be 2nd" in client.get("/daily").text
    assert (names_on(TODAY), api(client)["you"]["rank"]) == (["Quick", "Slow"], 2)
    sign_up(client, "Newcomer")
    assert names_on(TODAY) == ["Quick", "Newcomer", "Slow"]


def test_a_ban_or_void_re_ranks_at_once_and_a_ban_that_runs_out_restores(scenario):
    cheat, honest = account("Cheat"), account("Honest")
    game = scenario.daily(cheat, 5)
    scenario.daily(honest, 60)
    issue_ban(user=cheat, reason="Too quick", until=NOON + dt.timedelta(hours=1))
    assert names_on(TODAY) == ["Honest"]
    assert standings.view(TODAY, honest, 2).own.rank == 1
    assert standings.view(TODAY, cheat).own is None
    scenario.wait(hours=1)
    assert names_on(TODAY) == ["Cheat", "Honest"]
    set_voided(game, True)
    assert (names_on(TODAY), streaks.daily_streak(cheat)) == (["Honest"], (0, 0))
    set_voided(game, False)
    assert (names_on(TODAY), streaks.daily_streak(cheat)) == (["Cheat", "Honest"], (1, 1))


def test_a_game_across_midnight_belongs_to_its_date_and_the_new_daily_opens(scenario):
    player = account("Night")
    scenario.wait(hours=11, minutes=58)
    yesterday = scenario.start_daily(player)
    scenario.wait(minutes=5)
    assert "Deal the cards" in client_of(player).get("/daily").text
    scenario.daily(player)
    assert streaks.daily_streak(player) == (1, 1)
    scenario.end(yesterday)
    assert names_on(TODAY) == names_on(boards.day(THURSDAY + DAY)) == ["Night"]
    assert streaks.daily_streak(player) == (2, 2)


@pytest.mark.parametrize("zone", ["UTC", "Asia/Kolkata", "America/Los_Angeles", "Europe/London"])
def test_deal_countdown_and_streak_turn_at_one_midnight_in_every_zone(scenario, settings, zone):
    settings.TIME_ZONE = zone
    player = account("Traveller")
    # The night that Europe's clocks go back.
    scenario.go_to(dt.datetime(2026, 10, 24, 12, tzinfo=dt.UTC))
    scenario.daily(player)

    def seen():
        make_daily(daily.today())
        page = client_of(player).get("/daily").context
        return page["date"].day, page["ms_left"], page["streak"].days

    scenario.go_to(dt.datetime(2026, 10, 25, 23, 59, 59, tzinfo=dt.UTC))
    assert seen() == (25, 1000, 1)
    scenario.wait(seconds=1)
    assert seen() == (26, 86_400_000, 1)
    scenario.wait(days=1)
    assert seen() == (27, 86_400_000, 0)


def test_clock_and_attempt_survive_a_reload_and_a_second_device(scenario):
    player = account("Roamer")
    scenario.daily(player, won=False)
    game = scenario.start_daily(player)
    scenario.wait(minutes=10)
    device = client_of(player)
    assert f'href="/games/{game.public_id}"' in device.get("/daily").text
    again = device.post("/api/v1/games", {"daily": str(THURSDAY)}, "application/json")
    assert (again.status_code, again.json()["id"], again.json()["attempt"]) == (
        200,
        game.public_id,
        2,
    )
    scenario.wait(hours=2)
    assert "Start attempt 3" in device.get("/daily").text


def test_the_calendar_marks_each_date_by_its_best_result(scenario):
    player = account("Keen")
    scenario.daily(player, won=False)
    scenario.daily(player)
    scenario.daily(player, date=THURSDAY - DAY)
    scenario.daily(player, date=THURSDAY - 2 * DAY, won=False)
    scenario.daily(player, date=THURSDAY - 3 * DAY)
    month = calendars.month_of(THURSDAY.replace(day=1), player)
    days = [day for week in month.weeks for day in week if day]
    marks = {day.date.day: day.mark for day in days if day.mark}
    assert marks == {15: "tried", 16: "kept", 17: "won", 14: "late"}
    assert [day.date.day for day in days if day.is_open] == list(range(1, 18))
    assert (month.earlier, month.later) == ("2026-08", None)


def test_the_result_to_share_has_figures_and_no_cards(scenario):
    player = account("Sharer")
    scenario.daily(player, won=False)
    assert "0 of 28 cards on attempt 1" in client_of(player).get("/daily").context["share"]
    game = scenario.daily(player, 151)
    # Evenly spaced removals, but for one long think at the start.
    position = game.deal.position
    for move in Move.objects.filter(game=game).order_by("seq"):
        position = position.play(engine.Move.parse(move.text))
        Move.objects.filter(pk=move.pk).update(at_ms=20_000 + 1000 * position.cleared)
    moves = game.last_seq
    Deal.objects.update(fewest_moves=40)
    title, *rows, base = (lines := client_of(player).get("/daily").context["share"].splitlines())[
        :5
    ]
    assert (title, base[0]) == ("Pyramid daily 2026-09-17", "🟥")
    assert set("".join(rows) + base[1:]) == {"🟦", "🟨", "🟩"}
    assert lines[5:] == [
        "Cleared on attempt 2 in 2:31",
        f"{moves} moves (fewest 40)",
        "http://testserver/daily/2026-09-17",
    ]


def test_a_real_server_that_has_prepared_nothing_deals_and_solves_a_date(server):
    day = httpx.get(
        f"{server.url}/api/v1/daily/{daily.FIRST_DATE}", timeout=4 * TIMEOUT_SECONDS
    ).json()
    deal = Deal.objects.get()
    assert (day["fewest_moves"], day["seed"]) == (len(deal.winning_moves), deal.seed)
