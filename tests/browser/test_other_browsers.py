import pytest
from selenium.webdriver import ActionChains, Keys

from tests.browser import webdrivers
from tests.browser.driving import stock_short_deal

STILL = "(prefers-reduced-motion: reduce)"


def play(window, moves):
    for move in moves:
        if not move.positions:
            ActionChains(window.driver, duration=0).send_keys(Keys.SPACE).perform()
        # The waste's card first, or else Enter, so that no click is the one-tap shortcut.
        from_waste = any(at >= 28 for at in move.positions)
        for at in sorted(move.positions, reverse=True):
            card = f'.pickable[data-position="{at}"]'
            if from_waste:
                window.click(card)
            else:
                window.find(card).send_keys(Keys.ENTER)


# Selenium's WebKitGTK driver calls its own deprecated constructor.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
def test_firefox_races_webkit(server, tmp_path):
    deal = stock_short_deal()
    line = deal.winning_moves
    with webdrivers.firefox(tmp_path) as firefox, webdrivers.webkit(tmp_path) as webkit:
        for window in (firefox, webkit):
            window.driver.get(server.url)
            assert not window.find(".outdated").is_displayed()
            # A card that glides could slip from under a click.
            assert window.driver.execute_script("return matchMedia(arguments[0]).matches", STILL)
        firefox.click("#race")
        link = firefox.find("#invite-link").get_property("value")
        webkit.click("#other-races summary")
        webkit.find("#code").send_keys(f"({link}).", Keys.ENTER)
        webkit.click("#join")
        for window in (webkit, firefox):
            window.click("#ready")
        for window in (webkit, firefox):
            window.find(".pickable")

        play(webkit, line[:15])
        firefox.expect(".rival .duel-count", str(deal.position.after(line[:15]).cleared))
        # WebKit would show the front page as it was left.
        webkit.driver.back()
        webkit.expect(".unfinished", "Back to your race")
        webkit.click(".unfinished a")
        webkit.expect("#moves", "15")

        play(firefox, line)
        firefox.expect("#ending-title", "You win the race")
        webkit.expect(".rival .duel-count", "28")
        webkit.expect("#play-on-title", " wins")
        play(webkit, line[15:])
        webkit.expect("#ending-title", " wins")
