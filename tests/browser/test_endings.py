"""Endings as they happen: what they learn from the server, and what they say without it."""

import re
from datetime import timedelta
from functools import partial

import pytest
from django.db.models import F
from playwright.async_api import expect

from games.daily.attempts import start_daily
from games.deals import daily
from games.engine import Rules
from games.models import Deal, Game
from games.play import start
from tests.browser.driving import (
    PHONE,
    at_table,
    button,
    expect_accessible,
    expect_ending,
    play,
    resign,
    stock_short_deal,
)
from tests.browser.network import Network
from tests.factories import account, issue_ban, play_moves, pool_deal, session_key_of, win
from tests.playing import make_daily, set_voided

COUNT_CONFETTI = """() => {
    window.confetti = 0;
    new MutationObserver(() => (window.confetti += document.querySelectorAll(".confetti").length))
        .observe(document.querySelector("#main"), {childList: true});
}"""


async def win_in(page, game):
    """Only the last move is made in the page."""
    *most, last = game.deal.line.split()
    play_moves(game, most)
    await page.goto(f"/games/{game.public_id}")
    await at_table(page)
    await page.evaluate(COUNT_CONFETTI)
    await play(page, [last])


async def test_daily_win_tells_its_place_and_shares_and_a_best_time_is_celebrated(new_page):
    if daily.time_left() < timedelta(minutes=5):
        pytest.skip("The date is about to change.")
    ada, day = account("Ada"), make_daily(daily.today())
    win(start_daily(account("Ben"), day.date, "test")[0])
    Deal.objects.update(searched=True, fewest_moves=30)
    game = start_daily(ada, day.date, "test")[0]
    Game.objects.open().update(started_at=F("started_at") - timedelta(minutes=30))
    clipboard = ["clipboard-read", "clipboard-write"]
    page = await new_page(session_key_of(ada), permissions=clipboard, **PHONE)
    await win_in(page, game)
    await expect_ending(page, "You are 2nd today")
    await expect(page.locator("#ending-highlights li")).to_have_text(
        ["Milestones: First win · First daily won", "Day 1 of a streak"]
    )
    await expect(page.locator("#ending-figures")).to_contain_text("fewest 30")
    # Today's deal cannot be reviewed or sent as a challenge.
    await expect(page.locator("#ending-steps > *")).to_have_text(
        ["Share", "See the board", "New game"]
    )
    await expect_accessible(page)
    await button(page, "Share").click()
    await expect(button(page, "Copied")).to_be_visible()
    assert "🟦🟦\n🟦" in await page.evaluate("navigator.clipboard.readText()")
    assert await page.evaluate("confetti") == 0

    await page.emulate_media(reduced_motion="no-preference")
    pool_deal()
    await win_in(page, start.start_solo(ada, Rules(), "test"))
    await expect_ending(page, "A personal best!")
    await expect(page.locator("#ending-text")).to_contain_text("Your previous best was 30:")
    assert await page.evaluate("confetti") > 0


async def test_ending_shows_without_its_facts_or_its_first_download(new_page):
    ada = account("Ada")
    page = await new_page(session_key_of(ada))
    await page.route("**/ending", lambda route: route.abort())
    stock_short_deal("tri-peaks")
    await win_in(page, start.start_solo(ada, Rules.parse("tri-peaks"), "test"))
    await expect_ending(page, "Peaks cleared")
    await expect(page.locator("#ending-figures")).to_contain_text(re.compile(r"Longest run\d"))
    await page.unroute("**/ending")
    await expect_ending(page, "Your first win!")

    await page.route("**/endings/alone.js", lambda route: route.abort(), times=1)
    stock_short_deal("golf")
    Deal.objects.update(searched=True, fewest_moves=36)
    await win_in(page, start.start_solo(ada, Rules.parse("golf"), "test"))
    await expect_ending(page, "Columns cleared")
    # With all its facts in, the page asks no more, and only the press can bring news of the ban.
    await expect(page.locator("#ending-figures")).to_contain_text("fewest 36")

    issue_ban(user=ada, reason="Spam")
    await button(page, "New game").click()
    await expect(page.locator("#ending-note")).to_contain_text("Spam")
    await expect(page.locator("#ending-problem")).to_be_empty()
    await expect(page.locator("#ending-steps button")).to_have_count(0)


async def test_a_game_given_up_a_win_with_no_network_and_a_voided_daily_each_lead_on(new_page):
    if daily.time_left() < timedelta(minutes=5):
        pytest.skip("The date is about to change.")
    ada, day = account("Ada"), make_daily(daily.today())
    page = await new_page(session_key_of(ada))
    network, main = await Network().attach(page), page.locator("#ending .primary")
    stock_short_deal()
    game = play_moves(start.start_solo(ada, Rules(), "test"), ["draw"])
    await page.goto(f"/games/{game.public_id}")
    await resign(page)
    await expect(main).to_have_text("See if a move lost it")

    game = start_daily(ada, day.date, "test")[0]
    *most, last = game.deal.line.split()
    play_moves(game, most)
    await page.goto(f"/games/{game.public_id}")
    await at_table(page)
    await network.cut()
    await play(page, [last])
    await expect(page.locator("#unsent-win")).to_be_visible()
    network.mend()
    await expect(main).to_have_text("Share")
    await expect(page.locator("#unsent-win")).to_be_hidden()

    # A place in the thousands stays inside the sun.
    await page.route("**/ending", partial(far_down_the_board, {}), times=1)
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect_ending(page, "You are 1234th today")
    badge, sun = [await page.locator(at).bounding_box() for at in ("#ending-badge", ".ending-sun")]
    assert badge["width"] < sun["width"]

    for more, title in [
        ({"percentile": 38}, "Ahead of 38% of players"),
        ({"club": {"club": "Year 5", "number": 2, "of": 9}}, "2nd of 9 in Year 5"),
    ]:
        await page.route("**/ending", partial(far_down_the_board, more), times=1)
        await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        await expect_ending(page, title)

    set_voided(game, True)
    await page.reload()
    await expect_ending(page, "Result voided")
    await expect(main).to_have_text("See the board")


async def far_down_the_board(more, route, *_):
    facts = await (await route.fetch()).json()
    await route.fulfill(json=facts | {"place": {"number": 1234, "of": 2000}} | more)
