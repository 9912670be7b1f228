import datetime as dt
import re

import pytest
from playwright.async_api import expect

from games.daily.attempts import start_daily
from games.deals import daily
from games.models import Deal, Game
from tests.browser import driving
from tests.browser.driving import PHONE, at_table, button, expect_accessible
from tests.factories import PASSWORD, account, session_key_of, started_race, win
from tests.playing import DAY, make_daily


@pytest.fixture
def today(transactional_db):
    """The server's clock cannot be moved, so these tests keep clear of its midnight."""
    if daily.time_left() < dt.timedelta(minutes=5):
        pytest.skip("The date is about to change.")
    return make_daily(daily.today())


async def test_a_guest_wins_the_daily_signs_up_and_is_on_the_board_and_in_the_statistics(
    today, new_page
):
    page = await new_page(permissions=["clipboard-read", "clipboard-write"])
    await page.goto("/daily")
    await button(page, "Deal the cards").click()
    await at_table(page)
    await driving.play(page, today.deal.line.split())
    await page.locator(f'#ending a[href="/daily/{today.date}"]').click()

    await page.wait_for_url("**/daily/*")
    await page.goto("/")
    await page.get_by_role("link", name="See today’s board").click()
    await expect(page.get_by_text("You would be 1st.")).to_be_visible()
    assert Game.objects.count() == 1
    await button(page, "Copy result").click()
    await expect(button(page, "Copied")).to_be_visible()
    assert "Cleared on attempt 1" in await page.evaluate("navigator.clipboard.readText()")
    await page.locator("#board").get_by_role("link", name="Sign up").click()
    await page.get_by_label("Name", exact=True).fill("Zoë O'Neil")
    await page.get_by_label("Password", exact=True).fill(PASSWORD)
    await page.get_by_label("Password (again)").fill(PASSWORD)
    await button(page, "Sign up").click()

    await expect(page.locator("#board tr.you")).to_contain_text(re.compile(r"1\s+Zoë O'Neil"))
    await page.get_by_role("link", name="Stats").click()
    await expect(page.locator(".tile", has_text="Share cleared")).to_contain_text("100%")
    await expect(page.locator("#history tbody tr")).to_contain_text("Cleared")
    await expect(
        page.locator("#calendar").get_by_role("link", name="won on the day")
    ).to_be_visible()


async def test_the_countdown_ends_at_midnight_utc_whatever_the_devices_clock_says(today, new_page):
    page = await new_page(timezone_id="Asia/Kolkata")
    await page.clock.install(time=dt.datetime(2031, 5, 5, 18, 29, tzinfo=dt.UTC))
    before = daily.time_left()
    await page.goto("/daily")
    left = dt.timedelta(
        milliseconds=int(await page.get_by_role("timer").get_attribute("data-ms-left"))
    )
    assert daily.time_left() - dt.timedelta(milliseconds=1) <= left <= before
    await page.clock.fast_forward(int(left.total_seconds() - 200) * 1000)
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"^[0-3]:\d\d$"))
    await page.clock.fast_forward(202_000)
    await expect(page.get_by_role("link", name="Ready")).to_be_visible()
    async with page.expect_request("**/api/v1/games") as asked:
        await button(page, "Deal today’s cards").click()
    assert (await asked.value).post_data_json == {"daily": "today"}
    await at_table(page)
    assert Game.objects.values_list("mode", "daily").get() == ("daily", today.pk)


async def test_daily_boards_and_statistics_are_accessible_and_fit_a_phone(today, new_page):
    ada, rival = account("Ada"), account("W" * 20)
    for player in (rival, ada):
        win(start_daily(player, today.date, "test")[0])
    yesterday = make_daily(today.date - DAY)
    win(start_daily(ada, yesterday.date, "test")[0])
    win(started_race(ada, rival)[1])
    Deal.objects.update(searched=True)
    page = await new_page(session_key_of(ada), **PHONE)
    for path in ("/daily", f"/daily/{yesterday.date}", "/leaderboard/fastest", "/stats"):
        await page.goto(path)
        await expect_accessible(page)
        assert await page.evaluate("document.documentElement.scrollWidth") == 375
