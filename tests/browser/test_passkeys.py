"""With Chromium's virtual authenticator, on ``localhost``, where passkeys need no HTTPS."""

import pytest
from allauth.mfa.models import Authenticator
from playwright.async_api import expect

from tests.browser.driving import PHONE, button, expect_accessible
from tests.factories import PASSWORD, account
from tests.moderation.staff import moderator

DEVICE = {
    "protocol": "ctap2",
    "transport": "internal",
    **dict.fromkeys(["hasResidentKey", "hasUserVerification", "isUserVerified"], True),
}


@pytest.fixture
def server(start_server):
    return start_server(PYTEST_STAFF_NEED_SECOND_FACTOR="1")


@pytest.fixture
async def page(new_page, server):
    page = await new_page(base_url=server.url.replace("127.0.0.1", "localhost"), **PHONE)
    page.devtools = await page.context.new_cdp_session(page)
    await page.devtools.send("WebAuthn.enable")
    page.device = await page.devtools.send("WebAuthn.addVirtualAuthenticator", {"options": DEVICE})
    return page


def link(page, name):
    return page.get_by_role("link", name=name)


async def log_in(page, name, password=PASSWORD):
    await page.get_by_label("Name").fill(name)
    await page.get_by_label("Password").fill(password)
    await button(page, "Log in").click()


async def add_passkey(page):
    await expect_accessible(page)
    await link(page, "Add a passkey").click()
    await page.get_by_label("Password").fill(PASSWORD)
    await button(page, "Confirm").click()
    await page.get_by_label("A name for it").fill("<b>My phone")
    await expect_accessible(page)
    await page.get_by_label("A name for it").press("Enter")
    await expect(page.locator(".recovery-codes li")).to_have_count(10)
    await expect_accessible(page)


async def test_a_moderator_is_led_to_a_passkey_and_then_needs_it(page):
    moderator()
    await page.goto("/admin/")
    await log_in(page, "Mod")
    await expect(page.get_by_text("To moderate this site you need")).to_be_visible()
    await add_passkey(page)
    await link(page, "Go on to moderation").click()
    await button(page, "Log out").click()

    await page.goto("/admin/words/")
    await log_in(page, "Mod")
    await expect(page.get_by_role("heading", name="One more step")).to_be_visible()
    await expect_accessible(page)
    await button(page, "Use a passkey").click()
    await expect(page.get_by_role("heading", name="Words")).to_be_visible()

    await page.goto("/accounts/2fa/")
    await expect(page.locator(".passkeys")).to_contain_text("<b>My phone Last used on")
    await link(page, "Remove").click()
    await button(page, "Use a passkey").click()
    await expect(page.get_by_text("Add another before you remove this one.")).to_be_visible()
    await page.goto("/accounts/2fa/webauthn/add/")
    await button(page, "Add a passkey").click()
    await expect(page.get_by_role("alert")).to_contain_text("has a passkey for your account")


async def test_a_passkey_outlives_a_forgotten_password_until_it_is_removed(page):
    account("Ann")
    await page.goto("/accounts/2fa/")
    await log_in(page, "Ann")
    await add_passkey(page)
    await page.context.clear_cookies()

    await page.goto("/accounts/password/reset/")
    await link(page, "log in with it").click()
    verified = page.device | {"isUserVerified": False}
    await page.devtools.send("WebAuthn.setUserVerified", verified)
    await button(page, "Use a passkey").click()
    await expect(page.get_by_role("alert")).to_contain_text("No passkey was given")
    await page.devtools.send("WebAuthn.setUserVerified", verified | {"isUserVerified": True})
    await button(page, "Use a passkey").click()
    await expect(page.get_by_role("heading", name="Confirm that it is you")).to_be_visible()
    await button(page, "Use a passkey").click()
    for field in ("#id_password1", "#id_password2"):
        await page.locator(field).fill("another long password")
    await button(page, "Set password").click()
    await expect(page.get_by_text("Your password is changed.")).to_be_visible()

    await link(page, "See or change them").click()
    await link(page, "Remove").click()
    await button(page, "Remove").click()
    await expect(page.get_by_text("The passkey is removed.")).to_be_visible()
    assert not Authenticator.objects.exists()
    await page.context.clear_cookies()
    await page.goto("/accounts/login/?next=/stats")
    await button(page, "Use a passkey").click()
    await expect(page.get_by_text("That passkey was not accepted.")).to_be_visible()
    await log_in(page, "Ann", "another long password")
    await page.wait_for_url("**/stats")
