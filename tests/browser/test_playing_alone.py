import re

from playwright.async_api import expect

from games.engine import RULE_SETS, Move
from games.models import Game
from tests.browser.driving import (
    PHONE,
    at_table,
    button,
    card,
    check_the_cards,
    expect_accessible,
    expect_ending,
    play,
    play_quickly,
    resign,
    start_game,
    stock,
    stock_short_deal,
    stock_stuck_deal,
    stored_moves,
)

FIRST_VISIT_BYTES = 150_000
CLEARED = {"pyramid": "Pyramid cleared", "tri-peaks": "Peaks cleared", "golf": "Columns cleared"}


async def test_every_rule_set_can_be_won_by_touch_on_a_phone(new_page):
    page = await new_page(**PHONE)
    for name, rules in RULE_SETS.items():
        deal = stock_short_deal(name)
        await start_game(page, name)
        await play_quickly(page, deal.winning_moves)
        if name == "par" and deal.position.after(deal.winning_moves).can_reach_removal():
            await button(page, "Stop here").tap()
        cleared = "Table cleared" if rules.clear_all else CLEARED[rules.game]
        await expect(page.locator("#ending header")).to_contain_text(cleared)
        game = Game.objects.get(deal=deal)
        assert (game.status, game.last_seq) == ("won", len(deal.winning_moves))
        await expect(page.locator("#score")).to_have_text(str(game.result.score))
        if name == "par":
            await expect(page.locator("#par-total")).to_have_text(str(game.result.score))


async def test_ten_quick_taps_draw_ten_cards_and_zoom_nothing(new_page):
    page = await new_page(**PHONE, reduced_motion="no-preference")
    stock_short_deal()
    await start_game(page)
    box = await stock(page).bounding_box()
    for _ in range(10):
        await page.touchscreen.tap(box["x"] + 10, box["y"] + box["height"] / 2)
    assert await stored_moves(10) == ["draw"] * 10
    await expect(stock(page)).to_have_accessible_name("Draw. 14 in the stock. Pass 1.")
    assert await page.evaluate("visualViewport.scale") == 1


async def test_game_can_be_won_by_keyboard_with_everything_announced(page):
    deal = stock_short_deal()
    await page.goto("/")
    await button(page, "Play").press("Enter")
    await at_table(page)
    log, position = page.get_by_role("log"), deal.position
    await expect(log).to_contain_text(f"Free: {position.cards[21].name}")
    await page.keyboard.press("?")
    await expect(page.get_by_role("dialog", name="Keys")).to_be_visible()
    await page.keyboard.press("Escape")

    for move in deal.winning_moves:
        position = position.play(move)
        for at in move.positions:
            await page.keyboard.press(str(position.cards[at])[0])
            while not await card(page, at).evaluate("card => card === document.activeElement"):
                await page.keyboard.press("ArrowRight")
            await page.keyboard.press("Enter")
        if move.positions:
            names = " and ".join(position.cards[at].name for at in move.positions)
            await expect(log).to_contain_text(f"Removed {names}.")
        else:
            await page.keyboard.press("Space")
        if move == Move.parse("draw"):
            await expect(log).to_contain_text(f"Waste: {position.cards[position.waste[-1]].name}.")
    await expect(log).to_contain_text("Pyramid cleared. Your first win!")
    await expect(page.locator("#ending-title")).to_be_focused()


async def test_stuck_game_ends_kindly_and_offers_the_next_steps(page):
    deal = stock_stuck_deal()
    await start_game(page)
    await expect(page.locator("#commitment code")).to_have_text(deal.commitment)
    await expect_accessible(page)
    await play(page, ["27"])
    await expect_ending(page, "No pairs left")
    await expect_accessible(page)
    first = page.url
    await expect(page.get_by_role("link", name="See the move that lost it")).to_have_attribute(
        "href", f"/games/{first.rsplit('/')[-1]}/review"
    )

    # These cards were placed by hand, which is just what the check is there to catch.
    await check_the_cards(page)
    await expect(page.locator("#deck-check")).to_contain_text("are not the ones")
    await page.goto(first)
    await button(page, "Try again").click()
    await page.wait_for_url(lambda url: url != first)
    await expect(card(page, 27)).to_have_accessible_name("King of spades, row 7, free")


async def test_first_visit_is_light_and_choices_are_remembered(page):
    await page.goto("/")
    await expect_accessible(page)
    await page.get_by_role("button", name="Rules:").click()
    await page.get_by_label("Passes", exact=True).select_option("2")
    await page.get_by_role("checkbox", name="Overlap").check()
    await page.get_by_label("Winnable deals only").uncheck()
    await expect_accessible(page)
    await button(page, "Done").click()
    await button(page, "Play").click()
    await page.wait_for_selector(".card")
    await expect(page.get_by_role("contentinfo")).to_contain_text(
        re.compile(r"Classic, 2 passes, overlap\s+Plain shuffle")
    )
    weights = await page.evaluate(
        "performance.getEntries().map(entry => entry.encodedBodySize ?? 0)"
    )
    assert 20_000 < sum(weights) < FIRST_VISIT_BYTES

    await button(page, "Mute").click()
    await page.reload()
    await expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    await page.goto("/")
    await expect(page.locator("#choice")).to_have_text("Classic, 2 passes, overlap · Plain shuffle")

    refusal = {"code": "no_deal", "message": "No winnable deal turned up."}
    held = []
    await page.route("**/api/v1/races", lambda route: held.append(route))
    await button(page, "Race a friend").click()
    await expect(page.get_by_role("status")).to_have_text("Finding you a deal…")
    await held[0].fulfill(status=422, json=refusal)
    await expect(page.get_by_role("alert")).to_have_text(refusal["message"])

    for path in ("/fairness", "/nowhere", "/races/BCDFGHJK"):
        await page.goto(path)
        await expect_accessible(page)


async def test_daily_starts_in_one_click_and_is_found_again(page):
    await page.goto("/")
    await button(page, "Play today’s deal").click()
    await at_table(page)
    await play(page, ["draw"])
    await stored_moves(1)
    await page.goto("/")
    await page.get_by_role("link", name="Continue your daily").click()
    await expect(page.locator("#moves")).to_have_text("1")
    await resign(page)
    await expect_ending(page, "You gave up")
    await expect(page.get_by_role("link", name="See the board")).to_have_attribute(
        "href", f"/daily/{Game.objects.get().daily.date}"
    )
    await button(page, "Try again").click()
    await expect(page.get_by_role("contentinfo")).to_contain_text("attempt 2")
