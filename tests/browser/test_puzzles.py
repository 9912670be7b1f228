from playwright.async_api import expect

from games.analysis import judging
from games.engine import Move
from games.puzzles.models import Attempt
from tests.browser.driving import PHONE, at_table, button, card, expect_accessible, play, start_game
from tests.games.puzzles.made import losing, stored, winning
from tests.games.review.games import stock_losing_game


async def take(page, moves, touch=False):
    """The page makes the draws."""
    await play(page, [move for move in moves if Move.parse(str(move)).positions], touch)


async def expect_title(page, title):
    await expect(page.locator("#coach-title")).to_have_text(title)


def until_safe(position):
    moves = []
    for move in map(Move.parse, winning(position)):
        if judging.safe_finish(position):
            return moves
        moves.append(move)
        position = position.play(move)
    raise AssertionError("It can go wrong until its last move.")


async def test_a_game_is_lost_and_its_losing_position_is_met_as_a_puzzle_and_solved(new_page):
    moves, seq = stock_losing_game()
    page = await new_page(**PHONE)
    await start_game(page)
    await play(page, moves, touch=True)
    await expect(page.locator("#ending")).to_be_visible()

    await page.goto("/stats")
    await page.get_by_role("link", name="Replay 1 mistake").tap()
    await expect_title(page, "Put it right")
    puzzle = Attempt.objects.get().puzzle
    position = puzzle.game.deal.position.after(moves[: seq - 1])
    shown = await page.locator('.card:not([data-zone="gone"]):not(:has(.back))').evaluate_all(
        "cards => cards.map(card => Number(card.dataset.position))"
    )
    assert shown == [at for at in range(52) if position.left >> at & 1]

    await take(page, [moves[seq - 1]], touch=True)
    await expect_title(page, "That pair loses")
    await expect(page.locator('[data-mark="better"]').first).to_be_visible()
    await expect(page.locator('[data-mark="partner"]').first).to_be_visible()
    assert await page.evaluate("document.documentElement.scrollHeight") == 667
    await expect_accessible(page)

    await button(page, "Try again").tap()
    await take(page, until_safe(position), touch=True)
    await button(page, "Play it out").tap()
    await expect_title(page, "All put right")


async def test_a_rated_puzzle_by_keyboard_loses_no_move_offline_and_a_streak_ends(page):
    puzzle = stored(difficulty=1400)
    await page.goto("/")
    await page.get_by_role("link", name="Solve a puzzle").click()
    await at_table(page)
    first, *rest = [move for move in until_safe(puzzle.position) if move.positions]
    await page.route("**/moves", lambda route: route.abort())
    for at in first.positions:
        await card(page, at).press("Enter")
    await expect(page.locator("#problem")).to_contain_text("cannot be reached")
    await expect_title(page, "Not judged yet")
    await page.unroute("**/moves")
    await page.reload()
    await expect_title(page, "Still winnable")
    await expect_accessible(page)
    await take(page, rest)
    await expect_title(page, "Nothing can go wrong now")
    await page.keyboard.press("f")
    await expect_title(page, "Solved")
    await expect(page.locator("#scoreboard")).to_contain_text("? +")
    await expect(button(page, "Next puzzle")).to_be_focused()

    easy = stored(2, difficulty=800)
    await page.get_by_role("link", name="Streak").click()
    await expect_title(page, "Puzzle 1 of your streak")
    await take(page, losing(easy.position))
    await expect_title(page, "That pair loses")
    await button(page, "Solution").click()
    await expect(page.locator(".card.highlighted").first).to_be_visible()
    await button(page, "New streak").click()
    await button(page, "Show the answer").click()
    await button(page, "Show it").click()
    await expect(page.locator("#coach-text")).to_contain_text("First take the")

    await page.goto(f"/puzzles/{puzzle.public_id}")
    await expect_title(page, "Another try, not rated")
