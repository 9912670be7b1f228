import datetime as dt
from zoneinfo import ZoneInfo

import pytest
from django.db import transaction
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from games.daily import attempts
from games.deals import daily
from leaderboard import boards, calendars, streaks
from tests.factories import account, client_of
from tests.playing import (
    DAY,
    THURSDAY,
    assert_summaries_equal_a_rebuild,
    make_daily,
    names_on,
    set_voided,
)

# Weeks in which the clocks of Europe, America and Australia change.
FIRST_DAYS = [dt.date(2026, *day) for day in [(3, 6), (3, 27), (4, 3), (10, 23), (10, 30)]]
EDGES = [dt.time(0, 0), dt.time(23, 59, 30)]
HOURS = st.lists(st.sampled_from(EDGES) | st.times(), min_size=3, max_size=4)


@pytest.fixture
def regular(scenario):
    """Has won three dailies, and then let a whole date go by."""
    player = account("Regular")
    for _ in range(3):
        scenario.daily(player)
        scenario.wait(days=1)
    scenario.wait(days=1)
    return player


def front_page(player):
    return " ".join(client_of(player).get("/").text.partition('id="tomorrow"')[0].split())


def ending(game):
    return client_of(game.user).get(f"/api/v1/games/{game.public_id}/ending").json()


@settings(max_examples=20, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.timezones(), st.sampled_from(FIRST_DAYS), HOURS)
@example(ZoneInfo("America/Los_Angeles"), THURSDAY, [dt.time(9), dt.time(20), dt.time(9)])
@example(ZoneInfo("Pacific/Kiritimati"), THURSDAY, EDGES * 2)
@example(ZoneInfo("Etc/GMT+12"), THURSDAY, [*reversed(EDGES * 2)])
@example(ZoneInfo("America/New_York"), THURSDAY, [dt.time(1), *[dt.time(19, 59, 30)] * 2])
@example(ZoneInfo("America/New_York"), THURSDAY, [dt.time(1), dt.time(21), dt.time(19, 59, 30)])
def test_winning_what_is_offered_on_each_of_ones_own_days_never_loses_a_streak(
    scenario, zone, first, hours
):
    with transaction.atomic():
        player, won = account("Anywhere"), set()
        for number, hour in enumerate(hours):
            scenario.go_to(dt.datetime.combine(first + number * DAY, hour, zone).astimezone(dt.UTC))
            today = daily.today()
            before = streaks.outlook(player, today)
            assert before.days == len(won)
            assert before.offered == (attempts.streak_needs(player, today) or today)
            make_daily(before.offered)
            scenario.end(attempts.start_daily(player, before.offered, "test")[0])
            won.add(before.offered)
            assert streaks.daily_streak(player) == (len(won), len(won))
        transaction.set_rollback(True)


def test_yesterdays_daily_leads_the_front_page_and_keeps_the_streak_off_its_board(
    scenario, regular
):
    yesterday = daily.today() - DAY
    assert "yesterday’s deal by" in (page := front_page(regular))
    assert 'datetime="2026-09-22T00:00:00+00:00"' in page
    assert client_of(regular).get("/api/v1/me/playing").json()["streak_needs"] == "2026-09-20"
    assert ending(scenario.daily(regular, won=False, date=yesterday))["streak_needs"]
    facts = ending(scenario.daily(regular, date=yesterday))
    assert (facts["streak"], facts["streak_needs"], facts["place"]) == (4, None, None)
    assert (names_on(boards.day(yesterday)), names_on(boards.STREAKS)) == ([], ["Regular"])
    assert "to make it 5 days in a row" in front_page(regular)
    assert ending(scenario.daily(regular, date=yesterday))["streak"] == 0
    assert_summaries_equal_a_rebuild()


def test_winning_todays_first_still_leaves_yesterdays_to_join_them(scenario, regular):
    assert ending(scenario.daily(regular))["streak_needs"] == "2026-09-20"
    assert "to make it 5 days in a row" in front_page(regular)
    assert ending(scenario.daily(regular, date=daily.today() - DAY))["streak"] == 5
    assert streaks.daily_streak(regular) == (5, 5)
    assert_summaries_equal_a_rebuild()


def test_a_streak_ends_after_two_dates_and_that_is_said_kindly_for_a_while(scenario, regular):
    missed = daily.today() - DAY
    scenario.wait(days=1)
    scenario.daily(regular, date=missed)
    assert streaks.daily_streak(regular) == (0, 3)
    assert "Your streak ended after 3 days." in front_page(regular)
    scenario.wait(days=30)
    assert "Your streak ended" not in front_page(regular)


@pytest.mark.parametrize(("hours", "best"), [(1, 4), (3, 3)])
def test_an_attempt_begun_in_time_has_two_hours_to_be_won(scenario, regular, hours, best):
    scenario.wait(hours=11, minutes=30)
    scenario.end(scenario.start_daily(regular, daily.today() - DAY), 3600 * hours)
    assert streaks.daily_streak(regular).best == best


def test_a_late_win_that_is_voided_is_not_offered_or_counted_again(scenario, regular):
    yesterday = daily.today() - DAY
    set_voided(scenario.daily(regular, date=yesterday), True)
    assert streaks.outlook(regular, daily.today()).offered == daily.today()
    scenario.daily(regular, date=yesterday)
    assert streaks.daily_streak(regular) == (0, 3)
    assert_summaries_equal_a_rebuild()


def test_a_month_with_every_daily_won_has_a_trophy_however_late_they_were(scenario):
    player, february = account("Keen"), dt.date(2026, 2, 1)
    scenario.go_to(dt.datetime(2026, 2, 28, 12, tzinfo=dt.UTC))
    for day in range(28, 0, -1):
        assert not calendars.month_of(february, player).has_trophy
        last = scenario.daily(player, date=february.replace(day=day))
    assert "Every daily of this month won" in client_of(player).get("/daily").text
    set_voided(last, True)
    assert not calendars.month_of(february, player).has_trophy
