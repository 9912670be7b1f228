from playwright.async_api import expect

from tests.browser.driving import button
from tests.factories import account
from tests.games.review.games import resigned, solo


async def test_picker_describes_the_rules_in_force_and_its_choice_outlasts_a_review(page):
    await page.goto("/")
    await page.get_by_role("button", name="Rules:").click()
    row = page.locator(".rule-set:has(:checked) > span")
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

    await page.locator("[name=set][value=classic]").check()
    await page.locator("[name=winnable]").uncheck()
    await button(page, "Done").click()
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
