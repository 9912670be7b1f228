"""Clubs and invitations, as their players meet them."""

from playwright.async_api import expect

from accounts.models import User
from games.daily.attempts import start_daily
from games.deals import daily
from games.models import DailyDeal, Deal, Race
from tests.browser.driving import (
    PHONE,
    at_table,
    button,
    expect_accessible,
    play,
    resign,
    start_race,
    stock_short_deal,
    stored_moves,
)
from tests.factories import win

CARDS = "[...document.querySelectorAll('.card')].map(card => card.getBoundingClientRect().toJSON())"


async def test_members_compare_a_daily_and_start_a_room_from_their_club(new_page):
    deal = stock_short_deal()
    Deal.objects.update(in_stock=False, searched=True)
    DailyDeal.objects.create(date=daily.today(), deal=deal)
    mum, kid = await new_page(), await new_page(**PHONE)
    sockets = []
    mum.on("websocket", sockets.append)
    await mum.goto("/")
    await mum.get_by_role("link", name="Start a club").click()
    await mum.get_by_label("Club name").fill("The O'Neils")
    await mum.get_by_label("Your nickname").fill("Mum")
    assert sockets == []
    await button(mum, "Create the club").click()
    link = await mum.get_by_label("Invite link", exact=True).input_value()

    await kid.goto(link)
    await kid.get_by_label("Your nickname").fill("mum")
    await button(kid, "Join the club").click()
    await expect(kid.locator(".errorlist")).to_contain_text("Someone in the club has that name")
    await kid.get_by_label("Your nickname").fill("Sam")
    await button(kid, "Join the club").click()
    await kid.get_by_role("link", name="Play the daily challenge").click()
    await kid.locator(".daily-hero .primary").click()
    await play(kid, deal.line.split(), touch=True)
    await expect(kid.locator("#ending")).to_be_visible()
    player = User.objects.get(memberships__nickname="Mum")
    win(start_daily(player, daily.today(), "test")[0])

    await mum.evaluate("import('/static/js/social/refresh.js').then(page => page.refresh())")
    await expect(mum.locator("#club-words")).to_contain_text("2 of 2 members here now")
    names = await mum.locator(".standings tbody bdi").all_inner_texts()
    assert sorted(names) == ["Mum", "Sam"]
    await kid.goto(link)
    await expect(kid.locator(".standings tbody bdi")).to_have_text(names)
    await expect_accessible(kid)

    await kid.goto("/leaderboard")
    await button(mum, "Open a room").click()
    await expect(kid.locator("#invitation")).to_contain_text("Mum invites The O'Neils to a room")
    await expect(kid.get_by_role("link", name="Inbox, 1 unread")).to_be_visible()
    await expect_accessible(kid)
    await kid.set_viewport_size({"width": 320, "height": 568})
    tops = "[...document.querySelectorAll('.site-header > *')].map(each => each.offsetTop)"
    assert max(await kid.evaluate(tops)) < 70
    assert await kid.evaluate("document.querySelector('.site-nav').offsetHeight") < 50
    await button(kid, "Join").click()
    await kid.wait_for_url(mum.url)
    await expect(mum.get_by_text("Sam", exact=True).first).to_be_visible()
    await button(mum, "Start the race").click()
    for page in (mum, kid):
        await at_table(page)
    assert Race.objects.get().capacity == 40


async def test_race_again_reaches_the_other_at_any_table_and_disturbs_no_game(new_page):
    ann, bob = await new_page(), await new_page(**PHONE)
    await start_race(ann, bob)
    await resign(bob)
    await ann.goto("/")
    await expect(ann.locator("#opponents")).to_contain_text("You lead 1–0")
    await button(ann, "Race again").click()
    await bob.locator("#invitation").click()
    await button(bob, "Not now").click()
    await expect(ann.locator("#invited")).to_contain_text("cannot race just now")

    # A press that fails must not leave the button there once the lobby has gone.
    await bob.goto("/")
    await ann.goto("/")
    await button(ann, "Race again").click()
    await bob.route("**/accept", lambda route: route.abort(), times=1)
    await button(bob, "Join").click()
    await expect(bob.locator("#invitation-problem")).to_contain_text("cannot be reached")
    await button(ann, "Leave").click()
    await ann.wait_for_url("/")
    await expect(button(bob, "Join")).to_have_count(0)

    await button(bob, "Play").click()
    await at_table(bob)
    before = await bob.evaluate(CARDS)
    await ann.goto("/")
    await button(ann, "Race again").click()
    await expect(ann.locator("#invited")).to_contain_text("has been invited")
    await expect(bob.locator("#invitation")).to_contain_text("invites you to a race")
    line = await bob.locator("#invitation").bounding_box()
    assert await bob.evaluate(CARDS) == before
    assert max(card["bottom"] for card in before) <= line["y"]
    await play(bob, ["draw"], touch=True)
    assert await stored_moves(1) == ["draw"]

    # A puzzle has no line of rules to give up.
    table = bob.url
    await bob.goto("/puzzles")
    await at_table(bob)
    line = await bob.locator(".table-bar #invitation").bounding_box()
    assert line["y"] + line["height"] <= min(card["top"] for card in await bob.evaluate(CARDS))

    await bob.goto(table)
    await at_table(bob)
    await bob.locator("#invitation").click()
    await expect(bob.get_by_role("dialog")).to_contain_text("This game stays open")
    await expect_accessible(bob)
    await button(bob, "Join").click()
    await bob.wait_for_url(ann.url)
    await expect(button(bob, "I’m ready")).to_be_visible()
    await ann.goto("/stats")
    await expect(ann.get_by_text("is waiting in your lobby")).to_be_visible()

    await bob.goto("about:blank")  # Or a socket that the lobby opens late is taken for the inbox's.
    async with bob.expect_event("websocket") as opened:
        await bob.goto("/inbox")
    await expect_accessible(bob)
    async with (await opened.value).expect_event("close"):
        await bob.evaluate(
            """Object.defineProperty(document, "hidden", {value: true});
            document.dispatchEvent(new Event("visibilitychange"))"""
        )


async def test_clubs_page_shows_a_new_room_unasked_and_a_full_queue_is_tried_again(new_page):
    mum, kid = await new_page(), await new_page(**PHONE)
    await mum.goto("/clubs")
    await mum.get_by_label("Club name").fill("Home")
    await button(mum, "Create the club").click()
    await kid.goto(await mum.get_by_label("Invite link", exact=True).input_value())
    await button(kid, "Join the club").click()
    await expect(button(kid, "Open a room")).to_be_visible()
    await kid.route("**/clubs/*", lambda route: route.abort())

    full = {"status": 429, "headers": {"X-Queue": "full"}, "json": {"code": "rate_limited"}}
    await mum.route("**/room", lambda route: route.fulfill(**full), times=1)
    await button(mum, "Open a room").click()
    await button(kid, "Join the room").click()
    await mum.wait_for_url("**/races/*")
    await kid.wait_for_url(mum.url)
