import re

from playwright.async_api import expect

from accounts.players import create_guest
from games.models import Game, Result
from games.races import commands, members, rounds, store
from tests.browser.driving import (
    PHONE,
    at_table,
    button,
    expect_accessible,
    open_lobby,
    play,
    stock_stuck_deal,
)
from tests.factories import account, deck_with, play_moves, pool_deck, session_key_of
from tests.factories import open_lobby as new_lobby


def stock_quick_win():
    """Each pair of the pyramid lies side by side, so fourteen taps of two clear it."""
    ranks = [*"KKKK", *"AQ" * 4, *"2J" * 4, *"3T" * 4]
    placed = [0, 3, 10, 21, *(at for at in range(28) if at not in (0, 3, 10, 21))]
    suits = {rank: iter("CDHS") for rank in ranks}
    cards = {at: rank + next(suits[rank]) for at, rank in zip(placed, ranks, strict=True)}
    pool_deck(deck_with(cards))
    pairs = [f"{one}+{other}" for one, other in zip(placed[4::2], placed[5::2], strict=True)]
    return sorted([*pairs, *map(str, placed[:4])], key=lambda move: -int(move.split("+")[0]))


async def enter(page, link, nickname):
    await page.goto(link)
    await page.get_by_label("Your nickname in this room").fill(nickname)
    await page.locator("#join").click()
    await expect(page.locator(".person.you")).to_contain_text(nickname)


async def expect_title(page, title):
    await expect(page.locator("#hall-title")).to_have_text(title)


async def test_five_browsers_play_two_rounds_with_one_dropping_one_late_and_a_phone(new_page):
    host, phone = await new_page(), await new_page(**PHONE)
    dropper, late, screen = await new_page(), await new_page(), await new_page()
    line = stock_quick_win()
    link = await open_lobby(host)
    await button(host, "A group").click()
    await expect_title(host, "Invite everyone")
    await expect(button(host, "Start the race")).to_be_hidden()
    await enter(host, link, "Mum")
    await enter(phone, link, "Zoë")
    await expect(host).to_have_title(re.compile("Zoë has joined"))
    await dropper.goto(link)
    await dropper.get_by_label("Your nickname in this room").fill("zoë")
    await button(dropper, "Join").click()
    await expect(dropper.locator("#join-problem")).to_contain_text("Someone here has that name")
    await enter(dropper, link, "Dropper")
    await screen.goto(f"{link}?screen")
    await expect_accessible(host)

    await button(host, "Start the race").dblclick()
    for page in (host, phone, dropper):
        await at_table(page)
    await play(dropper, line[:1])
    await play(host, line[:2])
    await dropper.close()
    await enter(late, link, "Late")
    await expect(late.locator("#hall-text")).to_have_text("You play in the next round.")
    await play(phone, line[:3], touch=True)
    await expect(phone.locator(".own .duel-note")).to_have_text("1st of 3")
    await expect(host.locator(".leaders bdi")).to_have_text(["Zoë", "Mum", "Dropper"])
    await expect_accessible(phone)
    await play(phone, line[3:], touch=True)
    await expect_title(phone, "You win the round")
    await expect(host.locator(".duel-lead")).to_have_text("First place is taken")
    await expect(host.locator(".duel-time")).to_have_text(re.compile(r"^[12]:\d\d left"))
    await button(host, "Menu").click()
    await button(host, "End the round now").click()
    await expect_title(host, "You came 2nd")
    await expect(screen.locator("#podium bdi")).to_have_text(["Zoë", "Mum", "Dropper"])

    await button(late, "Menu").click()
    await late.get_by_label("Mute reactions").check()
    await button(phone, "Good game").tap()
    await expect(host.locator("#heard")).to_have_text("Zoë Good game")
    await expect(late.locator("#heard")).to_be_empty()

    # Whoever is looking at the review is dealt in too.
    async with phone.expect_websocket(lambda socket: "/races/" in socket.url) as opened:
        await phone.get_by_role("link", name="Review").tap()
    await (await opened.value).wait_for_event("framereceived")
    stock_stuck_deal()
    await button(host, "Next round").click()
    for page in (late, host, phone):
        await at_table(page)
        await play(page, ["27"], touch=page is phone)
        await expect(screen.locator("#players")).to_contain_text("Stuck on 1")
        await expect(page.locator("#hall")).to_be_visible()
    await expect_title(screen, "Late wins the round")
    await expect(screen.locator("#waiting")).to_have_text(re.compile("Dropper.*Away"))
    await expect(screen.locator(".card")).to_have_count(0)
    await expect(screen.locator("#race-code")).to_have_text(f"{link[-8:-4]}-{link[-4:]}")
    await button(phone, "All rounds").tap()
    await expect(phone.locator("#players .points")).to_have_text(["2 points"] * 3)
    await expect_accessible(phone)
    assert {page.url for page in (host, phone, late)} == {link}
    assert sorted(Result.objects.values_list("place", flat=True)) == [1, 1, 2, 2, 3, 3]

    await button(host, "Menu").click()
    await button(host, "Sit out on a big screen").click()
    await host.wait_for_url(f"{link}?screen")
    await host.get_by_role("button", name="Late").click()
    await expect(host.locator("#person a:visible")).to_have_text("Report")
    await expect_accessible(host)
    await button(host, "Remove from the room").click()
    await expect(late.locator("#removed")).to_be_visible()
    await expect(screen.locator("#hall")).not_to_contain_text("Late")
    await button(host, "Settings").click()
    await expect(host.locator("#removals li")).to_have_text("Removed player 1Let back in")
    await button(host, "Let back in").click()
    await expect(late.locator("#hall")).to_be_visible()
    await host.keyboard.press("Escape")
    await expect(screen.locator("#hall")).to_contain_text("Late")
    await phone.get_by_role("button", name="Mum").tap()
    await phone.get_by_role("link", name="Watch the replay").tap()
    await expect(phone.locator(".legend bdi")).to_have_text(["You", "Mum"])
    await expect(phone.locator("#chart .field")).to_have_count(1)
    await expect_accessible(phone)
    await button(host, "Menu").click()
    await button(host, "Leave the room").click()
    await phone.get_by_role("link", name="Back to the room").tap()
    await expect(button(phone, "Settings")).to_be_visible()


async def test_forty_names_fit_a_small_projector_and_a_tie_shares_the_podium(new_page):
    teacher, pupils = account("Teacher"), [create_guest() for _ in range(39)]
    line = stock_quick_win()
    room = new_lobby(teacher, capacity=40)
    for number, pupil in enumerate(pupils):
        commands.join(room.pk, pupil, f"Maximiliane-Sofie {number}")
    store.change(room.pk, lambda race, now: members.sit_out(race, teacher.pk, True))
    screen = await new_page(session_key_of(teacher), viewport={"width": 1024, "height": 768})
    await screen.goto(f"/races/{room.code}?screen")
    await expect(screen.locator("#hall-round")).to_have_text("Room of 39 players")
    await screen.get_by_role("button", name="Teacher").click()
    await button(screen, "Change my nickname").click()
    await screen.get_by_label("Your nickname in this room").fill("Ms Li")
    await button(screen, "Save").click()
    await expect(screen.locator(".person.you")).to_contain_text("Ms Li")
    assert await screen.evaluate(CUT_SHORT) == []

    await button(screen, "Start the race").click()
    await expect(screen.locator("#hall-title")).to_have_text("The round is on")
    games = Game.objects.order_by("pk")
    for game, count in zip(games, (len(line), 3, 2, 2), strict=False):
        play_moves(game, line[:count])
    Game.objects.filter(last_seq=2).update(cleared_ms=1)
    store.change(room.pk, lambda race, now: rounds.end(race, teacher.pk, now))
    await expect(screen.locator("#podium .step strong")).to_have_text(["1", "2", "3", "3"])
    assert await screen.evaluate(CUT_SHORT) == []


CUT_SHORT = """[...document.querySelectorAll("#players .who")]
    .filter(name => name.scrollWidth > name.clientWidth
        || name.getBoundingClientRect().bottom > innerHeight)
    .map(name => name.textContent)"""
