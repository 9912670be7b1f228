import pytest
from playwright.async_api import expect

from games.models import Report, Result
from moderation.admin.display import case_of, list_of, page_of
from tests.browser.driving import PHONE, button, expect_accessible, play, start_game
from tests.factories import PASSWORD, account, session_key_of
from tests.moderation.staff import human, moderator, solo_game, win_at_once, win_taking


@pytest.fixture
def server(start_server):
    """The admin's log needs content types, whose ids a server keeps and a flush changes."""
    return start_server()


async def act(page, label, reason):
    await page.get_by_role("link", name=label).click()
    await page.get_by_label("Reason").fill(reason)
    await button(page, label).click()
    await expect(page.locator(".messagelist .success")).to_be_visible()


async def expect_board(page, *names):
    await page.goto("/leaderboard/fastest")
    await expect(page.locator(".standings tbody bdi")).to_have_text(list(names))


async def test_a_report_leads_to_a_decision_an_appeal_and_an_undoing(new_page):
    moderator()
    ann, speedy = account("Ann"), account("Speedy")
    win_taking(solo_game(ann), lambda seq: 3 * human(seq) + 60 * (seq == 1))
    win_taking(solo_game(speedy), lambda seq: 36_000 * (seq == 1) + human(seq))
    win_at_once(solo_game(speedy))
    player, cheat = await new_page(session_key_of(ann)), await new_page(session_key_of(speedy))
    await start_game(cheat)

    await expect_board(player, "Speedy", "Ann")
    await player.get_by_role("link", name="Report Speedy").click()
    await player.get_by_label("What did you notice?").fill("Nobody is that quick")
    await button(player, "Send the report").click()
    await expect(player.get_by_role("heading", name="Thank you")).to_be_visible()

    mod = await new_page(**PHONE)
    await mod.goto("/admin/")
    await mod.get_by_label("Name").fill("Mod")
    await mod.get_by_label("Password").fill(PASSWORD)
    await button(mod, "Log in").click()
    await mod.locator("#cases").get_by_role("link", name="Speedy").click()
    await expect(mod.get_by_text("Nobody is that quick")).to_be_visible()
    await expect(mod.locator("#record .marked")).to_have_count(1)
    await mod.get_by_label("Cheating: void what is ticked").check()
    await mod.get_by_label("Ban them").select_option(label="A week")
    await mod.get_by_label("Reason").fill("Using a solver")
    await button(mod, "Decide").click()
    await expect(mod.locator(".messagelist")).to_contain_text("voided 1 result, resolved 2 reports")
    await expect(cheat.get_by_text("UTC. Reason: Using a solver").first).to_be_visible()
    await expect_board(player, "Ann")
    await player.goto("/inbox")
    await expect(player.get_by_text("A moderator has dealt with your report")).to_be_visible()

    await cheat.goto("/")
    await cheat.get_by_role("link", name="Appeal").click()
    await cheat.get_by_label("Why should the ban be lifted?").fill("It was my sister")
    await expect_accessible(cheat)
    await button(cheat, "Send the appeal").click()
    await expect(cheat.get_by_text("It is with the moderators")).to_be_visible()
    await mod.goto(case_of(speedy.pk))
    await act(mod, "Grant the appeal", "Tell her to stop")
    await cheat.reload()
    await expect(cheat.locator("#answer")).to_have_text("Tell her to stop")
    await expect_board(player, "Ann", "Speedy")
    await mod.get_by_role("link", name="Undo").click()
    await mod.get_by_label("Reason").fill("On second thoughts")
    await button(mod, "Undo the decision").click()
    await expect(mod.get_by_text("Nobody is that quick")).to_be_visible()
    await expect_board(player, "Speedy", "Ann")
    await cheat.goto("/")
    await cheat.get_by_role("link", name="Continue your game").click()
    await play(cheat, ["draw"])
    await expect(cheat.locator("#moves")).to_have_text("1")


async def test_several_flags_are_dismissed_at_once(new_page):
    cheat = account("Speedy")
    for _ in range(2):
        win_at_once(solo_game(cheat))
    mod = await new_page(session_key_of(moderator()))
    await mod.goto(list_of(Report, status="open"))
    await mod.locator("#action-toggle").check()
    await mod.get_by_label("Action:").select_option(label="Dismiss the report")
    await button(mod, "Go").click()
    await mod.get_by_label("Reason").fill("Our own load test")
    await button(mod, "Dismiss the report").click()
    await expect(mod.get_by_text("The report is dismissed (2 of 2).")).to_be_visible()
    await expect(mod.get_by_text("Nothing found.")).to_be_visible()


async def test_moderation_pages_fit_a_phone_and_are_accessible(new_page):
    cheat = account("Speedy")
    win_at_once(solo_game(cheat))
    page = await new_page(session_key_of(moderator()), **PHONE)
    flag = page_of(Report.objects.get())
    desk = ["/admin/", "/admin/cases/", case_of(cheat.pk)]
    for url in (*desk, list_of(Result), flag, page_of(cheat, "ban"), "/report?player=Speedy"):
        await page.goto(url)
        assert await page.evaluate("document.documentElement.scrollWidth") == 375, url
        await expect_accessible(page)

    await page.goto(list_of(Result))
    await expect(button(page, "Search")).to_be_in_viewport()
    await page.get_by_label("Standing").select_option(label="Void")
    await button(page, "Search").click()
    await expect(page.get_by_text("Nothing found.")).to_be_visible()
