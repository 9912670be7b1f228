import re

from playwright.async_api import expect

from games.engine import Position, Rules, shuffle
from games.models import Game
from tests.browser.driving import PHONE, at_table, button, expect_accessible, play

SEED = "0" * 63 + "1"


async def test_counting_aid_follows_the_counting_rule(new_page):
    page = await new_page(**PHONE)
    await page.goto(f"/practice?seed={SEED}")
    await button(page, "Count").click()
    ranks = [card.rank for card in shuffle(SEED)[:28]]
    inside = [max(0, ranks.count(low) + ranks.count(13 - low) - 4) for low in range(1, 7)]
    assert any(inside)
    await expect(page.locator("#counts dd")).to_have_text([str(count) for count in inside])
    await expect(page.locator("#light")).to_have_text("Still winnable")
    assert await page.evaluate("document.documentElement.scrollHeight") == 667
    await expect_accessible(page)


async def test_practice_survives_a_reload_and_undoes_by_key(page):
    await page.goto(f"/practice?seed={SEED}")
    await at_table(page)
    first = Position.deal(shuffle(SEED), Rules()).legal_moves()[0]
    await play(page, [first, "draw", "draw"])
    await page.reload()
    await expect(page.locator("#moves")).to_have_text("3")
    for _ in range(4):
        await page.keyboard.press("u")
    await expect(page.locator("#moves")).to_have_text("0")
    await expect(page.locator('[data-zone="gone"]')).to_have_count(0)
    assert not Game.objects.exists()


async def test_tap_on_a_ringed_card_waits_for_its_ringed_partner(page):
    await page.goto(f"/practice?seed={'0' * 63}a")
    await play(page, ["draw"])
    await page.dispatch_event(
        "body", "keydown", {"key": "\N{CYRILLIC SMALL LETTER ER}", "code": "KeyH"}
    )
    ringed = page.locator(".card.highlighted")
    await expect(ringed).to_have_count(2)
    await expect(
        page.get_by_role("button", name=re.compile("Queen.*top of the waste"))
    ).to_be_visible()
    for rank in ("A", "Q"):
        await expect(page.locator("#moves")).to_have_text("1")
        await ringed.filter(has=page.locator(f'[data-rank="{rank}"]')).click()
    await expect(page.locator('[data-zone="layout"].highlighted')).to_have_count(0)
    await expect(page.locator("#moves")).to_have_text("2")
    await expect(page.locator("#light")).to_have_text("Still winnable")
    await page.keyboard.press("?")
    await expect(page.locator("#keys dt").filter(has_text=re.compile("^[UHCP]$"))).to_have_count(4)


async def test_guided_first_game_coaches_each_step_and_leads_to_a_real_one(page):
    await page.goto("/how-to-play")
    await expect_accessible(page)
    script = [
        ("A King", ["6"]),
        ("9 and 4", ["7+8"]),
        ("they are free", ["3+4"]),
        ("needs an Ace", ["draw"] * 3),
        ("one tap on the Queen", ["9+12"]),
        ("turn the waste over", ["recycle", "draw"]),
        ("The 5 is back", ["5+10"]),
        ("Three cards to go", ["1+2"]),
        ("What does a 10 need", ["draw", "0+11"]),
    ]
    for words, moves in script:
        await expect(page.locator("#coach")).to_contain_text(words)
        await play(page, moves)
    await button(page, "Play a full game").click()
    await page.wait_for_url("**/games/*")
    await at_table(page)


async def test_guided_game_follows_a_player_who_skips_ahead(page):
    await page.goto("/how-to-play")
    await play(page, ["draw", "draw", "draw", "9+12", "7+8"])
    await expect(page.locator("#coach")).to_contain_text("A King")
    await play(page, ["6", "3+4"])
    await expect(page.locator("#coach")).to_contain_text("The 8 needs the 5")
