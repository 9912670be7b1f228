"""Each setting's effect at a real table, and where settings are kept."""

from playwright.async_api import expect

from accounts.models import User
from accounts.preferences import CHOICES
from tests.browser.driving import PHONE, at_table, button, card, expect_accessible, play, stock
from tests.factories import PASSWORD, account, deck_with, pool_deck, session_key_of

# Notes the settings as they stand when <body> appears, before which nothing can be painted.
NOTE_FIRST_LOOK = """new MutationObserver(() => {
    if (document.body) window.firstLook ??= { ...document.documentElement.dataset };
}).observe(document, { childList: true, subtree: true })"""


def style(locator, name):
    return locator.evaluate("(part, name) => getComputedStyle(part)[name]", name)


async def choose(page, name, value):
    await page.locator(f"#preferences-form [name={name}][value={value}]").check()


async def test_every_setting_takes_effect_from_the_tables_menu(new_page):
    pool_deck(deck_with({21: "2C", 22: "3D", 23: "4H", 24: "5S", 27: "6S", 28: "7D", 0: "9S"}))
    page = await new_page(**PHONE, color_scheme="light")
    await page.goto("/")
    await button(page, "Play").click()
    await at_table(page)
    await play(page, ["draw"])
    await button(page, "Menu").click()
    await button(page, "Settings").click()
    body, peak = page.locator("body"), card(page, 0).locator(".face")
    base = [card(page, at).locator(".face") for at in range(21, 25)]

    for name, part, look in (
        ("felt", body, "background"),
        ("back", page.locator(".board .back").first, "backgroundImage"),
    ):
        looks = set()
        for value in CHOICES[name]:
            await choose(page, name, value)
            looks.add(await style(part, look))
            if name == "felt":
                await expect_accessible(page)
        assert len(looks) == len(CHOICES[name])

    assert len({await style(face, "color") for face in base}) == 2
    await page.get_by_label("Four-colour suits").check()
    assert len({await style(face, "color") for face in base}) == 4

    paper = await style(base[0], "backgroundColor")
    await expect(peak).not_to_have_css("background-color", paper)
    await page.get_by_label("Bright covered cards").check()
    await expect(peak).to_have_css("background-color", paper)

    assert (await stock(page).bounding_box())["x"] > 375 / 2
    await page.get_by_label("Left-handed").check()
    await page.wait_for_function(
        "pile => pile.getBoundingClientRect().right < 375 / 2",
        arg=await stock(page).element_handle(),
    )

    await expect(page.locator("#clock")).to_be_visible()
    await page.get_by_label("Hide the clock").check()
    await expect(page.locator("#clock")).to_be_hidden()

    await expect(page.get_by_text("A+Q · 2+J")).to_be_hidden()
    await page.get_by_label("Remind me of the pairs").check()
    await expect(page.get_by_text("A+Q · 2+J")).to_be_visible()

    await page.get_by_label("Larger text").check()
    await expect(body).to_have_css("font-size", "19px")

    await expect(card(page, 27)).to_contain_class("at-once")
    await page.get_by_label("One-tap pairs").uncheck()
    await page.keyboard.press("Escape")
    await expect(card(page, 27)).not_to_contain_class("at-once")
    await card(page, 27).tap()
    await expect(card(page, 27)).to_have_attribute("aria-pressed", "true")
    await expect(page.locator("#moves")).to_have_text("1")
    await expect_accessible(page)
    assert await page.evaluate("document.documentElement.scrollHeight <= innerHeight")


async def test_a_theme_overrules_the_device_and_every_felt_is_legible(page):
    await page.goto("/settings")
    body, shades = page.locator("body"), {}
    for device in ("dark", "light"):
        await page.emulate_media(color_scheme=device)
        for theme in CHOICES["theme"]:
            await choose(page, "theme", theme)
            shades[device, theme] = await style(body, "backgroundColor")
    dark, light = shades["dark", "device"], shades["light", "device"]
    assert dark != light
    assert [shades["dark", "light"], shades["light", "dark"]] == [light, dark]

    await choose(page, "theme", "device")
    await expect_accessible(page)
    front = await page.context.new_page()
    await front.goto("/")
    for felt in CHOICES["felt"][1:]:
        await choose(page, "felt", felt)
        await expect(front.locator("html")).to_have_attribute("data-felt", felt)
        await expect_accessible(front)


async def test_settings_follow_a_guest_into_an_account_and_on_to_another_device(new_page):
    page = await new_page()
    await page.add_init_script(NOTE_FIRST_LOOK)
    await page.goto("/settings")
    await choose(page, "felt", "wine")
    await expect(page.locator("#preferences-kept")).to_have_text("Kept in this browser.")
    await page.goto("/accounts/signup/")
    assert await page.evaluate("firstLook.felt") == "wine"
    await page.get_by_label("Name", exact=True).fill("Ada")
    await page.get_by_label("Password", exact=True).fill(PASSWORD)
    await page.get_by_label("Password (again)").fill(PASSWORD)
    await button(page, "Sign up").click()
    await page.get_by_role("link", name="Ada").wait_for()

    await page.goto("/settings")
    await page.context.set_offline(True)
    await choose(page, "theme", "dark")
    await expect(page.locator("#preferences-kept")).to_contain_text("when you are back online")
    async with page.expect_response("**/api/v1/me/settings"):
        await page.context.set_offline(False)

    other = await new_page(session_key_of(User.objects.get()))
    await other.add_init_script(NOTE_FIRST_LOOK)
    await other.goto("/privacy")
    assert await other.evaluate("[firstLook.felt, firstLook.theme]") == ["wine", "dark"]

    # Whoever uses that device next has none of them.
    cookie = {"name": "sessionid", "value": session_key_of(account("Bob")), "url": other.url}
    await other.context.add_cookies([cookie])
    await other.goto("/privacy")
    assert await other.evaluate("[firstLook.felt, firstLook.theme]") == ["night", "device"]
