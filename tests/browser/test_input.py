"""What taps, drags and keys mean. The table here plays its own moves, with no server."""

import pytest
from playwright.async_api import expect

from games.engine import RULE_SETS, Rules
from games.engine.cards import PACK
from games.rule_sets.table_rules import table_rules
from tests.browser.driving import card, stock
from tests.factories import deck_with

KING, SIX, SEVEN, FIVE, OTHER_SIX, COVERED_EIGHT, FIRST_DRAW = 21, 22, 23, 24, 27, 17, 28
DECK = deck_with(
    {21: "KS", 22: "6S", 23: "7S", 24: "5S", 27: "6H", 17: "8S", 28: "7H", 29: "6D"}
).split()
DEAL = """async ([rules, cards]) => {
    const {Position} = await import("/static/js/engine/position.js");
    const {Table} = await import("/static/js/table/table.js");
    let position = new Position(rules, cards);
    window.moves = [];
    const table = new Table(document.querySelector("#table"), rules, (move) => {
        moves.push(move);
        table.show(position = position.play(move));
    });
    table.show(position);
}"""
# The cards that a click changes, before its frame and in all. What is not a card is -1.
WATCH_CLICK = """async selector => {
    const settled = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    const cardOf = ({target}) => Number(target.closest?.(".card")?.dataset.position ?? -1);
    const cards = records =>
        [...new Set(records.map(cardOf))].filter(at => at >= 0).sort((a, b) => a - b);
    await settled();
    const later = [];
    const observer = new MutationObserver(records => later.push(...records));
    const everything = {subtree: true, attributes: true, childList: true};
    observer.observe(document.querySelector(".board"), everything);
    document.querySelector(selector).click();
    const first = observer.takeRecords();
    await settled();
    observer.disconnect();
    return {
        first: cards(first),
        all: cards([...first, ...later]),
        rebuilt: first.filter(record => record.type === "childList").map(cardOf),
    };
}"""


async def deal(page, rules="classic", deck=DECK):
    await page.evaluate(DEAL, [table_rules(Rules.parse(rules)), deck])


async def tap(page, *positions):
    for at in positions:
        await card(page, at).click(position={"x": 20, "y": 15})


async def drag(page, source, target):
    start, end = [await card(page, at).bounding_box() for at in (source, target)]
    await page.mouse.move(start["x"] + 20, start["y"] + 15)
    await page.mouse.down()
    await page.mouse.move(end["x"] + 20, end["y"] + 15, steps=4)
    await page.mouse.up()


async def moves(page):
    return await page.evaluate("moves")


async def selected(page):
    pressed = page.locator('.card[aria-pressed="true"]:not([inert])')
    return await pressed.evaluate_all("cards => cards.map(card => +card.dataset.position)")


async def test_second_tap_pairs_deselects_or_moves_the_selection(bare_page):
    await deal(bare_page)
    await tap(bare_page, SIX)
    assert await selected(bare_page) == [SIX]
    await tap(bare_page, SIX)
    assert await selected(bare_page) == []
    await tap(bare_page, FIVE, SIX)
    assert await selected(bare_page) == [SIX]
    said = "5 of spades and 6 of spades do not make 13. 6 of spades selected."
    await expect(bare_page.get_by_role("log")).to_contain_text(said)
    await tap(bare_page, SEVEN, KING)
    assert await moves(bare_page) == ["22+23", "21"]


async def test_card_that_matches_the_waste_is_marked_and_goes_at_once(bare_page):
    await deal(bare_page)
    await stock(bare_page).click()
    await card(bare_page, SIX).hover()
    mark = "face => getComputedStyle(face, '::after').display"
    assert await card(bare_page, SIX).locator(".face").evaluate(mark) == "block"
    await tap(bare_page, SEVEN, SIX, OTHER_SIX)
    assert await moves(bare_page) == ["draw", "22+23", "27+28"]


async def test_draw_touches_only_the_tops_of_the_piles(bare_page):
    await deal(bare_page)
    for _ in range(5):
        await stock(bare_page).click()
    drawn = FIRST_DRAW + 5
    touched = await bare_page.evaluate(WATCH_CLICK, "[data-turn]")
    assert touched["first"] == [drawn - 1, drawn]
    assert touched["rebuilt"] == [drawn]
    # Out of sight, one card gives up its face and another gets its back.
    assert touched["all"] == [drawn - 3, drawn - 1, drawn, drawn + 2]


async def test_removal_touches_only_its_cards_and_those_it_frees(bare_page):
    await deal(bare_page)
    await tap(bare_page, SIX)
    touched = await bare_page.evaluate(WATCH_CLICK, f'[data-position="{SEVEN}"]')
    freed = 16
    assert touched["all"] == [freed, SIX, SEVEN]
    assert touched["rebuilt"] == []


async def test_card_pulses_while_its_face_is_overdue(bare_page):
    await deal(bare_page, deck=DECK[:FIRST_DRAW] + [None] * (len(DECK) - FIRST_DRAW))
    await bare_page.emulate_media(reduced_motion="no-preference")
    await stock(bare_page).click()
    face = card(bare_page, FIRST_DRAW).locator(".face")
    await expect(face).to_have_css("animation-name", "turning")


async def test_covered_card_cannot_be_picked(bare_page):
    await deal(bare_page)
    await tap(bare_page, FIVE, COVERED_EIGHT)
    assert await moves(bare_page) == []
    await expect(card(bare_page, COVERED_EIGHT)).to_have_accessible_name(
        "8 of spades, row 6, covered"
    )
    await expect(bare_page.get_by_role("log")).to_contain_text("The 8 of spades is covered.")


async def test_overlap_pairs_a_card_with_its_only_cover(bare_page):
    await deal(bare_page, "classic,overlap")
    await tap(bare_page, SIX, SEVEN, COVERED_EIGHT, FIVE)
    assert await moves(bare_page) == ["22+23", "17+24"]


async def test_open_stock_is_picked_like_a_card_and_drawn_by_its_button(bare_page):
    await deal(bare_page, "microsoft")
    await bare_page.get_by_role("button", name="Draw").click()
    await tap(bare_page, FIRST_DRAW + 1, FIRST_DRAW)
    assert await moves(bare_page) == ["draw", "28+29"]


async def test_drag_means_exactly_that_pair(bare_page):
    await deal(bare_page)
    await stock(bare_page).click()
    await drag(bare_page, SIX, FIVE)
    assert await moves(bare_page) == ["draw"]
    await expect(bare_page.get_by_role("log")).to_contain_text("do not make 13")
    await drag(bare_page, SIX, SEVEN)
    await drag(bare_page, FIRST_DRAW, OTHER_SIX)
    assert await moves(bare_page) == ["draw", "22+23", "27+28"]


async def test_keys_mean_exactly_that_pair_and_keep_the_focus_on_the_table(bare_page):
    await deal(bare_page)
    for key in ("Space", "6", "Enter", "ArrowRight", "Enter"):
        await bare_page.keyboard.press(key)
    await expect(bare_page.locator(".pickable:focus")).to_be_visible()
    await bare_page.keyboard.press("Space")
    assert await moves(bare_page) == ["draw", "22+23", "draw"]


async def test_shortcuts_follow_the_physical_key_unless_it_types_a_latin_letter(bare_page):
    await deal(bare_page)
    await stock(bare_page).click()
    keys = {
        "Russian": ("л", "KeyK", KING),
        "AZERTY digit": ("è", "Digit7", SEVEN),
        "Hebrew": ("'", "KeyW", FIRST_DRAW),
        "Dvorak": ("k", "KeyV", KING),
        "Czech digit": ("ř", "Digit5", FIVE),
        "Greek": ("ς", "KeyW", FIRST_DRAW),
        "Arabic": ("ن", "KeyK", KING),
        "Hindi": ("ै", "KeyW", FIRST_DRAW),
        "an input method": ("Process", "KeyK", KING),
    }
    for layout, (key, code, at) in keys.items():
        await bare_page.dispatch_event("body", "keydown", {"key": key, "code": code})
        assert await bare_page.evaluate("document.activeElement.dataset.position") == str(at), (
            layout
        )


async def test_empty_stock_recycles_until_the_last_pass(bare_page):
    await deal(bare_page, "classic,passes=2")
    box = await stock(bare_page).bounding_box()
    for _ in range(52):
        await bare_page.mouse.click(box["x"] + 20, box["y"] + 20)
    assert await moves(bare_page) == ["draw"] * 24 + ["recycle"] + ["draw"] * 24
    await expect(stock(bare_page)).to_have_accessible_name("Empty. 0 in the stock. Pass 2 of 2.")


@pytest.mark.parametrize("name", RULE_SETS)
async def test_table_fits_the_screen_with_nothing_over_a_card(bare_page, name):
    rules = RULE_SETS[name]
    await deal(bare_page, name, list(map(str, PACK * rules.packs)))
    await bare_page.evaluate("""async () => {
        const {Duel} = await import("/static/js/table/duel.js");
        const rival = {name: "W".repeat(20), cleared: 3, note: "Away"};
        new Duel(document.querySelector("#opponent"), 28)
            .show({own: {name: "You", cleared: 12}, rival, msLeft: 599_000});
        document.querySelector("#scoreboard").hidden = false;
    }""")
    for width, height in [(375, 667), (667, 375), (820, 1180), (1440, 900)]:
        await bare_page.set_viewport_size({"width": width, "height": height})
        faults = await bare_page.evaluate("""async () => {
            await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
            const boxes = (selector) => [...document.querySelectorAll(selector)]
                .map(part => Object.assign(part.getBoundingClientRect(), {html: part.outerHTML}));
            const table = boxes(".card, .stock-pass, .stock-count, .draw");
            const others = boxes(".duel, .scoreboard div, .table-tools, footer button");
            const meet = (a, b) =>
                a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
            const outside = (box) =>
                box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
            return [
                ...[...table, ...others].filter(outside),
                ...others.filter(other => table.some(box => meet(box, other))),
            ].map(box => box.html);
        }""")
        assert not faults, (width, height)
        if width == 375 and rules.layout.rows == 7:
            assert (await card(bare_page, 0).bounding_box())["width"] >= 48
