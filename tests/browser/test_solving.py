from playwright.async_api import expect

from games.engine import Rules, shuffle
from games.play import start
from tests.browser.driving import PHONE, button, expect_accessible, expect_ending, play
from tests.factories import account
from tests.games.solver.reference import CLASSIC

# The solver wins it in few moves, so that tapping through them is quick.
DECK = [str(card) for card in shuffle(f"{417:064x}")]
# A first answer may wait for the solver to be compiled.
SOLVED = {"timeout": 300_000}


def slot(page, at):
    return page.locator(f'.slot[data-position="{at}"]')


async def entered(page):
    return await page.locator(".slot").evaluate_all("all => all.map(slot => slot.dataset.holds)")


async def tap_in(page, cards):
    """The keys stay where they are, so they are looked for once."""
    keys = await page.locator("[data-key]").evaluate_all(
        """keys => Object.fromEntries(keys.map(key => {
            const {x, y, width, height} = key.getBoundingClientRect();
            return [key.dataset.key, [x + width / 2, y + height / 2]];
        }))"""
    )
    for card in cards:
        await page.touchscreen.tap(*keys[card])


async def ringed_move(page):
    ringed = await page.locator(".card.highlighted").evaluate_all(
        "cards => cards.map(card => card.dataset.position)"
    )
    return "+".join(ringed) or "draw"


async def test_deal_is_entered_by_touch_and_its_solution_followed_to_a_win(new_page):
    page = await new_page(**PHONE)
    await page.goto("/")
    await page.get_by_role("link", name="Enter a deal").tap()
    await expect(page.locator("#prompt")).to_have_text("Choose the card for the peak.")
    await tap_in(page, [*DECK[:5], DECK[1]])
    await expect(page.locator("#prompt")).to_contain_text("is already at row 2, card 1.")
    await expect(page.locator(".keypad .used")).to_have_count(5)
    await expect_accessible(page)
    await button(page, "Solve").tap()
    await expect(page.locator("#problem")).to_have_text("23 cards are still to be entered.")

    await page.reload()
    # One card of the stock is skipped, so it is filled in last, and then given its place.
    await tap_in(page, DECK[5:30] + DECK[31:])
    assert await entered(page) == [*DECK[:30], *DECK[31:], DECK[30]]
    await slot(page, 30).tap()
    await button(page, "Add a gap").tap()
    assert await entered(page) == DECK
    await button(page, "Solve").tap()

    await expect(page.get_by_text("It cannot be done in fewer.")).to_be_visible(**SOLVED)
    fewest = int((await page.get_by_role("heading", level=1).text_content()).split()[-2])
    await button(page, "Next step").tap()
    caption = await page.locator("#caption").text_content()
    await page.reload()
    await expect(page.locator("#caption")).to_have_text(caption)
    await expect_accessible(page)
    await button(page, "First step").tap()

    await page.get_by_role("link", name="Play it with hints").tap()
    for _ in range(fewest):
        if not await page.locator(".highlighted").count():
            await button(page, "Hint").tap()
        await expect(page.locator(".highlighted").first).to_be_visible()
        await play(page, [await ringed_move(page)], touch=True)
    await expect_ending(page, "Pyramid cleared")
    await expect(page.locator("#moves")).to_have_text(str(fewest))
    await page.get_by_role("link", name="Back to the solution").tap()
    await expect(page.locator("#step-count")).to_contain_text("1 of")


async def test_pasting_and_typing_lose_nothing_to_a_slip_or_a_refusal(page):
    live = start.start_solo(account("Ada"), Rules(), "test").deal.cards
    lost = next(known.deck for known in CLASSIC if known.verdict == "unwinnable")
    await page.goto("/solve")
    await page.locator("h1").select_text()
    await page.keyboard.press("Control+c")
    await page.keyboard.press("Control+v")
    await expect(page.get_by_label("The cards")).to_have_value("Solve any deal")
    for text, problem in [(live, "is being played"), (lost.replace("6D", "6X"), "'6X' is not a")]:
        await page.get_by_label("The cards").fill(text)
        await button(page, "Solve").click()
        await expect(page.locator("#problem")).to_contain_text(problem)
    await page.get_by_label("The cards").fill("-" * 70_000)
    await expect(page.locator("#problem")).to_contain_text("over 10,000 characters")
    await page.reload()
    await expect(page.get_by_label("The cards")).to_have_value(text)
    await button(page, "Solve").click()
    await expect(page.locator("#problem")).to_contain_text(problem)
    await page.get_by_label("The cards").fill(lost)
    await expect(page.locator("#problem")).to_be_empty()
    await page.get_by_label("Rules", exact=True).select_option("one-pass")
    await button(page, "Solve").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text(
        "This deal cannot be won", **SOLVED
    )
    await expect(page.locator('[data-mark="blocked"]').first).to_be_visible()
    await expect_accessible(page)

    await page.get_by_role("link", name="Change the deal").click()
    await expect(page.get_by_label("Rules", exact=True)).to_have_value("one-pass")
    await expect(page.locator("#prompt")).to_contain_text("That is every card.")
    assert await entered(page) == lost.split()
    await page.get_by_label("Rules", exact=True).select_option("classic")
    await button(page, "Clear").click()
    await page.keyboard.type(
        " ".join([DECK[1], DECK[0], *DECK[2:29]]).replace("T", "10").replace(" ", "")
    )
    await page.keyboard.press("Backspace")
    await slot(page, 2).click()
    await page.keyboard.press("ArrowUp")
    await page.keyboard.type(DECK[0].lower())
    assert await entered(page) == DECK[:28] + [""] * 24
    await button(page, "Solve").click()
    await expect(page.get_by_text("This works whatever the order of the stock.")).to_be_visible()
    for _ in range(await page.locator("#steps li").count()):
        await page.keyboard.press("ArrowRight")
    await expect(page.locator("#caption")).to_have_text("That wins it.")
    await expect(page.locator('[data-zone="layout"]')).to_have_count(0)
