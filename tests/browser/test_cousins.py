"""Tri-Peaks and Golf at the table."""

from playwright.async_api import expect

from games.engine import Rules
from games.models import Game
from tests.browser.driving import (
    PHONE,
    at_table,
    button,
    card,
    expect_accessible,
    expect_ending,
    join,
    play,
    play_quickly,
    start_game,
    stock,
    stock_short_deal,
    stored_moves,
)
from tests.browser.network import Network
from tests.browser.test_input import deal, drag, moves, tap
from tests.factories import deck_with


async def test_each_game_is_raced_to_a_win(new_page):
    host, friend = await new_page(**PHONE), await new_page()
    for name in ("tri-peaks", "golf"):
        dealt = stock_short_deal(name)
        line = dealt.winning_moves
        await host.goto(f"/leaderboard/fastest?rules={name}")
        await host.get_by_role("link", name="Play or race").tap()
        await host.wait_for_url("/")
        await button(host, "Race a friend").click()
        await join(friend, await host.get_by_label("Invite link", exact=True).input_value())
        await expect(friend.locator("#lobby")).to_contain_text(f"{name.title()} Solitaire")
        lesson = friend.locator("#lobby").get_by_role("link", name="How to play")
        await expect(lesson).to_have_attribute("href", f"/how-to-play#{name}")
        for page in (host, friend):
            await button(page, "I’m ready").click()
        await at_table(friend)
        await play(friend, line[:4])
        progress = f"{dealt.position.after(line[:4]).cleared} of {Rules.parse(name).to_clear}"
        await expect(host.locator("#opponent .rival")).to_contain_text(progress)
        await play_quickly(host, line)
        await expect_ending(host, "You win the race")
        assert Game.objects.get(deal=dealt, status="won").last_seq == len(line)
        await play_quickly(friend, line[4:])
        await expect(friend.locator("#ending")).to_be_visible()


async def test_tap_that_frees_a_hidden_card_answers_before_the_card_comes(new_page):
    page = await new_page(**PHONE)
    network = await Network().attach(page)
    dealt = stock_short_deal("tri-peaks").position
    await start_game(page, "tri-peaks")
    await play(page, ["24"], touch=True)
    await stored_moves(1)
    await network.cut()

    await play(page, ["23", "21"], touch=True)
    await expect(card(page, 21)).to_have_accessible_name(
        f"{dealt.cards[21].name}, top of the waste"
    )
    await expect(page.locator(".run")).to_have_text("Run of 3")
    await expect(page.locator("#score")).to_have_text("60")
    await expect(card(page, 14)).to_have_accessible_name("Face-down card, row 3, free")
    await card(page, 14).tap()
    log = page.get_by_role("log")
    await expect(log).to_contain_text("That card is still turning over.")
    # A second draw would bury a card that was never seen.
    await stock(page).tap()
    await stock(page).tap(force=True)
    await expect(stock(page)).to_have_accessible_name("Draw. 22 in the stock.")
    await expect_accessible(page)
    heard = await page.locator("body").aria_snapshot()
    assert [each.name in heard for each in dealt.cards[:18]] == [False] * 18

    network.mend()
    assert await stored_moves(4) == ["24", "23", "21", "draw"]
    await expect(log).to_contain_text(f"Now free: {dealt.cards[14].name}.")
    await expect(log).to_contain_text(f"Waste: {dealt.cards[29].name}.")
    await expect(page.locator(".run")).to_be_hidden()
    await play(page, ["27"], touch=True)
    assert (await stored_moves(5))[-1] == "27"


async def test_peaks_play_by_keys_and_name_no_face_down_card_though_it_is_known(bare_page):
    hidden = {9: "QH", 10: "5C"}
    deck = deck_with(hidden | {18: "AS", 19: "KS", 20: "7S", 28: "2S"}).split()
    await deal(bare_page, "tri-peaks", deck)
    log = bare_page.get_by_role("log")
    for key in ("Q", "7", "Enter", "A", "Enter", "R"):
        await bare_page.keyboard.press(key)
    await expect(log).to_contain_text("The 7 of spades does not go on the 2 of spades.")
    await expect(log).to_contain_text("Free: King of spades")
    assert "Queen of hearts" not in await bare_page.content()
    await expect(bare_page.locator(".card[data-zone=layout] .face[data-rank]")).to_have_count(9)

    for key in ("K", "Enter"):
        await bare_page.keyboard.press(key)
    await expect(log).to_contain_text("Played King of spades. Run of 2. Now free: Queen of hearts.")
    await expect(bare_page.locator(".pickable:focus")).to_be_visible()
    assert "5 of clubs" not in await bare_page.content()
    await bare_page.keyboard.press("Space")
    await stock(bare_page).focus()
    for _held in range(4):
        await bare_page.keyboard.down("Enter")
    assert await moves(bare_page) == ["18", "19", "draw", "draw"]


async def test_golf_plays_a_tapped_or_dragged_card_and_nothing_on_a_king(bare_page):
    deck = deck_with({28: "QS", 29: "KS", 30: "QH", 31: "AS", 25: "QD", 35: "JS"}).split()
    await deal(bare_page, "golf", deck)
    await tap(bare_page, 25, 28)
    await drag(bare_page, 29, 28)
    await tap(bare_page, 30, 31, 29)
    await expect(bare_page.get_by_role("log")).to_contain_text("Nothing goes on a King.")
    assert await moves(bare_page) == ["28", "29"]
