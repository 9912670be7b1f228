import re

import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth import hashers
from django.test import Client

from accounts.adapter import MAIL_PER_MAILBOX, SIGN_UPS
from accounts.backends import WRONG_PER_NAME_AND_ADDRESS
from accounts.models import User
from accounts.views.account import PASSWORD_TRIES
from pyramid_site import settings as real_settings
from tests.factories import PASSWORD, account, client_of
from tests.playing import log_in, sign_up
from tests.servers import free_port

NEW_PASSWORD = "another long password"


def name_of(client):
    return client.get("/api/v1/me").json()["name"]


def link_in(mail):
    return re.search(r"http://testserver(\S+)", mail.body)[1]


def confirmed(player, email):
    EmailAddress.objects.create(user=player, email=email, verified=True, primary=True)
    return player


def add_email(client, email):
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    return client.post("/accounts/email/", {"email": email, "action_add": ""}, follow=True).text


def test_signing_up_needs_no_email_and_logging_in_ignores_case(db, client, mailoutbox):
    sign_up(client, "Élodie")
    assert (name_of(client), mailoutbox) == ("Élodie", [])
    client.post("/accounts/logout/")
    assert name_of(client) is None
    assert "do not match" in log_in(client, "Élodie", "wrong").text
    log_in(client, "éLODIE")
    assert name_of(client) == "Élodie"


@pytest.mark.parametrize("password", ["short", "password123"])
def test_a_weak_password_is_refused(db, client, password):
    form = sign_up(client, "Ada", password1=password, password2=password).context["form"]
    assert list(form.errors) == ["password1"]


def test_a_forgotten_password_is_reset_by_email_once(db, client, mailoutbox):
    sign_up(owner := Client(), "O'Neil", email="neil@example.com")
    owner.post(link_in(mailoutbox[0]))
    client.post("/accounts/password/reset/", {"email": "neil@example.com"})
    assert "O'Neil" in mailoutbox[-1].body
    form = client.get(link_in(mailoutbox[-1])).url
    client.post(form, {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD})
    assert log_in(client, "O'Neil", NEW_PASSWORD).status_code == 302
    assert "has been used" in Client().get(link_in(mailoutbox[-1]), follow=True).text


@pytest.mark.parametrize("has_account", [False, True])
def test_the_owner_of_a_mistyped_address_can_neither_confirm_it_nor_reset_the_password(
    db, client, mailoutbox, has_account
):
    sign_up(client, "Ada", email="stranger@example.com")
    stranger = client_of(account("Stranger")) if has_account else Client()
    assert "log in to it to confirm" in stranger.post(link_in(mailoutbox[0])).text
    stranger.post("/accounts/password/reset/", {"email": "stranger@example.com"})
    assert (len(mailoutbox), EmailAddress.objects.get().verified) == (1, False)
    assert "cannot be used to reset your password" in client.get("/accounts/").text


def test_only_a_confirmed_address_is_refused_to_others(db, client):
    confirmed(account("Bill"), "bill@example.com")
    sign_up(Client(), "Squatter", email="ada@example.com")
    assert "Another account has" in sign_up(client, "Ada", email="Bill@example.com").text
    sign_up(client, "Ada", email="ada@example.com")
    assert "Another account has" in add_email(client, "Bill@example.com")
    assert EmailAddress.objects.get(user__username="Ada").email == "ada@example.com"


def test_a_download_has_the_address_confirmed_or_not(db, mailoutbox):
    def addresses():
        download = client.get("/accounts/games.json").json()
        return download["email"], download["unconfirmed_email"]

    client = client_of(account("Ada"))
    assert addresses() == (None, None)
    add_email(client, "old@example.com")
    assert addresses() == ("old@example.com", "old@example.com")
    client.post(link_in(mailoutbox[0]))
    add_email(client, "new@example.com")
    assert addresses() == ("old@example.com", "new@example.com")


def test_an_email_is_added_given_the_password_then_confirmed_and_removed(db, client, mailoutbox):
    sign_up(client, "Ada")
    asked = client.post("/accounts/email/", {"email": "ada@example.com", "action_add": ""})
    assert "Enter your password" in client.get(asked.url).text
    assert not EmailAddress.objects.exists()
    client.post(asked.url, {"password": PASSWORD})
    assert "ada@example.com" in client.get(link_in(mailoutbox[0])).text
    client.post(link_in(mailoutbox[0]))
    assert "Confirmed" in client.get("/accounts/email/").text
    client.post("/accounts/email/", {"email": "ada@example.com", "action_remove": ""})
    assert (EmailAddress.objects.count(), User.objects.get().email) == (0, "")


def test_changing_the_password_logs_other_devices_out(db):
    player = account("Ada")
    here, there = client_of(player), client_of(player)
    form = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    here.post("/accounts/password/change/", form)
    assert (name_of(here), name_of(there)) == ("Ada", None)


def test_guessing_a_password_is_throttled_for_a_while_and_locks_nobody_else_out(scenario, client):
    account("Bill"), account("Ada")
    for _ in range(WRONG_PER_NAME_AND_ADDRESS.count):
        assert log_in(client, "Bill", "guess").status_code == 200
    assert log_in(client, "BiII").status_code == 429
    assert log_in(Client(), "Ada").status_code == 302
    assert log_in(Client(), "Bill", REMOTE_ADDR="192.0.2.1").status_code == 302
    scenario.wait(minutes=5)
    assert log_in(client, "Bill").status_code == 302


def test_guessing_the_old_password_is_throttled(scenario):
    client = client_of(account("Ada"))
    for _ in range(PASSWORD_TRIES.count):
        assert client.post("/accounts/password/change/", {"oldpassword": "x"}).status_code == 200
    assert client.post("/accounts/password/change/", {"oldpassword": "x"}).status_code == 429


def test_a_classroom_can_sign_up_but_a_flood_cannot_unless_limits_are_off(scenario, settings):
    assert {sign_up(Client(), f"Pupil {n}").status_code for n in range(SIGN_UPS.count)} == {302}
    assert sign_up(Client(), "One more").status_code == 429
    settings.RATE_LIMITS = False
    assert sign_up(Client(), "One more").status_code == 302


def test_one_mailbox_cannot_be_flooded(scenario, client, mailoutbox):
    confirmed(account("Ada"), "ada@example.com")
    for _ in range(MAIL_PER_MAILBOX.count + 2):
        client.post("/accounts/password/reset/", {"email": "ada@example.com"})
    assert len(mailoutbox) == MAIL_PER_MAILBOX.count


def test_accounts_work_while_redis_and_the_mail_server_are_down(db, client, settings):
    settings.REDIS_URL = f"redis://127.0.0.1:{free_port()}"
    redis = "django.core.cache.backends.redis.RedisCache"
    settings.CACHES = settings.CACHES | {
        "default": {"BACKEND": redis, "LOCATION": settings.REDIS_URL}
    }
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    sign_up(client, "Ada", email="ada@example.com")
    assert "could not be sent" in client.get("/accounts/").text
    assert log_in(Client(), "Ada").status_code == 302


@pytest.mark.parametrize("target", ["//[", "https://elsewhere.example/", "javascript:alert(1)"])
def test_logging_in_never_leads_off_the_site(db, client, target):
    account("Ada")
    form = {"login": "Ada", "password": PASSWORD, "next": target}
    assert client.post("/accounts/login/", form).url == "/"


def test_a_login_lapses_after_a_year_away(scenario):
    client = client_of(account("Ada"))
    scenario.wait(days=364)
    assert name_of(client) == "Ada"
    scenario.wait(days=2)
    assert name_of(client) is None


@pytest.mark.parametrize("cookie", [r'"abcdefgh\000"', "short", "z" * 32, "é" * 32])
def test_a_made_up_session_cookie_is_a_visitors(db, cookie):
    answer = Client().get("/api/v1/me", headers={"Cookie": f"sessionid={cookie}"})
    assert answer.json()["name"] is None


def test_old_hash_is_upgraded_to_argon2id_and_logs_no_other_device_out(db, settings, client):
    settings.PASSWORD_HASHERS = real_settings.PASSWORD_HASHERS
    old = hashers.PBKDF2PasswordHasher().encode(PASSWORD, "salt" * 8, 1000)
    User.objects.filter(pk=account("Ada").pk).update(password=old)
    phone = client_of(User.objects.get())
    client.post("/accounts/login/", {"login": "Ada", "password": PASSWORD})
    ada = User.objects.get()
    assert ada.password.startswith("argon2$argon2id$v=19$m=19456,t=2,p=1$")
    assert [each.get("/api/v1/me").json()["name"] for each in (client, phone)] == ["Ada", "Ada"]

    ada.set_password("another long password")
    ada.save(update_fields=["password"])
    assert [each.get("/api/v1/me").json()["name"] for each in (client, phone)] == [None, None]
