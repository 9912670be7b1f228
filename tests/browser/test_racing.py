import asyncio

from playwright.async_api import expect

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
    stock_short_deal,
    stock_stuck_deal,
    stored_moves,
    unfold_other_races,
)
from tests.browser.network import Network
from tests.factories import cancel


def opponent(page):
    return page.locator("#opponent .rival")


def name_of(seat):
    return Seat.objects.filter(number=seat).first().user.username


async def test_two_players_race_to_a_win_and_on_to_a_rematch(new_page):
    host, friend, watcher = await new_page(), await new_page(**PHONE), await new_page()
    deal = stock_short_deal()
    line = deal.winning_moves
    await start_race(host, friend)
    first_race = host.url
    await watcher.goto(first_race)

    await play(friend, line[:6], touch=True)
    progress = f"{deal.position.after(line[:6]).cleared} of 28"
    await expect(opponent(host)).to_contain_text(progress)
    lead = deal.position.after(line[:6]).cleared
    await expect(host.locator("#opponent .duel-count")).to_have_text(["0", str(lead)])
    await expect(host.locator("#opponent .duel-lead")).to_have_text(f"You trail by {lead}")
    await expect(friend.locator("#opponent .duel-lead")).to_have_text(f"You lead by {lead}")
    await expect(host.locator("#opponent").get_by_role("timer")).to_contain_text(" left")
    await expect(host.get_by_role("log")).to_contain_text(f"{name_of(1)} has cleared ")
    await expect(watcher.locator("#racers")).to_contain_text(progress)
    await expect(watcher.locator(".card")).to_have_count(0)
    await expect_accessible(watcher)

    await play(host, line)
    await expect_ending(host, "You win the race")
    await expect(watcher.locator("#watching-title")).to_have_text(f"{name_of(0)} wins")
    await expect(friend.locator("#play-on")).to_contain_text("Play on")
    await expect(friend.locator("#play-on-title")).to_have_text(f"{name_of(0)} wins")
    await expect(friend.locator(".duel.lost")).to_be_visible()
    await expect_accessible(friend)
    await play(friend, line[6:], touch=True)
    await expect_ending(friend, f"{name_of(0)} wins")
    await expect(friend.locator("#ending-text")).to_contain_text("You cleared it too, in ")
    await expect_accessible(friend)

    await asyncio.gather(
        *(page.locator("#ending .primary").dispatch_event("click") for page in (host, friend))
    )
    for page in (host, friend, watcher):
        await page.wait_for_url(lambda url: url != first_race)
    assert host.url == friend.url == watcher.url
    assert Race.objects.count() == 2
    await at_table(friend)
    await at_table(host)
    await resign(host)
    await expect_ending(friend, "You win the race")
    await expect(friend.locator("#ending-figures")).to_contain_text("Series1–1")
    await button(friend, "Play on").click()
    await play(friend, ["draw"], touch=True)
    await expect(friend.locator("#moves")).to_have_text("1")


async def test_stuck_player_watches_and_wins_by_getting_there_first(new_page):
    host, friend = await new_page(**PHONE), await new_page()
    stock_stuck_deal()
    await start_race(host, friend)
    await play(host, ["27"], touch=True)
    await expect_ending(host, "No pairs left")
    await expect(opponent(host)).to_be_visible()
    await expect(opponent(friend)).to_contain_text("Stuck")
    await play(friend, ["27"])
    await expect_ending(host, "You win the race")
    await expect(friend.locator("#ending-text")).to_have_text(
        f"Both cleared 1, and {name_of(0)} got there first."
    )


async def test_winner_who_passes_a_stuck_player_is_told_at_once_and_plays_on(new_page):
    host, friend = await new_page(**PHONE), await new_page()
    deal = stock_short_deal()
    line = deal.winning_moves
    await start_race(host, friend)
    store.change(Race.objects.get().pk, lambda race, now: race.end_game(0, "stuck", now))
    await expect(opponent(friend)).to_contain_text("Stuck")
    await play(friend, line[:1])
    await expect(friend.locator("#play-on p")).to_have_text("You win the race Play on if you like.")
    await expect_ending(host, f"{name_of(1)} wins")
    cleared = deal.position.after(line[:1]).cleared
    await expect(host.locator("#ending-text")).to_contain_text(f"more cards: {cleared} to 0.")
    await expect(host.locator("#ending-note")).to_contain_text("is playing on")
    await play(friend, line[1:])
    for page in (host, friend):
        await expect(page.locator("#ending-text")).to_contain_text("cleared all 28 cards first")
    await expect(friend.get_by_role("log")).to_contain_text("You cleared all 28 cards first")


async def test_lobby_from_invite_to_cancellation(new_page):
    host, friend = await new_page(), await new_page(**PHONE)
    link = await open_lobby(host)
    await expect(host.get_by_text("This link works on this computer only.")).to_be_visible()
    await expect_accessible(host)

    code = await host.locator("#race-code").inner_text()
    await friend.goto("/")
    await unfold_other_races(friend)
    await friend.get_by_label("Have a race code?").fill(code.lower())
    await button(friend, "Find the race").click()
    await expect(button(friend, "Join the race")).to_be_visible()
    await expect_accessible(friend)
    assert Seat.objects.count() == 1

    await button(friend, "Join the race").click()
    other_seat = host.locator("#seats li").last
    await button(friend, "I’m ready").click()
    await expect(other_seat.locator(".badge")).to_have_text("Ready")
    await button(friend, "Not ready yet").click()
    await expect(other_seat.locator(".badge")).to_have_text("Not ready")
    await button(host, "Free the seat").click()
    await expect(friend.locator("#lobby-note")).to_have_text("The host has freed your seat.")
    await expect(button(friend, "Join the race")).to_be_visible()

    await join(friend, link)
    await button(friend, "Leave").click()
    await friend.wait_for_url("/")
    await expect(other_seat).to_have_text("Waiting for a friend…")

    await join(friend, link)
    await button(host, "Leave").click()
    await expect(friend.get_by_text("The host has left the lobby.", exact=True)).to_be_visible()
    await expect_accessible(friend)


async def test_race_survives_a_missed_start_a_reload_a_second_tab_and_time_away(new_page):
    host, friend = await new_page(), await new_page()
    line = stock_short_deal().line.split()
    network = await Network().attach(friend)
    await join(friend, await open_lobby(host))
    for page in (friend, host):
        await button(page, "I’m ready").click()
    await network.cut()
    await at_table(host)
    await expect(opponent(host)).to_contain_text("Away")
    network.mend()
    await friend.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await at_table(friend)
    await expect(opponent(host)).not_to_contain_text("Away")

    await play(host, line[:4])
    await host.reload()
    await expect(host.locator("#moves")).to_have_text("4")
    await expect(host.locator("#clock")).not_to_have_text("0:00")
    tab = await host.context.new_page()
    await tab.goto(host.url)
    await play(tab, line[4:8])
    await expect(host.locator("#moves")).to_have_text("8")
    await tab.close()
    await play(host, line[8:])
    await expect_ending(host, "You win the race")


async def test_both_tables_carry_on_after_the_server_is_killed(server, new_page):
    host, friend = await new_page(), await new_page()
    deal = stock_short_deal()
    line = deal.line.split()
    await start_race(host, friend)
    await play(host, line[: line.index("draw")])
    await stored_moves(line.index("draw"))

    server.kill()
    await play(host, ["draw"])
    for page in (host, friend):
        await expect(page.locator("#trouble")).to_contain_text("Reconnecting")
    await asyncio.to_thread(server.start)

    await play(host, line[line.index("draw") + 1 :])
    await expect_ending(host, "You win the race")
    assert await stored_moves(len(line)) == line
    await expect(opponent(friend)).to_contain_text("28 of 28")
    await expect(friend.locator("#trouble")).to_be_empty()


async def test_race_cancelled_in_play_takes_no_late_move(new_page):
    host, friend = await new_page(), await new_page()
    network = await Network().attach(host)
    await start_race(host, friend)
    await network.cut()
    await play(host, ["draw"])
    cancel(Race.objects.get())
    network.mend()
    await expect(host.get_by_role("heading", name="This race is off")).to_be_visible()
    await expect(host.locator("#table")).to_be_hidden()
    assert await stored_moves(0) == []
