import re

from playwright.async_api import expect

from accounts.models import User
from games.practice.models import UndoGame
from tests.browser.driving import (
    PHONE,
    at_table,
    button,
    expect_accessible,
    play,
    resign,
    short_deal,
    start_game,
    stock_short_deal,
    stored_moves,
)
from tests.factories import PASSWORD, account
from tests.servers import ROOT, Server


async def log_in(page, name):
    await page.goto("/accounts/login/")
    await page.get_by_label("Name").fill(name)
    await page.get_by_label("Password").fill(PASSWORD)
    await button(page, "Log in").click()


async def log_out(page):
    await page.goto("/accounts/")
    await button(page, "Log out").click()
    await expect(page.get_by_text("You are logged out.")).to_be_visible()


async def test_guest_plays_on_after_playing_on_a_second_site(page, tmp_path):
    stock_short_deal()
    await start_game(page)
    table = page.url
    (tmp_path / "second").mkdir()
    env = {"DJANGO_SETTINGS_MODULE": "tests.server_settings", "PYTHONPATH": str(ROOT)}
    second = Server(tmp_path / "second", env | {"DATABASE_URL": ""}).start()
    try:
        await page.goto(second.url)
        await button(page, "Play").click()
        await at_table(page)
        await page.goto(table)
    finally:
        second.kill()
    await play(page, ["draw"])
    assert await stored_moves(1) == ["draw"]


async def test_games_with_undo_stay_the_guests_until_an_account_says_they_are_its_own(new_page):
    parent, child = account("Parent"), account("Child")
    page = await new_page(**PHONE)
    await page.route("**/api/v1/practice/games", lambda route: route.abort())
    await page.goto(short_deal("golf")[0])
    await play(page, ["draw"])
    await resign(page)
    await page.goto(short_deal("tri-peaks")[0])
    await play(page, ["draw"])
    await page.goto("/accounts/signup/")
    await expect(page.get_by_label("That was someone else")).to_be_visible()

    await log_in(page, parent.username)
    await expect(page.get_by_text("A guest has played with undo")).to_be_visible()
    await page.unroute_all()
    await expect_accessible(page)
    await button(page, "No, someone else").click()
    await expect(page.get_by_text("kept apart until you log out")).to_be_visible()
    await expect(page.locator("#with-undo")).to_be_hidden()
    async with page.expect_response("**/api/v1/practice/games"):
        await log_out(page)
    await expect(page.locator("#with-undo")).to_contain_text("Tri-Peaks")
    guest = User.objects.get(is_guest=True)
    assert UndoGame.objects.get().user == guest

    await log_in(page, child.username)
    await expect(page.locator("#claim")).to_contain_text(f"{guest.username} has 1 game")
    await expect_accessible(page)
    await button(page, "Yes, that was me").click()
    await expect(page.locator("#with-undo")).to_contain_text("Tri-Peaks")
    assert UndoGame.objects.get().user == child
    await log_out(page)
    await expect(page.locator("#with-undo")).to_be_hidden()


async def test_game_with_undo_is_not_dropped_or_wiped_without_a_question(page):
    await page.add_init_script(
        "navigator.storage.persist = async () => (sessionStorage.asked = true, false)"
    )
    url, line = short_deal("classic")
    await page.goto(url)
    await play(page, line[:3])
    assert await page.evaluate("sessionStorage.asked") == "true"
    await button(page, "Menu").click()
    await expect(page.locator("#may-be-erased")).to_be_visible()
    await button(page, "Start this deal over").click()
    await button(page, "Keep playing").click()
    await expect(page.locator("#moves")).to_have_text("3")

    await page.goto(short_deal("golf")[0])
    await expect(page.locator("#open-game")).to_contain_text("You have a game going")
    await page.keyboard.press("Escape")
    await play(page, ["draw"])
    await expect(page.locator("#moves")).to_have_text("0")
    await button(page, "Continue that game").click()
    await page.wait_for_url(re.compile("rules=classic"))
    await expect(page.locator("#moves")).to_have_text("3")
    assert not UndoGame.objects.exists()

    await button(page, "Menu").click()
    await button(page, "Start this deal over").click()
    await button(page, "Start over").click()
    await expect(page.locator("#moves")).to_have_text("0")
