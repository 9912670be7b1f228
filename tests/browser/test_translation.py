"""From a marked string to the page, in a made-up language with three plural forms."""

import re

import polib
import pytest
from playwright.async_api import expect

from tests.browser.driving import card, play, start_game, stock, stock_short_deal

CATALOG = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=n%3;\n"

msgid "%(card)s, row %(row)s, free"
msgstr "[Frée in %(row)s: %(card)s]"

msgctxt "stock"
msgid "Draw"
msgstr "[Turn]"

msgid "Drew, %(count)s left in the stock."
msgid_plural "Drew, %(count)s left in the stock."
msgstr[0] "[zero %(count)s]"
msgstr[1] "[one %(count)s]"
msgstr[2] "[two %(count)s]"
"""


@pytest.fixture
def server(start_server, tmp_path):
    folder = tmp_path / "locale" / "pl" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    polib.pofile(CATALOG).save_as_mofile(folder / "djangojs.mo")
    return start_server(
        DJANGO_SETTINGS_MODULE="tests.browser.pseudo_settings",
        TEST_LOCALE_PATH=str(tmp_path / "locale"),
    )


async def test_catalogue_translates_the_table_and_english_loads_none(new_page):
    page, english = await new_page(locale="pl"), await new_page()
    stock_short_deal()
    await start_game(page)
    await play(page, ["draw"] * 3)
    await expect(page.get_by_role("log").locator("p", has_text="[")).to_have_text(
        ["[two 23]", "[one 22]", "[zero 21]"]
    )
    await expect(card(page, 27)).to_have_attribute("aria-label", re.compile(r"\[Frée in 7: \w+ of"))
    await expect(stock(page)).to_have_attribute("aria-label", "[Turn]. 21 in the stock. Pass 1.")

    url = await page.locator("script[src^='/catalogs/']").get_attribute("src")
    assert "immutable" in (await page.request.get(url)).headers["cache-control"]
    assert (await page.request.get(f"{url}0")).headers["cache-control"] == "no-store"
    await english.goto("/")
    await expect(english.locator("script[src^='/catalogs/']")).to_have_count(0)
