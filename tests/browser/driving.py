"""Doing in a page what a player does."""

import asyncio
import os
import re
from contextlib import suppress

from playwright.async_api import Error, expect

from games import models
from games.deals import pool
from games.engine import Move, Rules
from tests.factories import deck_with, pool_deck
from tests.programs import missing
from tests.servers import ROOT

TIMEOUT_MS = int(os.environ.get("PYTEST_BROWSER_TIMEOUT_MS", 45_000))
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"

# Seeds that the solver wins in few moves, so that clicking through them is quick.
SHORT_DEALS = ROOT / "tests" / "browser" / "short-deals.tsv"


def stock_short_deal(name="classic"):
    """Put a known deal next in line. ``deal.winning_moves`` win it."""
    rows = [row.split("\t") for row in SHORT_DEALS.read_text().splitlines()]
    seed, line = next(row[1:] for row in rows if row[0] == name)
    deal = pool.proven_deal(Rules.parse(name), f"{int(seed):064x}", map(Move.parse, line.split()))
    deal.in_stock = True
    deal.save()
    return deal


def short_deal(rules):
    """Its address, and a line that wins it."""
    rows = [row.split("\t") for row in SHORT_DEALS.read_text().splitlines()]
    seed, line = next(row[1:] for row in rows if row[0] == rules)
    return f"/practice?seed={int(seed):064x}&rules={rules}", line.split()


def stock_stuck_deal():
    """Once the King at 27 has gone, every partner of the base is out of reach above it."""
    base = ["QC", "QD", "QH", "QS", "2C", "2D", "KS"]
    above = ["AC", "AD", "AH", "AS", "JC", "JD", "JH", "JS", "KC", "KD", "KH"]
    return pool_deck(deck_with(dict(enumerate(above)) | dict(enumerate(base, 21))))


async def stored_moves(count):
    """Every move in the database, once there are at least ``count``."""
    async with asyncio.timeout(TIMEOUT_MS / 1000):
        # Another process writes them, so there is no event to wait for.
        while models.Move.objects.count() < count:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return list(models.Move.objects.order_by("seq").values_list("text", flat=True))


def card(page, at):
    return page.locator(f'.card[data-position="{at}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def stock(page):
    return page.locator("[data-turn]:visible").first


async def choose_rules(page, rules):
    await page.goto("/")
    await page.get_by_role("button", name="Rules:").click()
    await page.locator(f"[name=game][value={Rules.parse(rules).game}]").check()
    await page.locator(f'.rule-set [value="{rules}"]').check()
    await button(page, "Done").click()


async def start_game(page, rules="classic"):
    """Choose a rule set on the front page, and press Play."""
    await choose_rules(page, rules)
    await button(page, "Play").click()
    await at_table(page)


async def at_table(page):
    await expect(page.locator(".pickable").first).to_be_visible()


async def play(page, moves, touch=False):
    """Make moves by clicking or tapping. No stop is made for the server, except for a face."""
    for text in moves:
        move = Move.parse(str(text))
        if not move.positions:
            await _press(page, ".board:not(.held) [data-turn]:not([hidden])", touch)
        for at in await _in_safe_order(page, move.positions):
            await _press(page, f'.board:not(.held) .pickable[data-position="{at}"]', touch)


async def play_quickly(page, moves):
    """Make many moves with one call. The first and the last are real touches, if the page has them.

    Each of the others is a click sent to whatever lies under the finger, which must be its card.
    """
    first, *others, last = moves
    touch = await page.evaluate("navigator.maxTouchPoints > 0")
    await play(page, [first], touch)
    await page.evaluate(_PLAY_ALL, [[move.positions for move in others], TIMEOUT_MS])
    await play(page, [last], touch)


_PLAY_ALL = """async ([moves, timeout]) => {
    const until = Date.now() + timeout;
    const card = at => `.board:not(.held) .pickable[data-position="${at}"]`;
    async function wait(what, found) {
        while (!found()) {
            if (Date.now() > until) throw new Error(`Never came: ${what}`);
            await new Promise(done => setTimeout(done, 5));
        }
    }
    async function press(selector) {
        let under;
        await wait(selector, () => {
            const target = document.querySelector(selector), box = target?.getBoundingClientRect();
            under = box && document.elementFromPoint(box.x + box.width / 2, box.y + box.width / 4);
            return target?.contains(under);
        });
        under.dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 1}));
    }
    for (const cards of moves) {
        if (!cards.length) {
            await press(".board:not(.held) [data-turn]:not([hidden])");
            continue;
        }
        await wait("a face", () => !document.querySelector(".turning:not([inert])"));
        // A card that would go at once with the waste's comes after its partner.
        if (!document.querySelector(`${card(cards.at(-1))}.at-once`)) cards.reverse();
        for (const at of cards) await press(card(at));
    }
}"""


async def _in_safe_order(page, positions):
    """A card that would go at once with the waste's comes after its partner."""
    if len(positions) < 2:
        return positions
    (goes_at_once,) = await _first_answer(
        page,
        """at => {
            const cards = document.querySelectorAll(`button.card[data-position="${at}"]`);
            const faceless = document.querySelector('[data-zone="waste"]:not([inert]) .back');
            return !faceless && cards.length === 1 && [cards[0].matches(".at-once")];
        }""",
        positions[1],
    )
    return positions if goes_at_once else positions[::-1]


async def _press(page, selector, touch):
    # Near its top, the part of a card that always shows.
    point = await _first_answer(
        page,
        """selector => {
            const target = document.querySelector(selector);
            const box = target?.getBoundingClientRect();
            const point = box && [box.x + box.width / 2, box.y + box.width / 4];
            return point && target.contains(document.elementFromPoint(...point)) && point;
        }""",
        selector,
    )
    await (page.touchscreen.tap if touch else page.mouse.click)(*point)


async def _first_answer(page, script, argument):
    """The script's first truthy value. Asking once is far cheaper than setting up a wait."""
    with suppress(Error):  # The page may be between documents. A real fault is raised again below.
        if answer := await page.evaluate(script, argument):
            return answer
    return await (await page.wait_for_function(script, arg=argument)).json_value()


async def expect_ending(page, title):
    await expect(page.locator("#ending-title")).to_have_text(title)


async def resign(page):
    await button(page, "Menu").click()
    await page.locator("#menu").get_by_role("button", name="Give up").click()
    await page.locator("#resign").get_by_role("button", name="Give up").click()


async def open_lobby(page):
    """Create a race, and give its link."""
    await page.goto("/")
    await button(page, "Race a friend").click()
    await page.wait_for_url(re.compile("/races/"))
    return await page.get_by_label("Invite link", exact=True).input_value()


async def join(page, link):
    await page.goto(link)
    await button(page, "Join the race").click()
    await expect(button(page, "I’m ready")).to_be_visible()


async def start_race(host, friend):
    await join(friend, await open_lobby(host))
    for page in (host, friend):
        await button(page, "I’m ready").click()
    for page in (host, friend):
        await at_table(page)


async def expect_accessible(page):
    """Run axe-core on the page as it stands, in the light theme and the dark."""
    if not AXE.exists():
        missing("axe-core is not installed; install Node and run npm ci")
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text())
    for scheme in ("dark", "light"):
        await page.emulate_media(color_scheme=scheme)
        results = await page.evaluate("axe.run({resultTypes: ['violations']})")
        faults = [
            (violation["id"], node["html"], node["failureSummary"])
            for violation in results["violations"]
            for node in violation["nodes"]
        ]
        assert not faults, f"{page.url}, {scheme}: {faults}"


async def unfold_other_races(page):
    await page.get_by_text("Race the computer, or enter a code").click()


async def check_the_cards(page):
    await button(page, "Look at the table").click()
    await button(page, "Menu").click()
    await page.locator("#commitment summary").click()
    await page.get_by_role("link", name="Check the cards").click()
