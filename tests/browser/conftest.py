import shutil
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from playwright.async_api import async_playwright, expect

from games.engine import Rules
from games.rule_sets.table_rules import rules_context
from tests.browser.driving import TIMEOUT_MS
from tests.programs import require

# Chromium reports every 4xx answer and lost socket as an error, and tests cause those on purpose.
# Over plain HTTP it also says that it ignores one of Django's security headers.
NETWORK_NOISE = (
    "Failed to load resource",
    "WebSocket connection to",
    "The Cross-Origin-Opener-Policy header has been ignored",
)
# Said, from no file, when Playwright passes on a delayed frame after the page has hung up.
LATE_FRAME = ("WebSocket is already in CLOSING or CLOSED state.", "")
# A name that is not loopback makes the page an insecure context, as on a home network.
PLAIN_HTTP_HOST = "pyramid.test"


@pytest.fixture(scope="session")
async def browser():
    # The shell has no browser windows to draw, which are most of what a new visitor costs.
    path = shutil.which("chromium-headless-shell") or require("chromium")
    expect.set_options(timeout=TIMEOUT_MS)
    async with async_playwright() as playwright:
        arguments = [f"--host-resolver-rules=MAP {PLAIN_HTTP_HOST} 127.0.0.1", "--no-proxy-server"]
        chromium = await playwright.chromium.launch(executable_path=path, args=arguments)
        yield chromium
        await chromium.close()


@pytest.fixture
def server(shared_server):
    return shared_server


@pytest.fixture
async def new_page(browser, server):
    """Opens a page as a new visitor, or with ``session_key`` as a known player.

    Other keywords go to Playwright's ``new_context``. A script error, a breach of the content
    security policy or a missing static file fails the test.
    """
    contexts, faults = [], []

    def heard(message):
        if (message.text, message.location["url"]) == LATE_FRAME:
            return
        if message.type == "error" and not message.text.startswith(NETWORK_NOISE):
            faults.append(message.text)

    def answered(response):
        if response.status >= 500 or (response.status == 404 and "/static/" in response.url):
            faults.append(f"{response.status} {response.url}")

    async def open_page(session_key=None, **options):
        # Installing the service worker fetches every file of offline play, so tests ask for it.
        defaults = {"base_url": server.url, "reduced_motion": "reduce", "service_workers": "block"}
        context = await browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        context.on("console", heard)
        context.on("response", answered)
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        if session_key:
            cookie = {"name": settings.SESSION_COOKIE_NAME, "value": session_key, "url": server.url}
            await context.add_cookies([cookie])
        return await context.new_page()

    yield open_page
    for context in contexts:
        # Disposing of a context has no timeout, so no page is left navigating in it.
        for page in context.pages:
            await page.close()
        await context.close()
    assert not faults


@pytest.fixture
async def page(new_page):
    return await new_page()


@pytest.fixture
async def bare_page(browser):
    """A page with the site's styles and modules but no server, for testing modules alone."""
    context = await browser.new_context(
        base_url=f"http://{PLAIN_HTTP_HOST}", reduced_motion="reduce"
    )
    context.set_default_timeout(TIMEOUT_MS)
    html = render_to_string("table.html", rules_context(Rules()))

    async def answer(route):
        path = urlsplit(route.request.url).path
        if path.startswith(settings.STATIC_URL):
            await route.fulfill(path=finders.find(path.removeprefix(settings.STATIC_URL)))
        else:
            await route.fulfill(content_type="text/html", body=html)

    await context.route("**/*", answer)
    page = await context.new_page()
    await page.goto("/")
    yield page
    await context.close()
