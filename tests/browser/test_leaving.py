"""What a racer sees when the other goes."""

import datetime as dt
from functools import partial

from django.db.models import F
from playwright.async_api import expect

from accounts.models import User
from games.models import Game, Race, Seat
from games.races import leaving, store
from tests.browser.driving import (
    PHONE,
    at_table,
    button,
    expect_accessible,
    expect_ending,
    join,
    open_lobby,
    play,
    resign,
    start_race,
    stock_stuck_deal,
)
from tests.browser.network import Network
from tests.factories import issue_ban

LONG_AGO = dt.datetime(2020, 1, 1, tzinfo=dt.UTC)
HEBREW = "שלום"


def player(seat):
    return Seat.objects.filter(number=seat).first().user


def go_back(seconds):
    span = dt.timedelta(seconds=seconds)
    Race.objects.update(starts_at=F("starts_at") - span)
    Game.objects.update(started_at=F("started_at") - span)
    Seat.objects.update(away_since=F("away_since") - span, idle_since=F("idle_since") - span)
    store.touch(Race.objects.get().pk)


async def test_stuck_player_counts_down_and_wins_when_the_other_idles_and_goes(new_page):
    host, friend = await new_page(**PHONE), await new_page()
    stock_stuck_deal()
    await start_race(host, friend)
    link, note = friend.url, host.locator("#ending-note")
    await play(host, ["27"], touch=True)
    await expect(note).to_contain_text("It is safe to leave")

    go_back(70)
    await friend.reload()  # Its socket times moves from the start that it loaded.
    await at_table(friend)
    store.change(Race.objects.get().pk, partial(leaving.sweep, up_since=LONG_AGO))
    await expect(friend.locator("#move-soon")).to_contain_text("or you lose the race.")
    await expect(note).to_contain_text("has stopped moving. Unless they go on, you win in 0:")
    await play(friend, ["draw"])
    await expect(friend.locator("#move-soon")).to_be_empty()
    await expect(note).to_contain_text("is on 0 of 28")

    await friend.goto("/how-to-play")
    await expect(note).to_contain_text("Unless they come back, you win in 0:")
    await expect_accessible(host)
    go_back(60)
    store.change(Race.objects.get().pk, partial(leaving.sweep, up_since=LONG_AGO))
    await expect_ending(host, "You win the race")
    await friend.goto(link)
    await expect(friend.locator("#ending-text")).to_contain_text("You were away, or stopped")


async def test_player_who_is_still_playing_can_claim(new_page):
    host, friend = await new_page(**PHONE), await new_page()
    await start_race(host, friend)
    await friend.goto("/how-to-play")
    await expect(host.locator("#play-on")).to_contain_text("You can claim the win in 0:")
    go_back(60)
    await button(host, "Claim the win").click()
    await expect_ending(host, "You win the race")


async def test_hidden_tab_takes_back_its_own_offer_and_no_other_tabs(new_page):
    first, friend = await new_page(), await new_page()
    await first.clock.install()
    await join(friend, link := await open_lobby(first))
    await button(first, "I’m ready").click()
    await expect(button(first, "Not ready yet")).to_be_visible()
    await first.evaluate(
        """Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange"))"""
    )
    await first.clock.fast_forward(30_000)
    await expect(button(first, "I’m ready")).to_be_visible()

    second = await first.context.new_page()
    await second.goto(link)
    await button(second, "I’m ready").click()
    await expect(button(first, "Not ready yet")).to_be_visible()
    await button(friend, "I’m ready").click()
    await at_table(second)


async def test_offers_are_seen_and_withdrawn_and_a_ban_ends_the_rematch(new_page):
    host, friend = await new_page(), await new_page(**PHONE)
    await start_race(host, friend)
    User.objects.filter(pk=player(0).pk).update(username=HEBREW)
    await resign(friend)
    await expect_ending(friend, f"\u2068{HEBREW}\u2069 wins")
    await expect(friend.locator("#ending-note")).to_contain_text("is playing on")
    await expect(friend.get_by_role("link", name="Review")).to_have_count(0)
    await button(friend, "Look at the table").click()
    await button(host, "Rematch").dblclick(delay=100)
    await expect(button(friend, "Accept the rematch")).to_be_visible()
    await button(host, "Withdraw the offer").click()
    await button(friend, "Rematch").click()
    await button(host, "Accept the rematch").click()
    await expect(friend.locator("#versus")).to_contain_text(f"\u2068{HEBREW}\u2069 1–0")

    await at_table(host)
    issue_ban(user=player(0), reason="Used a bot")
    await expect(friend.locator("#cancelled-text")).to_contain_text("has been banned")
    await expect(host.locator("#cancelled-text")).to_contain_text("Reason: Used a bot")
    await expect(host.locator(".pickable:visible")).to_have_count(0)
    await expect(button(host, "Start a new race")).to_have_count(0)


async def test_a_ready_that_was_pressed_offline_is_dropped_by_leaving(new_page):
    host, friend, network = await new_page(), await new_page(), Network()
    await network.attach(friend)
    await join(friend, await open_lobby(host))
    await button(host, "I’m ready").click()
    await network.cut()
    await expect(friend.locator("#trouble")).to_contain_text("Reconnecting")
    await button(friend, "I’m ready").click()
    await expect(friend.locator("#trouble")).to_contain_text("What you pressed will be sent.")
    await button(friend, "Leave").click()
    network.mend()
    await expect(host.locator("#lobby-note")).to_contain_text("is no longer in the lobby.")
    await expect(button(friend, "Race a friend")).to_be_visible()
    assert Race.objects.get().starts_at is None
