import asyncio
import re

from playwright.async_api import expect

from accounts.models import User
from games.engine import Position, Rules, shuffle
from games.models import Game
from games.practice.models import UndoGame
from tests.browser.driving import (
    PHONE,
    at_table,
    button,
    expect_accessible,
    expect_ending,
    play,
    resign,
    short_deal,
)
from tests.factories import account, issue_ban, session_key_of

BACK_ONLINE = "dispatchEvent(new Event('online'))"


async def test_game_with_undo_is_paused_continued_won_and_counted_once(new_page):
    page = await new_page(**PHONE)
    url, line = short_deal("classic")
    await page.clock.install()
    await page.goto(url)
    await play(page, ["draw"], touch=True)
    await button(page, "Undo").tap()
    await play(page, line[:5], touch=True)

    await page.clock.fast_forward("05:00")
    await button(page, "Pause").dblclick()
    await page.clock.fast_forward("20:00")
    await expect_accessible(page)
    # A second press must not reach the card beneath.
    await page.evaluate("window.heard = []; addEventListener('click', e => heard.push(e.detail))")
    await button(page, "Carry on").dblclick()
    assert await page.evaluate("heard") == [1]
    await expect(page.locator("#clock")).to_have_text(re.compile(r"^[56]:\d\d$"))
    await button(page, "Menu").tap()
    await page.get_by_label("Show the clock").uncheck()
    await page.get_by_label("Show the clock").check()
    await button(page, "Settings").tap()
    await page.get_by_label("Hide the clock").check()
    await expect(page.locator("#clock")).to_be_hidden()
    await page.get_by_label("Hide the clock").uncheck()
    await page.get_by_label("Larger text").check()
    await page.keyboard.press("Escape")
    for name in ("Undo", "Pause"):
        await expect(button(page, name)).to_be_in_viewport(ratio=1)
    await button(page, "Menu").tap()
    await page.get_by_label("Show the clock").uncheck()

    await page.goto("/")
    await page.get_by_role("link", name=re.compile("Continue with undo.*3 of 28")).tap()
    await expect(page.locator("#moves")).to_have_text("5")
    await expect(page.locator("#clock")).to_be_hidden()
    await play(page, line[5:], touch=True)
    await expect_ending(page, "Pyramid cleared")
    await expect(page.locator("#ending-figures dd")).to_have_text([str(len(line)), "1", "0"])
    await expect_accessible(page)

    await page.reload()
    await page.get_by_role("link", name="With undo: 1 won of 1 played").tap()
    await expect(page.locator("#undo-stats td")).to_have_text(["1", "1"])
    await expect_accessible(page)
    assert UndoGame.objects.get().moves.split() == line
    assert not Game.objects.exists()
    await page.goto("/")
    await expect(page.locator("#with-undo")).to_be_hidden()


async def test_stuck_game_goes_back_to_where_it_could_be_won(page):
    url, _ = short_deal("golf")
    await page.goto(url)
    await expect(button(page, "Count")).to_be_hidden()
    seed = re.search("seed=(\\w+)", url)[1]
    position, moves = Position.deal(shuffle(seed), Rules.parse("golf")), []
    while legal := position.legal_moves():
        moves.append(max(legal, key=str))
        position = position.play(moves[-1])
    await play(page, moves)
    await expect_ending(page, "No moves left")
    await expect_accessible(page)
    await button(page, "Undo to where it could be won").click()
    await expect(page.locator("#light")).to_have_text("Still winnable")
    kept = int(await page.locator("#moves").text_content())
    await play(page, [moves[kept]])
    await expect(page.locator("#light")).to_have_text("Cannot be won")

    await resign(page)
    await expect_ending(page, "You gave up")
    await expect(page.locator("#ending-highlights")).to_have_text("With undo: 0 won of 1 played")


async def test_hint_waits_behind_one_question_at_most(page):
    url, line = short_deal("golf")
    asked = asyncio.Queue()
    await page.route("**/api/v1/practice/hint", asked.put)
    # With time stopped, the browser never tires of waiting for the server.
    await page.clock.install(time=0)
    await page.clock.pause_at(3600)
    await page.goto(url)
    await button(page, "Hint").click()
    first = await asked.get()
    for move in line[:3]:
        await play(page, [move])
        await page.keyboard.press("h")
        await page.keyboard.press("h")
    await expect(page.locator("#advice")).to_have_text("Looking for a hint…")

    await first.fulfill(json={"verdict": "unknown", "line": []})
    second = await asked.get()
    assert second.request.post_data_json["moves"] == line[:3]
    await second.fulfill(json={"verdict": "winnable", "line": line[3:]})
    await expect(page.locator("#advice")).to_contain_text("Play the")
    assert asked.empty()


async def test_results_of_a_visitor_with_two_tabs_make_one_guest_and_outlast_a_ban(page):
    for path in ("hint", "games"):
        await page.route(f"**/api/v1/practice/{path}", lambda route: route.abort())
    await page.goto(short_deal("golf")[0])
    await play(page, ["draw"])
    await resign(page)
    await expect(page.locator("#ending-note")).to_contain_text("once the server can be reached")
    other = await page.context.new_page()
    await other.route("**/api/v1/practice/games", lambda route: route.abort())
    async with other.expect_event("requestfailed"):
        await other.goto("/privacy")
    await other.unroute_all()
    await page.unroute("**/api/v1/practice/games")
    async with other.expect_response("**/api/v1/practice/games"):
        await asyncio.gather(*(tab.evaluate(BACK_ONLINE) for tab in (page, other)))
    await expect(page.locator("#ending-highlights")).to_have_text("With undo: 0 won of 1 played")
    guest = User.objects.get()
    assert UndoGame.objects.get().user == guest

    ban = issue_ban(user=guest, reason="Rudeness")
    await page.goto(short_deal("tri-peaks")[0])
    await resign(page)
    await expect(page.locator("#ending-steps > *")).to_have_text(["New game", "Try again"])
    await button(page, "Try again").click()
    await play(page, ["draw"])
    await resign(page)
    await expect(page.locator("#ending-note")).to_contain_text("not counted yet. You are banned")
    ban.delete()
    await page.goto("/stats")
    await expect(page.locator("#undo-stats td")).to_have_text(["1", "0", "1", "0"])


async def test_shared_tablet_keeps_each_account_its_own_games(new_page, server):
    ada, grace = account("Ada"), account("Grace")
    page = await new_page(session_key_of(ada))

    async def become(player):
        cookie = {"name": "sessionid", "value": session_key_of(player), "url": server.url}
        await page.context.add_cookies([cookie])
        await page.goto("/")

    await page.route("**/api/v1/practice/*", lambda route: route.abort())
    for rules in ("golf", "tri-peaks"):
        await page.goto(short_deal(rules)[0])
        await at_table(page)
        if rules == "tri-peaks":
            await button(page, "Give up and start").click()
        await play(page, ["draw"])
    # With the server out of reach, the browser finds the hint.
    await button(page, "Hint").click()
    await expect(page.locator("#advice")).to_contain_text(re.compile("[Pp]lay the"))
    await page.goto("about:blank")
    await page.unroute("**/api/v1/practice/*")

    await become(grace)
    await expect(page.locator("#choice")).to_be_visible()
    await expect(page.locator("#with-undo")).to_be_hidden()
    async with page.expect_response("**/api/v1/practice/games"):
        await become(ada)
    await expect(page.locator("#with-undo")).to_contain_text("Tri-Peaks")
    # The game that she left for another has been played.
    assert [(game.user, game.rules) for game in UndoGame.objects.all()] == [(ada, "golf")]
