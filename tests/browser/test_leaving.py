"""What a racer sees when the other goes."""

import datetime as dt

from django.db.models import F
from playwright.async_api import expect

from accounts.models import User
from games.models import Race, Seat
from games.races import store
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

HEBREW = "שלום"


def player(seat):
    return Seat.objects.filter(number=seat).first().user


async def test_stuck_player_counts_down_and_claims_when_the_other_has_gone(new_page):
    host, friend = await new_page(**PHONE), await new_page()
    stock_stuck_deal()
    await start_race(host, friend)
    link = friend.url
    await friend.goto("/how-to-play")
    await expect(host.locator("#play-on")).to_contain_text("You can claim the win in 0:")
    await play(host, ["27"], touch=True)
    note = host.locator("#ending-note")
    await expect(note).to_contain_text("You can claim the win in 0:")
    await expect(note).to_contain_text("It is safe to leave")
    await expect(button(host, "Claim the win")).to_have_count(0)

    minute = dt.timedelta(minutes=1)
    Race.objects.update(starts_at=F("starts_at") - minute)
    Seat.objects.update(away_since=F("away_since") - minute)
    store.touch(Race.objects.get().pk)
    await expect_accessible(host)
    await button(host, "Claim the win").click()
    await expect_ending(host, "You win the race")
    await expect(host.locator("#ending-text")).to_contain_text("was away for over a minute.")
    await friend.goto(link)
    await expect(friend.locator("#ending-text")).to_have_text("You were away for over a minute.")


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
