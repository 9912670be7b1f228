import datetime as dt
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from threading import Barrier
from unittest.mock import Mock

import pytest
from django.db import connection

from accounts.players import create_guest
from games.deals import daily, solver_pool
from games.engine import commitment
from games.models import DailyDeal, Deal
from games.solver import dealing
from games.tasks import prepare_dailies
from tests.playing import DAY, THURSDAY, make_daily


@pytest.fixture(autouse=True)
def _solve_in_this_process(monkeypatch):
    monkeypatch.setattr(
        solver_pool.SolverPool, "run", lambda _, work, *args, **named: work(*args, **named)
    )


def dailies():
    return dict(DailyDeal.objects.values_list("date", "deal__seed"))


def test_the_coming_week_is_dealt_solved_and_harder_from_monday_to_saturday(scenario):
    monday = dt.date(2026, 9, 14)
    scenario.wait(days=-3)
    prepare_dailies()
    week = list(DailyDeal.objects.order_by("date"))
    assert [day.date for day in week] == [monday + DAY * ahead for ahead in range(8)]
    for day in week:
        assert day.deal.verdict == "winnable"
        assert day.deal.fewest_moves == len(day.deal.winning_moves)
        assert day.deal.position.after(day.deal.winning_moves).is_won
    ease = [day.deal.ease for day in week[:6]]
    assert ease == sorted(set(ease), reverse=True)


def test_preparing_again_changes_nothing_and_downtime_is_caught_up(scenario):
    prepare_dailies()
    before = dailies()
    prepare_dailies()
    assert dailies() == before
    scenario.wait(days=10)
    prepare_dailies()
    assert before.items() <= dailies().items()
    assert {daily.today() + DAY * ahead for ahead in range(8)} <= set(dailies())
    assert Deal.objects.count() == len(dailies())


def seed_of_first_daily(_):
    try:
        return daily.daily_for(daily.FIRST_DATE).deal.seed
    finally:
        connection.close()


def test_workers_that_deal_a_date_at_once_agree_on_one_deal(transactional_db, monkeypatch):
    all_dealing, deal = Barrier(3, timeout=90), dealing.graded_deal

    def deal_together(grade):
        all_dealing.wait()
        return deal(grade)

    monkeypatch.setattr(dealing, "graded_deal", deal_together)
    monkeypatch.setattr(daily, "_dealing", nullcontext())  # As processes, which share no lock.
    with ThreadPoolExecutor(3) as workers:
        seeds = set(workers.map(seed_of_first_daily, range(3)))
    assert seeds == {Deal.objects.get().seed}


def test_class_that_asks_one_process_for_a_date_has_it_dealt_once(transactional_db, monkeypatch):
    deal = Mock(wraps=dealing.graded_deal)
    monkeypatch.setattr(dealing, "graded_deal", deal)
    with ThreadPoolExecutor(30) as pupils:
        seeds = set(pupils.map(seed_of_first_daily, range(30)))
    assert (len(seeds), deal.call_count) == (1, 1)


@pytest.mark.parametrize("date", ["2026-01-01", "2026-09-17"])
def test_a_date_with_no_deal_gets_one_when_asked_for(scenario, client, date):
    day = client.get(f"/api/v1/daily/{date}").json()
    assert (day["date"], day["verdict"], day["standings"]) == (date, "winnable", [])
    assert day["fewest_moves"] == len(Deal.objects.get().winning_moves)
    assert day["difficulty"] == "medium"
    assert client.get(f"/api/v1/daily/{date}").json() == day


def test_the_page_does_not_wait_for_the_best_line(scenario, client):
    assert client.get("/daily").status_code == 200
    assert not Deal.objects.get().searched


@pytest.mark.parametrize("route", ["/api/v1/daily/", "/daily/", "/leaderboard/day?date="])
@pytest.mark.parametrize(
    ("date", "status"),
    [("2026-09-18", 404), ("2025-12-31", 404), ("2026-02-30", 400), ("20260917", 400)],
)
def test_future_early_and_impossible_dates_are_refused(scenario, client, route, date, status):
    tomorrow = make_daily(THURSDAY + DAY)
    response = client.get(route + date)
    assert response.status_code == status
    assert tomorrow.deal.commitment not in response.text


def test_seed_and_best_line_wait_for_midnight_and_the_last_attempt(scenario, client):
    def shown():
        page = client.get(f"/daily/{THURSDAY}").text
        seed = client.get(f"/api/v1/daily/{THURSDAY}").json()["seed"]
        assert (deal.seed in page) == ("data-card" in page) == (seed is not None)
        return seed

    deal = make_daily(THURSDAY).deal
    scenario.wait(hours=11, minutes=59)
    late = scenario.start_daily(create_guest())
    assert shown() is None
    scenario.wait(minutes=5)
    assert shown() is None
    scenario.end(late)
    assert commitment(shown()) == deal.commitment
