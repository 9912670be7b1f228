"""All is real but the browser's own link to a push service, which the test carries by hand."""

import json

import pytest
from playwright.async_api import async_playwright, expect

from games.models import Presence
from social.push.models import Subscription
from tests.browser.driving import button, expect_accessible
from tests.clients import until
from tests.factories import account, session_key_of
from tests.programs import require
from tests.push_service import push_services
from tests.social.company import club_of, page_of_member

# A click that a script makes lets a worker open no window, so this notes what it asks for.
PRESS_NOTIFICATION = """async () => {
    let notification;
    while (!([notification] = await registration.getNotifications()).length)
        await new Promise(done => setTimeout(done, 20));
    const opened = new Promise(done => clients.openWindow = async url => done(url));
    const event = new NotificationEvent("notificationclick", {notification});
    event.waitUntil = () => {};
    dispatchEvent(event);
    return [notification.title, await opened];
}"""


@pytest.fixture
def service(tmp_path):
    with push_services(tmp_path) as (authority, service):
        service.authority = authority
        yield service


@pytest.fixture
def server(start_server, service):
    return start_server(PYTEST_PUSH_SERVICES=service.host, SSL_CERT_FILE=service.authority)


@pytest.fixture
async def browser():
    """The headless shell shows no notifications."""
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=require("chromium"))
        yield chromium
        await chromium.close()


async def test_an_invitation_reaches_a_closed_page_and_opens_its_lobby(new_page, server, service):
    club, device = club_of(ann := account("Ann"), Bob=(bob := account("Bob"))), service.device()
    page = await new_page(
        session_key_of(bob), service_workers="allow", permissions=["notifications"]
    )
    context = page.context
    given = f"({{toJSON: () => ({json.dumps(device.subscription)})}})"
    await context.add_init_script(f"PushManager.prototype.subscribe = async () => {given}")
    await page.goto("/settings")
    await page.get_by_role("switch", name="An invitation to race").check()
    await until(Subscription.objects.exists)
    await expect_accessible(page)
    await page.goto("about:blank")
    await until(lambda: not Presence.objects.exists())

    host = await new_page(session_key_of(ann))
    await host.goto(page_of_member(club, bob))
    await host.locator("[data-go]").click()
    await expect(host.locator("#invited")).to_contain_text("Bob is away.")
    await expect(button(host, "Play first")).to_be_visible()
    await until(lambda: device.received)

    devtools, registrations = await context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda it: registrations.extend(it["registrations"]),
    )
    await devtools.send("ServiceWorker.enable")
    await until(lambda: registrations)
    push = {"origin": server.url, "registrationId": registrations[0]["registrationId"]}
    await devtools.send(
        "ServiceWorker.deliverPushMessage", push | {"data": json.dumps(*device.received)}
    )
    title, url = await context.service_workers[0].evaluate(PRESS_NOTIFICATION)
    assert (title, url) == ("Ann invites you to a race", host.url)
    await page.goto(url)
    await button(page, "Join the race").click()
    await expect(button(host, "I’m ready")).to_be_visible()


async def test_a_switch_goes_back_if_the_worker_cannot_be_installed(new_page):
    key = session_key_of(account("Ann"))
    page = await new_page(key, service_workers="allow", permissions=["notifications"])
    script = "oninstall = (event) => event.waitUntil(new Promise((_, no) => setTimeout(no, 200)));"
    await page.context.route(
        "**/service-worker.js",
        lambda route: route.fulfill(content_type="text/javascript", body=script),
    )
    await page.goto("/settings")
    await page.get_by_role("switch", name="An invitation to race").click()
    await expect(page.locator("#push-problem")).to_contain_text("could not set up")
    await expect(page.get_by_role("switch", name="An invitation to race")).not_to_be_checked()
