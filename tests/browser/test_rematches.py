"""A race's page follows its rematches on the socket that it has."""

import re

from playwright.async_api import expect

from games import stopping
from games.models import Game, Move, Race
from tests.browser.driving import (
    PHONE,
    at_table,
    button,
    expect_ending,
    play,
    resign,
    start_race,
    stock_short_deal,
    stock_stuck_deal,
)
from tests.browser.network import Network


async def expect_at(page, race):
    await expect(page).to_have_url(re.compile(f"/races/{race.code}$"))
    await expect(page.locator("#commitment code")).to_have_text(race.deal.commitment)
    await expect(page.locator("[data-report]")).to_have_attribute(
        "href", f"/report?race={race.code}"
    )


async def test_two_rematches_start_afresh_with_no_navigation_and_no_new_socket(new_page):
    host, friend, watcher = await new_page(), await new_page(**PHONE), await new_page()
    stock_stuck_deal()
    await start_race(host, friend)
    first_race = host.url
    await watcher.goto(first_race)
    await play(host, ["27"])
    await expect(watcher.locator("#racers")).to_contain_text("1 of 28")
    reloads, sent = [], []
    for page in (host, friend, watcher):
        page.on("domcontentloaded", reloads.append)
        # The player's own socket opens when their first race ends.
        page.on("websocket", lambda each: each.url.endswith("/me") or reloads.append(each))
    await host.expose_function("noteSent", sent.append)
    await host.evaluate("""() => {
        const {send} = WebSocket.prototype;
        WebSocket.prototype.send = function (frame) {
            noteSent(JSON.parse(frame).type);
            send.call(this, frame);
        };
    }""")
    await resign(friend)

    for series in ("1–1", "1–2"):
        stock_stuck_deal()
        last_race = host.url
        await button(host, "Rematch").click()
        await button(friend, "Accept the rematch").click()
        # Until then, the last race's cards would pass for the new ones.
        for page in (host, friend):
            await expect(page).not_to_have_url(last_race)
        await at_table(host)
        await at_table(friend)
        for page in (host, friend, watcher):
            await expect_at(page, Race.objects.latest("pk"))
        await expect(watcher.locator("#racers .duel-count")).to_have_text(["0"] * 2)
        for page in (host, friend):
            await expect(page.locator("#ending")).to_be_hidden()
            await expect(page.locator("#moves")).to_have_text("0")
            await expect(page.locator("#opponent .duel-count")).to_have_text(["0"] * 2)
            await expect(page.locator('.card:not([data-zone="gone"])')).to_have_count(52)
        await host.keyboard.press("Space")
        await expect(host.locator("#moves")).to_have_text("1")
        await resign(host)
        await expect_ending(friend, "You win the race")
        await expect(host.locator("#ending-figures")).to_contain_text(f"Series{series}")
        game = Game.objects.filter(seat__number=0).latest("pk")
        # The review opens once the winner's game has ended too.
        stopping.stop(Game.objects.open().get(), "resigned")
        await expect(host.get_by_role("link", name="Review", exact=True)).to_have_attribute(
            "href", f"/games/{game.public_id}/review"
        )

    assert not reloads
    assert [kind for kind in sent if kind != "ping"] == ["rematch", "move", "resign"] * 2

    await host.goto(first_race)
    await expect(host.get_by_role("link", name="Go to the rematch")).to_be_visible()
    assert host.url == first_race


async def test_what_was_queued_for_a_race_never_reaches_its_rematch(new_page):
    host, friend = await new_page(), await new_page()
    network = await Network().attach(friend)
    stock_stuck_deal()
    await start_race(host, friend)
    await resign(host)
    await button(friend, "Rematch").click()
    await expect(button(host, "Accept the rematch")).to_be_visible()
    await button(friend, "Play on").click()
    await network.cut()
    await play(friend, ["draw"])
    await resign(friend)

    stock_short_deal()
    await button(host, "Accept the rematch").click()
    await expect(host.locator("#ending")).to_be_hidden()
    await at_table(host)
    network.mend()
    await expect_at(friend, Race.objects.latest("pk"))
    await expect(friend.locator("#moves")).to_have_text("0")
    # The server answers a socket in order, so once this move shows, nothing older is to come.
    removal = Race.objects.latest("pk").deal.line.split()[0]
    await play(friend, [removal])
    await expect(host.locator("#opponent .rival .duel-count")).not_to_have_text("0")
    assert [move.text for move in Move.objects.all()] == [removal]
    assert Game.objects.filter(status="playing").count() == 2
