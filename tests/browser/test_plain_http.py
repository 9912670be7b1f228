"""A phone on the same network gets plain HTTP, where browsers withhold several APIs."""

import re

import pytest
from playwright.async_api import expect

from games.models import Game
from tests.browser.conftest import PLAIN_HTTP_HOST
from tests.browser.driving import (
    button,
    check_the_cards,
    expect_accessible,
    resign,
    start_game,
    stock_short_deal,
    unfold_other_races,
)


@pytest.fixture
def server(start_server):
    return start_server(PYRAMID_SITE_URL=f"http://{PLAIN_HTTP_HOST}")


async def test_shuffle_check_and_copying_work_over_plain_http(server, new_page):
    page = await new_page(base_url=f"http://{PLAIN_HTTP_HOST}:{server.port}")
    deal = stock_short_deal("double")
    await start_game(page, "double")
    assert await page.evaluate("[crypto.subtle, navigator.clipboard]") == [None, None]
    await resign(page)
    await button(page, "Send this deal").click()
    await expect(button(page, "Copied")).to_be_visible()

    await check_the_cards(page)
    await expect(page.locator("#commitment-check")).to_contain_text("The seed matches")
    await expect(page.locator("#deck-check")).to_contain_text("are where the seed puts them")
    names = await page.locator("#deck [role=img]").evaluate_all("all => all.map(e => e.ariaLabel)")
    assert names == [each.name for each in deal.position.cards]
    await expect_accessible(page)

    await page.goto("/")
    await unfold_other_races(page)
    await page.get_by_label("Have a race code?").evaluate("box => box.removeAttribute('maxlength')")
    await page.get_by_label("Have a race code?").press("ControlOrMeta+V")
    link = f"http://{PLAIN_HTTP_HOST}/challenge/{Game.objects.get().public_id}"
    await expect(page.get_by_label("Have a race code?")).to_have_value(re.compile(f"{link}$"))
