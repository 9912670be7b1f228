import asyncio

import pytest

from games.deals import pool
from games.engine import RULE_SETS, Rules
from games.models import DailyDeal, Deal
from tests.clients import Player


@pytest.mark.django_db
def test_the_stock_is_filled_for_every_rule_set_with_lines_that_win(settings):
    settings.DEAL_POOL_SIZE = 1
    while pool.refill_next():
        pass
    stock = list(Deal.objects.filter(in_stock=True))
    assert sorted(deal.rules for deal in stock) == sorted(RULE_SETS)
    assert all(deal.position.after(deal.winning_moves).is_won for deal in stock)


@pytest.mark.django_db
def test_a_plain_shuffle_gets_its_verdict_and_a_dealt_deal_its_best_line():
    plain, proven = pool.plain_deal(Rules.parse("one-pass")), pool.winnable_deal(Rules(), "test")
    assert (plain.verdict, proven.fewest_moves) == ("", None)
    while pool.search_next():
        pass
    plain.refresh_from_db()
    proven.refresh_from_db()
    assert plain.verdict in ("winnable", "unwinnable")
    assert proven.fewest_moves == len(proven.winning_moves)


@pytest.mark.slow
async def test_the_one_command_runs_beat_and_a_worker(start_server, settings):
    if settings.REDIS_URL:
        pytest.skip("With Redis they are processes of their own.")
    server = start_server(DJANGO_SETTINGS_MODULE="pyramid_site.settings")
    async with asyncio.timeout(240):
        while DailyDeal.objects.filter(deal__searched=True).count() < 8:  # noqa: ASYNC110
            await asyncio.sleep(0.5)
    assert (await Player(server.url).new_game())["status"] == "playing"
    assert server.stop() == 0
    assert "Traceback" not in server.log
    assert "Warning" not in server.log
