import httpx
from playwright.async_api import expect

from accounts.models import User
from accounts.players import create_guest
from games.deals import pool
from games.models import Game
from games.play import start
from tests.browser.driving import PHONE, button, expect_accessible
from tests.factories import PASSWORD, account, session_key_of, win


async def test_a_player_logs_in_downloads_their_games_and_deletes_the_account(new_page):
    game = win(start.start_solo(account("Ada"), pool.CLASSIC, "test"))
    page = await new_page(**PHONE)
    await page.goto("/accounts/")
    await page.get_by_label("Name").fill("ada")
    await page.get_by_label("Password").fill("wrong")
    await button(page, "Log in").click()
    await expect(page.get_by_role("alert")).to_have_text("That name and password do not match.")
    await expect_accessible(page)
    await page.get_by_label("Password").fill(PASSWORD)
    await button(page, "Log in").click()

    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download CSV").click()
    assert game.public_id in (await (await download.value).path()).read_text("utf-8-sig")
    await expect_accessible(page)

    await page.get_by_role("link", name="Delete account").click()
    await page.get_by_label("Your password").fill(PASSWORD)
    await button(page, "Delete my account").click()
    await expect(page.get_by_text("Your account has been deleted.")).to_be_visible()
    assert not User.objects.filter(is_active=True).exists()


async def test_a_refused_sign_up_says_why_and_keeps_what_was_typed(page):
    account("Bill")
    await page.goto("/accounts/signup/")
    await page.get_by_label("Name", exact=True).fill("BiII")
    await page.get_by_label("Password", exact=True).fill(PASSWORD)
    await page.get_by_label("Password (again)").fill(PASSWORD)
    await button(page, "Sign up").click()
    await expect(page.get_by_text("looks too like one that is")).to_be_visible()
    await expect(page.get_by_label("Name", exact=True)).to_have_value("BiII")
    await expect_accessible(page)


async def test_tapping_sign_up_twice_signs_up_once_and_logs_in(new_page):
    guest = create_guest()
    start.start_solo(guest, pool.CLASSIC, "test")
    page = await new_page(session_key_of(guest), **PHONE)
    await page.goto("/accounts/signup/")
    await page.get_by_label("Name", exact=True).fill("李明")
    await page.get_by_label("Password", exact=True).fill(PASSWORD)
    await page.get_by_label("Password (again)").fill(PASSWORD)
    presses = []

    async def lose_the_first_answer(route):
        presses.append(route)
        if len(presses) > 1:
            return await route.continue_()
        # Not through the page's own context, which would keep the cookies.
        async with httpx.AsyncClient(verify=False) as http:
            sent = route.request
            headers = await sent.all_headers()
            await http.post(sent.url, content=sent.post_data_buffer, headers=headers)
        await route.fulfill(status=204)

    await page.route("**/accounts/signup/", lose_the_first_answer)
    async with page.expect_response("**/accounts/signup/"):
        await button(page, "Sign up").click(no_wait_after=True)
    await button(page, "Sign up").click()
    await expect(page.get_by_role("link", name="李明")).to_be_visible()
    assert (len(presses), Game.objects.get().user.username) == (2, "李明")
