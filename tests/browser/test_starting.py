from playwright.async_api import expect

from games.deals import pool
from games.models import Game
from games.play import start
from tests.browser.driving import PHONE, at_table, button, expect_accessible, unfold_other_races
from tests.factories import account, open_lobby, play_moves, pool_deal, session_key_of
from tests.games.review.games import won


async def test_no_button_gives_a_game_up_without_a_question(new_page):
    ada, challenge = account("Ada"), won(account("Ben"))
    game = play_moves(start.start_solo(ada, pool.CLASSIC, "test"), ["draw"])
    page = await new_page(session_key_of(ada), **PHONE)
    question = page.locator("#open-game")
    for path, name in [
        (f"/challenge/{challenge.public_id}", "Take the challenge"),
        (f"/races/{open_lobby(ada).code}", "Play first, and send it"),
        ("/", "Swift"),
    ]:
        await page.goto(path)
        if path == "/":
            await unfold_other_races(page)
        await button(page, name).dblclick()
        await expect(question).to_contain_text("counts as a loss")
        await button(question, "Close").click()
        await expect(question).to_have_count(0)
    await button(page, "Play").click()
    await expect(question).to_be_visible()
    await expect_accessible(page)
    await button(page, "Continue that game").click()
    await page.wait_for_url(f"**/games/{game.public_id}")
    await at_table(page)
    assert list(ada.games.values_list("status", flat=True)) == ["playing"]

    pool_deal()
    await button(page, "Menu").click()
    await button(page, "New game").click()
    await button(page, "Give up and start").click()
    await page.wait_for_url(lambda url: game.public_id not in url)
    assert [each.status for each in ada.games.order_by("pk")] == ["resigned", "playing"]


async def test_pressing_again_while_the_table_loads_starts_nothing_more(page):
    await page.goto("/")
    # The answer has come and the next page has not: the moment at which a second press got in.
    await page.evaluate("""() => navigation.addEventListener("navigate", () => setTimeout(() => {
        for (const id of ["play", "race", "daily"]) document.getElementById(id).click();
    }), { once: true })""")
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    await button(page, "Play").dblclick()
    await at_table(page)
    assert (len(posts), Game.objects.count()) == (1, 1)
