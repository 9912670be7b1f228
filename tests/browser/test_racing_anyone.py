import asyncio
import re
from datetime import timedelta

from django.db.models import F
from django.utils import timezone
from playwright.async_api import expect

from accounts.models import Ban
from games.models import Move, Race, Seat
from games.races import store
from leaderboard.ratings.models import Rating
from social.matching.matchmaker import ALONE_AFTER
from social.matching.models import Seek
from tests.browser.driving import (
    PHONE,
    TIMEOUT_MS,
    at_table,
    button,
    expect_accessible,
    expect_ending,
    play,
    resign,
    stock_short_deal,
    stored_moves,
)
from tests.factories import issue_ban


async def go_seeking(*pages):
    for page in pages:
        await page.goto("/")
    for page in pages:
        await button(page, "Race anyone").click()


async def test_two_are_matched_and_see_their_ratings_move_and_a_third_races_the_computer(
    new_page,
):
    deal = stock_short_deal()
    one, other, third = await new_page(), await new_page(**PHONE), await new_page(**PHONE)
    await go_seeking(one, other)
    for page in (one, other):
        await at_table(page)
    await play(other, ["draw"], touch=True)
    await play(one, deal.winning_moves)
    await expect_ending(one, "You win the race")
    await resign(other)
    for page, sign in ((one, r"\+"), (other, "\N{MINUS SIGN}")):
        figures = page.locator("#ending-figures")
        await expect(figures).to_contain_text(re.compile(rf"Rating\d+ \({sign}\d+\)"))
        await expect(button(page, "Race anyone")).to_be_visible()
        await expect(button(page, "Rematch")).to_be_visible()
    await expect(other.locator("#ending-kicker")).to_contain_text("(1522 so far)")
    await expect_accessible(other)

    await one.goto("/stats")
    await expect(one.locator("#rating")).to_contain_text("It is provisional for 9 more.")
    await expect_accessible(one)

    await third.goto("/")
    await button(third, "Race anyone").click()
    await expect(third.locator("#seeking-figures")).to_have_text("Nobody else is looking just now.")
    await expect(third.locator("#seeking-next")).to_contain_text(
        "you race the computer at your level."
    )
    Seek.objects.exclude(since=None).update(since=timezone.now() - ALONE_AFTER)
    await at_table(third)
    await expect(third.locator("#opponent .rival .duel-name")).to_have_text("Computer")
    await expect(third.locator(".table-foot")).to_contain_text("Against the computer, rated")
    await resign(third)
    await expect_ending(third, "The computer beat you")
    await expect(third.locator(".ending")).to_contain_text("Against the computer: Casual (1500)")
    await expect(third.locator("#ending-figures")).to_contain_text("Rating1476 (\N{MINUS SIGN}24)")
    assert Rating.objects.count() == 3


async def test_player_whose_opponent_never_comes_is_back_in_the_queue_and_can_cancel(new_page):
    page, absent = await new_page(), await new_page()
    # The second never gets to the race's page.
    await absent.route("**/races/*", lambda route: route.fulfill(status=204))
    await go_seeking(page, absent)
    await expect(page.locator("#versus")).to_contain_text("to arrive")
    await expect_accessible(page)
    Race.objects.update(lobby_until=timezone.now())
    await expect(page.locator("#seeking")).to_contain_text("you are first in the queue")
    await page.keyboard.press("Escape")
    await expect(page.locator("#cancelled-text")).to_contain_text("Nobody’s rating has changed.")
    await expect(button(page, "Race anyone")).not_to_have_attribute("aria-busy", "true")
    assert sorted(Seek.objects.values_list("no_shows", flat=True)) == [0, 1]

    connected = asyncio.Event()

    def listen(socket):
        if "/races/" in socket.url:
            socket.on("framereceived", lambda _: connected.set())

    page.on("websocket", listen)
    await go_seeking(page, absent)
    await asyncio.wait_for(connected.wait(), TIMEOUT_MS / 1000)
    await page.get_by_role("link", name="Stop waiting").click()
    await button(page, "Race anyone").click()
    await expect(page.locator("#seeking-figures")).to_have_text("Nobody else is looking just now.")
    assert not Race.objects.filter(closed="").exists()
    issue_ban(user=Seek.objects.exclude(since=None).get().user, reason="Spam")
    await expect(page.locator("#race-problem")).to_contain_text("Spam")
    await expect(page.locator("#seeking")).to_have_count(0)


async def test_one_who_makes_no_move_is_warned_and_a_ban_leaves_the_other_a_choice(new_page):
    keen, idle = await new_page(), await new_page(**PHONE)

    async def race():
        await go_seeking(keen, idle)
        for page in (keen, idle):
            await at_table(page)
        made = Move.objects.count()
        await play(keen, ["draw"])
        await stored_moves(made + 1)

    def go_back(seconds):
        started = Race.objects.filter(closed="")
        started.update(starts_at=F("starts_at") - timedelta(seconds=seconds))
        store.touch(started.get().pk)

    await race()
    issue_ban(user=Seat.objects.get(game__last_seq=0).user, reason="Spam")
    await expect(keen.locator("#cancelled-text")).to_contain_text("has been banned")
    await expect(button(keen, "Race anyone")).to_be_visible()
    assert not Seek.objects.exclude(since=None).exists()

    Ban.objects.all().delete()
    await race()
    go_back(12)
    await expect(idle.locator("#move-soon")).to_contain_text("Make your first move within 0:")
    await expect(keen.locator("#move-soon")).to_be_empty()
    go_back(20)
    await expect(idle.locator("#cancelled-text")).to_contain_text("You made no move")
