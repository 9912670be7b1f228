from playwright.async_api import expect

from frontend.views.lessons import FIRST_GAMES, OPENING
from games.models import Game
from tests.browser.driving import (
    PHONE,
    at_table,
    button,
    expect_accessible,
    play,
    stock_short_deal,
)


async def test_cousins_are_coached_and_the_opening_steps_through(new_page):
    page = await new_page(**PHONE)
    await page.goto("/how-to-play#tri-peaks")
    for step in OPENING:
        await expect(page.locator("#step-text")).to_have_text(str(step.text))
        await expect(page.locator("#opening-table .highlighted")).to_have_count(len(step.ringed))
        await button(page, "Next").dispatch_event("click")
    await expect(page.locator("#opening-table [data-zone=layout]")).to_have_count(22)
    await button(page, "Back").press("Enter")
    await expect(page.locator("#opening-table [data-zone=layout]")).to_have_count(23)

    coach = page.locator("#coach")
    for name, label in [("tri-peaks", "Tri-Peaks"), ("golf", "Golf")]:
        await expect(page.get_by_role("radio", name=label)).to_be_checked()
        await expect(page.get_by_role("heading", name="The rules of")).to_contain_text(label)
        await page.locator("#first-game").scroll_into_view_if_needed()
        await play(page, ["draw"], touch=True)
        await expect(coach).to_contain_text("A card still fitted")
        await button(page, "Take it back").tap()
        for lesson in FIRST_GAMES[name].lessons:
            if lesson.wait:
                await expect(coach).to_have_text(str(lesson.wait))
                await play(page, ["draw"], touch=True)
            await expect(coach).to_have_text(str(lesson.text))
            await play(page, [lesson.move], touch=True)
        await expect(page.locator("#lesson")).to_have_text(str(FIRST_GAMES[name].cleared))
        await page.get_by_role("radio", name="Golf").check()
    await expect_accessible(page)

    stock_short_deal("golf")
    await button(page, "Play a full game").tap()
    await page.wait_for_url("**/games/*")
    await at_table(page)
    assert Game.objects.get().deal.rules == "golf"
