import asyncio
import datetime as dt
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone
from playwright.async_api import expect

from accounts.players import create_guest
from games.engine import Move
from games.models import Race
from social.clubs import memberships
from social.events.models import Event
from tests.browser.driving import (
    PHONE,
    at_table,
    button,
    expect_accessible,
    play_quickly,
    resign,
)
from tests.browser.test_rooms import expect_title, stock_quick_win
from tests.factories import account, session_key_of
from tests.social.company import club_of


@pytest.fixture
def server(start_server):
    return start_server()


async def test_an_event_outlasts_a_restart_and_takes_five_players_to_a_champion(new_page, server):
    club = club_of(owner := account("Ann"))
    players = [
        memberships.join(club, create_guest(), name).user for name in ("Bo", "Cy", "Di", "Ed")
    ]
    ann = await new_page(session_key_of(owner), timezone_id="Europe/Berlin", locale="en-GB")
    bo = await new_page(
        session_key_of(players[0]), timezone_id="Asia/Tokyo", locale="en-GB", **PHONE
    )
    others = [await new_page(session_key_of(each)) for each in players[1:]]
    pages, start = [ann, bo, *others], timezone.now() + dt.timedelta(days=2)
    start = start.replace(hour=10, minute=0, second=0, microsecond=0)

    await ann.goto(club.path)
    await ann.get_by_role("link", name="Schedule an event").click()
    await ann.get_by_label("Name of the event").fill("Friday cup")
    await ann.get_by_label("When").fill(
        f"{start.astimezone(ZoneInfo('Europe/Berlin')):%Y-%m-%dT%H:%M}"
    )
    await ann.get_by_label("Rounds", exact=True).select_option("2")
    await expect_accessible(ann)
    await button(ann, "Schedule it").click()
    await expect(ann.locator("h1")).to_have_text("Friday cup")
    event = Event.objects.get(starts_at=start)
    for page in pages:
        await page.goto(club.path)
        await page.get_by_role("link", name="Friday cup").click()
        await button(page, "Enter the event").click()
        await expect(page.locator("#event-state")).to_contain_text("You have entered")
    await expect(bo.locator("#event-head local-time")).to_contain_text("19:00")
    await expect_accessible(bo)

    # Its hour draws near while the server is down.
    line = [Move.parse(each) for each in stock_quick_win()]
    stock_quick_win()
    server.kill()
    Event.objects.update(starts_at=timezone.now() + dt.timedelta(minutes=9), break_s=5)
    server.start()
    await expect(bo.locator("#invitation")).to_contain_text("The room of Friday cup is open")
    for page in pages:
        await page.goto(event.path)
        await expect_title(page, "Friday cup")
    await expect(bo.locator("#people-title")).to_have_text("5 of 5 entrants here")
    await expect(bo.locator("#hall-time")).to_contain_text("Starts in")
    await expect_accessible(bo)
    screen = await new_page()
    await screen.goto(f"{bo.url}?screen")
    async with ann.expect_websocket():
        await ann.locator("#to-event").click()
    await expect(ann.locator("#event-state")).to_contain_text("takes you to your cards")
    await expect(bo.locator("#people-title")).to_have_text("5 of 5 entrants here")
    Race.objects.update(next_at=timezone.now())

    for number, (first, second) in enumerate([(ann, bo), (bo, ann)], 1):
        await asyncio.gather(*map(at_table, pages))
        await play_quickly(first, line)
        await expect(screen.locator("#hall-title")).to_contain_text("wins the round")
        await play_quickly(second, line)
        for page in others:
            await resign(page)
        if number == 1:
            await expect(screen.locator("#hall-time")).to_contain_text("Next round in")
            await expect(screen.locator("#by-points")).to_have_attribute("aria-current", "true")

    # Level on points and on rounds won, so the latest round decides.
    await expect_title(bo, "You are the champion")
    await expect(ann.locator("#hall-text")).to_have_text("You came 2nd, with 7 points.")
    await expect_title(screen, "Bo is the champion")
    await expect(screen.locator("#podium bdi")).to_have_text(["Bo", "Ann", "Ed"])
    await expect_accessible(bo)
    async with ann.expect_download() as download:
        await ann.get_by_role("link", name="Download CSV").click()
    assert "1,Bo,7,1" in (await (await download.value).path()).read_text()
    await expect(ann.locator("#to-event")).to_be_visible()
    await ann.goto(club.path)
    await expect(ann.locator("#events")).to_contain_text("Bo is the champion")
    assert "Traceback" not in server.log
