"""Mail, in real SMTP conversations over TLS."""

import asyncio

import pytest
from django.test import Client

from accounts.adapter import MAIL_PER_MAILBOX
from core import mail
from pyramid_site import environment
from tests.clients import TIMEOUT_SECONDS, Player
from tests.factories import PASSWORD, account
from tests.mail_server import HANG, mail_server

LETTER = {"subject": "Hello", "body": "Élodie’s link", "to": ["ada@example.com"]}
LATER = "451 Try again, ada@example.com"


@pytest.fixture
def smtp(tmp_path, settings, monkeypatch):
    with mail_server(tmp_path) as server:
        monkeypatch.setenv("SSL_CERT_FILE", server.authority_file)
        monkeypatch.setenv("EMAIL_URL", server.url)
        for name, value in environment.email(is_public=True).items():
            setattr(settings, name, value)
        yield server


def sign_up_form(name):
    return {"username": name, "email": f"{name.lower()}@example.com"} | dict.fromkeys(
        ("password1", "password2"), PASSWORD
    )


def test_mail_is_tried_again_after_silence_and_a_passing_refusal(smtp, settings, caplog):
    settings.EMAIL_TIMEOUT = 2
    smtp.replies = [HANG, LATER]
    mail.deliver.apply([LETTER])
    [letter] = smtp.delivered
    assert (letter["To"], letter.get_content().strip()) == ("ada@example.com", LETTER["body"])
    assert "will be tried again: SMTPServerDisconnected" in caplog.text
    assert "will be tried again: SMTPRecipientsRefused 451" in caplog.text


@pytest.mark.parametrize(("reply", "tries"), [("550 No ada@example.com", 1), (LATER, 5)])
def test_refused_mail_is_given_up_and_logged_without_its_address(smtp, caplog, reply, tries):
    smtp.replies = [reply] * 10
    mail.deliver.apply([LETTER])
    assert (smtp.tries, smtp.delivered) == (tries, [])
    assert f"given up: SMTPRecipientsRefused {reply[:3]}" in caplog.text
    assert "ada@" not in caplog.text


def test_untrusted_mail_server_is_told_nothing(smtp, monkeypatch, caplog):
    monkeypatch.delenv("SSL_CERT_FILE")
    monkeypatch.setattr(mail, "RETRY_SECONDS", ())
    mail.deliver.apply([LETTER])
    assert smtp.tries == 0
    assert "given up: SSLCertVerificationError" in caplog.text


async def test_sign_up_is_answered_while_the_mail_server_says_nothing(smtp, start_server):
    smtp.replies = [HANG]
    server = start_server()
    for tries, name in enumerate(("Ada", "Ben"), 1):
        player = Player(server.url)
        await player.get("/api/v1/me")
        signed_up = await player.request("POST", "/accounts/signup/", data=sign_up_form(name))
        assert signed_up.status_code == 302
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while smtp.tries < tries or len(smtp.delivered) < tries - 1:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
    assert "/accounts/confirm-email/" in smtp.delivered[0].get_content()


def test_no_page_says_both_sent_and_not_sent(scenario):
    def said(response):
        return "on its way" in response.text, "None was sent" in response.text

    def reset(email):
        return Client().post("/accounts/password/reset/", {"email": email}, follow=True)

    def sign_up(name):
        return Client().post("/accounts/signup/", sign_up_form(name), follow=True)

    assert said(sign_up("Ada")) == (True, False)
    account("Ben", email="ben@example.com")
    for email in ("ada@example.com", "ben@example.com", "cyd@example.com"):
        answers = [said(reset(email)) for _ in range(MAIL_PER_MAILBOX.count + 1)]
        assert (answers[0], answers[-1]) == ((True, False), (False, True))
    assert said(sign_up("Cyd")) == (False, True)


def test_login_that_smtp_cannot_carry_is_given_up_and_kept_out_of_the_log(smtp, settings, caplog):
    settings.EMAIL_HOST_PASSWORD = "sécurité"
    mail.deliver.apply([LETTER])
    assert smtp.tries == 0
    assert "given up: a login or address is not ASCII" in caplog.text
    assert "curit" not in caplog.text
