"""Reviewing and solving Tri-Peaks and Golf."""

from playwright.async_api import expect

from games.engine import Position, Rules, shuffle
from games.solver import solve
from tests.browser.driving import PHONE, button, card, expect_accessible
from tests.browser.test_review import open_review
from tests.browser.test_solving import SOLVED, entered
from tests.factories import account
from tests.games.review.games import lost


async def test_cousins_are_reviewed_with_hindsight_and_solved(new_page):
    page = await new_page(**PHONE)
    game, losing = lost(account("Ada"), "tri-peaks")
    await open_review(page, game)
    await expect(page.locator("#finding-title")).to_have_text(f"It slipped away at move {losing}")
    await expect(page.locator("#finding-text")).to_contain_text("judged with hindsight")
    await expect(page.locator("#finding-text")).not_to_contain_text("pair")
    await expect(page.locator('.board [data-mark="better"]')).to_have_count(1)
    await expect(page.locator(".peeked").first).to_be_visible()
    # Only a corner index clears the row below, and shows the suit.
    await expect(page.locator(".peeked .suit").first).to_be_visible()
    await expect_accessible(page)
    await button(page, "First move").tap()
    await expect(page.locator(".peeked")).to_have_count(0)

    rules = Rules.parse("golf,wrap")
    deals = (Position.deal(shuffle(f"{seed:064x}"), rules) for seed in range(99))
    dealt = next(each for each in deals if solve(each).moves)
    deck = [str(each) for each in dealt.cards]
    await page.goto(f"/solve?rules=golf&edit={''.join(deck[:35])}")
    await expect(page.locator("#prompt")).to_contain_text("the start of the waste")
    await page.keyboard.type("".join(deck[35:51]))
    assert await entered(page) == deck
    await button(page, "House rules").tap()
    await expect(page.get_by_label("A card pairs with its only cover")).to_be_hidden()
    await page.get_by_label("King and Ace connect").check()
    await button(page, "Solve").tap()
    await expect(page.get_by_text("It cannot be done in fewer.")).to_be_visible(**SOLVED)
    line = solve(dealt, shortest=True).moves
    await expect(page.get_by_role("heading", level=1)).to_contain_text(f"in {len(line)} moves")
    first = next(move.positions[0] for move in line if move.positions)
    step = page.locator("#steps button", has_text="Play the").first
    await expect(step).to_contain_text(f"in column {first % 7 + 1}.")
    await step.tap()
    await expect(card(page, first)).to_contain_class("highlighted")
