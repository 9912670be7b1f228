import re

import pytest
from allauth.account.models import EmailAddress

from tests.clients import Player
from tests.factories import PASSWORD, account, client_of
from tests.playing import sign_up


@pytest.fixture
def _no_mail(db, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"


async def test_public_site_with_no_mail_server_logs_no_link_and_promises_none(start_server):
    EmailAddress.objects.create(user=account("Ada"), email="ada@example.com", verified=True)
    server = start_server(PYRAMID_SITE_URL="http://127.0.0.1")
    visitor = Player(server.url)
    asked = await visitor.post("/accounts/password/reset/", data={"email": "ada@example.com"})
    assert (asked.status_code, "sends no email" in asked.text) == (409, True)
    form = {"username": "Bob", "password1": PASSWORD, "password2": PASSWORD, "email": "b@b.example"}
    assert (await visitor.post("/accounts/signup/", data=form)).status_code == 302
    assert "on its way" not in (await visitor.get("/accounts/")).text
    assert not re.search("/accounts/|@", server.log)


@pytest.mark.usefixtures("_no_mail")
def test_no_address_is_asked_for_or_taken(client):
    assert 'name="email"' not in client.get("/accounts/signup/").text
    sign_up(client, "Ada", email="ada@example.com")
    assert "/accounts/email/" not in client.get("/accounts/").text
    assert 'name="email"' not in client.get("/accounts/email/").text
    form = {"email": "ada@example.com", "action_add": "", "action_remove": ""}
    assert client.post("/accounts/email/", form).status_code == 409
    assert not EmailAddress.objects.exists()


@pytest.mark.usefixtures("_no_mail")
def test_address_from_before_can_be_removed_but_not_written_to():
    EmailAddress.objects.create(user=(ada := account("Ada")), email="ada@example.com")
    client = client_of(ada)
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    assert "Send the link" not in client.get("/accounts/email/").text
    form = {"email": "ada@example.com"}
    assert client.post("/accounts/email/", form | {"action_send": ""}).status_code == 409
    client.post("/accounts/email/", form | {"action_remove": ""})
    assert not EmailAddress.objects.exists()
