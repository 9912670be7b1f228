"""A host's name, contact, announcement and terms, and the reset link."""

import re
from datetime import timedelta
from email.header import decode_header, make_header

import pytest
import time_machine
from django.contrib.admin.models import LogEntry
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from django.utils import timezone

from accounts.players import create_guest
from pyramid_site import environment
from pyramid_site.hosting import texts
from pyramid_site.hosting.models import SiteText
from tests.factories import PASSWORD, account, client_of
from tests.markup import flat
from tests.moderation.staff import act, superuser

NEW_PASSWORD = "seven rows of sand"


@pytest.fixture
def owner(db):
    return client_of(superuser())


def test_name_is_on_pages_the_manifest_and_mail_as_text(client, db, settings, mailoutbox):
    settings.SITE_NAME = 'Tom & "Jo" <Club>'
    escaped = "Tom &amp; &quot;Jo&quot; &lt;Club&gt;"
    page = client.get("/privacy").text
    assert f"<title>Privacy · {escaped}</title>" in page
    assert f"<span>{escaped}</span>" in flat(page)
    assert f'aria-label="{escaped}: home"' in client.get("/practice", follow=True).text
    assert client.get("/manifest.webmanifest").json()["name"] == settings.SITE_NAME
    form = {"username": "Ann", "password1": PASSWORD, "password2": PASSWORD}
    client.post("/accounts/signup/", form | {"email": "ann@example.com"})
    assert mailoutbox[0].subject == f"{settings.SITE_NAME}: confirm your email"
    assert f"the account Ann at {settings.SITE_NAME}." in mailoutbox[0].body


@pytest.mark.parametrize("path", ["/privacy", "/accounts/password/reset/"])
def test_contact_is_shown_only_if_there_is_one(client, db, settings, path):
    assert "To reach" not in client.get(path).text
    settings.CONTACT = "club@example.org <or ask>"
    page = client.get(path).text
    assert '<a href="mailto:club@example.org">club@example.org</a> &lt;or ask&gt;' in page


@pytest.mark.parametrize(
    ("given", "sender"),
    [
        ("", "Cañón <pyramid@site.example>"),
        (" club@example.org\n", "Cañón <club@example.org>"),
        ("St. Mary's<club@example.org>", '"St. Mary\'s" <club@example.org>'),
        ('"Cards, Ltd" <club@example.org>', '"Cards, Ltd" <club@example.org>'),
    ],
)
def test_sender_of_mail(monkeypatch, given, sender):
    monkeypatch.setenv("PYRAMID_MAIL_FROM", given)
    header = environment.mail_sender("Cañón", "site.example")
    assert str(make_header(decode_header(header))) == sender


@pytest.mark.parametrize(
    "given",
    [
        "Our Club",
        "é@example.org",
        "a@example.org, b@example.org",
        "a@example.org; b@example.org",
        "a@example.org, B <b@example.org>",
        "A <a@example.org>, B <b@example.org>",
        "A <a@example.org",
    ],
)
def test_sender_that_is_not_one_address_is_refused(monkeypatch, given):
    monkeypatch.setenv("PYRAMID_MAIL_FROM", given)
    with pytest.raises(ImproperlyConfigured, match="PYRAMID_MAIL_FROM"):
        environment.mail_sender("Club", "site.example")


def test_texts_go_up_as_text_and_come_down(owner, client):
    assert client.get("/terms").status_code == 404
    assert "/terms" not in client.get("/accounts/signup/").text
    written = {
        "announcement": "<b>Final</b> at https://example.org/x",
        "terms": "A {{ b }}\r\n\r\nC",
    }
    assert "Saved." in owner.post("/admin/texts/", written, follow=True).text
    page = client.get("/terms").text
    assert '&lt;b&gt;Final&lt;/b&gt; at <a href="https://example.org/x"' in page
    assert "<p>A {{ b }}</p>\n\n<p>C</p>" in page
    assert "By signing up" in client.get("/accounts/signup/").text
    assert "Final" not in client.get("/practice", follow=True).text

    dated = SiteText.objects.get(name="terms").changed_at
    owner.post("/admin/texts/", written | {"announcement": " "})
    assert "Final" not in client.get("/").text
    assert SiteText.objects.get().changed_at == dated


def test_text_that_is_too_long_is_refused_and_kept_in_the_form(owner):
    page = owner.post("/admin/texts/", {"announcement": "x" * 301, "terms": "語" * 15_000}).text
    assert "at most 300 characters" in page
    assert "x" * 301 in page
    assert "語" * 15_000 in page
    assert "maxlength" not in page
    assert not SiteText.objects.exists()


def test_another_process_s_change_shows_within_half_a_minute(client, db):
    with time_machine.travel(timezone.now(), tick=False) as clock:
        client.get("/")
        SiteText.objects.create(name="announcement", text="Closed on Monday")
        assert "Monday" not in client.get("/").text
        clock.shift(texts.KEPT_SECONDS + 1)
        assert "Closed on Monday" in client.get("/").text


def test_site_that_discards_mail_does_not_offer_to_send_a_link(client, db, settings):
    assert "Send the link" in client.get("/accounts/password/reset/").text
    settings.EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
    page = client.get("/accounts/password/reset/").text
    assert ("Send the link" in page, "This site sends no email" in page) == (False, True)


def link_for(owner, player):
    found = re.search(
        r"http://testserver(/accounts/password/[^<]+)", act(owner, player, "reset").text
    )
    return found and found[1]


def test_reset_link_works_once_and_is_not_logged(owner):
    ann, visitor = account("Ann"), Client()
    elsewhere = client_of(ann)
    ann.refresh_from_db()
    link = link_for(owner, ann)
    visitor.post(visitor.get(link).url, {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD})
    assert Client().login(username="Ann", password=NEW_PASSWORD)
    assert elsewhere.get("/api/v1/me").json()["name"] is None
    assert "has been used" in Client().get(link, follow=True).text
    logged = LogEntry.objects.get().change_message
    assert logged == "Made a link to reset the password. Reason: A good reason"


def test_reset_link_runs_out_and_is_not_for_guests_or_superusers(owner):
    link = link_for(owner, account("Ann"))
    with time_machine.travel(timezone.now() + timedelta(days=3, minutes=1)):
        assert "has expired" in Client().get(link, follow=True).text
    assert link_for(owner, create_guest()) is None
    assert link_for(owner, account("Other", is_superuser=True)) is None
