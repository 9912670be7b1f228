"""Firefox and WebKit as the system installs them, driven over WebDriver and kept to loopback."""

import os
import socket
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.driving import TIMEOUT_MS
from tests.programs import require

FIREFOX_PREFERENCES = {
    "app.normandy.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.proxy.type": 1,
    "ui.prefersReducedMotion": 1,
}
NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)


@contextmanager
def dead_end():
    """A port that refuses everything: the proxy for whatever a browser asks beyond loopback."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield closed.getsockname()[1]


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = require("firefox-esr")
    options.add_argument("-headless")
    with dead_end() as port:
        for name, value in FIREFOX_PREFERENCES.items():
            options.set_preference(name, value)
        for scheme in ("http", "ssl"):
            options.set_preference(f"network.proxy.{scheme}", "127.0.0.1")
            options.set_preference(f"network.proxy.{scheme}_port", port)
        # With a driver named, Selenium downloads nothing. Port 0 lets Firefox pick a free one.
        service = webdriver.FirefoxService(
            require("geckodriver"),
            service_args=["--marionette-port", "0"],
            env=_environment(home, port),
        )
        with webdriver.Firefox(options, service) as driver:
            yield Window(driver)


@contextmanager
def webkit(home):
    path = require("WebKitWebDriver")
    gtk = home / ".config" / "gtk-3.0"
    gtk.mkdir(parents=True)
    (gtk / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    with dead_end() as port, _display() as display:
        # Without a graphics card, compositing is most of what a frame costs.
        screen = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        service = webdriver.WebKitGTKService(path, env=_environment(home, port) | screen)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield Window(driver)


def _environment(home, proxy_port):
    proxies = dict.fromkeys(("http_proxy", "https_proxy"), f"http://127.0.0.1:{proxy_port}")
    return {"PATH": os.environ["PATH"], "HOME": str(home), "no_proxy": "127.0.0.1", **proxies}


@contextmanager
def _display():
    """An X server that picks its own number. WebKitGTK has no headless mode."""
    command = [
        require("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1024x768x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


class Window:
    """Each step waits until the page is ready for it."""

    def __init__(self, driver):
        self.driver = driver
        self._wait = WebDriverWait(driver, TIMEOUT_MS / 1000, 0.05, NOT_YET)

    def find(self, selector):
        return self._wait.until(lambda _: self._first(selector), f"No {selector}")

    def click(self, selector):
        self._wait.until(
            lambda _: self._first(selector).click() or True, f"Cannot click {selector}"
        )

    def expect(self, selector, text):
        self._wait.until(lambda _: text in self._shown(selector), f"No {text!r} in {selector}")

    def _shown(self, selector):
        """WebKit's driver gives no text for an element that may end in an ellipsis."""
        script = "return arguments[0].getClientRects().length ? arguments[0].innerText : ''"
        return self.driver.execute_script(script, self._first(selector))

    def _first(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)
