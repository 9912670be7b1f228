"""Each form is sent twice, from a browser that dropped the first answer and one that took it."""

import asyncio
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from urllib.parse import urlencode

import pytest
from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.http import HttpResponseRedirect
from django.test import Client

from accounts.models import Ban, User
from accounts.players import create_guest
from games.models import Game, Report
from moderation.admin.display import list_of, page_of
from pyramid_site import resubmission
from pyramid_site.server import pages
from tests.factories import PASSWORD, account, client_of
from tests.moderation.staff import moderator, solo_game
from tests.servers import free_port

FORM = "application/x-www-form-urlencoded"
NEW_PASSWORD = dict.fromkeys(["password1", "password2"], "another long password")


def filled_in(client, page, **fields):
    client.handler.enforce_csrf_checks = True
    token = re.search(r'csrfmiddlewaretoken" value="(\w+)', client.get(page).text)[1]
    return urlencode({"csrfmiddlewaretoken": token, **fields})


@pytest.fixture(params=["dropped", "taken"])
def press_twice(request, db):
    """Gives the page that the second press leads to."""

    def press(client, page, to=None, **fields):
        body, cookies = filled_in(client, page, **fields), deepcopy(client.cookies)
        first = client.post(to or page, body, FORM)
        if request.param == "dropped":
            client.cookies = cookies
        second = client.post(to or page, body, FORM)
        assert (first.status_code, second.status_code) == (302, 302)
        assert second.url == first.url
        return client.get(second.url, follow=True).text

    return press


def name_of(client):
    return client.get("/api/v1/me").json()["name"]


def link_in(mail):
    return re.search(r"http://testserver(\S+)", mail.body)[1]


def test_an_accounts_forms_from_signing_up_to_leaving(press_twice, mailoutbox):
    guest = create_guest()
    solo_game(guest)
    client = client_of(guest)
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    press_twice(client, "/accounts/signup/", username="Ada", **passwords)
    assert name_of(client) == Game.objects.get().user.username == "Ada"
    press_twice(client, "/accounts/logout/")
    assert name_of(client) is None
    press_twice(client, "/accounts/login/", login="Ada", password=PASSWORD)
    assert "now Adele" in press_twice(client, "/accounts/name/", name="Adele")

    press_twice(client, "/accounts/reauthenticate/", password=PASSWORD)
    press_twice(client, "/accounts/email/", email="ada@example.com", action_add="")
    assert "You have confirmed" in press_twice(client, link_in(mailoutbox[0]))
    press_twice(elsewhere := Client(), "/accounts/password/reset/", email="ada@example.com")
    assert len(mailoutbox) == 2
    press_twice(client, "/accounts/email/", email="ada@example.com", action_remove="")
    assert not EmailAddress.objects.exists()
    assert "has been used" in elsewhere.get(link_in(mailoutbox[1]), follow=True).text

    press_twice(client, "/accounts/password/change/", oldpassword=PASSWORD, **NEW_PASSWORD)
    assert name_of(client) == "Adele"
    page = press_twice(client, "/accounts/delete/", password=NEW_PASSWORD["password1"])
    assert page.count("has been deleted") == 1


def test_choosing_a_password_by_a_link_that_works_once(press_twice, client, mailoutbox):
    EmailAddress.objects.create(user=account("Ada"), email="ada@example.com", verified=True)
    client.post("/accounts/password/reset/", {"email": "ada@example.com"})
    form = client.get(link_in(mailoutbox[0])).url
    assert "Your password is changed" in press_twice(client, form, **NEW_PASSWORD)


def test_a_visitors_report_and_a_moderators_forms(press_twice, client):
    rude = account("Rude")
    moderator()
    press_twice(Client(), "/report?player=Rude", topic="name")
    assert (Report.objects.count(), User.objects.filter(is_guest=True).count()) == (1, 1)

    press_twice(client, "/accounts/login/?next=/admin/", login="Mod", password=PASSWORD)
    assert "The name is removed" in press_twice(client, page_of(rude, "rename"), reason="Rude")
    assert (rude.former_names.count(), LogEntry.objects.count()) == (1, 2)  # With the report's.
    ticked = {"action": "ban", "_selected_action": rude.pk, "reason": "Spam", "length": "1"}
    assert "The player is banned" in press_twice(client, list_of(User), **ticked)
    assert Ban.objects.count() == 1
    press_twice(client, "/admin/", to="/admin/logout/")
    assert name_of(client) is None


@pytest.mark.usefixtures("_task_connections")
async def test_signing_up_is_finished_though_the_browser_hangs_up(client):
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    body = filled_in(client, "/accounts/signup/", username="Ada", **passwords)
    cookie = f"csrftoken={client.cookies['csrftoken'].value}"
    headers = {"host": "testserver", "content-type": FORM, "cookie": cookie}
    scope = {"type": "http", "method": "POST", "path": "/accounts/signup/"}
    scope["headers"] = [(name.encode(), value.encode()) for name, value in headers.items()]
    inbox = asyncio.Queue()
    inbox.put_nowait({"type": "http.request", "body": body.encode()})
    inbox.put_nowait({"type": "http.disconnect"})
    await pages.application(
        scope | {"query_string": b"", "http_version": "1.1"}, inbox.get, asyncio.Queue().put
    )

    assert User.objects.get().last_login is not None
    client.post("/accounts/signup/", body, FORM)
    assert name_of(client) == "Ada"


def test_another_browser_is_not_handed_the_answer(db, client):
    account("Ada")
    body = filled_in(client, "/accounts/login/", login="Ada", password=PASSWORD)
    client.post("/accounts/login/", body, FORM)
    other = Client()
    filled_in(other, "/accounts/login/")
    assert other.post("/accounts/login/", body, FORM).status_code == 403
    assert name_of(other) is None


def test_a_form_that_was_refused_is_judged_again(db, client):
    body = filled_in(client, "/accounts/login/", login="Ada", password=PASSWORD)
    assert client.post("/accounts/login/", body, FORM).status_code == 200
    account("Ada")
    assert client.post("/accounts/login/", body, FORM).status_code == 302


@pytest.mark.parametrize("redis_is_down", [False, True])
def test_a_second_press_waits_for_the_first(db, rf, settings, monkeypatch, redis_is_down):
    if redis_is_down:
        settings.REDIS_URL = f"redis://127.0.0.1:{free_port()}"
        redis = "django.core.cache.backends.redis.RedisCache"
        settings.CACHES = settings.CACHES | {
            "default": {"BACKEND": redis, "LOCATION": settings.REDIS_URL}
        }
    handled, one_is_waiting = [], threading.Event()
    monkeypatch.setattr(resubmission, "sleep", lambda _: one_is_waiting.set())

    def slow_view(request):
        handled.append(request)
        assert one_is_waiting.wait(30)
        return HttpResponseRedirect("/done")

    rf.cookies["csrftoken"] = "secret"
    presses = [rf.post("/", f"csrfmiddlewaretoken={redis_is_down}", FORM) for _ in range(2)]
    with ThreadPoolExecutor(2) as threads:
        answers = list(threads.map(resubmission.ResubmissionMiddleware(slow_view), presses))
    assert ([answer.url for answer in answers], len(handled)) == (["/done"] * 2, 1)
