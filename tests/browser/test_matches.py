"""Two friends on two phones play a match, and are told where it went."""

import re

from playwright.async_api import expect

from games.models import Race
from tests.browser.driving import (
    PHONE,
    at_table,
    button,
    expect_accessible,
    expect_ending,
    join,
    open_lobby,
    play,
    play_quickly,
    resign,
    stock_short_deal,
)
from tests.browser.network import Network
from tests.factories import account, pool_deal, session_key_of
from tests.games.review.games import won
from tests.games.review.test_coach import won_with_a_pause


async def next_race(*pages):
    line, last = pool_deal().winning_moves, pages[0].url
    for page in pages:
        await button(page.locator("#ending"), "Next race").click()
    for page in pages:
        await expect(page).not_to_have_url(last)
    for page in pages:
        await at_table(page)
    return line


async def test_a_first_to_three_with_a_head_start_outlasts_a_dropped_connection(new_page):
    ann, bob, watcher = await new_page(**PHONE), await new_page(**PHONE), await new_page()
    network = await Network().attach(bob)
    line = stock_short_deal().winning_moves
    link = await open_lobby(ann)
    await expect_accessible(ann)
    await ann.get_by_label("Your name").fill("Ann")
    await ann.locator("#save-name").click()
    await bob.goto(link)
    await bob.get_by_label("Your name").fill("Bob")
    await button(bob, "Join the race").click()
    await expect(ann.locator("#seats")).to_contain_text("Bob")

    await ann.locator("#change-terms").click()
    await ann.locator("[name=first_to][value='3']").check()
    await ann.get_by_label("Head start for").select_option(label="Bob")
    await ann.get_by_label("Seconds").fill("2")
    await expect_accessible(ann)
    await button(ann.locator("#terms"), "Save").click()
    await expect(bob.locator("#terms-words")).to_have_text("First to 3 · You start 0:02 ahead")
    await expect_accessible(bob)
    await watcher.goto(link)
    for page in (ann, bob):
        await button(page, "I’m ready").click()
    for page in (ann, bob):
        await at_table(page)

    await play(ann, ["draw"], touch=True)
    await resign(ann)
    await button(ann, "Watch Bob").click()
    await button(bob, "Play on").click()
    await play_quickly(bob, line[:12])
    cleared = int(await bob.locator("#opponent .duel-count").first.inner_text())
    await expect(watcher.locator("#layouts .gone")).to_have_count(cleared)
    await expect(ann.locator("#whose-table")).to_have_text("Bob’s table")
    await expect_accessible(ann)
    await expect_accessible(watcher)
    await play_quickly(bob, line[12:])
    await expect(ann.locator("#ending")).to_contain_text("First to 3 · 0–1")
    await expect_accessible(ann)

    line = await next_race(ann, bob)
    await play(bob, line[:1], touch=True)
    await network.cut()
    await expect(bob.locator("#trouble")).to_contain_text("Reconnecting")
    network.mend()
    await play_quickly(bob, line[1:])
    await expect(bob.locator("#ending")).to_contain_text("2–0 · Match point")
    await resign(ann)

    await next_race(ann, bob)
    await expect(ann.locator("#race-kind")).to_contain_text("0–2 · Match point")
    await expect_accessible(ann)
    await resign(ann)
    await expect_ending(ann, "Bob wins the match 3–0")
    await expect_ending(bob, "You win the match 3–0")
    await expect(button(bob, "Share")).to_be_visible()
    await expect_accessible(bob)
    assert list(Race.objects.values_list("first_to", "head_start_s")) == [(3, 2)] * 3

    await ann.goto(
        f"/games/{Race.objects.order_by('pk')[0].seats.get(number=1).game.public_id}/review"
    )
    await expect(ann.locator("[data-finding]")).to_be_visible()
    await expect(ann.locator("#contest-terms")).to_contain_text("Bob starts 0:02 ahead")
    await expect_accessible(ann)


async def test_a_moment_opens_on_the_table_and_statistics_name_the_habit(new_page):
    ada = account("Ada")
    won(ada)
    game = won_with_a_pause(ada)
    page = await new_page(session_key_of(ada), **PHONE)
    await page.goto(f"/games/{game.public_id}/review")
    await page.get_by_role("button", name="A pause before move 7").click()
    await expect(page.locator("#moments [aria-expanded=true]")).to_contain_text("The quickest way")
    await expect(page.get_by_role("link", name="Try again from here")).to_have_attribute(
        "href", re.compile("move=6$")
    )
    await expect_accessible(page)

    await page.goto("/stats")
    await expect(page.locator("#habit")).to_contain_text("Long pauses cost you most.")
    await expect_accessible(page)
    await page.get_by_role("button", name="Race your best").click()
    await at_table(page)
    await expect(page.locator("#opponent .rival")).to_contain_text("Personal best")


async def test_a_race_given_up_within_the_head_start_ends_the_others_wait(new_page):
    ann, bob = await new_page(**PHONE), await new_page(**PHONE)
    link = await open_lobby(ann)
    await join(bob, link)
    await ann.locator("#change-terms").click()
    await ann.get_by_label("Head start for").select_option(label="You")
    await ann.get_by_label("Seconds").fill("200")
    await ann.keyboard.press("Enter")
    for page in (ann, bob):
        await expect(page.locator("#terms-words")).to_contain_text("3:20 ahead")
        await button(page, "I’m ready").click()
    await at_table(ann)
    await expect(bob.locator("#count-note")).to_contain_text("has cleared 0 of 28")
    await expect_accessible(bob)
    await resign(ann)
    await expect_ending(bob, "You win the race")
    await expect(button(bob, "Rematch")).to_be_visible()
    await expect_accessible(bob)
