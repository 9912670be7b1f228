"""The server is really stopped, so nothing here can have come from it."""

import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from playwright.async_api import expect

from games.models import Deal, Game
from games.practice.models import UndoGame
from tests.browser.driving import PHONE, at_table, button, expect_accessible, expect_ending, play
from tests.factories import account, session_key_of

STORED = """async () => {
    const stores = await Promise.all((await caches.keys()).map(name => caches.open(name)));
    const answers = (await Promise.all(stores.map(store => store.matchAll()))).flat();
    return Promise.all(answers.map(async answer => [answer.url, await answer.text()]));
}"""


@pytest.fixture
def server(start_server):
    return start_server(DJANGO_SETTINGS_MODULE="tests.browser.upgraded_settings")


async def visit_once(new_page, session_key=None):
    page = await new_page(session_key, service_workers="allow", **PHONE)
    await page.goto("/")
    await page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    # The browser's own cache must not be what makes it work.
    await (await page.context.new_cdp_session(page)).send("Network.clearBrowserCache")
    return page


async def winning_line(page):
    saved = "Object.entries(localStorage).find(([key]) => key.includes('undo.games'))[1]"
    return await page.evaluate(f"JSON.parse({saved}).find(game => game.state === 'open').line")


async def test_game_dealt_and_won_offline_is_counted_once_later(new_page, server):
    ada = account("Ada_Lovelace")
    page = await visit_once(new_page, session_key_of(ada))
    stored = await page.evaluate(STORED)
    assert len([url for url, _ in stored if "/static/" not in url]) == 2
    assert not [url for url, text in stored if "Ada_Lovelace" in text]
    server.kill()

    await page.goto("/daily")
    await expect(page.get_by_text("This page needs the server")).to_be_visible()
    await expect_accessible(page)
    await button(page, "Settings").click()
    await page.get_by_label("Green", exact=True).check()
    await expect(page.locator("#preferences-kept")).to_contain_text("when you are back online")
    await page.keyboard.press("Escape")
    await page.get_by_role("button", name="Rules:").click()
    await page.locator('[name=set][value="relaxed"]').check()
    await page.locator("[name=overlap]").check()
    await button(page, "Done").click()
    await page.get_by_role("link", name="Play with undo").click()
    await at_table(page)
    await expect(page.locator(".table-foot strong")).to_have_text("Classic, 3 passes, overlap")

    await page.goto("/practice?rules=spider")
    await expect(page.get_by_role("link", name="Choose a game")).to_be_visible()
    await expect(page.get_by_role("button")).to_have_count(0)

    await page.goto("/practice?rules=classic&difficulty=hard")
    await at_table(page)
    await expect(page.locator(".table-foot strong")).to_have_text("Classic · Hard")
    await play(page, ["draw"] * 2)
    await button(page, "Hint").click()
    await expect(page.locator("#advice")).to_contain_text(re.compile("[Tt]ake the"))
    await expect_accessible(page)

    await page.goto("/practice?rules=tri-peaks")
    await button(page, "Give up and start").click()
    await at_table(page)
    line = await winning_line(page)
    await play(page, line[:3])
    await page.reload()
    await expect(page.locator("#moves")).to_have_text("3")
    await play(page, line[3:])
    await expect_ending(page, "Peaks cleared")
    await expect(page.locator("#ending-note")).to_contain_text("Saved on this device")
    await page.goto("/")
    await expect(page.locator("#unsent")).to_contain_text("2 games are waiting")

    server.start()
    await page.goto("/stats")
    await expect(page.locator("#undo-stats td")).to_have_text(["1", "0", "1", "1"])
    assert not await page.evaluate("Object.keys(localStorage).some(key => key.includes('result'))")
    assert UndoGame.objects.get(user=ada, won=True).moves.split() == line
    assert not Game.objects.exists()
    assert not Deal.objects.filter(rules="tri-peaks").exists()


async def test_upgrade_replaces_every_stored_script(new_page, server, tmp_path):
    page = await visit_once(new_page)
    server.kill()
    await page.goto("/practice?rules=golf")
    await at_table(page)
    await play(page, ["draw"])
    old = {url for url, _ in await page.evaluate(STORED) if "/js/i18n." in url}

    changed = tmp_path / "next" / "js" / "i18n.js"
    changed.parent.mkdir(parents=True)
    source = Path(finders.find("js/i18n.js")).read_text()  # noqa: ASYNC240
    changed.write_text(f"{source}globalThis.isUpgraded = true;\n")
    server.env["TEST_STATIC_PATH"] = str(tmp_path / "next")
    server.start()

    # The first page after the upgrade is new throughout, though the old worker fetched it.
    other = await page.context.new_page()
    await other.goto("/")
    assert await other.evaluate("globalThis.isUpgraded")
    # The table that was left open moves to the new release by itself, with its game.
    await page.wait_for_function("() => globalThis.isUpgraded")
    await expect(page.locator("#moves")).to_have_text("1")

    server.kill()
    await page.reload()
    await expect(page.locator(".table-foot")).to_contain_text("Offline")
    await expect(page.locator("#moves")).to_have_text("1")
    assert await page.evaluate("globalThis.isUpgraded")
    assert old
    assert old.isdisjoint(url for url, _ in await page.evaluate(STORED))
