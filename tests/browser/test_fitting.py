"""Nothing is covered or out of reach on small screens, with large text, or zoomed in."""

import pytest
from playwright.async_api import expect

from tests.browser.driving import at_table, button, open_lobby, resign, start_race, stock_short_deal
from tests.browser.network import Network
from tests.servers import ROOT

# Width, height and default font size. 400% zoom leaves a quarter of a desktop's window.
SCREENS = [
    (375, 667, 16),
    (360, 640, 16),
    (320, 568, 16),
    (667, 331, 16),
    (568, 320, 16),
    (360, 640, 24),
    (667, 331, 24),
    (320, 256, 16),
    (480, 230, 16),
    (1440, 900, 24),
]
FAULTS = """async () => {
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
    const boxes = (selector) => [...document.querySelectorAll(selector)]
        .filter(part => part.checkVisibility({visibilityProperty: true}) && !part.closest("dialog"))
        .map(part => Object.assign(part.getBoundingClientRect(), {part}));
    const table = boxes(".card, .stock-pass, .stock-count, .draw");
    const others = boxes(`#opponent .duel-side > :not(.visually-hidden), .duel-line > *,
        .scoreboard div, .brand, .table-tools button,
        .trouble:not(:empty), .light, .counts, .aside > *, .aids button, #advice:not(:empty)`);
    const meet = (a, b) => a !== b && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const name = ({part}) => part.cloneNode().outerHTML.slice(0, 60);
    const all = [...table, ...others];
    return [
        ...all.filter(box => box.left < 0 || box.right > innerWidth).map(name),
        ...others.flatMap(a => all.filter(b => meet(a, b)).map(b => `${name(a)} on ${name(b)}`)),
        ...table.filter(box => box.part.matches(".card") && box.width < 30).slice(0, 1).map(name),
    ];
}"""


async def on_each_screen(page, script):
    """What the script finds, by screen."""
    devtools, found = await page.context.new_cdp_session(page), {}
    for width, height, font in SCREENS:
        await devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        await page.set_viewport_size({"width": width, "height": height})
        found[width, height, font] = await page.evaluate(script)
    return {screen: faults for screen, faults in found.items() if faults}


async def test_nothing_covers_a_card_or_a_control_in_practice_or_in_a_race_offline(new_page):
    page, friend = await new_page(), await new_page()
    for rules in ("classic", "microsoft"):
        await page.goto(f"/practice?seed={'0' * 63}1&rules={rules}")
        await at_table(page)
        if rules == "classic":
            await button(page, "Count").click()
        await button(page, "Hint").click()
        await expect(page.locator("#advice")).not_to_be_empty()
        assert await on_each_screen(page, FAULTS) == {}

    stock_short_deal()
    network = await Network().attach(page)
    await start_race(page, friend)
    await resign(friend)
    await button(page, "Play on").click()
    await expect(page.locator(".aside")).to_be_visible()
    await network.cut()
    await expect(page.locator("#trouble")).to_contain_text("Reconnecting")
    assert await on_each_screen(page, FAULTS) == {}

    await open_lobby(friend)
    await friend.click("#play-now")
    await at_table(friend)
    assert await on_each_screen(friend, FAULTS) == {}


# The daily's countdown at its widest, whatever the time of day.
STILL_COUNTDOWN = """() => document.querySelectorAll("#countdown").forEach(clock => {
    const unseen = Object.assign(document.createElement("span"), { hidden: true });
    clock.replaceWith("20:00:00", unseen);
    unseen.append(clock);
})"""


async def test_no_page_scrolls_sideways(page):
    too_wide = """() => document.documentElement.scrollWidth > innerWidth
        || [...document.querySelectorAll(".site-header a")]
            .some(link => link.getBoundingClientRect().right > innerWidth)"""
    found = {}
    for path in (
        "/",
        "/daily",
        "/leaderboard",
        "/stats",
        "/how-to-play",
        "/accounts/signup/",
        "/x",
    ):
        await page.goto(path)
        await page.evaluate(STILL_COUNTDOWN)
        found[path] = await on_each_screen(page, too_wide)
    assert {path: screens for path, screens in found.items() if screens} == {}


@pytest.mark.parametrize("feature", ["color-mix(", ":has(", "width >="])
async def test_browser_that_lacks_a_feature_is_told(bare_page, feature):
    notice = bare_page.get_by_text("This browser is too old")
    await expect(notice).to_be_hidden()
    styles = (ROOT / "frontend" / "static" / "css" / "site.css").read_text()
    unknown = styles.replace(feature, feature[:2] + "x" + feature[2:])
    await bare_page.route(
        "**/site.css", lambda route: route.fulfill(body=unknown, content_type="text/css")
    )
    await bare_page.reload()
    await expect(notice).to_be_visible()
