from playwright.async_api import expect

from frontend.picker import odds
from games.daily.attempts import start_daily
from games.deals import daily
from games.engine import Rules
from games.models import Game
from tests.browser.driving import (
    PHONE,
    at_table,
    button,
    expect_accessible,
    stock_short_deal,
)
from tests.factories import account, session_key_of, win
from tests.games.review.games import resigned, solo
from tests.playing import make_daily


async def test_picker_describes_the_rules_in_force_and_its_choice_outlasts_a_review(page):
    await page.goto("/")
    await page.get_by_role("button", name="Rules:").click()
    row = page.locator(".rule-set:has([name=set]:checked) > span")
    await page.get_by_label("Passes", exact=True).select_option("1")
    await expect(row).to_have_text(["3.8% winnable", "1 pass through the stock."])
    await page.locator("[name=overlap]").check()
    await page.reload()
    await expect(row).to_have_text(
        ["Odds unknown", "1 pass through the stock. A card pairs with its only cover."]
    )

    await page.get_by_role("button", name="Rules:").click()
    await page.locator("[name=set][value=microsoft]").check()
    await expect(page.locator("#choice")).to_have_text("Microsoft · Winnable deals")
    await expect(page.locator("[name=open-stock]")).to_be_checked()
    await expect(page.locator(".rule-set").first).to_contain_text("66.9% winnable")

    await page.locator("[name=set][value=double]").check()
    await page.get_by_label("Passes", exact=True).select_option("2")
    await expect(page.locator("#choice")).to_have_text("Double, 2 passes · Winnable deals")
    await expect(page.locator("[name=overlap]")).to_be_disabled()

    await page.locator("[name=set][value=classic]").check()
    await page.locator("[name=winnable]").uncheck()
    await button(page, "Done").click()
    await expect(page.locator("#practise")).to_have_attribute(
        "href", "/practice?rules=classic&winnable=0"
    )
    ended = resigned(solo(account("Ada")))
    await page.goto(f"/games/{ended.public_id}/review")
    async with page.expect_request("**/api/v1/games") as asked:
        await button(page, "New game").click()
    assert (await asked.value).post_data_json == {"rules": "classic", "winnable": False}


async def test_blocked_cookies_are_named_as_the_cause(page):
    await page.add_init_script("Object.defineProperty(document, 'cookie', {get: () => ''})")
    await page.goto("/")
    await button(page, "Play").click()
    await expect(page.locator("#problem")).to_contain_text("Allow cookies for this site")


async def test_a_game_its_rules_and_a_difficulty_are_dealt_as_chosen(new_page):
    page = await new_page(**PHONE)
    await page.goto("/")
    await page.locator("#hero").get_by_label("Golf").check()
    await expect(page.get_by_role("heading", level=1)).to_have_accessible_name("Golf Solitaire")
    await expect(page.locator("#learn")).to_have_attribute("href", "/how-to-play#golf")
    await page.get_by_role("button", name="Rules:").click()
    await page.get_by_role("radio", name="Wrap").check()
    await expect(page.locator(".rule-set:visible .badge").last).to_have_text(
        odds(Rules.parse("golf,wrap"))
    )
    await expect_accessible(page)
    await button(page, "Done").click()
    await button(page, "Play").click()
    await at_table(page)
    assert Game.objects.get().deal.rules == "golf,wrap"

    await page.goto("/")
    await expect(page.locator("#choice")).to_have_text("Golf, wrap · Winnable deals")
    await page.get_by_role("button", name="Rules:").click()
    await page.locator("#picker").get_by_label("Pyramid", exact=True).check()
    await page.get_by_label("Easy", exact=True).check()
    await button(page, "Done").click()
    await expect(page.locator("#choice")).to_have_text("Classic · Easy deals")
    await expect(page.locator("#practise")).to_have_attribute(
        "href", "/practice?rules=classic&difficulty=easy"
    )
    await button(page, "Play").click()
    async with page.expect_response("**/api/v1/games") as dealt:
        await button(page, "Give up and start").click()
    assert (await dealt.value).status == 201
    assert (await dealt.value).request.post_data_json["difficulty"] == "easy"


async def test_the_way_of_playing_that_was_used_last_comes_first(page):
    ways = page.locator(".ways .button")
    await page.goto("/")
    for order in (["Play", "Play with undo"], ["Play with undo", "Play"]):
        await expect(ways).to_have_text(order)
        await ways.last.click()
        await at_table(page)
        await page.goto("/")
        await expect(ways).to_have_text(order[::-1])


async def test_a_won_daily_gives_way_to_the_next_at_midnight_with_no_network(new_page):
    ada = account("Ada")
    win(start_daily(ada, make_daily(daily.today()).date, "test")[0])
    page = await new_page(session_key_of(ada))
    await page.clock.install()
    await page.goto("/")
    await expect(page.locator("#daily-news")).to_contain_text("You are 1st so far.")
    await expect_accessible(page)

    await page.context.set_offline(True)
    await page.clock.fast_forward("24:00:00")
    await expect(page.locator("#daily-news")).to_contain_text("to make it 2 days in a row.")
    await button(page, "Play today’s deal").click()
    await expect(page.locator("#daily-problem")).to_contain_text("cannot be reached")
    await page.clock.fast_forward("24:00:00")
    await expect(page.locator("#streak")).to_have_count(0)
    await page.context.set_offline(False)
    await expect(page.locator("#daily-problem")).to_be_empty()


async def test_a_games_own_page_deals_that_game_whatever_was_chosen_before(page):
    await page.goto("/#tri-peaks")
    await expect(page.locator("h1")).to_have_text("Tri-Peaks Solitaire")
    stock_short_deal("golf")
    await page.goto("/fr/golf")
    await expect(page.locator("h1")).to_have_text("Solitaire Golf")
    await expect_accessible(page)
    await page.locator("#play").click()
    await at_table(page)
    assert Game.objects.get().deal.rules == "golf"
    await page.goto("/")
    await expect(page.locator("h1")).to_have_text("Tri-Peaks Solitaire")
    await expect(page.locator("#about")).to_be_hidden()
    await page.goto("/golf")
    await page.locator("#about").get_by_role("link", name="Pyramid Solitaire").click()
    await expect(page.locator("h1")).to_have_text("Pyramid Solitaire")
