import re

from playwright.async_api import expect

from tests.browser.driving import (
    PHONE,
    button,
    card,
    expect_accessible,
    expect_ending,
    play,
    start_game,
)
from tests.factories import account, play_moves, session_key_of, started_race, win
from tests.games.review.games import lost, paced, resigned, solo, stock_losing_game, won

# A first review may wait for the solver to be compiled.
REVIEWED = {"timeout": 300_000}


async def open_review(page, game):
    await page.goto(f"/games/{game.public_id}/review")
    await page.wait_for_selector("[data-finding]", **REVIEWED)


async def follow_hints(page):
    while not await page.locator("#ending").is_visible():
        await button(page, "Hint").click()
        await expect(page.locator(".highlighted").first).to_be_visible()
        ringed = await page.locator(".card.highlighted").evaluate_all(
            "cards => cards.map(card => card.dataset.position)"
        )
        await play(page, ["+".join(ringed) or "draw"])


async def test_lose_review_retry_from_the_marked_move_and_win_by_hints(page):
    moves, losing = stock_losing_game()
    await start_game(page)
    await play(page, moves)
    await expect_ending(page, "No pairs left")
    await page.get_by_role("link", name="See the move that lost it").click()
    title = page.locator("#finding-title")
    await expect(title).to_have_text(f"It slipped away at move {losing}", **REVIEWED)
    for at in moves[losing - 1].positions:
        await expect(card(page, at).first).to_have_attribute("data-mark", "played")
    await expect_accessible(page)

    await button(page, "Last move").click()
    await page.get_by_role("link", name="Try again from here").click()
    await expect_ending(page, "No pairs left")
    await page.go_back()
    await expect(title).to_have_text(f"It slipped away at move {losing}")
    advice = await page.locator("#finding-text").text_content()
    await page.get_by_role("link", name="Try again from here").click()
    await expect(page.locator(".highlighted").first).to_be_visible()
    assert await page.locator("#advice").text_content() in advice
    await expect(page.locator("#moves")).to_have_text(str(losing - 1))
    await expect(page.locator("#light")).to_have_text("Still winnable")
    await play(page, [moves[losing - 1]])
    await expect(page.locator("#light")).to_have_text("Cannot be won")
    await button(page, "Undo").click()
    await expect(page.locator("#light")).to_have_text("Still winnable")
    await follow_hints(page)
    await expect_ending(page, "Pyramid cleared")


async def test_replay_steps_scrubs_and_plays_at_real_speed(page):
    game, losing = lost(account("Ada"))
    await page.clock.install()
    await open_review(page, paced(game, 2000))
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000") + 3600)
    caption, last = page.locator("#caption"), game.last_seq
    for key, shown in [("End", last), ("ArrowLeft", last - 1), ("Home", 0), ("ArrowRight", 1)]:
        await page.keyboard.press(key)
        await expect(caption).to_contain_text(f"After move {shown} of" if shown else "As dealt")
    await page.get_by_role("slider").fill("6500")
    await expect(caption).to_have_text(f"After move 3 of {last}")
    await button(page, "Play").click()
    await page.clock.run_for(4000)
    await expect(caption).to_have_text(f"After move 5 of {last}")
    await page.get_by_role("button", name="the losing move").click()
    await expect(caption).to_contain_text(f"Move {losing} took")
    await expect(button(page, "Play")).to_be_visible()


async def test_win_is_set_beside_the_best_line_which_can_be_watched(page):
    game = won(account("Ada"))
    await open_review(page, game)
    game.deal.refresh_from_db()
    await expect(page.locator("#fewest dd")).to_have_text(str(game.deal.fewest_moves))
    await button(page, "Shortest solution").click()
    await button(page, "Last move").click()
    await expect(page.locator(".legend").first).to_have_text("Shortest solution28 of 28")
    await button(page, "Back to the game").click()
    await expect(page.locator("#caption")).to_have_text("As dealt")

    await button(page, "Shortest solution").click()
    await button(page, "Last move").click()
    await button(page, "Previous move").click()
    await button(page, "Previous move").click()
    await page.get_by_role("link", name="Try again from here").click()
    await expect(page.locator("#moves")).to_have_text(str(game.deal.fewest_moves - 2))
    await follow_hints(page)
    await expect(page.locator("#moves")).to_have_text(str(game.deal.fewest_moves))


async def test_race_is_replayed_side_by_side_on_one_clock(new_page):
    ada, ben = account("Ada"), account("<b>Ben")
    _, first, second = started_race(ada, ben)
    play_moves(second, first.deal.line.split()[:-1])
    first, second = paced(win(first), 1000), paced(resigned(second), 2000)
    page = await new_page(session_key_of(ada), **PHONE)
    await open_review(page, first)
    await expect(page.locator("#contest-title")).to_have_text("You win the race")
    await page.get_by_role("slider").fill("20500")
    counts = [first.deal.position.after(first.deal.winning_moves[:n]).cleared for n in (20, 10)]
    await expect(page.locator(".legend")).to_have_text(
        [f"You{counts[0]} of 28", f"<b>Ben{counts[1]} of 28"]
    )
    await expect(
        page.get_by_role("img", name=re.compile("Cards cleared over time"))
    ).to_be_visible()
    assert await page.evaluate("document.documentElement.scrollWidth") == 375
    await expect_accessible(page)


async def test_closed_review_opens_by_itself_when_the_game_ends(page):
    game = solo(account("Ada"))
    await page.goto(f"/games/{game.public_id}/review")
    await expect(page.get_by_role("heading", level=1)).to_have_text("This review is not open yet")
    await expect_accessible(page)
    resigned(game)
    await expect(page.locator("#finding-title")).to_have_text("It could still be won", **REVIEWED)
